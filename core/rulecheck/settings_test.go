package rulecheck_test

import (
	"hash/crc32"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// settings are keys, each with values that mean something in some family. @ stands for a piece.
const settings = `
board.mirror true|false
board.symmetry 1|2|4
board.terrain.odd {at="c3 b2",locks=true}|{at="b2:c3",shelters="owner"}|{at="c3",traps=true,apart=true}|{at="b3",admits="@"}|{at="a1:b4",bars="enemy"}
pieces.@ false
pieces.@.count 0|1|3
pieces.@.points 1|50
pieces.@.royal true|false
pieces.@.within "a1:d4"|false
pieces.@.starts_in "a1:e2"
pieces.@.moves_like "@"
pieces.@.moves.odd {jump=[1,2]}|{slide="any",screens=2}|{slide="diagonal",min=2,max=3,to="enemy"}|{step="any",face_down="always"}|{path=["any","onward"],over_pieces=true}|{slide="vertical",takes="@",ignore_rank=true}
pieces.@.promote {in="a4:e4",to="@"}|{in="all",to="@",optional=true}
pieces.@.taken_by "@"
pieces.@.taken_by_weakest true
pieces.@.guarded_by "@"
pieces.@.guarded_by_face_down true
pieces.@.shown_without "@"
setup.method "position"|"shuffle"|"shuffle-each"|"players"|"pile"
setup.face_down true|false
setup.face_up "a1:b4"
setup.keep "@"
setup.pile_first true
turn.sides "fixed"|"first-flip"|"matching-flips"
turn.decided_by "@"
turn.first "random"|"anyone"
turn.pass true
turn.actions 2|3
turn.again_after "capture"|"flip"|"own-flip"
turn.no_return true
end.checks-given 2
turn.must_capture true
chain true|{max=2,compulsory=true}|{direction="same",pass_counts=true}
face_down.flip true|false
face_down.attack "always"|"in-chain"|"last-resort"
face_down.friendly_fire "@"
face_down.victim_seen_by "captor"
combat.equal "both"|"forbidden"|"attacker"|"nobody"
combat.weaker "forbidden"|"attacker"|"both"|"nobody"
combat.unseen "attacker"
combat.shows "fallen"|"both"
combat.exceptions.odd {attacker="@",falls="both"}|{defender="@",falls="attacker"}|{falls="nobody"}
view.pieces "all"|"team"|"owner"
view.fallen "captor"
end.flag-taken {piece="@"}|false
end.no-pieces true|false
end.goal-reached {in="a4"}|{in="enemy.a1",pieces="@"}
end.score-reached {target=3}
end.no-moves {result="draw"}|{result="win"}|{result="skip"}|{stuck=true}
end.bare-royal true
end.quiet-limit.result "most-pieces"|"most-points"|"mover-loses"
end.dead-position {only="@"}
end.clear_losers true|false
end.margin true
draw.quiet_plies 0|3
draw.reset_by_moving "@"
draw.max_plies 9
draw.repetitions 1|2`

var settingLines = strings.Split(settings, "\n")[1:]

// houseRule makes a house rule of a few settings, for a parent that is given with its pieces. Choose returns a number below n.
func houseRule(choose func(n int) int, parents ...[2]string) []byte {
	pick := func(choices []string) string { return choices[choose(len(choices))] }
	parent := parents[choose(len(parents))]
	text := "extends = '" + parent[0] + "'\n"
	for range 1 + choose(6) {
		key, values, _ := strings.Cut(pick(settingLines), " ")
		text += key + " = " + pick(strings.Split(values, "|")) + "\n"
	}
	for strings.Contains(text, "@") {
		text = strings.Replace(text, "@", pick(strings.Fields(parent[1])), 1)
	}
	return []byte(text)
}

func TestRandomHouseRulesPlayOrAreRefused(t *testing.T) {
	const tries, chess, army = 40, "general advisor elephant chariot horse cannon soldier", "commander engineer mine bomb flag"
	parents := [][2]string{
		{"banqi", chess}, {"banqi-open", chess}, {"banqi-three", chess}, {"xiangqi", chess}, {"jieqi", chess}, {"junqi-flip", army}, {"junqi-hidden", army},
	}
	seeds, played := []uint64{4294966846, 4294966008}, 0 // These two once found faults.
	for seed := range uint64(tries) {
		seeds = append(seeds, seed)
	}
	for _, seed := range seeds {
		if tryRuleset(t, forStrangers(), houseRule(rand.New(rand.NewPCG(seed, 0)).IntN, parents...)) {
			played++
		}
	}
	assert.Greater(t, played, tries/3)
}

// FuzzHouseRule reaches the engine far more often than mutated text does: each byte is one choice.
func FuzzHouseRule(f *testing.F) {
	const pieces = "chief horse pawn"
	c, _ := small(f)
	for parent := range byte(3) {
		f.Add([]byte{parent, 3, 10, 1, 26, 0, 36, 1, 49, 2, 1, 2})
	}
	f.Fuzz(func(t *testing.T, choices []byte) {
		rest := rand.New(rand.NewPCG(uint64(crc32.ChecksumIEEE(choices)), 0))
		tryBriefly(t, c, houseRule(func(n int) (choice int) {
			if len(choices) == 0 {
				return rest.IntN(n)
			}
			choice, choices = int(choices[0])%n, choices[1:]
			return choice
		}, [2]string{"dark", pieces}, [2]string{"royal", pieces}, [2]string{"hidden", pieces}))
	})
}
