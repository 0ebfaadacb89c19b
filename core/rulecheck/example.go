package rulecheck

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/core/ruleset"
	"github.com/qipan-go/qipan/internal/message"
)

// A finding is a way in which a test fails, or a warning that it proves nothing, under keys within the test.
type finding struct {
	key         []string
	got         string
	fault, cure message.Phrase
	warning     bool
}

// runTest plays the file's test with this index.
func (c *checking) runTest(game core.Game, index int, test ruleset.Test) {
	if c.ctx.Err() != nil {
		return
	}
	c.report.Tests++
	key, name := []string{"test", strconv.Itoa(index)}, say("test %d", index+1)
	if test.Name != "" {
		name = say("the test %q", test.Name)
	}
	for _, f := range playTest(game, test) {
		verdict := say("%s fails: %s", name, f.fault)
		if f.warning {
			verdict = say("%s passes only because %s", name, f.fault)
		}
		c.inFile(ruleset.Problem{Key: slices.Concat(key, f.key), Got: f.got, Warning: f.warning}.Saying(verdict).Suggesting(f.cure))
	}
	if test.Moves == "" && reflect.ValueOf(test.Expect).IsZero() {
		c.inFile(warning(say("%s has no moves and expects nothing", name), say("add expect.position, expect.result or expect.legal"), key...))
	}
}

func playTest(game core.Game, test ruleset.Test) []finding {
	moves := strings.Fields(strings.ReplaceAll(test.Moves, ",", " "))
	question := referee.Question{Position: test.Position, Seed: uint64(test.Seed), Moves: moves, Seat: test.Seat}
	answer, err := referee.Judge(game, question)
	why := message.Of(explanation{game, question, core.Text{core.English: answer.Message}})
	switch {
	case errors.Is(err, referee.ErrNoSeat):
		return []finding{{key: []string{"seat"}, fault: message.OfError(err)}}
	case err != nil:
		return []finding{{key: []string{"position"}, fault: message.OfError(err)}}
	case answer.Result == referee.Illegal && (answer.Plies < len(moves)-1 || !expectsRefusal(test.Expect, answer)):
		return []finding{refused(moves, answer, why)}
	}
	findings := compare(game.Info(), test.Expect, answer, why)
	if cure := slipCure(answer); !cure.Empty() && len(findings) == 0 && test.Expect.Reason == "" {
		f := refused(moves, answer, why)
		f.warning, f.cure = true, say("%s; if this is meant, add expect.reason = %q", cure, answer.Reason)
		return []finding{f}
	}
	return findings
}

// An explanation gives an answer's Message in any language. The referee gives one, so it is asked again, once, for another.
type explanation struct {
	game     core.Game
	question referee.Question
	said     core.Text
}

func (e explanation) In(language string) string {
	if _, asked := e.said[language]; !asked && e.said[core.English] != "" {
		e.question.Language = language
		answer, _ := referee.Judge(e.game, e.question) // It has answered before.
		e.said[language] = answer.Message
	}
	return e.said.In(language)
}

// slipCure says how to mend a move that was refused before any rule of play was asked, and nothing for any other answer.
func slipCure(answer referee.Answer) message.Phrase {
	switch {
	case answer.Result != referee.Illegal:
	case answer.View.Phase == core.PhaseSetup && answer.Reason == core.NotAllowed:
		return say("the pieces are not set up yet: give the test a position, or start its moves with each side's layout")
	case answer.Reason == core.Malformed:
		return say("write a move as its two points, such as a1a2")
	case answer.Reason == core.NoPiece, answer.Reason == core.NotYours, answer.Reason == core.GameOver:
		return say("see that it fits the position, which is then %q", answer.Position)
	}
	return message.Phrase{}
}

func expectsRefusal(expect ruleset.Expect, answer referee.Answer) bool {
	return expect.Result == referee.Illegal || expect.Result == "" && expect.Reason == answer.Reason
}

func refused(moves []string, answer referee.Answer, why message.Phrase) finding {
	move := moves[answer.Plies]
	cure := say(`a test of a refusal ends with that move, and has expect.result = "illegal"`)
	if answer.Rule != "" {
		cure = say("the rule that forbids it is %s", answer.Rule)
	}
	return finding{
		key: []string{"moves"}, got: move,
		fault: say("move %d, %s, is illegal: %s", answer.Plies+1, move, why), cure: message.First(slipCure(answer), cure),
	}
}

func compare(info *core.Info, expect ruleset.Expect, answer referee.Answer, why message.Phrase) (findings []finding) {
	differ := func(key string, fault, cure message.Phrase) {
		findings = append(findings, finding{key: []string{"expect", key}, fault: fault, cure: cure})
	}
	check := func(given bool, key, format string, got, want any) {
		if given && fmt.Sprint(got) != fmt.Sprint(want) {
			differ(key, say(format, fmt.Sprint(got), fmt.Sprint(want)), why)
		}
	}
	lacks := func(key string, wanted []string) {
		if missing := without(wanted, answer.Legal); len(missing) > 0 {
			differ(key, say("these are not legal: %s", strings.Join(missing, " ")), message.First(why, say("qipan judge says why a move is not")))
		}
	}
	want, got := strings.Fields(expect.Position), strings.Fields(answer.Position)
	check(len(want) > 0, "position", "the position is %q, not %q", strings.Join(got[:min(len(got), len(want))], " "), strings.Join(want, " "))
	check(expect.Result != "", "result", "the result is %q, not %q", answer.Result, expect.Result)
	check(expect.Reason != "", "reason", "the reason is %q, not %q", answer.Reason, expect.Reason)
	check(expect.Turn != nil, "turn", "the seats to act are %q, not %q", answer.Turn, slices.Sorted(slices.Values(expect.Turn)))
	check(expect.Scores != nil, "scores", "the scores are %q, not %q", answer.Scores, expect.Scores)
	check(expect.Fallen != "", "fallen", "the fallen pieces are %q, not %q", letters(info, answer.Fallen), expect.Fallen)
	lacks("allows", expect.Allows)
	if legal := without(expect.Refuses, without(expect.Refuses, answer.Legal)); len(legal) > 0 {
		differ("refuses", say("these are legal: %s", strings.Join(legal, " ")), say("expect.refuses lists actions that must not be"))
	}
	if expect.Legal == nil {
		return findings
	}
	if extra := without(answer.Legal, expect.Legal); len(extra) > 0 {
		differ("legal", say("these are legal too: %s", strings.Join(extra, " ")), say("expect.legal lists every legal action"))
	}
	lacks("legal", expect.Legal)
	return findings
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
