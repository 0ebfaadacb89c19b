package rulecheck_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core/rulecheck"
	"github.com/qipan-go/qipan/core/ruleset"
	"github.com/qipan-go/qipan/games"
	"github.com/qipan-go/qipan/internal/testenv"
)

func checker() rulecheck.Checker { return rulecheck.Checker{Catalog: games.Catalog(), Games: 3} }

func check(t *testing.T, text string) rulecheck.Report {
	t.Helper()
	report, err := checker().CheckBytes(t.Context(), "house.toml", []byte(text))
	require.NoError(t, err)
	testenv.Chinese(t, report.Diagnostics)
	return report
}

func TestTheFormat1SampleStillOpensAndPlaysTheSame(t *testing.T) {
	report, err := checker().Check(t.Context(), "testdata/format-1.toml")
	require.NoError(t, err)
	assert.Equal(t, rulecheck.Report{File: "testdata/format-1.toml", Diagnostics: ruleset.Diagnostics{}, Tests: 2, Games: 3}, report)
}

func TestAFailingTestIsPlacedAtWhatFails(t *testing.T) {
	const start = "extends = 'banqi'\n[[test]]\nname = 'ours'\nposition = 'Rp6/8/8/7k w'\n"
	for rest, want := range map[string]string{
		"moves = 'a4b4'\nexpect.position = '8/8/8/7k'":                         `6:19: the test "ours" fails: the position is "1R6/8/8/7k", not "8/8/8/7k"`,
		"moves = 'a4b4'\nexpect.position = '1R6/8/8/7k w'":                     `the position is "1R6/8/8/7k b"`,
		"moves = 'a4b4'\nexpect.result = 'illegal'":                            `the result is "ongoing", not "illegal"`,
		"moves = 'a4b4'\nexpect.fallen = 'P'":                                  `the fallen pieces are "p"`,
		"moves = 'a4b4 h1h3'":                                                  `5:15: the test "ours" fails: move 2, h1h3, is illegal`,
		"moves = 'a4c4 h1h2'\nexpect.result = 'illegal'":                       "move 1, a4c4, is illegal",
		"moves = 'a4c4'\nexpect.reason = 'blocked'":                            "move 1, a4c4, is illegal",
		"moves = 'a4c4'\nexpect.result = 'illegal'\nexpect.reason = 'blocked'": `the reason is "no-path"`,
		"expect.legal = 'a4b4'":                                                "these are legal too: a4a3",
		"expect.legal = []":                                                    "these are legal too",
		"expect.legal = 'a4b4 a4a3 a4c4'":                                      "these are not legal: a4c4",
		"expect.turn = 2":                                                      "the seats to act are",
		"expect.scores = [1, 0]":                                               "the scores are",
		"seat = 'blue'\nexpect.turn = 1":                                       `5:8: the test "ours" fails: no such seat "blue"`,
	} {
		found := check(t, start+rest).Diagnostics
		assert.True(t, found.Failed(), rest)
		assert.ErrorContains(t, found, want)
	}
	assert.ErrorContains(t, check(t, "extends = 'banqi'\n[[test]]\nposition = 'R7 w'").Diagnostics, "3:12: test 1 fails: malformed position")
	assert.Empty(t, check(t, start+"moves = 'ａ４ｂ４，h1h2'\nexpect.position = '1R6/8/7k/8'").Diagnostics)
}

func TestWarningsDoNotFailTheCheck(t *testing.T) {
	for text, want := range map[string]string{
		"extends = 'banqi-three'\n[draw]\nquiet_plies = 0": "2:2: warning: a game may never end: positions repeat",
		"extends = 'banqi'\ncombat.exceptions.truce.falls = 'forbidden'\ndraw.quiet_plies = 100000\nturn.pass = true\npieces.cannon.moves.jump = false": "had not after 10000 plies",
		"extends = 'banqi'\npieces.horse.moves.step = { jump = [9, 9] }":                                                                                "2:8: warning: the horse has ways to move, but never could",
		"extends = 'banqi'\npieces.dragon.letter = 'D'":                                                                                                 "the dragon is never on the board",
		"extends = 'banqi'\n[setup]\nmethod = 'position'\nposition = '~K7/8/8/8 w'":                                                                     "over before its first move",
		"extends = 'banqi'\n[[test]]\nname = 'idle'":                                                                                                    "expects nothing",
		"extends ＝ 'banqi'": "'＝' is read as '='",
		"applies_to = 'banqi'\nturn.pass = true\n[[test]]\nexpect.turn = 1": "passes without this mixin too",
	} {
		found := check(t, text).Diagnostics
		assert.False(t, found.Failed(), "%s", found)
		assert.ErrorContains(t, found, want)
	}
}

func TestFaultsOfFormAndOfMeaningAreToldTogether(t *testing.T) {
	var lines []int
	for _, d := range check(t, `extends = "xiangqi"
draw.quiet_plys = 3
pieces.horse.within = "plaace"
combat.order = ["hrose"]
turn.pass = "yes"`).Diagnostics {
		lines = append(lines, d.Line)
		assert.NotEmpty(t, d.Suggestion, d.Message)
	}
	assert.Equal(t, []int{2, 3, 4, 5}, lines)
}

func TestAMixinIsTriedOnWhatItNames(t *testing.T) {
	assert.ErrorContains(t, check(t, "applies_to = 'banqu'").Diagnostics, `did you mean "banqi"?`)
	assert.ErrorContains(t, check(t, "applies_to = ['banqi', 'junqi']\nchain.pieces = 'horse'").Diagnostics, `2:16: unknown piece "horse"`)
	assert.Equal(t, 6, check(t, "applies_to = ['banqi', 'junqi']\nturn.pass = true").Games)
}

func TestALargeBoardPlays(t *testing.T) {
	for _, size := range []int{19, 26} {
		far := fmt.Sprintf("a1%c%d", 'a'+size-1, size)
		report := check(t, fmt.Sprintf(`sides = ["black", "white"]
board.grid = "%dx%[1]d"
setup = { method = "shuffle-each", area = "a1:s3" }
pieces.queen = { letter = "Q", count = 40, moves.slide.slide = "any" }
end.no-pieces = true
draw.max_plies = 200
[[test]]
position = "%dq/%sQ%[2]d w"
moves = %[4]q
expect.result = "black"`, size, size-1, strings.Repeat(fmt.Sprint(size, "/"), size-2), far))
		assert.Empty(t, report.Diagnostics)
		assert.Equal(t, []int{1, 3}, []int{report.Tests, report.Games})
	}
}

func TestACheckStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	report, err := rulecheck.Checker{Catalog: games.Catalog(), Games: 1 << 30}.Check(ctx, "banqi")
	assert.ErrorIs(t, err, context.Canceled)
	assert.Zero(t, report.Games)
}
