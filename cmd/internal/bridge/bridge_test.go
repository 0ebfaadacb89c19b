package bridge_test

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/cmd/internal/bridge"
	"github.com/qipan-go/qipan/games"
)

func newBridge(t testing.TB) *bridge.Bridge {
	c := games.Linked()
	c.Loader.NoFiles = true
	b := bridge.New(c)
	t.Cleanup(func() { assert.NoError(t, b.Close()) })
	return b
}

// served returns the greeting and the replies.
func served(t *testing.T, requests io.Reader) (string, []string) {
	var out strings.Builder
	require.NoError(t, newBridge(t).Serve(t.Context(), requests, &out))
	lines := strings.Split(strings.TrimSuffix(out.String(), "\n"), "\n")
	return lines[0], lines[1:]
}

func methodsOf(t testing.TB, b *bridge.Bridge) []string {
	var hello struct{ Value struct{ Methods []string } }
	require.NoError(t, json.Unmarshal(b.Answer(t.Context(), []byte(`{"method":"hello"}`), nil), &hello))
	return hello.Value.Methods
}

func TestTheManualHasEveryMethodAndItsSessionRuns(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/bridge.md")
	require.NoError(t, err)
	for _, method := range methodsOf(t, newBridge(t)) {
		assert.Contains(t, string(manual), "`"+method+"`")
	}
	session, _, _ := strings.Cut(string(manual), "## Agents")
	var requests string
	for _, line := range regexp.MustCompile(`(?m)^> (.*\n)`).FindAllStringSubmatch(session, -1) {
		requests += line[1]
	}
	greeting, replies := served(t, strings.NewReader(requests))
	shown := regexp.MustCompile(`(?m)^< (.*)`).FindAllStringSubmatch(session, -1)
	require.Len(t, shown, len(replies)+1)
	for i, got := range append([]string{greeting}, replies...) {
		assert.Regexp(t, "^"+strings.ReplaceAll(regexp.QuoteMeta(shown[i][1]), "…", ".*")+"$", got)
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return copy(p, strings.Repeat("x", len(p))), nil }

func TestABadLineGetsAnErrorAndTheNextAnAnswer(t *testing.T) {
	_, replies := served(t, io.MultiReader(
		strings.NewReader("\uFEFF{\"id\":\"a\",\"method\":\"open\",\"text\":\"xiangqi\"}\r\n\r\n[\n{\"id\":1,\"methd\":1}\n{\"text\":\"\xc5\xda\"}\n{} {}\n"),
		io.LimitReader(endless{}, 65<<20),
		strings.NewReader("\n{\"method\":\"match.turn\",\"handle\":1}\n{\"method\":\"fly\"}\n{\"id\":2,\"method\":\"game.start\",\"handle\":1}"),
	))
	wanted := []string{
		`{"id":"a","value":{"handle":1`, `"argument"`, `{"id":1,"error":{"type":"argument","message":"wrong argument: unknown field \"methd\""`, "UTF-8",
		"more follows", "64 MiB", "no handle for this method", `"unsupported"`, `{"id":2,"value":{"handle":2}}`,
	}
	require.Len(t, replies, len(wanted))
	for i, words := range wanted {
		assert.Contains(t, replies[i], words)
	}
}

func TestTheShortCutsAgreeWithTheMethods(t *testing.T) {
	for _, name := range []string{"junqi-hidden", "banqi-open", "minishogi", "chess"} {
		b := newBridge(t)
		value := func(into any, request string, args ...any) {
			require.NoError(t, json.Unmarshal(b.Answer(t.Context(), fmt.Appendf(nil, request, args...), nil), &struct{ Value any }{into}))
		}
		var encoding struct{ Actions []string }
		value(new(any), `{"method":"open","text":%q}`, name)
		value(new(any), `{"method":"game.start","handle":1,"options":{"seed":1}}`)
		value(&encoding, `{"method":"game.encoding","handle":2}`)
		taken := 0
		for ply := range 80 {
			turn, ok := b.Turn(2)
			if require.True(t, ok); turn == 0 {
				break
			}
			var legal []string
			value(&legal, `{"method":"match.legal","handle":2,"seat":%d}`, turn.First())
			ids, ok := b.AppendLegal(nil, 2, turn.First())
			for i := 0; ok && i < len(legal); i++ {
				require.Equal(t, legal[i], encoding.Actions[ids[i]])
				taken++
			}
			require.False(t, b.Step(2, 0, int(ids[0])))
			require.True(t, b.Step(2, turn.First(), int(ids[ply*7%len(ids)])))
		}
		assert.Positive(t, taken, name)
	}
}

func FuzzAnswer(f *testing.F) {
	b := newBridge(f)
	for _, method := range methodsOf(f, b) {
		for _, fields := range []string{
			`"handle":2,"seat":1,"text":"random"`, `"handle":2,"seat":-1,"text":"random"`, `"handle":2,"seat":900`, `"handle":2,"since":-7`,
			`"handle":1,"options":{"position":"5 w"}`, `"handle":2,"options":{"id":-1}`, `"handle":2,"options":{"seat":9,"type":"skip"}`, `"handle":3`,
		} {
			f.Add(method, fields)
		}
	}
	for _, request := range []string{`{"method":"open","text":"minixiangqi"}`, `{"method":"game.start","handle":1}`} {
		require.Contains(f, string(b.Answer(f.Context(), []byte(request), nil)), `"handle"`)
	}
	f.Fuzz(func(t *testing.T, method, fields string) {
		if method == "close" || method == "game.vector" || strings.Contains(fields, `"method"`) {
			return // The handles must last, and a vector's memory would.
		}
		reply := b.Answer(t.Context(), fmt.Appendf(nil, `{"method":%q,%s}`, method, fields), []byte(fields))
		assert.True(t, json.Valid(reply))
		assert.NotContains(t, string(reply), "failed inside qipan")
	})
}

func TestAFailureIsInTheLanguageOfItsRequest(t *testing.T) {
	_, replies := served(t, strings.NewReader(`{"method":"open","text":"banqi"}
{"method":"game.judge","handle":1,"options":{"position":"8/8 w","language":"zh-TW"}}
{"method":"game.judge","handle":1,"options":{"position":"8/8 w"}}
`))
	assert.JSONEq(t, `{"error":{"type":"position","message":"局面有誤：棋盤：用 / 隔開的有 2 行，應當有 4 行"}}`, replies[1])
	assert.Contains(t, replies[2], "malformed position: board: it has 2 rows")
}
