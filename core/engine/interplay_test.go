package engine_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/gametest"
	"github.com/qipan-go/qipan/games"
)

// after plays some actions from a position of a parent with some rules.
func after(t *testing.T, parent, rules, position, moves string) core.State {
	t.Helper()
	state := start(t, open(t, "extends = '"+parent+"'\n"+rules), position)
	play(t, state, moves)
	return state
}

// refusalOf returns the code with which an action of the seat to move is refused.
func refusalOf(t *testing.T, state core.State, text string) string {
	t.Helper()
	_, err := state.Parse(state.Turn().First(), text)
	var refusal *core.Refusal
	require.ErrorAs(t, err, &refusal, text)
	return refusal.Code
}

func TestEachSideFillsAnAreaFromItsOwnRearLeft(t *testing.T) {
	const flags = "8[L3]8/17/17/17/17/17/17/17/[L4]15[L2]/17/17/17/17/17/17/17/8[L1]8 1"
	game := open(t, `extends = "junqi-four"
		rules.recruit = { after = "turn-start", do = { add = "engineer", at = "front-row" } }
		turn.pass = true`)
	state := start(t, game, flags)
	play(t, state, "pass pass pass")
	for side, point := range []string{"g6", "l7", "k12", "f11"} {
		assert.Equal(t, core.Side(side+1), state.At(game.Info().Board.PointNamed(point)).Side, point)
	}
}

func TestARequirementHoldsForAnOwedAction(t *testing.T) {
	state := after(t, "banqi", `rules.again = { after = "capture", do = { act_again = "move" } }
		rules.greedy = { require = "capture" }`, "Rnn5/8/8/7k w", "a4b4")
	assert.Equal(t, core.HouseRule, refusalOf(t, state, "b4b3"))
	play(t, state, "b4c4")
}

func TestAnEarnedActionWaitsForAnOwedOne(t *testing.T) {
	state := after(t, "banqi", `rules.owed = { after = "capture", do = { act_again = "step" } }
		rules.earned = { after = "capture", do = "act-again" }`, "Rn6/8/8/7k w", "a4b4 b4c4 c4d4")
	assert.Equal(t, "3R4/8/8/7k b 2", state.Position())
}

func TestCanAsksAboutAFreshTurn(t *testing.T) {
	state := after(t, "banqi", `rules.once = { limit = "step", times = 1, per = "turn" }
		rules.stifle = { win = { not = { can = "step", of = "enemy" } } }`, "R7/8/8/7k w", "a4b4")
	assert.False(t, state.Outcome().Over())
}

func TestAPassIsJudgedWithItsEffects(t *testing.T) {
	const rules = `turn.pass = true
		rules.desert = { after = "pass", do = { remove = "horse" } }`
	assert.Equal(t, core.ExposesRoyal, refusalOf(t, after(t, "xiangqi", rules, "3k5/9/9/9/4r4/9/9/4N4/9/4K4 w", ""), "pass"))
	after(t, "xiangqi", rules, "3k5/9/9/9/9/9/9/3n5/9/4K4 w", "pass") // It removes the horse that gives check.
}

func TestAMoveThatIgnoresRankIsUsedUpWhereItMatters(t *testing.T) {
	const rules = `pieces.soldier.moves.stab = { step = "orthogonal", to = "enemy", ignore_rank = true, times = 1, per = "side" }`
	state := after(t, "banqi-dark", rules, "P~rr5/8/8/7k w", "a4b4 h1g1")
	assert.Equal(t, core.HouseRule, refusalOf(t, state, "b4c4"))
	after(t, "banqi-dark", rules, "Ppr5/8/8/7k w", "a4b4 h1g1 b4c4")
}

func TestASideLosesWithoutItsGoalPiece(t *testing.T) {
	for _, effect := range []string{`{ give = { next_to = "mover" } }`, `{ become = "engineer", on = { next_to = "mover" } }`} {
		state := after(t, "junqi-open", `rules.charm = { after = "step", do = `+effect+` }`, "1l2a/A4/5/5/5/5/5/5/5/5/5/1L3 w", "a11a12")
		assert.Equal(t, core.FlagTaken, state.Outcome().Reason, effect)
	}
}

