package rulecheck

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/core/ruleset"
)

// runTest plays the file's test with this index.
func (c *checking) runTest(game core.Game, index int, test ruleset.Test) {
	if c.ctx.Err() != nil {
		return
	}
	c.report.Tests++
	key, name := []string{"test", strconv.Itoa(index)}, "test "+strconv.Itoa(index+1)
	if test.Name != "" {
		name = fmt.Sprintf("the test %q", test.Name)
	}
	for _, problem := range playTest(game, test) {
		verdict := " fails: "
		if problem.Warning {
			verdict = " passes only because "
		}
		problem.Key, problem.Message = slices.Concat(key, problem.Key), name+verdict+problem.Message
		c.inFile(problem)
	}
	if test.Moves == "" && reflect.ValueOf(test.Expect).IsZero() {
		c.inFile(ruleset.Problem{
			Key: key, Warning: true,
			Message: name + " has no moves and expects nothing", Suggestion: "add expect.position, expect.result or expect.legal",
		})
	}
}

// playTest returns the ways in which a test fails, or a warning that it proves nothing, under keys within the test.
func playTest(game core.Game, test ruleset.Test) ruleset.Problems {
	moves := strings.Fields(strings.ReplaceAll(test.Moves, ",", " "))
	answer, err := referee.Judge(game, referee.Question{Position: test.Position, Seed: uint64(test.Seed), Moves: moves, Seat: test.Seat})
	switch {
	case errors.Is(err, referee.ErrNoSeat):
		return ruleset.Problems{{Key: []string{"seat"}, Message: err.Error()}}
	case err != nil:
		return ruleset.Problems{{Key: []string{"position"}, Message: err.Error()}}
	case answer.Result == referee.Illegal && (answer.Plies < len(moves)-1 || !expectsRefusal(test.Expect, answer)):
		return ruleset.Problems{refused(moves, answer)}
	}
	problems := compare(game.Info(), test.Expect, answer)
	if cure := slipCure(answer); cure != "" && len(problems) == 0 && test.Expect.Reason == "" {
		problem := refused(moves, answer)
		problem.Warning, problem.Suggestion = true, fmt.Sprintf("%s; if this is meant, add expect.reason = %q", cure, answer.Reason)
		return ruleset.Problems{problem}
	}
	return problems
}

// slipCure says how to mend a move that was refused before any rule of play was asked. It is "" for any other answer.
func slipCure(answer referee.Answer) string {
	switch {
	case answer.Result != referee.Illegal:
		return ""
	case answer.View.Phase == core.PhaseSetup && answer.Reason == core.NotAllowed:
		return "the pieces are not set up yet: give the test a position, or start its moves with each side's layout"
	case answer.Reason == core.Malformed:
		return "write a move as its two points, such as a1a2"
	case answer.Reason == core.NoPiece, answer.Reason == core.NotYours, answer.Reason == core.GameOver:
		return fmt.Sprintf("see that it fits the position, which is then %q", answer.Position)
	}
	return ""
}

func expectsRefusal(expect ruleset.Expect, answer referee.Answer) bool {
	return expect.Result == referee.Illegal || expect.Result == "" && expect.Reason == answer.Reason
}

func refused(moves []string, answer referee.Answer) ruleset.Problem {
	move := moves[answer.Plies]
	problem := ruleset.Problem{
		Key: []string{"moves"}, Got: move, Message: fmt.Sprintf("move %d, %s, is illegal: %s", answer.Plies+1, move, answer.Message),
		Suggestion: `a test of a refusal ends with that move, and has expect.result = "illegal"`,
	}
	if cure := slipCure(answer); cure != "" {
		problem.Suggestion = cure
	} else if answer.Rule != "" {
		problem.Suggestion = "the rule that forbids it is " + answer.Rule
	}
	return problem
}

func compare(info *core.Info, expect ruleset.Expect, answer referee.Answer) (problems ruleset.Problems) {
	differ := func(key, message, suggestion string) {
		problems = append(problems, ruleset.Problem{Key: []string{"expect", key}, Message: message, Suggestion: suggestion})
	}
	check := func(given bool, key, what string, got, want any) {
		if given && fmt.Sprint(got) != fmt.Sprint(want) {
			differ(key, fmt.Sprintf("%s %#v, not %#v", what, fmt.Sprint(got), fmt.Sprint(want)), answer.Message)
		}
	}
	want, got := strings.Fields(expect.Position), strings.Fields(answer.Position)
	check(len(want) > 0, "position", "the position is", strings.Join(got[:min(len(got), len(want))], " "), strings.Join(want, " "))
	check(expect.Result != "", "result", "the result is", answer.Result, expect.Result)
	check(expect.Reason != "", "reason", "the reason is", answer.Reason, expect.Reason)
	check(expect.Turn != nil, "turn", "the seats to act are", answer.Turn, slices.Sorted(slices.Values(expect.Turn)))
	check(expect.Scores != nil, "scores", "the scores are", answer.Scores, expect.Scores)
	check(expect.Fallen != "", "fallen", "the fallen pieces are", letters(info, answer.Fallen), expect.Fallen)
	if missing := without(expect.Allows, answer.Legal); len(missing) > 0 {
		differ("allows", "these are not legal: "+strings.Join(missing, " "), cmp.Or(answer.Message, "qipan judge says why a move is not"))
	}
	if legal := without(expect.Refuses, without(expect.Refuses, answer.Legal)); len(legal) > 0 {
		differ("refuses", "these are legal: "+strings.Join(legal, " "), "expect.refuses lists actions that must not be")
	}
	if expect.Legal == nil {
		return problems
	}
	if extra := without(answer.Legal, expect.Legal); len(extra) > 0 {
		differ("legal", "these are legal too: "+strings.Join(extra, " "), "expect.legal lists every legal action")
	}
	if missing := without(expect.Legal, answer.Legal); len(missing) > 0 {
		differ("legal", "these are not legal: "+strings.Join(missing, " "), cmp.Or(answer.Message, "qipan judge says why a move is not"))
	}
	return problems
}

func without(all, some []string) []string {
	some = slices.Sorted(slices.Values(some))
	return slices.DeleteFunc(slices.Clone(all), func(action string) bool {
		_, found := slices.BinarySearch(some, action)
		return found
	})
}

// letters writes pieces as position text does.
func letters(info *core.Info, pieces []core.Piece) string {
	var text strings.Builder
	for _, piece := range pieces {
		letter := "x"
		if kind := info.KindNamed(piece.Kind); kind != core.NoKind {
			if letter = info.Kind(kind).Letter; info.Seats() == 2 && info.SideNamed(piece.Side) == 2 {
				letter = strings.ToLower(letter)
			}
		}
		text.WriteString(letter)
	}
	return text.String()
}
