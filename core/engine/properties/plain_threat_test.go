package properties_test

import (
	"slices"

	"github.com/qipan-go/qipan/core/ruleset"
)

// attacks reports whether one piece could capture another.
func (p *position) attacks(one, victim piece) bool {
	if p.allied(one.side, victim.side) && p.sideIsOpen(victim) || p.out[one.side] || p.now(one).id == 0 {
		return false
	}
	if p.board[victim.at].id != victim.id { // It has fallen, or is yet to be dropped.
		p = p.clone()
		p.board[victim.at] = victim
	}
	return slices.ContainsFunc(p.moves(one, victim.at), func(a action) bool { return captures(p.expected(one.side, a)) && !p.shielded(one.side, a, true) })
}

func (p *position) attacked(victim piece) bool {
	return slices.ContainsFunc(p.pieces(), func(one piece) bool { return p.attacks(one, victim) })
}

// protected reports whether the piece that captured this one would then be attacked.
func (p *position) protected(one piece, s scene) bool {
	q := p.clone()
	if mover := p.now(s.mover); one.at == s.to && s.falls != "" && mover.id != 0 && mover.at == s.from && !mover.down {
		q.relocate(mover, one.at)
		return q.attacked(q.board[one.at])
	}
	if !p.sideIsOpen(one) {
		return false
	}
	foe := p.sides([]string{"enemy"}, scene{side: one.side})[0]
	stranger := q.add(piece{side: foe, kind: p.Pieces[slices.IndexFunc(p.Pieces, func(k ruleset.Piece) bool { return !k.Royal })].Name, at: one.at})
	rankless := *p.plainGame
	rankless.Spec = new(*p.Spec)
	rankless.Combat = ruleset.Combat{Equal: "defender"}
	q.plainGame = &rankless
	return q.attacked(stranger)
}

func (p *position) inCheck(side int) bool {
	for _, one := range p.board {
		if one.side == side && p.kind(one.kind).Royal {
			return p.attacked(one)
		}
	}
	return false
}

// uncheckedOn asks of each point whether a second royal piece there would be attacked.
func (p *position) uncheckedOn(place string, s scene) bool {
	return !slices.ContainsFunc(p.pieces(), func(royal piece) bool {
		return royal.side == s.side && p.kind(royal.kind).Royal && slices.ContainsFunc(p.place(place, s), func(at cell) bool {
			q := p.clone()
			return q.attacked(q.add(piece{side: royal.side, kind: royal.kind, at: at}))
		})
	})
}

func (p *position) givesCheck(side int) bool {
	return slices.ContainsFunc(p.sides([]string{"enemy"}, scene{side: side}), p.inCheck)
}

// shielded reports whether a shield stops an attack; with openly, one that the attacker can tell does.
func (p *position) shielded(side int, a action, openly bool) bool {
	for i := range p.Rules {
		if rule := &p.Rules[i]; rule.Shield != nil {
			s := p.sceneOf(side, a)
			if s.falls = "defender"; (!openly || !p.readsSecret(rule, s)) && p.askingOnce(rule, func() bool { return p.applies(rule, rule.Shield, s) }) {
				return true
			}
		}
	}
	return false
}

func asksAttacks(d *ruleset.Pieces) bool {
	return d.Attacked != nil || d.Protected != nil || d.AttackedBy != nil || d.Attacks != nil
}

// askingOnce leaves out a move or a shield that asks what attacks what, while another is asking.
func (p *position) askingOnce(part any, holds func() bool) bool {
	asks, known := p.asks[part]
	if !known {
		asks = mentions(part, asksAttacks) || mentions(part, func(c *ruleset.Condition) bool { return c.InCheck != nil || c.Safe != "" })
		p.asks[part] = asks
	}
	if !asks {
		return holds()
	}
	if p.asking {
		return false
	}
	p.asking = true
	defer func() { p.asking = false }()
	return holds()
}
