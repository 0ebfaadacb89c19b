package message_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net"
	"os"
	"os/exec"
	"strconv"
	"testing"
	"time"

	"github.com/BurntSushi/toml"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/internal/message"
)

func second[T any](_ T, err error) error { return err }

func TestTheSystemAndLibrariesAreToldInChinese(t *testing.T) {
	t.Chdir(t.TempDir())
	busy, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer busy.Close()
	var fields struct{ Seats int }
	for want, err := range map[string]error{
		"无法打开 a.toml：没有这个文件":          second(os.ReadFile("a.toml")),
		"这个端口已被占用":                    second(net.Listen("tcp", busy.Addr().String())),
		"无法监听：地址 8080 缺少端口":           second(net.Listen("tcp", "8080")),
		"里找不到这个程序":                    second(exec.LookPath("no-such-engine")),
		`"x" 的写法不对`:                   second(strconv.Atoi("x")),
		`时长 "5" 缺少单位`:                 second(time.ParseDuration("5")),
		"JSON 没有写完":                   json.Unmarshal([]byte("{"), &fields),
		"JSON 的值不能以 'x' 开头":           json.Unmarshal([]byte("x"), &fields),
		"JSON 字段 Seats 的类型不对":         json.Unmarshal([]byte(`{"Seats":""}`), &fields),
		`第 2 行（键 "a" 附近）：键 'a' 已经写过了`: second(toml.Decode("a = 1\na = 2", &fields)),
		"b.pgn: 超时":                   fmt.Errorf("%s: %w", "b.pgn", context.DeadlineExceeded),
	} {
		assert.Contains(t, message.Tell(err, core.Simplified), want)
		assert.NotContains(t, message.Tell(err, core.Traditional), "%!")
		assert.Equal(t, err.Error(), message.Tell(err, core.English))
	}
}
