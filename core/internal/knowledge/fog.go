package knowledge

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/play"
	"github.com/qipan-go/qipan/core/internal/program"
)

// This file cuts an event down to what a viewer noticed in the fog: a change on a point that it saw both before and after,
// or to a piece of its own.

// A fogBefore holds how things stood before an action.
type fogBefore struct {
	sights [program.Onlooker + 1]program.PointSet
	// actors are those who see the action whole.
	actors program.SideSet
	// from and to are the codes on its two points.
	from, to program.Code
	placing  bool
}

// noticed says who else saw which part of an action.
type noticed struct {
	actors program.SideSet
	// left saw the mover's point change, came saw its target change, and hit own the piece that it attacked.
	left, came, hit program.SideSet
	// comer is the piece that then stood on the target, if it had just come, and known is who knows it.
	comer program.Code
	known program.SideSet
	// shifts are the moves that effects made, of which some saw one end alone.
	shifts []shift
	// turned: the piece on the target was turned up there, which everyone notices.
	turned, placing bool
}

type shift struct {
	play.Change
	left, came program.SideSet
}

func (s knower) fogBefore(seat core.Seat, a core.Action) *fogBefore {
	before := &fogBefore{from: s.Cells[program.Origin(a)], to: s.Cells[program.Target(a)], placing: s.Placing != 0}
	if side := s.SideOf[seat-1]; side != program.Unsettled {
		before.actors = s.Game.Owners(int(side))
	}
	if a&program.VerbMask == program.VerbTake || s.Drawn != 0 {
		before.actors = program.Everyone
	}
	s.lookAround(&before.sights)
	return before
}

func (s knower) lookAround(sights *[program.Onlooker + 1]program.PointSet) {
	for side := range s.Game.Sides {
		s.Look(play.Viewpoint(side), &sights[side])
	}
	s.Look(program.Onlooker, &sights[program.Onlooker])
}

func (s knower) noteNoticed(r *report, before *fogBefore) {
	var after [program.Onlooker + 1]program.PointSet
	s.lookAround(&after)
	watchers := func(p program.Point) (set program.SideSet) {
		for e := range after {
			set |= program.SideSet(program.OneIf(before.sights[e].Has(p) && after[e].Has(p))) << e
		}
		return set
	}
	g := &noticed{actors: before.actors, placing: before.placing}
	verb, from, to := r.action&program.VerbMask, program.Origin(r.action), program.Target(r.action)
	if verb == program.VerbMove && s.Cells[from] != before.from {
		g.left = watchers(from)
	}
	if verb != program.VerbPass && s.Cells[to] != before.to {
		g.came, g.comer, g.known = watchers(to), s.Cells[to], s.Audience(to)
	}
	g.turned = s.Game.Flips && verb <= program.VerbFlip && before.to.Down() && s.Cells[to] == before.to.Up() && !program.Kills(r.fight)
	if r.victim.Down() && s.Game.Flips {
		g.hit = program.Everyone
	} else if r.victim != 0 {
		g.hit = s.Game.Owners(r.victim.Side())
	}
	if verb == program.VerbFlip && before.actors == 0 { // Whoever has no side yet sees what all do.
		g.actors = program.Everyone
	}
	r.rare.noticed = g
	for i := range r.rare.changes {
		c := &r.rare.changes[i]
		if c.Seen &= s.noticing(c, g, watchers); c.What == core.ChangeMove {
			g.shifts = append(g.shifts, shift{*c, watchers(c.At) &^ c.Seen, watchers(c.To) &^ c.Seen})
		}
	}
}

// noticing returns who notices one of an action's further changes.
func (s knower) noticing(c *play.Change, g *noticed, watchers func(program.Point) program.SideSet) program.SideSet {
	var owners program.SideSet
	if c.Code != 0 && (!c.Code.Down() || s.Game.SidesShow) {
		owners = s.Game.Owners(c.Code.Side())
	}
	switch {
	case c.What == core.ChangeInstead:
		return g.actors
	case c.What == core.ChangeHand:
		return c.Known
	case c.At == program.Nowhere:
		return program.Everyone
	case c.To != program.Nowhere:
		return owners | watchers(c.At)&watchers(c.To)
	}
	return owners | watchers(c.At)
}

// hideUnnoticed takes out of an event what the viewer did not notice. An action of which it saw no more than a piece appear,
// or nothing at all, is told as a move.
func (r *report) hideUnnoticed(event *core.Event, e play.Viewpoint) {
	g := r.rare.noticed
	if g == nil || e.Sees(g.actors) || e.Sees(g.left&g.came) {
		return
	}
	whole, from, to := *event, "?", "?"
	*event = core.Event{Type: core.EventMove, Out: whole.Out}
	if e.Sees(g.left) {
		from, event.From = whole.From, whole.From
		event.Piece = new(r.g.DescribePiece(r.piece, !r.piece.Down() && e.Sees(r.pieceSeen), true))
	}
	if e.Sees(g.came | g.hit) {
		to, event.To, event.Target, event.Fight = whole.To, whole.To, whole.Target, whole.Fight
	}
	if e.Sees(g.came) && g.comer != 0 {
		event.Piece = new(r.g.DescribePiece(g.comer, e.Sees(g.known), true))
	}
	for _, shift := range g.shifts { // To the viewer such a piece has moved like any other.
		piece := new(r.g.DescribePiece(shift.Code, e.Sees(shift.Known), true))
		if name := r.g.Name(shift.At); e.Sees(shift.left) && from+to == "??" {
			from, event.From, event.Piece = name, name, piece
		} else if name := r.g.Name(shift.To); e.Sees(shift.came) && from+to == "??" {
			to, event.To, event.Piece = name, name, piece
		}
	}
	switch event.Action = from + to; {
	case g.placing:
		event.Type, event.Action = core.EventPlace, "x@?"
	case g.turned && !e.Sees(g.left):
		event.Type, event.Action, event.To, event.Target, event.Fight = core.EventFlip, whole.To+"+", whole.To, nil, ""
	}
}
