package storetest

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/internal/testenv"
)

// Pooled returns the URL of a PgBouncer in transaction mode, with two connections to a new schema of [Postgres].
func Pooled(t testing.TB) string {
	program := testenv.Program(t, "pgbouncer")
	behind, err := pgx.ParseConfig(Postgres(t))
	require.NoError(t, err)
	dir, err := os.MkdirTemp("", "pool") // A socket's path must be short.
	require.NoError(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	server := fmt.Sprintf("host=%s port=%d dbname=%s user=%s", behind.Host, behind.Port, behind.Database, behind.User)
	if behind.Password != "" {
		server += " password=" + behind.Password
	}
	settings := fmt.Sprintf(`[databases]
pooled = %s connect_query='SET search_path = %s'
[pgbouncer]
unix_socket_dir = %s
listen_port = 6432
auth_type = any
pool_mode = transaction
default_pool_size = 2
`, server, behind.RuntimeParams["search_path"], dir)
	file := filepath.Join(dir, "pgbouncer.ini")
	require.NoError(t, os.WriteFile(file, []byte(settings), 0o600))
	command := exec.Command(program, file)
	if os.Geteuid() == 0 { // It refuses to run as root.
		require.NoError(t, exec.Command("chown", "-R", "nobody", dir).Run())
		command.Args = append(command.Args, "--user", "nobody")
	}
	require.NoError(t, command.Start())
	t.Cleanup(func() {
		_ = command.Process.Kill()
		_ = command.Wait()
	})
	require.Eventually(t, func() bool {
		conn, err := net.Dial("unix", filepath.Join(dir, ".s.PGSQL.6432"))
		return err == nil && conn.Close() == nil
	}, 30*time.Second, 10*time.Millisecond)
	return "postgres://qipan@/pooled?port=6432&host=" + dir
}
