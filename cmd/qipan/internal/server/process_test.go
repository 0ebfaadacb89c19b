package server_test

import (
	"bufio"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/cmd/qipan/internal/cli"
)

// TestMain makes the test binary qipan itself when its first argument is a command.
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && !strings.HasPrefix(os.Args[1], "-") {
		os.Exit(cli.Main())
	}
	m.Run()
}

// A process is "qipan serve" on loopback.
type process struct {
	*exec.Cmd
	url string
	// kill sends SIGKILL and waits.
	kill func()
}

func serving(t testing.TB, database string, flags ...string) []string {
	self, err := os.Executable()
	require.NoError(t, err)
	return append([]string{self, "serve", "--listen", "127.0.0.1:0", "--db", database, "--rate", "0", "--log-level", "warn"}, flags...)
}

func spawn(t testing.TB, database string) process {
	t.Helper()
	return launch(t, serving(t, database))
}

func launch(t testing.TB, words []string) process {
	t.Helper()
	command := exec.Command(words[0], words[1:]...)
	command.Env, command.Stderr = append(os.Environ(), "QIPAN_CONFIG_DIR="+t.TempDir()), os.Stderr
	stdout, err := command.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, command.Start())
	kill := sync.OnceFunc(func() {
		_ = command.Process.Kill() // It may have ended.
		_ = command.Wait()
	})
	t.Cleanup(kill)
	url, err := bufio.NewReader(stdout).ReadString('\n')
	require.NoError(t, err)
	return process{command, strings.TrimSpace(url), kill}
}

func TestServeNeedsNoSetUpAndStopsCleanly(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs signals")
	}
	t.Setenv("QIPAN_DB", "")
	p := spawn(t, "")
	c := client{t: t, url: p.url}
	assert.JSONEq(t, `{"status":"ok"}`, string(c.call("/healthz", nil).body))
	assert.Contains(t, string(c.call("/", nil).body), "<html")
	stream := c.seated(object{"ruleset": "banqi"})[1].follow("")
	stream.next()
	require.NoError(t, p.Process.Signal(syscall.SIGTERM))
	assert.Empty(t, stream.message())
	assert.NoError(t, p.Wait())
}
