package setup

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/play"
	"github.com/qipan-go/qipan/core/internal/program"
)

// Scatter puts the pieces that a viewer has not seen on the points that it cannot see. A piece is the likelier to be
// where it started, the fewer moves have been made, and otherwise stands where its moves could have taken it.
func Scatter(state *play.State, e play.Viewpoint, fog []program.Point, left *[program.FaceDown]int16, rng *rand.Rand) {
	s, g := dealer{state}, state.Game
	var pool []program.Code
	for c, n := range left {
		if side := program.Code(c).Side(); !e.Sees(g.Owners(side)) && !s.Gone.Has(side) && !s.Placing.Has(side) {
			pool = append(pool, slices.Repeat([]program.Code{program.Code(c)}, int(max(n, 0)))...)
		}
	}
	shuffle(rng, pool)
	shuffle(rng, fog)
	slices.SortStableFunc(pool, func(a, b program.Code) int { return s.urgency(b) - s.urgency(a) })
	stays := math.Pow(1-float64(g.Sides-1)/float64(len(pool)+g.Sides), float64(s.Plies)/float64(g.Sides))
	for _, c := range pool {
		i := slices.IndexFunc(fog, func(p program.Point) bool { return s.mayStart(c, p) })
		if i < 0 || rng.Float64() > stays {
			if moved := slices.IndexFunc(fog, func(p program.Point) bool { return g.Range(c).Has(p) }); moved >= 0 {
				i = moved
			}
		} else if g.MovesFaceDown && !g.Kept.Has(c.Kind()) {
			c |= program.FaceDown
		}
		if i < 0 && len(fog) > 0 && s.urgency(c) > 0 { // A given position may have it anywhere.
			i = 0
		}
		if i >= 0 {
			s.Put(fog[i], c, program.Tag(fog[i]))
			fog = slices.Delete(fog, i, i+1)
		}
	}
}

// FinishUnseen lays out, in a set-up, the sides that a viewer does not see and that are to act no longer.
func FinishUnseen(s *play.State, e play.Viewpoint, turn core.Seats, rng *rand.Rand) {
	for side := range s.Game.Sides {
		if s.Placing.Has(side) && !turn.Has(core.Seat(side+1)) && !s.Out.Has(side) && !e.Sees(s.Game.Owners(side)) {
			for _, a := range (dealer{s}).randomPlacements(side, rng) {
				s.Put(program.Target(a), program.Payload(a), program.Tag(program.Target(a)))
			}
		}
	}
}

// urgency is 1 for a piece without which the game could not stand as it does.
func (s dealer) urgency(c program.Code) int {
	shows := slices.ContainsFunc(s.Game.Kinds[1:], func(k program.Kind) bool { return k.ShownOnLossOf == c.Kind() })
	return int(program.OneIf(s.Game.Flags.Has(c.Kind()) || shows || s.Alive[c.Side()] == 0 && s.Game.Flags == 0))
}

func (s dealer) mayStart(c program.Code, p program.Point) bool {
	g := s.Game
	if starts := g.Starts[c.Side()]; starts != nil && (g.Home == nil || !g.Kept.Has(c.Kind())) {
		return starts[p].Has(c.Kind())
	}
	return g.Home != nil && g.Home[p] == c
}
