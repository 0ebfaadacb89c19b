package repetition_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/games"
)

const chaseLap = "a3b3 b6a6 b3a3 a6b6"

func TestAVerdictNamesTheOffenderTheVictimTheCycleAndTheRule(t *testing.T) {
	c := twice("4k4/9/9/1c7/9/9/R8/9/9/3K5 w", chaseLap)
	outcome := c.judge(t, open(t, "xiangqi")).View.Outcome
	outcome.Verdict.Threats = nil
	assert.Equal(t, core.Outcome{
		Result: "black", Reason: core.PerpetualChase, Winners: []core.Seat{2},
		Verdict: &core.Verdict{
			Offender: "red", Chased: []core.Piece{{Point: "b6", Side: "black", Kind: "cannon"}}, Cycle: c.moves, Rule: "perpetual-chase",
			Labels: strings.Fields(strings.Repeat("chase idle ", 4)),
		},
		Message: core.Text{
			core.English:     "red loses by perpetual chase: it keeps chasing the cannon on b6",
			core.Simplified:  "红方长捉判负：循环中步步捉 b6 的砲",
			core.Traditional: "紅方長捉判負：循環中步步捉 b6 的砲",
		},
	}, outcome)
}

func TestCasualRulesBlameNobody(t *testing.T) {
	answer := twice("4k4/9/9/1c7/9/9/R8/9/9/3K5 w", chaseLap).judge(t, open(t, "xiangqi-casual"))
	assert.Equal(t, []string{core.Draw, core.Repetition, "any-repetition"}, []string{answer.Result, answer.Reason, answer.Verdict.Rule})
}

func TestUnderTheChineseRulesRedMustVaryWithinTwentyFiveMoves(t *testing.T) {
	game, start := open(t, "xiangqi-cxa"), "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 "
	for move, want := range map[string]string{"1": "black", "22": "black", "23": core.Draw} {
		c := twice(start+move, "h0g2 h9g7 g2h0 g7h9")
		assert.Equal(t, want, c.judge(t, game).Result, "from move %s", move)
		warning := cycle{c.position, c.moves[:4]}.judge(t, game).View.Warning
		require.NotNil(t, warning)
		assert.Equal(t, want, warning.Result, "the warning, from move %s", move)
	}
}

func TestAHouseRuleInheritsTheRulesForItsOwnPieces(t *testing.T) {
	const wizard = "\n[pieces.wizard]\nletter = \"W\"\nmoves_like = \"chariot\"\n"
	for _, book := range []string{"xiangqi", "xiangqi-cxa"} {
		game := house(t, `extends = "`+book+`"`+wizard)
		for _, board := range []string{"4ka3/4a4/9/1c7/9/9/W8/9/4A4/4KA3", "4ka3/4a4/9/1w7/PP7/9/9/C8/4A4/4KA3"} {
			lap := chaseLap
			if strings.Contains(board, "C") {
				lap = "a2b2 b6a6 b2a2 a6b6"
			}
			assert.Equal(t, "red perpetual-chase b6", summary(twice(board+late, lap).judge(t, game).Verdict, unchanged), "%s: %s", book, board)
		}
	}
}

func TestAHouseRuleTunesWhatAChaseIs(t *testing.T) {
	protectedCannon := twice("4ka3/4a4/9/1c6r/9/9/R8/9/4A4/4KA3"+late, chaseLap)
	looseCannon := twice("4ka3/4a4/9/1c7/9/9/R8/9/4A4/4KA3"+late, chaseLap)
	for _, c := range []struct {
		change string
		cycle  cycle
		want   string
	}{
		{"repetition.chase.protected = true", protectedCannon, "black"},
		{`repetition.chase.unequal.cannon = { attacker = "chariot", victim = "cannon" }`, protectedCannon, "black"},
		{`repetition.chase.exempt = "chariot"`, looseCannon, core.Draw},
		{`repetition.chase.spared.cannon = { pieces = "cannon", inside = "home" }`, looseCannon, core.Draw},
		{`repetition.chase.spared.cannon = { pieces = "cannon", inside = "palace" }`, looseCannon, "black"},
		{"repetition.perpetual_chase = false", looseCannon, core.Draw},
		{"pieces.soldier = false\nsetup.position = \"4k4/9/9/9/9/9/9/9/9/R2K5 w\"", looseCannon, "black"},
		{"draw.repetitions = 0", looseCannon, core.Ongoing},
		{"draw.repetitions = 0\nrepetition.judged_at = 3", looseCannon, "black"},
		{"draw.repetitions = 0\nrepetition.judged_at = 3", protectedCannon, core.Ongoing},
	} {
		assert.Equal(t, c.want, c.cycle.judge(t, house(t, "extends = \"xiangqi\"\n"+c.change)).Result, c.change)
	}
}

func TestAFaultyTableIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"extends = \"xiangqi\"\nrepetition.chase.exempt = \"solder\"":                           `:2:`,
		"extends = \"xiangqi\"\nrepetition.chase.spared.uncrossed-soldier.inside = \"nowhere\"": `nowhere`,
		"extends = \"xiangqi\"\nrepetition.judged_at = 1":                                       "second occurrence",
		"extends = \"banqi\"\nrepetition.ban.repeats = 1":                                       "second occurrence",
		"extends = \"banqi\"\nrepetition.opening_plies = 10":                                    "no side moves first",
		"extends = \"banqi-three\"\nrepetition.exchange = true":                                 "two sides",
	} {
		_, err := games.OpenBytes("house", []byte(text))
		assert.ErrorContains(t, err, want, text)
	}
}

func TestACrowdedBoardIsStillJudged(t *testing.T) {
	game := house(t, "extends = \"xiangqi-cxa\"\nrepetition.exchange.checks = 12")
	c := twice("c2aka2c/r3a3r/r3a3r/1rrr1rrr1/1ccc1ccc1/1CCC1CCC1/1RRR1RRR1/R3A3R/R3A3R/C2AKA2C"+late, "a0b0 a9b9 b0a0 b9a9")
	assert.NotNil(t, c.judge(t, game).Verdict)
}
