package play

import (
	"math/bits"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// Sight returns the points that a viewer sees. It is the one place that decides so: in fog, these are the points of
// its own pieces and all on which its actions depend. Without fog it is the whole board.
func (s *State) Sight(e Viewpoint) Sight {
	if !s.Game.Fog || e == AllSeeing {
		return Sight{}
	}
	seen := new(program.PointSet)
	s.Look(e, seen)
	return Sight{seen}
}

// A Sight is the points that a viewer sees.
type Sight struct{ only *program.PointSet }

// Has reports whether the viewer sees the point.
func (s Sight) Has(p program.Point) bool { return s.only == nil || s.only.Has(p) }

// Look adds to a set the points that a side or an onlooker sees in fog.
func (s *State) Look(e Viewpoint, seen *program.PointSet) { s.Aside(func() { s.look(e, seen) }) }

func (s *State) look(e Viewpoint, seen *program.PointSet) {
	g := s.Game
	for side := range g.Sides {
		if e.Sees(g.Owners(side)) {
			s.lookFor(side, seen)
		}
		if s.Piled > 0 || s.Drawn != 0 || s.Placing != 0 && e.Sees(g.Owners(side)) { // A piece may be placed on any empty one.
			for _, p := range g.Area[side].Points() {
				seen.Add(program.Point(p))
			}
		}
	}
	if g.Flips {
		seen.Join(&s.Sets[core.MaxSeats])
	}
	for kind := 1; g.Hands != nil && e != program.Onlooker && kind < len(g.Kinds); kind++ {
		if c := program.CodeOf(int(e), kind); s.Held(c) > 0 {
			s.lookToDrop(c, seen)
		}
	}
}

// lookToDrop adds the points on which a piece in hand could be dropped, if they were empty.
func (s *State) lookToDrop(c program.Code, seen *program.PointSet) {
	in := &s.Game.Forbids
	for w := range s.Game.WordCount {
		for set := s.Game.Drops[c][w] &^ seen[w]; set != 0; set &= set - 1 {
			p, flags := program.Point(w<<6|bits.TrailingZeros64(set)), uint64(0)
			a := program.WithPayload(program.VerbPlace|program.FromHand|core.Action(p), c)
			if in.Masks != nil {
				flags = in.Masks[c.Side()].ForOther(a, c) & in.Evident
			}
			var x Act
			s.Describe(&x, a)
			for x.actor = c.Side(); flags != 0; flags &= flags - 1 {
				if rule := in.Patterns[bits.TrailingZeros64(flags)]; s.fitsBefore(rule, &x) && s.applies(rule.Rule, &x) {
					break
				}
			}
			if flags == 0 {
				seen.Add(p)
			}
		}
	}
}

func (s *State) lookFor(side int, seen *program.PointSet) {
	for w := range s.Game.WordCount {
		own := s.Movers(side, w, program.Nowhere)
		for seen[w] |= own; own != 0 && s.Placing == 0 && s.Spend(len(s.Game.Specials)); own &= own - 1 {
			from := program.Point(w<<6 | bits.TrailingZeros64(own))
			s.See(nil, from, seen)
			for _, y := range s.Game.Specials {
				if y.Kind == s.MovesAs(from) && (y.Needs.BeyondMover || y.Needs.Victim || y.Needs.Target || s.existsFor(y, from)) {
					s.See(y, from, seen)
				}
			}
		}
	}
}

// InSight runs a function on the board as a viewer sees it, with no piece in the fog. The counts of pieces stay true:
// the compiler lets no restriction read another side's.
func (s *State) InSight(e Viewpoint, run func()) {
	if !s.Game.Fog || s.unseenHidden {
		run()
		return
	}
	var seen program.PointSet
	s.look(e, &seen)
	s.Spend(4 * s.Game.Grid.Size())
	board, count, alive := s.Checkpoint(), s.Count, s.Alive
	for w := range s.Game.WordCount {
		for set := s.OccupiedIn(w) &^ seen[w]; set != 0; set &= set - 1 {
			s.Set(program.Point(w<<6|bits.TrailingZeros64(set)), 0, 0)
		}
	}
	s.Count, s.Alive, s.unseenHidden = count, alive, true
	run()
	s.Rewind(board)
	s.Count, s.Alive, s.unseenHidden = count, alive, false
}

// listInSight has a list of actions made by what the side to move sees.
func (s *State) listInSight(buf []core.Action, list func([]core.Action) []core.Action) []core.Action {
	s.InSight(Viewpoint(s.Actor()), func() { buf = list(buf) })
	return buf
}

// witnesses returns who learns of a piece's fall: in fog, only those whose piece it is, and those who fought it.
func (s *State) witnesses(c program.Code, captor int, inFight bool) program.SideSet {
	switch g := s.Game; {
	case !g.Fog || c.Down() && g.Flips:
		return program.Everyone
	case inFight:
		return g.Owners(c.Side()) | g.Owners(captor)
	default:
		return g.Owners(c.Side())
	}
}

// KnowsQuiet reports whether a viewer sees all that sets the quiet count back.
func (s *State) KnowsQuiet(e Viewpoint) bool {
	return !s.Game.Fog || e == AllSeeing || e != program.Onlooker && s.Game.QuietShows
}

// KnowsOwed reports whether a viewer knows what action the side to move is owed, if any.
func (s *State) KnowsOwed(e Viewpoint) bool {
	return s.FollowUp() != nil && e.Sees(s.ValueAudience(s.Game.Owed, 0))
}

// KnowsHand reports whether a viewer knows as much as how many pieces a side has in hand.
func (s *State) KnowsHand(e Viewpoint, side int) bool {
	return !s.Game.Fog || e.Sees(s.Game.CounterAudience(s.Game.Hands, side))
}
