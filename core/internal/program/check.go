package program

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/ruleset"
	"github.com/qipan-go/qipan/internal/message"
)

// The limits on one sentence.
const (
	// deepest is how many tables may hold one another.
	deepest = 6
	// mostParts bounds the tables in all sentences together.
	mostParts = 2000
	// mostWork bounds the pieces that one rule may have to look at, to judge one action.
	mostWork = 100_000
)

func (c *compiler) cure(at []string, fault, suggestion message.Phrase) {
	c.report(ruleset.Problem{Key: at}.Saying(fault).Suggesting(suggestion))
}

func item(list []string, i int) []string { return Below(list, strconv.Itoa(i)) }

// nest notes one more table of a sentence, and returns what to call on leaving it.
func (c *compiler) nest(at []string) func() {
	if c.depth++; c.depth == deepest+1 {
		c.cure(at, say("this is nested too deeply: the limit is %d tables", deepest), say("set a mark in one rule, and read it in another"))
	}
	if c.parts++; c.parts == mostParts+1 {
		c.cure(at, say("the rules are too long: the limit is %d tables in all", mostParts), say("join rules that differ only in a piece or an area"))
	}
	return func() { c.depth-- }
}

// belongs refuses the keys that are given, unless what they belong with is there.
func (c *compiler) belongs(at []string, with message.Phrase, there bool, given map[string]bool) {
	for _, name := range slices.Sorted(maps.Keys(given)) {
		if given[name] && !there {
			c.cure(Below(at, name), say("%s would do nothing here", name), say("it belongs with %s", with))
		}
	}
}

// checkSentence refuses parts that are sound in themselves, but make no sense together.
func (c *compiler) checkSentence(r *Sentence) {
	var types ActionTypes
	for _, p := range r.Patterns {
		types |= p.Types
		c.checkPattern(r, p)
	}
	for i := range r.Effects {
		switch e := &r.Effects[i]; {
		case e.Op == opNothing && r.Form != formInstead:
			c.belongs(e.key, message.Verbatim("instead"), false, map[string]bool{"nothing": true})
		case (e.Op == OpActAgain || e.Op == OpEndTurn) && types&^AnyAction != 0:
			c.cure(e.key, say("%s follows an action, and this rule is about a moment", e.Op), say(`write after = "any", or set turn.actions`))
		case e.FollowUp != nil && e.FollowUp.Pattern.Types&^AnyAction != 0:
			c.cure(e.key, say("a player can only be owed an action"), say("name one such as move, capture or flip"))
		}
	}
	n := needsOf(r.everything)
	for _, e := range r.Effects {
		n.mover, n.Victim, n.choice = n.mover || e.Like == AsMover, n.Victim || e.Like == AsVictim, n.choice || e.Like == asChoice
	}
	lacks := func(needed bool, has ActionTypes, what message.Phrase) {
		if needed && types&has == 0 {
			c.cure(r.Key, say("this rule speaks of %s, but is about nothing that has one", what), say("describe the pieces with a table, or name an action that has one"))
		}
	}
	lacks(n.mover || n.Target || r.Quota != nil && r.Quota.Counter.Scope == PerPiece, AnyMove|DoFlip|DoDrop|AtFall, say("a mover or its point"))
	lacks(n.Victim, DoAttack|DoSwap, say("a victim"))
	lacks(n.captor, AtFall, say("a captor"))
	if n.deep && r.Form == formShield {
		c.cure(r.Key, say("a shield cannot ask what a side can do"), say("write the rule with forbid"))
	}
	if r.Form == formAllow && c.lacksCheck() {
		c.cure(r.Key, say("allow lifts the duty to keep a royal piece safe, and this game has none"), say("to add a way to move, write it under the piece's moves"))
	}
	if n.choice && !r.Chosen() {
		c.cure(r.Key, say("this rule speaks of a choice, but offers none"), say(`add choice = ["...", "..."]`))
	}
	if work := c.workOf(r.everything); work > mostWork {
		c.cure(r.Key, say("this rule may have to look at more than %d pieces to judge one action", mostWork), say("relate fewer pieces to one another"))
	}
}

func (c *compiler) checkPattern(r *Sentence, p *Pattern) {
	only := func(types ActionTypes, fault message.Phrase) {
		if p.Types &= types; p.Types == 0 {
			c.cure(p.key, fault, say("change action, or the form of the rule"))
		}
	}
	switch {
	case r.Form != FormAfter && p.Types&^AnyAction != 0:
		c.cure(p.key, say("turn-start, turn-end and fall are for after alone"), say("name an action, such as move or flip"))
	case r.Form == formShield:
		only(DoAttack, say("a shield is against attacks"))
	case r.Form == formInstead || r.Chosen():
		only(AnyMove, say("instead and choice are for moves"))
	}
	if p.LooksAhead() && (r.Form == formShield || r.Form == formInstead || r.Chosen() || p.Types&^AnyAction != 0) {
		c.cure(p.key, say("check, mate and leaves cannot be known here"), say("use them with forbid, require, limit, or after an action"))
	}
	if r.Form == formShield && p.Fights != AnyFight && p.Fights != AnyCapture {
		c.belongs(p.key, say("the other forms"), false, map[string]bool{"falls": true})
	}
}

