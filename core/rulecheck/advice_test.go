package rulecheck_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/qipan-go/qipan/core/rulecheck"
	"github.com/qipan-go/qipan/games"
	"github.com/qipan-go/qipan/internal/testenv"
)

func TestANewcomersSlipGetsOneDiagnosticWhoseCureWorks(t *testing.T) {
	const (
		xiangqi = "extends = 'xiangqi'\n"
		banqi   = "extends = 'banqi'\n"
		junqi   = "extends = 'junqi-open'\n"
		refusal = "[[test]]\nexpect.result = 'illegal'\n"
		corners = banqi + refusal + "position = 'Rp6/8/8/K6k w'\n"
	)
	diagnose := func(text string) rulecheck.Report {
		report, err := rulecheck.Checker{Catalog: games.Catalog()}.CheckBytes(t.Context(), "house.toml", []byte(text))
		assert.NoError(t, err)
		return report
	}
	for _, slip := range []struct{ above, wrong, message, cure, right string }{
		{"", "extends = 'junqi'", "unknown ruleset", `"junqi-hidden", "junqi-open" or "junqi-ten"?`, "extends = 'junqi-ten'"},
		{banqi, "turn.must_capture = yes", "true or false", "write true", "turn.must_capture = true"},
		{banqi, "turn.pass = 0", "true or false", "write false", "turn.pass = false"},
		{banqi, "chain = 'on'", "a table, true or false", "write true", "chain = true"},
		{banqi, "draw.quiet_plies = forty", "whole number", "in digits", "draw.quiet_plies = 40"},
		{banqi, "combat.equal = bth", "unknown value", `"both"`, "combat.equal = 'both'"},
		{banqi, "title = Our own.rules", "text needs quotes", `"Our own.rules"`, "title = 'Our own.rules'"},
		{xiangqi + "[pieces.elephant]\n", "sides = 'black'", "unknown key", "in [pieces.elephant.moves.NAME]", "moves.leap.sides = 'black'"},
		{xiangqi + "[pieces.horse.moves.leap]\n", "value = 50", "unknown key", "in [pieces.horse]", "[pieces.horse]\nvalue = 50"},
		{xiangqi, "sides = 'black'", "must be a list", "in [pieces.NAME.moves.NAME]", "pieces.horse.moves.leap.sides = 'black'"},
		{xiangqi, "end.no-moves = 'draw'", "must be a table", `write end.no-moves.result = "draw"`, "end.no-moves.result = 'draw'"},
		{xiangqi + "[end]\n", "no-moves = 'draw'", "must be a table", `write no-moves.result = "draw"`, "no-moves.result = 'draw'"},
		{xiangqi, "end = { no-moves = 'draw' }", "must be a table", `write no-moves.result`, "end = { no-moves.result = 'draw' }"},
		{xiangqi, "pieces.knight.moves.leap.over_pieces = true", `no piece "knight"`, "elephant, horse, chariot", "pieces.horse.moves.leap.over_pieces = true"},
		{xiangqi, "pieces.horse.moves.jump.over_pieces = true", `no move "jump"`, "is leap", "pieces.horse.moves.leap.over_pieces = true"},
		{junqi, "pieces.bomb.starts_in = 'anywhere'", "anywhere", "all", "pieces.bomb.starts_in = 'all'"},
		{xiangqi, "stalemate = 'draw'", "unknown key", `with = ["stalemate-draws"]`, "with = ['stalemate-draws']"},
		{xiangqi, "three_checks = true", "unknown key", `with = ["three-checks"]`, "with = ['three-checks']"},
		{xiangqi, "'象过河' = true", "unknown key", `with = ["elephants-cross"]`, "with = ['elephants-cross']"},
		{banqi, "must_capture = true", "unknown key", "in [turn]", "turn.must_capture = true"},
		{junqi + "[[test]]\n", "moves = 'a6a7'", "fails", "give the test a position", "moves = 'a6a7'\nposition = '1l3/5/5/5/5/5/A4/5/5/5/5/1L3 w'"},

		{junqi + refusal, "moves = 'a6a7'", "passes only because", "not set up yet", "moves = 'L@a1'"},
		{corners, "moves = 'a3a2'", "passes only because", `expect.reason = "no-piece"`, "moves = 'a3a2'\nexpect.reason = 'no-piece'"},
		{corners, "moves = 'a4z9'", "passes only because", "its two points", "moves = 'a4c4'"},
		{corners, "moves = 'h1h3'", "passes only because", "Rp6/8/8/K6k w", "moves = 'a4b4 h1h3'"},
		{xiangqi, "pieces.soldier.count = 3", "count changes nothing", "setup.remove", "pieces.soldier.count = 3\nsetup.remove = 'a3 i3 a6 i6'"},
		{xiangqi + "[pieces.soldier.promote]\nto = 'chariot'\n", "in = 'a0:i0'", "can never reach", "as the first side sees it", "in = 'a9:i9'"},
	} {
		if found := diagnose(slip.above + slip.wrong).Diagnostics; assert.Len(t, found, 1, slip.wrong) {
			testenv.Chinese(t, found)
			assert.Contains(t, found[0].Message, slip.message, slip.wrong)
			assert.Contains(t, found[0].Suggestion, slip.cure, slip.wrong)
		}
		assert.Empty(t, diagnose(slip.above+slip.right).Diagnostics, slip.right)
	}
	assert.Empty(t, diagnose(banqi+"setup = { method = 'position', position = 'K7/8/8/7k w' }").Diagnostics, "counts that are only inherited")
}
