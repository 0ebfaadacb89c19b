package rulesheet

import (
	"fmt"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/catalog"
	"github.com/qipan-go/qipan/core/internal/program"
	"github.com/qipan-go/qipan/core/internal/wording"
	"github.com/qipan-go/qipan/core/ruleset"
)

// The topics, each of which has a section. What is unlisted is shown by a figure or a table, and told only as a difference.
const (
	onBoard      = "board"
	onPieces     = "pieces"
	onSetup      = "setup"
	onTurn       = "turn"
	onMoves      = "moves"
	onCombat     = "combat"
	onSentences  = "rules"
	onView       = "view"
	onEnd        = "end"
	onRepetition = "repetition"
	onConduct    = "conduct"
	unlisted     = ""
)

// onDifferences names the section that tells a ruleset from its parent.
const onDifferences = "differences"

// A fact is one rule as a sentence.
type fact struct {
	topic, text string
	// about is equal for the facts of two rulesets that settle the same question.
	about string
	// piece names the piece whose card holds it, and unsaid is whatever else decides the rule, such as a position.
	piece, unsaid string
}

// A teller puts one ruleset into one language.
type teller struct {
	language string
	spec     *ruleset.Spec
	catalog  catalog.Catalog
	game     core.Game
	info     *core.Info
	program  *program.Program
	words    wording.Words
	facts    []fact
	// topic and piece are those of the facts being told.
	topic, piece string
}

func tell(c catalog.Catalog, rules *ruleset.Resolved, language string) (*teller, error) {
	game, err := c.Compile(rules)
	if err != nil {
		return nil, err
	}
	compiled, err := program.Compile(rules.Spec, program.Hooked{})
	if err != nil {
		return nil, err
	}
	t := &teller{language: language, spec: compiled.Spec, catalog: c, game: game, info: game.Info(), program: compiled, words: wording.Of(compiled)}
	for _, part := range []func(){
		t.tellBoard, t.tellArmy, t.tellSetup, t.tellTurn, t.tellMoves, t.tellCombat, t.tellSentences,
		t.tellView, t.tellEnd, t.tellRepetition, t.tellConduct,
	} {
		part()
	}
	return t, nil
}

// state notes a sentence as the answer to a question.
func (t *teller) state(about, text string) {
	t.facts = append(t.facts, fact{topic: t.topic, piece: t.piece, about: t.piece + "/" + about, text: capital(text)})
}

// tell notes the sentence with this key.
func (t *teller) tell(key string, args ...any) { t.state(key, t.say(key, args...)) }

func (t *teller) tellIf(holds bool, key string, args ...any) {
	if holds {
		t.tell(key, args...)
	}
}

// tellChoice notes the sentence for one value of a key.
func (t *teller) tellChoice(key, value string, args ...any) {
	t.state(key, t.say(key+"."+value, args...))
}

// tellShown notes something that only a figure can tell in full.
func (t *teller) tellShown(key string, values ...any) {
	t.facts = append(t.facts, fact{topic: unlisted, about: key, text: t.say(key), unsaid: fmt.Sprint(values...)})
}

func (t *teller) section(topic string) section {
	s := section{Name: topic, Heading: t.say("heading." + topic)}
	for _, f := range t.facts {
		if f.topic == topic && f.piece == "" {
			s.Lines = append(s.Lines, f.text)
		}
	}
	return s
}

// differences tells what is new or changed, and then what no longer holds.
func (t *teller) differences(parent *teller) section {
	s := section{Name: onDifferences, Heading: t.say("heading.differences", "parent", t.text(parent.info.Title))}
	for _, f := range t.facts {
		switch old := parent.answer(f.about); {
		case parent.holds(f):
		case old != nil && old.text != f.text && !t.holds(*old):
			s.Lines = append(s.Lines, t.say("difference.changed", "now", t.withSubject(f), "before", old.text))
		default:
			s.Lines = append(s.Lines, t.withSubject(f))
		}
	}
	for _, old := range parent.facts {
		if t.answer(old.about) == nil && !t.holds(old) && (old.piece == "" || t.info.KindNamed(old.piece) != core.NoKind) {
			s.Lines = append(s.Lines, t.say("difference.gone", "before", parent.withSubject(old)))
		}
	}
	if s.Lines == nil {
		s.Lines = []string{t.say("difference.none")}
	}
	return s
}

func (t *teller) holds(f fact) bool {
	return slices.ContainsFunc(t.facts, func(own fact) bool { return own.piece == f.piece && own.text == f.text && own.unsaid == f.unsaid })
}

func (t *teller) answer(about string) *fact {
	if at := slices.IndexFunc(t.facts, func(f fact) bool { return f.about == about }); at >= 0 {
		return &t.facts[at]
	}
	return nil
}

func (t *teller) withSubject(f fact) string {
	if f.piece == "" {
		return f.text
	}
	return capital(t.say("labelled", "label", t.pieceName(f.piece), "text", f.text))
}