// workOf bounds how many pieces some parts may look at. A relation multiplies, since it is tried from each piece.
func (c *compiler) workOf(visit func(visitor)) (work int) {
	pieces := 1
	for _, n := range c.Army {
		pieces += int(n)
	}
	var each func(s *Selector) int
	every := func(s *Selector) int {
		if s.Is != NoRole {
			return each(s)
		}
		return min(pieces*each(s), mostWork+1)
	}
	each = func(s *Selector) int {
		n := 1 + pieces*int(OneIf(s.Attacked != nil)+OneIf(s.Protected != nil))
		for _, r := range s.Relations {
			if r.How < Facing && r.Other.Is != NoRole && r.Other.Is != AsLastMoved {
				n += each(r.Other)
			} else if r.How == NextTo {
				n += 8 * each(r.Other)
			} else {
				n += pieces + every(r.Other)
			}
		}
		for _, other := range append(slices.Clip(s.AnyOf), s.Not) {
			if other != nil {
				n += each(other)
			}
		}
		return min(n, mostWork+1)
	}
	visit(visitor{selector: func(s *Selector, subject Role, _ string) {
		if subject == NoRole {
			work = max(work, every(s))
		} else {
			work = max(work, each(s))
		}
	}})
	return work
}

// checkLoops refuses triggers that could go on for ever.
func (c *compiler) checkLoops() {
	var adds, removes *Sentence
	var endless []*Sentence
	for _, r := range c.Sentences {
		if r.Quota != nil && r.Quota.Counter.Scope != PerPiece {
			continue
		}
		onFall := slices.ContainsFunc(r.Patterns, func(p *Pattern) bool { return p.Types&AtFall != 0 })
		for _, e := range r.Effects {
			if onFall && e.Op == OpAdd && e.Place.Spot != InHand {
				adds = r
			} else if onFall && e.Op == OpRemove {
				removes = r
			}
		}
		if r.Quota == nil && r.When == nil && r.Unless == nil && !r.Chosen() && slices.ContainsFunc(r.Patterns, repeatable) {
			endless = append(endless, r)
		}
	}
	if adds != nil && removes != nil {
		c.cure(removes.Key, say("this could go on for ever: a fall removes pieces here, and adds one in %s", strings.Join(adds.Key, ".")),
			say(`limit one of them, as with times = 3 and per = "turn"`))
	}
	for again := true; again; { // A rule stays suspect only while it leads on to one that is.
		before := slices.Clone(endless)
		endless = slices.DeleteFunc(endless, func(r *Sentence) bool { return !slices.ContainsFunc(before, c.leadsFrom(r)) })
		again = len(endless) < len(before)
	}
	for _, r := range endless {
		c.cure(r.Key, say("this could go on for ever: the action that it earns can earn another, and uses nothing up"),
			say(`add times = 1 and per = "turn", or a condition`))
	}
}

// repeatable reports a pattern that a player could fit again and again without using anything up.
func repeatable(p *Pattern) bool {
	free := p.Types&(DoStep|DoSwap|DoPass) != 0 || p.Types&DoAttack != 0 && p.Fights == 1<<core.NobodyFalls
	crosses := p.From != nil && p.To != nil && p.From.Points != nil && p.To.Points != nil && !p.From.Points[0].meets(&p.To.Points[0])
	return free && !crosses && (p.Piece == nil || p.Piece.ByCode) && p.Before == nil && p.Using == nil && (p.Check == nil || !*p.Check) && p.Mate == nil && p.After == nil
}

// leadsFrom returns a test of whether the same player's next action, which a rule has earned, may set another off.
func (c *compiler) leadsFrom(r *Sentence) func(*Sentence) bool {
	return func(next *Sentence) bool {
		return r.By&next.By != 0 && slices.ContainsFunc(r.Effects, func(e Effect) bool {
			if e.FollowUp == nil {
				return e.Op == OpActAgain || e.Op == OpLoseTurn && c.Sides == 2 && e.Sides.Fixed[0].Has(1) && !e.Sides.Fixed[0].Has(0)
			}
			owed := e.FollowUp.Pattern
			return slices.ContainsFunc(next.Patterns, func(p *Pattern) bool {
				return p.Types&owed.Types&(DoStep|DoSwap|DoPass) != 0 && (p.Piece == nil || owed.Piece == nil || p.Piece.Kinds&owed.Piece.Kinds != 0)
			})
		})
	}
}
