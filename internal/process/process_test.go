package process_test

import (
	"context"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/internal/message"
	"github.com/qipan-go/qipan/internal/process"
	"github.com/qipan-go/qipan/internal/process/processtest"
)

func TestMain(m *testing.M) { processtest.Main(m) }

func start(t *testing.T, command arena.Command) *process.Process {
	t.Helper()
	p, err := process.Start(command, nil)
	require.NoError(t, err)
	return p
}

func ask(ctx context.Context, p *process.Process, line string) (answer string, err error) {
	p.Send(line)
	err = p.Await(ctx, message.Verbatim("answer"), 0, func(line string) bool {
		answer = line
		return line != "info"
	})
	return answer, err
}

func TestFaults(t *testing.T) {
	for deed, want := range map[string]string{
		"!crash": `crash: it ended (exit status 3) before answer`,
		"!hang":  "hang: no answer within 50ms",
		"!flood": "flood: more than 250000 lines",
		"!shout": "flood: more than 250000 lines, 32 MiB, or 1 MiB in a line",
	} {
		t.Run(deed, func(t *testing.T) {
			command := processtest.Command(t, "go => "+deed)
			if deed == "!hang" {
				command.Patience = 50 * time.Millisecond
			}
			p := start(t, command)
			defer p.Stop("quit")
			_, err := ask(t.Context(), p, "go")
			assert.ErrorAs(t, err, new(*arena.Fault))
			assert.ErrorContains(t, err, want)
		})
	}
}

func TestAnEngineRunsInItsFolderAndMayEndLinesWithCRLF(t *testing.T) {
	command := processtest.Command(t, "where => !pwd", "go => info;;done\r")
	command.Dir = filepath.Join(t.TempDir(), "引擎 home")
	require.NoError(t, os.Mkdir(command.Dir, 0o755))
	p := start(t, command)
	defer p.Stop("quit")
	for question, want := range map[string]string{"where": "引擎 home", "go": "done"} {
		answer, err := ask(t.Context(), p, question)
		require.NoError(t, err)
		assert.Equal(t, want, answer)
	}
}

func TestAMissingProgramIsNobodysFault(t *testing.T) {
	_, err := process.Start(arena.Command{Path: filepath.Join(t.TempDir(), "absent")}, nil)
	assert.ErrorIs(t, err, arena.ErrUnfit)
}
