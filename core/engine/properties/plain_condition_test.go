package properties_test

import (
	"slices"

	"github.com/qipan-go/qipan/core/ruleset"
)

func (p *position) all(conditions []ruleset.Condition, s scene) bool {
	for i := range conditions {
		if !p.holds(&conditions[i], s) {
			return false
		}
	}
	return true
}

func (p *position) holds(c *ruleset.Condition, s scene) bool {
	test := p.seen.test
	isNow := func(d *ruleset.Pieces, role piece) bool { return role.id != 0 && p.fits(d, p.latest(role), s) }
	return p.compares(c, s) &&
		(c.InCheck == nil || test("Condition.in_check", slices.ContainsFunc(p.playing(c.Of, s), p.inCheck) == *c.InCheck)) &&
		(c.Piece == nil || test("Condition.piece", isNow(c.Piece, s.mover))) &&
		(c.Victim == nil || test("Condition.victim", isNow(c.Victim, s.victim))) &&
		(c.Can == nil || test("Condition.can", slices.ContainsFunc(p.playing(c.Of, s), func(side int) bool { return p.can(side, c.Can) }))) &&
		(c.Empty == "" || test("Condition.empty", p.empty(c.Empty, s))) &&
		(c.Safe == "" || test("Condition.safe", p.uncheckedOn(c.Safe, s))) &&
		(c.All == nil || test("Condition.all", p.all(c.All, s))) &&
		(c.Any == nil || test("Condition.any", p.any(c.Any, s))) &&
		(c.Not == nil || test("Condition.not", !p.holds(c.Not, s)))
}

func (p *position) any(conditions []ruleset.Condition, s scene) bool {
	for i := range conditions {
		if p.holds(&conditions[i], s) {
			return true
		}
	}
	return false
}

func (p *position) empty(place string, s scene) bool {
	cells := p.place(place, s)
	return (len(cells) > 0 || place == "between") && !slices.ContainsFunc(cells, p.taken)
}

func (p *position) compares(c *ruleset.Condition, s scene) bool {
	n, given := p.quantity(&c.Quantity, s)
	if !given {
		return true
	}
	if c.AtLeast == nil && c.AtMost == nil && c.Exactly == nil && c.MoreThan == nil && c.LessThan == nil && c.Every == 0 {
		return n >= 1
	}
	test := p.seen.test
	return (c.AtLeast == nil || test("Condition.at_least", n >= p.amount(c.AtLeast, s))) &&
		(c.AtMost == nil || test("Condition.at_most", n <= p.amount(c.AtMost, s))) &&
		(c.Exactly == nil || test("Condition.exactly", n == p.amount(c.Exactly, s))) &&
		(c.MoreThan == nil || test("Condition.more_than", n > p.amount(c.MoreThan, s))) &&
		(c.LessThan == nil || test("Condition.less_than", n < p.amount(c.LessThan, s))) &&
		(c.Every == 0 || test("Condition.every", n%c.Every == 0))
}

func (p *position) amount(a *ruleset.Amount, s scene) int {
	if a.Number != nil {
		return forSide(a.Number, s.side)
	}
	n, _ := p.quantity(&a.Quantity, s)
	return n
}

func (p *position) quantity(q *ruleset.Quantity, s scene) (n int, given bool) {
	var word string
	switch {
	case q.Count != nil:
		word, n = "count", len(p.find(q.Count, s))
	case q.Lost != nil:
		word, n = "lost", max(0, p.sum(q.Lost, s, func(h holding) int {
			return p.info.Kind(p.info.KindNamed(h.kind)).Counts[h.side] - p.count(h.side, h.kind)
		}))
	case q.Held != nil:
		word, n = "held", p.sum(q.Held, s, func(h holding) int { return p.hands[h] })
	case q.Points != nil:
		word = "points"
		for _, one := range p.findEvenFallen(q.Points, s) {
			n += p.kind(one.kind).Points
		}
	case q.Last != nil:
		word = "last"
		for _, side := range p.playing(q.Of, s) {
			n += p.tallies[tally{q, "side", side}]
		}
	case q.Counter != "":
		word, n = "counter", p.counted(q, s)
	default:
		return 0, false
	}
	p.seen.test("Quantity."+word, n > 0)
	p.seen.met("Quantity.of", n > 0 && q.Of != nil)
	p.seen.met("Quantity.on", n > 0 && q.On != nil)
	return n, true
}

func (p *position) sum(d *ruleset.Pieces, s scene, each func(holding) int) (n int) {
	for side := range p.Sides {
		for _, kind := range p.Pieces {
			if h := (holding{side, kind.Name}); p.isOf(d, h, s) {
				n += each(h)
			}
		}
	}
	return n
}

func (p *position) counted(q *ruleset.Quantity, s scene) (n int) {
	switch q.Counter {
	case "ply":
		n = p.ply(s)
	case "acted":
		n = p.acted
	case "turn":
		for _, side := range p.playing(q.Of, s) {
			n += p.turns[side] + 1
		}
	case "score":
		for _, side := range p.playing(q.Of, s) {
			n += p.score[side]
		}
	default:
		for _, t := range p.talliesOf(q.Counter, q.On, q.Of, s) {
			n += p.tallies[t]
		}
	}
	p.seen.met("counter="+q.Counter, n > 0)
	return n
}

// talliesOf lists the values of a counter that on or of names, each once.
func (p *position) talliesOf(name string, on *ruleset.Pieces, of []string, s scene) (tallies []tally) {
	per := p.counter(name).Per
	if per == "piece" {
		for _, one := range p.findEvenFallen(orMover(on), s) {
			tallies = append(tallies, tally{name, per, one.id})
		}
		return tallies
	}
	if per == "game" {
		return []tally{{name, per, 0}}
	}
	for _, side := range p.playing(of, s) {
		if t := p.tally(name, per, side, piece{}); !slices.Contains(tallies, t) {
			tallies = append(tallies, t)
		}
	}
	return tallies
}

// ply is the number of the present action. Between actions it is that of the last one for an ending, and otherwise the next.
func (p *position) ply(s scene) int {
	if s.verb == "ending" && !p.acting {
		return p.played
	}
	return p.played + 1
}

func orMover(on *ruleset.Pieces) *ruleset.Pieces {
	if on == nil {
		return &ruleset.Pieces{Is: "mover"}
	}
	return on
}
