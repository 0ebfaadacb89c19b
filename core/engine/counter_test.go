package engine_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/qipan-go/qipan/core"
)

func TestPositionsWithDifferentBarredMovesHaveDifferentKeys(t *testing.T) {
	const rules, position = "turn.no_return = true", "K7/8/8/7k w"
	one, other := after(t, "banqi", rules, position, "a4b4 h1g1 b4b3 g1g2"), after(t, "banqi", rules, position, "a4a3 h1g1 a3b3 g1g2")
	assert.NotEqual(t, one.Legal(1, nil), other.Legal(1, nil))
	assert.NotEqual(t, one.Key(), other.Key())
}

func TestAPositionInMidTurnKeepsItsCountOfPlies(t *testing.T) {
	const rules = "turn.actions = 2\ndraw.max_plies = 3"
	for parent, game := range map[string][3]string{"xiangqi": {"", "a0a1 a1a2", "a9a8"}, "banqi": {"K7/8/8/7k w", "a4b4 b4c4", "h1g1"}} {
		again := after(t, parent, rules, after(t, parent, rules, game[0], game[1]).Position(), "")
		assert.False(t, again.Outcome().Over(), parent)
		play(t, again, game[2])
		assert.Equal(t, core.Draw, again.Outcome().Result, parent)
	}
}

func TestARefusalSaysWhatIsLacking(t *testing.T) {
	state := after(t, "banqi", `rules.waits = { forbid = { piece = "general" }, unless = { lost = { side = "own" }, at_least = 3 } }`,
		"1AABBRRN/NCCPPPPK/8/7k w", "")
	_, err := state.Parse(1, "h3h2")
	assert.EqualError(t, err, "waits: you may not move a general unless your side has lost at least 3 pieces (it has lost 1)")
}
