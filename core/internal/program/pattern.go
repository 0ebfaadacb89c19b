package program

import (
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/board"
	"github.com/qipan-go/qipan/core/ruleset"
)

// ActionTypes is a set of the things that a sentence can be about.
type ActionTypes uint16

// The types of action. The last three are moments, which only a trigger can name.
const (
	DoStep ActionTypes = 1 << iota
	DoAttack
	DoSwap
	DoFlip
	DoTake
	DoDrop
	DoPass
	AtTurnStart
	AtTurnEnd
	AtFall

	AnyMove   = DoStep | DoAttack | DoSwap
	AnyAction = AtTurnStart - 1
)

// A fightSet has a bit for each way in which an attack can end.
type fightSet uint8

// The sets of fights that have a word.
const (
	AnyFight   = ^fightSet(0)
	AnyCapture = fightSet(1<<core.DefenderFalls | 1<<core.BothFall)
)

func (s fightSet) Has(fight core.Fight) bool { return s>>fight&1 != 0 }

// A Pattern describes some actions. What is nil or zero says nothing.
type Pattern struct {
	Rule *Sentence
	key  []string

	Types ActionTypes
	// Fights bears on attacks alone.
	Fights        fightSet
	Piece, Victim *Selector
	From, To      *Place
	Distance      *Span
	// Directions holds the words, and Headings the steps that the fixed ones stand for.
	Directions []string
	Headings   [Actors][]board.Vector
	// Onward, InLine and Back compare the move with the side's last.
	Onward, InLine, Back bool
	Using                []*Way
	Mate                 *bool
	Check                *bool
	Before, After        *Condition

	// Exact: an index that flags an action for it has said all that holds before the action.
	Exact bool
	// Beside is set if its rule does nothing unless such a piece stands next to the point that the mover comes to.
	Beside *Selector
}

// LooksAhead reports a pattern that only making the action can settle.
func (p *Pattern) LooksAhead() bool { return p.Check != nil || p.Mate != nil || p.After != nil }

// A Span is the whole numbers from one to another.
type Span struct{ Least, Most int }

// Unbounded is more than any quantity.
const Unbounded = 1 << 30

// Has reports whether the number is within it.
func (s *Span) Has(n int) bool { return s.Least <= n && n <= s.Most }

func (c *compiler) span(spec *ruleset.Range, at []string) *Span {
	if spec == nil {
		return nil
	}
	s := &Span{max(spec.AtLeast, spec.Exactly, 1), Unbounded}
	for _, most := range []int{spec.AtMost, spec.Exactly} {
		if most > 0 {
			s.Most = min(s.Most, most)
		}
	}
	if s.Least > s.Most || *spec == (ruleset.Range{}) {
		c.cure(at, say("no distance fits this"), say("write a number, or a table such as { at_least = 2, at_most = 4 }"))
	}
	return s
}

func (c *compiler) patterns(specs []ruleset.Action, at []string) (patterns []*Pattern) {
	for i := range specs {
		patterns = append(patterns, c.pattern(&specs[i], item(at, i)))
	}
	return patterns
}

func (c *compiler) pattern(spec *ruleset.Action, at []string) *Pattern {
	defer c.nest(at)()
	p := &Pattern{
		key: at, Piece: c.selector(spec.Piece, Below(at, "piece")), Victim: c.selector(spec.Victim, Below(at, "victim")),
		From: c.place(spec.From, Below(at, "from")), To: c.place(spec.To, Below(at, "to")),
		Distance: c.span(spec.Distance, Below(at, "distance")), Check: spec.Check, Mate: spec.Mate,
		Before: c.allOf(spec.While, Below(at, "while")), After: c.allOf(spec.Leaves, Below(at, "leaves")),
	}
	c.readDirections(p, spec.Direction)
	for _, name := range spec.Using {
		p.Using = append(p.Using, c.waysNamed(name, Below(at, "using"))...)
	}
	c.readTypes(p, spec)
	if (p.Check != nil || p.Mate != nil) && c.lacksCheck() {
		c.cure(at, say("there is no check in a game without a royal piece"), say(`for a threat, write leaves = { piece = { attacks = "..." } }`))
	}
	return p
}

func (c *compiler) readDirections(p *Pattern, words []string) {
	p.Directions = words
	p.Onward, p.InLine, p.Back = slices.Contains(words, "onward"), slices.Contains(words, "in-line"), slices.Contains(words, "back")
	for _, word := range words {
		for _, v := range board.Directions(word) {
			for actor := range Actors {
				p.Headings[actor] = append(p.Headings[actor], c.Grid.Turned(v, actor%NoActor%c.Sides))
			}
		}
	}
	if (p.Onward || p.InLine || p.Back) && !c.inFollowUp {
		c.rememberLastMove()
	}
}

// readTypes settles the types of action, and refuses a key that none of them has.
func (c *compiler) readTypes(p *Pattern, spec *ruleset.Action) {
	byWord := map[string]ActionTypes{
		"move": AnyMove, "step": DoStep, "attack": DoAttack, "capture": DoAttack, "flip": DoFlip | DoTake, "drop": DoDrop,
		"pass": DoPass, "any": AnyAction, "turn-start": AtTurnStart, "turn-end": AtTurnEnd, "fall": AtFall,
	}
	for _, word := range spec.Action {
		if p.Types |= byWord[word]; word == "capture" {
			p.Fights |= AnyCapture
		} else if byWord[word]&DoAttack != 0 {
			p.Fights = AnyFight
		}
	}
	const placed = AnyMove | DoFlip | DoDrop | AtFall
	keys := []struct {
		name  string
		given bool
		types ActionTypes
	}{
		{"piece", p.Piece != nil, placed}, {"to", p.To != nil, placed}, {"from", p.From != nil, AnyMove | AtFall},
		{"distance", p.Distance != nil, AnyMove}, {"direction", p.Directions != nil, AnyMove}, {"using", spec.Using != nil, AnyMove},
		{"victim", p.Victim != nil, DoAttack | DoSwap}, {"falls", spec.Falls != nil, DoAttack},
	}
	if spec.Action == nil {
		p.Types, p.Fights = AnyAction, AnyFight
	}
	for _, k := range keys {
		if !k.given {
			continue
		}
		if spec.Action == nil {
			p.Types &= AnyMove
		}
		if p.Types &= k.types; p.Types == 0 {
			c.cure(Below(p.key, k.name), say("an action of this type has no %s", k.name), say("remove the key, or change action"))
			return
		}
	}
	if spec.Falls != nil {
		var named fightSet
		for _, word := range spec.Falls {
			fight, _ := core.ParseFight(word) // The loader has checked the words.
			named |= 1 << fight
		}
		if p.Fights &= named; p.Fights == 0 {
			c.cure(Below(p.key, "falls"), say("in a capture the defender falls, or both do"), say(`write action = "attack"`))
		}
	}
}
