package program

import (
	"github.com/qipan-go/qipan/core"
)

// This file holds the triggers that keep what sentences read: uses, runs of actions, and which pieces have moved.
// They come after the written ones, which so see the counts as they were before the action.

// track adds a trigger that has one effect on a counter of the actor, or of the mover.
func (c *compiler) track(patterns []*Pattern, o op, k *Counter) *Sentence {
	e := Effect{Op: o, Counter: k, Amount: Number(1), Sides: c.side("own")}
	if k.Scope == PerPiece {
		e.Pieces, e.Sides = c.ofRole(AsMover), nil
	}
	r := &Sentence{Form: FormAfter, Key: k.Key, Effects: []Effect{e}}
	for _, p := range patterns {
		r.Patterns = append(r.Patterns, new(*p))
	}
	c.trackers = append(c.trackers, r)
	return r
}

// trackRun declares a counter of each side's latest actions running that fit the patterns.
func (c *compiler) trackRun(patterns []*Pattern, at []string) *Counter {
	k := c.declare(&Counter{Name: c.fieldName("last"), Key: at, Scope: PerSide})
	for _, p := range patterns {
		if p.Types&^AnyAction != 0 {
			c.cure(p.key, say("last is about actions, and this is a moment"), say("mark a side in a rule with after, and read that mark"))
		}
	}
	c.track(patterns, opRaise, k).Run = k
	c.runs = append(c.runs, k)
	return k
}

// counts reports a pattern by which a run is counted, and which an index alone can test on a step.
func (p *Pattern) counts() bool { return p.Rule.Run != nil && p.Exact && !p.LooksAhead() }

// trackMoved has the pieces marked when they move, as far as a selector could ask about them.
func (c *compiler) trackMoved(s *Selector) { c.askedMoved |= s.Kinds }

func (c *compiler) compileTrackers() {
	for _, r := range c.Sentences {
		if r.Form == FormLimit {
			t := c.track(r.Patterns, opRaise, r.Quota.Counter)
			t.By = r.By
		}
	}
	for _, w := range c.Ways {
		if w.Quota != nil {
			c.track([]*Pattern{{Types: AnyMove, Fights: AnyFight, Using: []*Way{w}, key: w.Key}}, opRaise, w.Quota.Counter)
		}
	}
	if c.Moved != nil {
		kinds := c.askedMoved
		if c.Dark || c.Concealed || c.KindsChange { // Marks on some kinds alone would tell them apart, or go astray.
			kinds = AnyKind
		}
		c.track([]*Pattern{{Types: AnyMove, Fights: 1 << core.DefenderFalls, Piece: c.ofKinds(kinds, nil)}}, OpMark, c.Moved)
	}
	for _, k := range c.runs { // A run need not be counted further than any condition can tell.
		if k.Most = 255; !k.ReadWhole && k.Periods == nil && k.Steps != nil {
			k.Most = min(max(k.enough, 1), k.Most)
		}
	}
	for _, r := range c.trackers {
		if c.add(r); r.Run != nil {
			c.RunTriggers = append(c.RunTriggers, r)
		}
	}
}
