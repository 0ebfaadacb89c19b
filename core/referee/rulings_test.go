package referee_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/record"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/games"
)

const twoGenerals = "K7/8/8/7k w"

func TestPositionsDoNotRepeatWhileACountGoesUp(t *testing.T) {
	game := house(t, `extends = "xiangqi"`, "end.checks-given = 9")
	tb := sit(t, game, referee.WithPosition("4k4/9/R8/9/9/9/9/9/9/3K5 w")).play(strings.Repeat("a7a9 e9e8 a9a7 e8e9 ", 8))
	assert.Equal(t, "red checks-given", tb.play("a7a9").ending())
}

func TestATurnOfSeveralActionsEarnsOneIncrement(t *testing.T) {
	for mixin, moves := range map[string]string{"two-actions": "a4b4 b4c4", "capture-again": "a4b4 b4c4 c4d4"} {
		tb := sit(t, open(t, "banqi", mixin), referee.WithPosition("Rnc5/8/8/K6k w"), clock(t, "60s+10s")).play(moves)
		assert.Equal(t, []float64{70, 60}, tb.left(), mixin)
		tb.requireResumes()
	}
}

func TestTheLastMoverLosesInTheMiddleOfItsTurn(t *testing.T) {
	game := house(t, `extends = "banqi"`, "turn.actions = 2", "draw.max_plies = 3", `end.length-limit.result = "mover-loses"`)
	assert.Equal(t, "red length-limit", sit(t, game, referee.WithPosition(twoGenerals)).play("a4b4 b4c4 h1g1").ending())
}

// The first release wrote these records, and each rests on a ruling that has since been corrected.
func TestAStoredMatchKeepsTheRulingsThatItBeganUnder(t *testing.T) {
	restore := func(name string) table {
		data, err := os.ReadFile("testdata/first-rulings/" + name + ".json")
		require.NoError(t, err)
		stored, err := record.Decode(data)
		require.NoError(t, err)
		game, err := games.OpenBytes(name, []byte(stored.Source.Rules))
		require.NoError(t, err)
		tb := sit(t, game)
		tb.Match, err = referee.Restore(game, stored, referee.WithTime(tb.now))
		require.NoError(t, err, name)
		assert.Len(t, tb.Entries(0), len(stored.Entries), name)
		return tb.resumed(0)
	}
	for name, want := range map[string]string{"checks": "draw repetition", "mover-loses": "black length-limit", "palace": "ongoing "} {
		assert.Equal(t, want, restore(name).ending(), name)
	}
	assert.InDelta(t, 80_000, restore("increment").view(core.Spectator).Clocks[0].MainMs, 100)
}
