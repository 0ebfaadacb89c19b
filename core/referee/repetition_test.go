package referee_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/referee"
)

const (
	looseCannon = "4k4/9/9/1c7/9/9/R8/9/9/3K5 w"
	chaseLap    = "a3b3 b6a6 b3a3 a6b6 "

	banqiChase    = "A7/1n6/8/6Pp w"
	banqiChaseLap = "a4b4 b3a3 b4a4 a3b3 "
)

func TestEveryViewerIsWarnedOneRepetitionAhead(t *testing.T) {
	tb := sit(t, open(t, "xiangqi"), referee.WithPosition(looseCannon)).play("a3b3 b6a6 b3a3")
	assert.Nil(t, tb.view(1).Warning)
	assert.Equal(t, []string{"a6b6"}, tb.view(2).Repeats)
	for _, move := range strings.Fields("a6b6 a3b3 b6a6 b3a3") {
		tb.play(move)
		for viewer := core.Spectator; viewer <= 2; viewer++ {
			assert.Contains(t, tb.view(viewer).Warning.Message.In(core.English), "one more repetition ends the game (red loses by perpetual chase")
		}
	}
	assert.Equal(t, "black perpetual-chase", tb.play("a6b6").ending())
	assert.Nil(t, tb.view(1).Warning)
	tb.requireResumes()
}

func TestAPlayerWhoVariesIsNotPunished(t *testing.T) {
	tb := sit(t, open(t, "xiangqi"), referee.WithPosition(looseCannon)).play(chaseLap + "a3a2")
	assert.Nil(t, tb.view(1).Warning)
	assert.Equal(t, "draw repetition", tb.play("b6b7 a2a3 b7b6").ending())
}

func TestPositionsThatWereTakenBackDoNotCount(t *testing.T) {
	tb := sit(t, open(t, "xiangqi"), referee.WithPosition(looseCannon)).play(chaseLap)
	for range 3 {
		require.NoError(t, tb.Undo(2))
		assert.Nil(t, tb.view(1).Warning)
		assert.Equal(t, "ongoing ", tb.play("a6b6").ending())
	}
	assert.Equal(t, "black perpetual-chase", tb.resumed(0).play(chaseLap).ending())
}

func TestAnUnclaimedRepetitionIsNotedAndPlayGoesOn(t *testing.T) {
	tb := sit(t, open(t, "xiangqi"), referee.WithPosition(looseCannon), referee.Unclaimed()).play(chaseLap + chaseLap)
	outcome := tb.resumed(0).Outcome()
	assert.Equal(t, []string{core.Ongoing, core.PerpetualChase, "red"}, []string{outcome.Result, outcome.Claim, outcome.Verdict.Offender})
	assert.Empty(t, tb.play("a3a2").Outcome().Claim)
}

func TestAnOffenceOutranksTheMoveLimit(t *testing.T) {
	tb := sit(t, open(t, "xiangqi"), referee.WithPosition(looseCannon+" - - 92 60")).play(chaseLap + chaseLap)
	assert.Equal(t, "black perpetual-chase", tb.ending())
}

func TestCyclesCountOnlyOneRunPlayedAgainAndAgain(t *testing.T) {
	const one, other = "a4b4 h1g1 b4a4 g1h1 ", "a4a3 h1h2 a3a4 h2h1 "
	tb := sit(t, house(t, `extends = "banqi"`, "draw = { repetitions = 3, cycles = true }"), referee.WithPosition("K7/8/8/7k w"))
	assert.Equal(t, "ongoing ", tb.play(one+other+one+one).ending())
	assert.Equal(t, "draw repetition", tb.play(one).ending())
}

func TestARepetitionThroughLostTurnsIsNotJudged(t *testing.T) {
	tb := sit(t, house(t, `extends = "xiangqi"`, "conduct.skips = 3"), clock(t, "move=10s"))
	assert.Equal(t, "ongoing ", tb.wait(55*second).tick().ending())
}

func TestWhatAViewHoldsIsTheCallersOwn(t *testing.T) {
	tb := sit(t, open(t, "xiangqi"), referee.WithPosition(looseCannon)).play(chaseLap + chaseLap)
	want, spoilt := tb.Outcome(), tb.view(1).Outcome
	spoilt.Winners[0], spoilt.Verdict.Cycle[0], spoilt.Message[core.English] = 1, "", ""
	spoilt.Verdict.Labels[0], spoilt.Verdict.Threats[0].Message[core.English] = "", ""
	assert.Equal(t, want, tb.Outcome())
	assert.NotEqual(t, spoilt, want)
}

func TestABannedChaseIsNeitherListedNorAccepted(t *testing.T) {
	for mixin, c := range map[string]struct {
		laps int
		rule string
	}{"chase-limit": {5, "repetition.ban.after"}, "no-repeating-chase": {2, "repetition.ban.repeats"}} {
		tb := sit(t, open(t, "banqi", mixin), referee.WithPosition(banqiChase))
		chase, err := tb.Parse(1, "a4b4")
		require.NoError(t, err)
		tb = tb.play(strings.Repeat(banqiChaseLap, c.laps)).resumed(0)
		want := &referee.IllegalError{Code: core.NotAllowed, Rule: c.rule, Points: []string{"b3"}}
		assert.Equal(t, want, withoutMessage(tb.Apply(1, chase)), mixin)
		_, err = tb.Parse(1, "a4b4")
		assert.Equal(t, want, withoutMessage(err), mixin)
		assert.NotContains(t, tb.Legal(1, nil), chase, mixin)
		assert.NotContains(t, tb.view(1).Legal, "a4b4", mixin)
		assert.Len(t, tb.view(1).Legal, len(tb.Legal(1, nil)), mixin)

		require.NoError(t, tb.Undo(1))
		assert.Equal(t, core.NotAllowed, tb.play("b4a4 a3b3").try(1, "a4b4"), "%s, after a take-back", mixin)
		assert.Equal(t, "allowed", tb.play("g1f1 h1h2").try(1, "a4b4"), "%s, after another move", mixin)
	}
}

func TestOnlyChasesOfOnePieceInARowAreCounted(t *testing.T) {
	game := house(t, `extends = "banqi"`, `with = ["chase-limit"]`, "repetition.ban.after = 2")
	for position, want := range map[string]string{banqiChase: core.NotAllowed, "P7/1n6/8/6Pp w": "allowed"} {
		assert.Equal(t, want, sit(t, game, referee.WithPosition(position)).play(banqiChaseLap).try(1, "a4b4"), position)
	}
	assert.Equal(t, "allowed", sit(t, game, referee.WithPosition("1A6/n1n5/8/7p w")).play("b4a4 h1g1 a4b4 g1h1 b4c4 h1g1").try(1, "c4b4"))
}

func TestAPlayerWithNoOtherMoveMayChase(t *testing.T) {
	game := house(t, `extends = "banqi"`, `with = ["chase-limit"]`, "repetition.ban.after = 1")
	tb := sit(t, game, referee.WithPosition("A7/1n6/8/8 w")).play("a4b4 b3a3")
	assert.Equal(t, core.NotAllowed, tb.try(1, "b4a4"))
	tb = sit(t, game, referee.WithPosition("1A6/8/n7/8 b")).play("a2a3 b4a4 a3b3")
	assert.ElementsMatch(t, []string{"a4a3", "a4b4"}, tb.view(1).Legal)
}
