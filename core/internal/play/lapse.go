package play

import (
	"math/bits"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/board"
	"github.com/qipan-go/qipan/core/internal/program"
)

// concerns reports an action that may make a counter lapse, or after which a rule looks at the marks.
func (s *State) concerns(a core.Action) bool {
	g := s.Game
	return g.WatchesAll || s.Marked > 0 && g.ReadsMarks || g.Watched.Has(program.Origin(a)) || g.Watched.Has(program.Target(a))
}

// lapse puts back to 0 each counter whose while no longer holds. Unless all are asked for, it passes over those
// whose points the present action has left alone.
func (s *State) lapse(x *Act, all bool) {
	g := s.Game
	touched := all || s.Touched(s.frames[len(s.frames)-1].board, &g.Watched) || g.WatchesAll
	for _, k := range g.Lapsing {
		switch {
		case k.LooksAhead && (x.blind || s.lookingAhead):
		case k.Scope == program.PerPiece && s.Marked > 0:
			s.lapseOnPieces(k, x)
		case k.Scope != program.PerPiece && touched:
			s.lapseForSides(k, x)
		}
	}
}

func (s *State) lapseForSides(k *program.Counter, x *Act) {
	for side := range s.Game.Sides {
		if s.Value(k, side) == 0 {
			continue
		}
		at := Act{actor: side, From: program.Nowhere, To: program.Nowhere, captor: program.Unsettled, past: true}
		if !s.holds(k.While, &at) {
			s.countFor(k, side, 0, x)
		}
	}
}

func (s *State) lapseOnPieces(k *program.Counter, x *Act) {
	s.Spend(2 * int(s.Marked))
	for w := range s.Game.WordCount {
		for set := s.Marks[w]; set != 0; set &= set - 1 {
			p := program.Point(w<<6 | bits.TrailingZeros64(set))
			if k.On(s.Tags[p]) == 0 {
				continue
			}
			at := Act{actor: s.Cells[p].Side(), From: p, To: p, Mover: s.pieceOn(p), captor: program.Unsettled, past: true}
			if !s.holds(k.While, &at) {
				s.countOn(k, p, 0, x)
			}
		}
	}
}

// PassedOver returns the point that the piece on a point would have passed over, had it just come by a move of two steps
// forward after which a rule gives it this mark. Otherwise it is nowhere.
func (s *State) PassedOver(k *program.Counter, p program.Point) program.Point {
	g, side := s.Game, s.Cells[p].Side()
	passed := g.Grid.Step(core.Point(p), board.Vector{Y: -1}, side)
	origin := g.Grid.Step(core.Point(p), board.Vector{Y: -2}, side)
	if s.Cells[p] == 0 || side == s.Mover() || passed == core.NoPoint || origin == core.NoPoint || s.Cells[passed]|s.Cells[origin] != 0 {
		return program.Nowhere
	}
	before := s.Checkpoint()
	defer s.Rewind(before)
	s.Carry(p, program.Point(origin))
	var x Act
	s.Describe(&x, program.MoveOf(origin, core.Point(p)))
	for flags := s.fitting(&g.Triggers, s.flaggedFor(&g.Triggers, &x), &x); flags != 0; flags &= flags - 1 {
		if slices.ContainsFunc(g.Triggers.Patterns[bits.TrailingZeros64(flags)].Rule.Effects, func(e program.Effect) bool { return e.Op == program.OpMark && e.Counter == k }) {
			return program.Point(passed)
		}
	}
	return program.Nowhere
}
