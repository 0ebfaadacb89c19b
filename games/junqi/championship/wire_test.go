package championship

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/games"
)

func FuzzReply(f *testing.F) {
	f.Add("BESTMOVE G0F0", true)
	f.Add("ARRAY abccddeeffggghhhiiijjkklj", false)
	game, err := games.Open("junqi-hidden")
	require.NoError(f, err)
	f.Fuzz(func(t *testing.T, line string, turned bool) {
		text, _ := argumentOf(line, "BESTMOVE")
		if move, ok := (orientation{&game.Info().Board, turned}).move(text); ok {
			assert.Regexp(t, `^([a-e]([1-9]|1[0-2])){2}$`, move)
		}
		text, _ = argumentOf(line, "ARRAY")
		if layout, ok := layoutOf(text); ok {
			assert.Regexp(t, `^([A-L1]{5}/){5}[A-L]{5}$`, layout)
		}
	})
}
