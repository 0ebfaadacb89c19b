package uci

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/qipan-go/qipan/core/arena"
)

func TestScores(t *testing.T) {
	for line, want := range map[string]*int{
		"info depth 6 score cp -41 lowerbound pv h2e2": new(-41),
		"info depth 6 score 4 pv h2e2":                 new(16),
		"info depth 6 score 9997 pv h2e2":              new(arena.Mate - 2),
		"info depth 6 score -9998 pv h2e2":             new(1 - arena.Mate),
		"info depth 6 score mate 3":                    new(arena.Mate - 3),
		"info depth 6 score mate -3":                   new(3 - arena.Mate),
		"info depth 6 multipv 2 score cp 9":            nil,
		"info string score cp 9":                       nil,
	} {
		var choice arena.Choice
		assert.False(t, readThought(line, &choice, true))
		assert.Equal(t, want, choice.Score, line)
	}
}

func TestRenumber(t *testing.T) {
	assert.Equal(t, "h3h10", renumber("h2h9", 1))
	assert.Equal(t, "h2h9", renumber("h3h10", -1))
	assert.Equal(t, "a?a0", renumber("a0a1", -1))
}

func FuzzReply(f *testing.F) {
	f.Add("info depth 6 multipv 1 score mate -3 pv h2e2")
	f.Add("option name UCI_Variant type combo var chess var")
	f.Add("bestmove h10g8 resign")
	f.Fuzz(func(t *testing.T, line string) {
		var choice arena.Choice
		if readThought(line, &choice, true) {
			assert.Contains(t, line, choice.Action)
			assert.NotContains(t, renumber(choice.Action, -1), " ")
		}
		if choice.Score != nil {
			assert.LessOrEqual(t, max(*choice.Score, -*choice.Score), arena.Mate)
		}
		if o, ok := readOffer(line); ok {
			assert.NotEmpty(t, strings.TrimSpace(o.name))
		}
	})
}
