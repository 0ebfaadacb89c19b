package bridge_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/cmd/internal/bridge"
	"github.com/qipan-go/qipan/games"
)

// A panic would end the Go program, and every match in it.
func FuzzCall(f *testing.F) {
	for _, method := range []string{
		"open", "compile", "restore", "game.start", "game.judge", "match.play", "match.view", "match.events", "match.export",
		"match.choose", "match.resign", "match.undo", "match.accept",
	} {
		for _, arguments := range []string{
			`{"handle":2,"seat":1,"text":"random"}`, `{"handle":2,"seat":-1,"text":"random"}`, `{"handle":2,"seat":900}`, `{"handle":2,"seat":-7}`,
			`{"handle":1,"options":{"position":"5 w"}}`, `[`,
		} {
			f.Add(method, arguments)
		}
	}
	b := bridge.New(games.Catalog())
	require.Contains(f, b.Call("open", `{"text":"junqi-hidden"}`, nil), `"handle":1`)
	require.Contains(f, b.Call("game.start", `{"handle":1}`, nil), `"handle":2`)
	f.Fuzz(func(t *testing.T, method, arguments string) {
		if method == "close" {
			return // The handles must last.
		}
		assert.True(t, json.Valid([]byte(b.Call(method, arguments, []byte(arguments)))))
	})
}