func TestAnOwedMoveIsTheLastOnceItIsMade(t *testing.T) {
	state := after(t, "banqi", `rules.again = { after = "capture", do = { act_again = "step" } }
		rules.tire = { after = "turn-end", do = { mark = "tired", on = "last-moved" } }`, "Rn6/8/8/7k w", "a4b4 b4c4")
	assert.Contains(t, state.Position(), "tired=c4")
}

func TestSidesCannotShareTheUsesOfASecretMove(t *testing.T) {
	const rules = "extends = 'junqi-hidden'\npieces.mine.moves.creep = { step = 'road', times = 1, per = '%s' }"
	_, err := games.OpenBytes("house.toml", fmt.Appendf(nil, rules, "game"))
	require.ErrorContains(t, err, `write per = "side"`)
	open(t, fmt.Sprintf(rules, "side"))
}

func TestCopyingAFaceDownPieceDoesNotGiveItAway(t *testing.T) {
	const rules = `rules.echo = { after = "move", do = { add = "mover", at = "origin", side = "enemy" } }`
	for _, hidden := range []string{"~R", "~P"} {
		after(t, "jieqi", rules, "3k5/9/9/9/9/9/9/9/9/"+hidden+"3K4 w", "a0a1")
	}
}

func TestAVictimThatIsSparedIsTurnedUp(t *testing.T) {
	state := after(t, "jieqi", `rules.spare = { instead = "capture", do = "nothing" }`, "~n2k5/9/9/9/9/9/9/9/9/R3K4 w", "a0a9")
	assert.Contains(t, state.Position(), "n2k5/9")
	assert.NotContains(t, state.Position(), "~")
}

func TestARequirementTellsNothingOfARefusedFlip(t *testing.T) {
	const rules = `pieces.chariot.points = 2
		rules.greedy = { require = "capture", unless = { points = "mover", more_than = 4 } }`
	_, chariot := after(t, "banqi", rules, "Np6/8/8/~R6k w", "").Parse(1, "a1+")
	_, soldier := after(t, "banqi", rules, "Np6/8/8/~P6k w", "").Parse(1, "a1+")
	require.Error(t, chariot)
	assert.Equal(t, chariot, soldier)
}

func TestCountsAreSecretOnceFaceDownPiecesCanChange(t *testing.T) {
	const rules = `extends = "banqi"
		rules.bribe = { after = "capture", do = { give = { next_to = "mover"%s } } }
		rules.timid = { forbid = "step", if = { count = { side = "own" }, at_most = 15 } }`
	_, err := games.OpenBytes("house.toml", fmt.Appendf(nil, rules, ""))
	require.ErrorContains(t, err, "what the player cannot see")
	open(t, fmt.Sprintf(rules, `, face = "up"`))
}

func TestUsingAMoveOfTheTurnLeavesTheEnemyItsOwn(t *testing.T) {
	const rules = `pieces.soldier.moves.dash = { slide = "orthogonal", times = 1, per = "turn" }`
	assert.Equal(t, core.ExposesRoyal, refusalOf(t, after(t, "xiangqi", rules, "3k5/9/9/4p4/9/9/4P4/9/9/4K4 w", ""), "e3a3"))
}

func TestGivingAFaceDownPieceAwayDoesNotTellWhatItIs(t *testing.T) {
	const rules = `rules.desert = { after = "move", do = { give = { face = "down" }, to = "enemy" } }`
	for _, hidden := range []string{"~R", "~P"} {
		after(t, "jieqi", rules, "3k5/9/9/9/9/9/9/8P/9/"+hidden+"3K4 w", "i2i3")
	}
}

func TestMateMayBeForbiddenToOnePiece(t *testing.T) {
	const rules = `rules.x.forbid = { piece = "chariot", mate = true }`
	assert.Equal(t, core.HouseRule, refusalOf(t, after(t, "xiangqi", rules, "3k5/9/9/9/9/9/9/9/R8/4K4 w", ""), "a1d1"))
	after(t, "xiangqi", rules, "3k5/9/9/9/9/9/9/9/R8/5K3 w", "a1d1")
}

