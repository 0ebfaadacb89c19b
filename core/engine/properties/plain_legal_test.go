package properties_test

import (
	"slices"

	"github.com/qipan-go/qipan/core/ruleset"
)

// legal lists the actions of the side to move.
func (p *position) legal() []action { return p.legalWithout(func(action) bool { return false }) }

func (p *position) legalWithout(ignored func(action) bool) []action {
	if p.result != "" {
		return nil
	}
	actions := slices.DeleteFunc(p.withChoices(p.candidates()), func(a action) bool { return ignored(a) || p.forbidden(a) })
	if p.owed != nil {
		actions = slices.DeleteFunc(actions, func(a action) bool { return !p.matches(p.owed.ActAgain, p.sceneOf(p.side, a)) })
	}
	for i := range p.Rules {
		rule := &p.Rules[i]
		if rule.Require == nil {
			continue
		}
		required := slices.DeleteFunc(slices.Clone(actions), func(a action) bool { return !p.applies(rule, rule.Require, p.sceneOf(p.side, a)) })
		if len(required) > 0 {
			p.seen.met("Rule.require", len(required) < len(actions))
			actions = required
		}
	}
	if len(actions) > 0 && p.owed != nil && p.seen.met("Effect.optional", p.owed.Optional) && !slices.ContainsFunc(actions, func(a action) bool { return a.verb == "pass" }) {
		actions = append(actions, moment("pass"))
	}
	return actions
}

// canAct is whether legal would list anything. A require never leaves nothing, so it has no part in this.
func (p *position) canAct() bool {
	return p.result == "" && slices.ContainsFunc(p.withChoices(p.candidates()), func(a action) bool {
		return !p.forbidden(a) && (p.owed == nil || p.matches(p.owed.ActAgain, p.sceneOf(p.side, a)))
	})
}

func (p *position) forbidden(a action) bool { return p.barred(a) || p.exposesRoyal(a) && !p.allowed(a) }

func (p *position) candidates() (actions []action) {
	for _, one := range p.pieces() {
		if one.down && p.FaceDown.Flip {
			actions = append(actions, action{verb: "flip", from: nowhere, to: one.at})
		}
		if one.side == p.side {
			actions = append(actions, p.unshielded(p.moves(one, nowhere))...)
		}
	}
	for _, kind := range p.Pieces {
		h := holding{p.side, kind.Name}
		for _, c := range p.points {
			if p.hands[h] > 0 && !p.taken(c) && p.mayStand(h, c) {
				actions = append(actions, action{verb: "drop", from: nowhere, to: c, kind: h.kind})
			}
		}
	}
	if p.Turn.Pass {
		actions = append(actions, moment("pass"))
	}
	return actions
}

// unshielded drops the attacks on a royal piece and those that are seen to be shielded.
func (p *position) unshielded(moves []action) (left []action) {
	for _, a := range moves {
		if a.falls != "" {
			if p.kind(p.board[a.to].kind).Royal || p.seen.met("Rule.shield", p.shielded(p.side, a, true)) {
				continue
			}
		}
		left = append(left, a)
	}
	return left
}

func (p *position) withChoices(actions []action) []action {
	for _, a := range actions {
		for _, kind := range p.Pieces {
			if a.kind = kind.Name; a.verb == "move" && p.offered(a) {
				actions = append(actions, a)
			}
		}
	}
	return actions
}

func (p *position) offered(a action) bool {
	for i := range p.Rules {
		if rule := &p.Rules[i]; rule.Choice != nil {
			if s := p.sceneOf(p.side, a); p.chosen(rule, s) && p.usesLeft(rule, s) && p.applies(rule, slices.Concat(rule.After, rule.Instead), s) {
				return true
			}
		}
	}
	return false
}

func (p *position) barred(a action) bool {
	s := p.sceneOf(p.side, a)
	for i := range p.Rules {
		rule := &p.Rules[i]
		if p.seen.met("Rule.forbid", p.applies(rule, rule.Forbid, s)) || p.seen.met("Rule.limit", p.applies(rule, rule.Limit, s) && !p.usesLeft(rule, s)) {
			return true
		}
	}
	return false
}

func (p *position) allowed(a action) bool {
	for i := range p.Rules {
		if rule := &p.Rules[i]; p.seen.met("Rule.allow", p.applies(rule, rule.Allow, p.sceneOf(p.side, a))) {
			return true
		}
	}
	return false
}

func (p *position) exposesRoyal(a action) bool {
	royal := slices.IndexFunc(p.Pieces, func(kind ruleset.Piece) bool { return kind.Royal })
	if royal < 0 {
		return false
	}
	q := p.foreseen(a)
	q.played++
	if q.count(p.side, p.Pieces[royal].Name) == 0 || q.inCheck(p.side) {
		return true
	}
	q.wearOff()
	return q.inCheck(p.side)
}
