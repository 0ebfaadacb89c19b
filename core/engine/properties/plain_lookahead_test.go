package properties_test

import (
	"slices"

	"github.com/qipan-go/qipan/core/ruleset"
)

// supposeTurn returns the position as it would be if a side's turn began now.
func (p *position) supposeTurn(side int) *position {
	q := p.clone()
	q.side, q.supposing, q.blind, q.falls = side, true, false, nil
	q.forgetTurn()
	return q
}

func (p *position) can(side int, patterns []ruleset.Action) bool {
	q := p.supposeTurn(side)
	return !p.supposing && slices.ContainsFunc(q.legal(), func(a action) bool { return q.matchesAny(patterns, q.sceneOf(side, a)) })
}

func (p *position) mates(side int) bool {
	return !p.supposing && slices.ContainsFunc(p.playing([]string{"enemy"}, scene{side: side}), func(enemy int) bool {
		return p.inCheck(enemy) && !p.supposeTurn(enemy).canAct()
	})
}

func looksAhead(rule *ruleset.Rule) bool {
	return mentions(rule, func(c *ruleset.Condition) bool { return c.Can != nil }) || mentions(rule, func(a *ruleset.Action) bool { return a.Mate != nil })
}

// leftOut reports a rule with can or mate, while one of those is being answered.
func (p *position) leftOut(rule *ruleset.Rule) bool {
	return p.supposing && p.looksAhead[rule]
}