func TestTheWinnerOfAFightMayBeEitherPiece(t *testing.T) {
	const rules = `rules.x = { after = "attack", do = { become = "commander", on = "winner" } }`
	for position, want := range map[string]string{"1l3/5/c4/B4": "1l3/5/A4/5/", "1l3/5/b4/C4": "1l3/5/a4/5/"} {
		assert.Contains(t, after(t, "junqi-open", rules, position+"/5/5/5/5/5/5/4C/1L3 w", "a9a10").Position(), want)
	}
}

func TestAConfinedPieceStartsOnlyWhereItMayStand(t *testing.T) {
	_, err := open(t, "xiangqi").Start(core.Setup{Position: "4k4/9/9/9/9/9/9/9/9/R1K6 w"})
	assert.ErrorContains(t, err, "c0")
}

func TestMixinsThatAddUpDoSo(t *testing.T) {
	assert.Contains(t, after(t, "xiangqi", `with = ["odds-horse", "odds-chariot"]`, "", "").Position(), "/2BAKABNR w")
	state := after(t, "banqi", `with = ["capture-again", "own-flip-again"]`, "R~Pn5/n7/8/7k w", "a4a3 b4+")
	assert.Equal(t, core.Seat(1), state.Turn().First())
}

func TestTheMoverOfAnOwedActionIsThePieceThatEarnedIt(t *testing.T) {
	state := after(t, "banqi", `rules.x = { after = "capture", do.act_again = { action = "step", piece = "mover" } }`, "7k/8/8/Np5P w", "a1b1")
	assert.Equal(t, core.MustContinue, refusalOf(t, state, "h1h2"))
	play(t, state, "b1b2")
}

func TestAnEarnedActionOutlastsAChain(t *testing.T) {
	for _, moves := range []string{"a1b1 b1c1", "a1b1 pass"} {
		state := after(t, "banqi-chain", `rules.x = { after = { action = "capture", victim = "horse" }, do = "act-again" }`, "7k/8/8/Rnp4P w", moves)
		assert.Equal(t, core.Seat(1), state.Turn().First(), moves)
		play(t, state, "h1h2")
		assert.Equal(t, core.Seat(2), state.Turn().First(), moves)
	}
}

func TestARoyalPieceMustBeSafeOnceItsShieldWearsOff(t *testing.T) {
	const rules = `rules.a = { after.piece = "advisor", do = { mark = "guarded", on = { kind = "general", side = "own" }, turns = 1 } }
		rules.b.shield.victim.marked = "guarded"`
	state := after(t, "xiangqi", rules, "3k5/9/9/9/4r4/9/9/5A3/9/R3K4 w", "f2e1 e5e1")
	assert.Equal(t, core.ExposesRoyal, refusalOf(t, state, "a0a1"))
	play(t, state, "e0e1")
}

func TestAPositionIsNotDeadWhileARuleMayDecideIt(t *testing.T) {
	for rules, dead := range map[string]bool{
		`rules.x.win.count = { kind = "general", side = "own", in = "e2" }`:             false,
		`pieces.advisor.moves.x = { like = "chariot", if.count.side = "own" }`:          false,
		`rules.x = { after = { piece = "advisor", to = "d2" }, do.become = "chariot" }`: false,
		`rules.x.win.count = { kind = "chariot", side = "own", in = "enemy.palace" }`:   true,
	} {
		assert.Equal(t, dead, after(t, "xiangqi", rules, "3k5/9/9/9/9/9/9/9/4p4/4K4 w", "e0e1").Outcome().Over(), rules)
	}
}

func TestARestrictionThatCountsASideWaitsForTheFirstFlip(t *testing.T) {
	after(t, "banqi", `rules.x = { forbid = "flip", if = { count.side = "own", at_most = 2 } }`, "", "a1+")
}

