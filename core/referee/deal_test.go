package referee_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/games"
)

func TestNoShippedGameHasAKnownDeal(t *testing.T) {
	for _, name := range games.Catalog().Loader.Rulesets() {
		game, err := games.Open(name)
		require.NoError(t, err)
		assert.False(t, referee.KnownDeal(game, ""), name)
	}
}

func TestADealIsKnownHoweverItIsFixed(t *testing.T) {
	const halves = "extends = 'banqi'\nsetup = { method = 'shuffle-each', area = 'a1:h2' }\nturn.sides = 'fixed'\n"
	const ranks = "extends = 'junqi-ten'\n"
	for name, c := range map[string]struct {
		rules, position string
		known           bool
	}{
		"written face down":         {rules: "extends = 'banqi'\nsetup = { method = 'position', position = '~K~a~b~r4/~k~A~B~R4/8/8 -' }", known: true},
		"given face down":           {rules: "extends = 'banqi'", position: "~K~a6/8/8/8 w", known: true},
		"given in an open game":     {rules: "extends = 'xiangqi'", position: "4k4/9/9/9/9/9/9/9/9/3K5 w"},
		"given as unknown":          {rules: "extends = 'banqi'", position: "xxxx4/8/8/8 -"},
		"each colour in its half":   {rules: halves},
		"a general on one point":    {rules: halves + "pieces.general.starts_in = 'a1'", known: true},
		"one kind with one point":   {rules: ranks + "pieces.engineer.starts_in = 'a4 c4 e4'", known: true},
		"one kind with a few":       {rules: ranks + "pieces.engineer.starts_in = 'a4:j4'"},
		"nearly all of one kind":    {rules: "sides = ['a', 'b']\nboard.grid = '9x9'\nsetup = { method = 'shuffle', face_down = true }\n" + crowd},
		"secret pieces, as written": {rules: "sides = ['a', 'b']\nboard.grid = '3x3'\nview.pieces = 'owner'\nsetup.position = 'pk1/3/PK1 w'\n" + crowd, known: true},
	} {
		game, err := games.OpenBytes("house.toml", []byte(c.rules))
		require.NoError(t, err, name)
		assert.Equal(t, c.known, referee.KnownDeal(game, c.position), name)
	}
}

const crowd = `pieces.pawn = { letter = "P", count = 39, moves.step.step = "any" }
pieces.king = { letter = "K", count = 1, moves.step.step = "any" }`
