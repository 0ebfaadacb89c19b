package properties_test

import (
	"cmp"
	"slices"

	"github.com/qipan-go/qipan/core/ruleset"
)

// do runs one effect.
func (p *position) do(e *ruleset.Effect, s scene) {
	switch {
	case e.Remove != nil:
		p.each("remove", p.find(e.Remove, s), func(one piece) { p.fell(one, s.captor) })
	case e.Add != "":
		p.addPiece(e, s)
	case e.Move != nil:
		p.each("move", p.find(e.Move, s), func(one piece) { p.send(one, e.To[0], s) })
	case e.Swap != nil:
		p.swap(p.find(e.Swap, s), p.find(orMover(e.On), s))
	case e.Become != "":
		p.become(p.find(orMover(e.On), s), s.kindNamed(e.Become))
	case e.Give != nil:
		p.give(p.find(e.Give, s), p.playing(e.To, s))
	case e.ToHand != nil:
		p.toHand(e.ToHand, p.playing(e.To, s), s)
	case e.TurnUp != nil:
		p.each("turn_up", p.find(e.TurnUp, s), p.turnUp)
	case e.TurnDown != nil:
		p.each("turn_down", p.commoners(p.find(e.TurnDown, s)), p.turnDown)
	case e.Show != nil:
		p.each("show", p.find(e.Show, s), func(one piece) { p.show(one, e.To, s) })
	case cmp.Or(e.Mark, e.Unmark, e.Raise, e.Lower) != "":
		p.changeCounter(e, s)
	default:
		p.steer(e, s)
	}
}

func (p *position) each(word string, pieces []piece, do func(piece)) {
	for _, one := range pieces {
		do(one)
		p.seen.met("Effect."+word, p.board[one.at] != one)
	}
}

func (p *position) commoners(pieces []piece) []piece {
	return slices.DeleteFunc(pieces, func(one piece) bool { return p.kind(one.kind).Royal })
}

func (p *position) addPiece(e *ruleset.Effect, s scene) {
	kind, sides := s.kindNamed(e.Add), p.playing([]string{cmp.Or(e.Side, "own")}, s)
	if kind == "" || p.kind(kind).Royal {
		return
	}
	for _, side := range sides {
		if p.seen.met("place=hand", e.At == "hand") {
			p.hands[holding{side, kind}]++
		} else if c, ok := p.room(p.place(e.At, s)); p.seen.met("Effect.add", ok) {
			p.add(piece{side: side, kind: kind, at: c})
		}
	}
}

func (p *position) send(one piece, place string, s scene) {
	var cells []cell
	if place == "away" {
		cells = p.away(one, s)
	} else {
		cells = p.place(place, s)
	}
	if c, ok := p.room(cells); ok {
		p.relocate(one, c)
		p.leftStart(c)
	}
}

func (p *position) swap(these, those []piece) {
	if !p.seen.met("Effect.swap", len(these) > 0 && len(those) > 0 && these[0] != those[0]) {
		return
	}
	a, b := these[0], those[0]
	a.at, b.at = b.at, a.at
	p.board[a.at], p.board[b.at] = a, b
	p.leftStart(a.at)
	p.leftStart(b.at)
}

// leftStart turns up a piece that moved as the kind of its starting point, once it is elsewhere or another side's.
func (p *position) leftStart(c cell) {
	if p.FaceDown.MovesAsStart {
		p.turnUp(p.board[c])
	}
}

func (p *position) become(pieces []piece, kind string) {
	if kind == "" || p.kind(kind).Royal {
		return
	}
	p.each("become", p.commoners(pieces), func(one piece) {
		one.kind = kind
		p.board[one.at] = one
	})
}

func (p *position) give(pieces []piece, sides []int) {
	if len(sides) == 0 {
		return
	}
	p.each("give", p.commoners(pieces), func(one piece) {
		if one.side != sides[0] {
			for side := range p.Sides {
				one.shown[side] = p.knows(side, one)
			}
			one.side, one.down = sides[0], one.down && (!p.FaceDown.MovesAsStart || p.blind)
			p.board[one.at] = one
		}
	})
}

func (p *position) toHand(d *ruleset.Pieces, sides []int, s scene) {
	if len(sides) == 0 {
		return
	}
	p.each("to_hand", p.commoners(p.findEvenFallen(d, s)), func(one piece) {
		if p.now(one).id != 0 {
			p.fell(one, s.captor)
		}
		if t := (tally{"in hand", "piece", one.id}); p.tallies[t] == 0 {
			p.tallies[t]++
			p.hands[holding{sides[0], one.kind}]++
		}
	})
}

func (p *position) turnUp(one piece) {
	if one.down && !p.blind {
		one.down = false
		p.board[one.at] = one
	}
}

func (p *position) turnDown(one piece) {
	if !one.down {
		one.down, one.shown = true, shownToAll
		p.board[one.at] = one
	}
}

func (p *position) show(one piece, to []string, s scene) {
	for side := range p.Sides {
		one.shown[side] = one.shown[side] || !p.blind && (to == nil || slices.Contains(p.playing(to, s), side))
	}
	p.board[one.at] = one
}

func (p *position) changeCounter(e *ruleset.Effect, s scene) {
	name, by := cmp.Or(e.Mark, e.Unmark, e.Raise, e.Lower), 1
	if e.By != nil {
		by = p.amount(e.By, s)
	}
	for _, t := range p.talliesOf(name, e.On, e.Of, s) {
		if t.per == "piece" && p.now(piece{id: t.owner}).id == 0 {
			continue
		}
		word, was := "unmark", p.tallies[t]
		switch name {
		case e.Mark:
			word, p.tallies[t] = "mark", p.lasting(t, e.Turns, s)
		case e.Raise:
			word, p.tallies[t] = "raise", min(was+by, p.counter(name).Max)
		case e.Lower:
			word, p.tallies[t] = "lower", max(was-by, 0)
		default:
			p.tallies[t] = 0
		}
		p.seen.met("Effect."+word, p.tallies[t] != was)
		p.seen.met("Counter.per="+t.per, p.tallies[t] != was)
	}
}

// steer runs the effects on the score, the turn and the result.
func (p *position) steer(e *ruleset.Effect, s scene) {
	met := func(word string, given bool) bool { return p.seen.met("Effect."+word, given) }
	forSides := func(words []string, do func(side int)) {
		for _, side := range p.playing(words, s) {
			do(side)
		}
	}
	switch {
	case met("score", e.Score != nil):
		n := p.amount(e.Score, s)
		forSides(e.Of, func(side int) { p.score[side] += n })
	case met("act_again", e.ActAgain != nil):
		p.earn(e)
	case met("end_turn", e.EndTurn):
		p.cut = true
	case met("lose_turn", e.LoseTurn != nil):
		forSides(e.LoseTurn, func(side int) { p.skips[side] += max(e.Turns, 1) })
	case met("win", e.Win != nil):
		forSides(e.Win, func(side int) { p.won[side] = true })
	case met("lose", e.Lose != nil):
		forSides(e.Lose, func(side int) { p.lost[side] = true })
	case met("draw", e.Draw):
		p.drawn = true
	case met("decide="+e.Decide, e.Decide != ""):
		p.decide(e.Decide == "most-points")
	case met("nothing", e.Nothing):
	}
}