func TestAPartnersZoneHasAName(t *testing.T) {
	const position = "8[L3]8/17/17/8[A3]8/17/17/8[A1]8/17/[L4]2[A4]9[A2]2[L2]/17/17/17/17/17/17/17/8[L1]8 1"
	state := after(t, "junqi-four", `rules.x.forbid.to = "partner.home"`, position, "")
	assert.Equal(t, core.HouseRule, refusalOf(t, state, "i11i12"))
	play(t, state, "i11i6")
}

func TestARunIsCountedNoFurtherThanARuleAsks(t *testing.T) {
	assert.Contains(t, after(t, "janggi", "", "", "pass a7a6 pass a6a5").Position(), "two-passes.last=1,0")
}

func TestAnEndingMayHaveAnotherResult(t *testing.T) {
	const mate = "3k5/R8/9/9/9/9/9/9/8R/4K4 w"
	for rules, want := range map[string]string{
		`end.results.checkmate = "reversed"`: "black", `end.results.checkmate = "draw"`: core.Draw, `end.results.checkmate = "mover-loses"`: "black",
	} {
		outcome := after(t, "xiangqi", rules, mate, "i1i9").Outcome()
		assert.Equal(t, []string{want, core.Checkmate}, []string{outcome.Result, outcome.Reason}, rules)
		assert.Contains(t, outcome.Message.In(core.English), "when a side is mated")
	}
	assert.Equal(t, "black", after(t, "banqi", `end.results.no-pieces = "reversed"`, "8/8/8/Rp6 w", "a1b1").Outcome().Result)
	assert.Equal(t, "red", after(t, "xiangqi", `end.results.dead-position = "most-pieces"`, "3k5/9/9/9/9/9/9/9/4p4/3AK4 w", "e0e1").Outcome().Result)
	assert.Equal(t, "black", after(t, "banqi", `end.no-moves.result = "most-pieces"`, "8/8/r7/Pr6 w", "").Outcome().Result)
}

func TestACounterLapsesWithItsCondition(t *testing.T) {
	const rules = `counters.oath = { start = 1, while.count = { kind = "advisor", side = "own", in = "d0" } }
		rules.x = { forbid.piece = "general", if.counter = "oath" }`
	assert.Equal(t, core.HouseRule, refusalOf(t, after(t, "xiangqi", rules, "", ""), "e0e1"))
	after(t, "xiangqi", rules, "", "d0e1 a9a8 e1d0 a8a9 e0e1")
	after(t, "xiangqi", rules, "3k5/9/9/9/9/9/9/9/9/R3K4 w", "e0e1")
}

func TestAStartMayBeRearrangedInPart(t *testing.T) {
	game, err := games.Open("janggi", "choose-opening")
	require.NoError(t, err)
	require.NoError(t, gametest.Run(game, gametest.Options{Games: 3, Plies: 40}))
	state := start(t, game, "")
	_, err = state.Layout(1, "NN3BB")
	assert.ErrorContains(t, err, "only among b1 c1")
	placements, err := state.Layout(1, "BN3BN")
	require.NoError(t, err)
	assert.Len(t, placements, 4)
}

func TestAWrongHandOrPromotionIsNamed(t *testing.T) {
	game := open(t, "minishogi")
	for hand, want := range map[string]string{"N": "no piece's letter", "2P": "no piece's letter", "K": "cannot be in hand", "+P": "cannot be in hand"} {
		_, err := game.Start(core.Setup{Position: "4k/5/5/5/K4[" + hand + "] w"})
		assert.ErrorContains(t, err, "malformed position: hand: ", hand)
		assert.ErrorContains(t, err, want, hand)
	}
	state := start(t, game, "4k/P4/5/1P3/KG3 w")
	for move, want := range map[string]string{"a4a5": "must be promoted", "b2b3+": "is not promoted", "b1c1+": "is not promoted"} {
		_, err := state.Parse(1, move)
		assert.ErrorContains(t, err, want, move)
	}
	assert.Contains(t, after(t, "janggi", "", "", "pass pass").Outcome().Message.In(core.English), "73.5")
}
