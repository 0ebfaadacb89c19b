package movegen

import (
	"iter"
	"math/bits"
	"slices"
	"sync/atomic"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// royalAttacks are the move tables in reverse: every ordinary way in which one side could take a royal piece on one point.
type royalAttacks struct {
	// origins holds the points from which there is an approach.
	origins    program.PointSet
	approaches [][]approach
}

// An approach is open to some kinds while exactly so many pieces stand between. Bit 0 is for a face-down piece.
type approach struct {
	kinds   program.KindSet
	screens int32
	weights *[256]uint8
	between []program.Point
}

// An attackTable is the same for any victim, and keeps the rules apart.
type attackTable struct {
	// special holds the origins of the special moves among them.
	origins, special program.PointSet
	lines            [][]line
}

type line struct {
	approach
	rule *program.MoveRule
}

func (c *builder) prepareAttacks() {
	for side := range c.Sides {
		c.royalAttacks[side] = make([]atomic.Pointer[royalAttacks], c.Grid.Size())
		c.allAttacks[side] = make([]atomic.Pointer[attackTable], c.Grid.Size())
		for kind := 1; kind < len(c.Kinds); kind++ {
			c.threats[side][program.CodeOf(side, kind)], c.threats[side][program.CodeOf(side, kind)|program.FaceDown] = 1<<kind, 1
		}
	}
}

func (g *Tables) royalAttacksOn(side int, at program.Point) *royalAttacks {
	if known := g.royalAttacks[side&3][at].Load(); known != nil {
		return known
	}
	return g.buildRoyalAttacks(side, at)
}

// buildRoyalAttacks may run twice for one point, with the same result.
func (g *Tables) buildRoyalAttacks(side int, at program.Point) *royalAttacks {
	v, victim := &royalAttacks{approaches: make([][]approach, g.Grid.Size())}, bits.Len32(uint32(g.Royals|1))-1
	takesRoyal := func(r *program.MoveRule) bool {
		return !r.Way.Special && r.Victims.Has(victim) && (r.IgnoreRank || program.Kills(g.Table[r.Way.Kind][victim]))
	}
	for from, l := range g.linesTo(side, at, takesRoyal) {
		v.origins.Add(from)
		same := func(other approach) bool {
			return other.screens == l.screens && other.weights == l.weights && slices.Equal(other.between, l.between)
		}
		if i := slices.IndexFunc(v.approaches[from], same); i >= 0 {
			v.approaches[from][i].kinds |= l.kinds
		} else {
			v.approaches[from] = append(v.approaches[from], l.approach)
		}
	}
	g.royalAttacks[side][at].Store(v)
	return v
}

func (g *Tables) attacksOn(side int, at program.Point) *attackTable {
	if known := g.allAttacks[side&3][at].Load(); known != nil {
		return known
	}
	t := &attackTable{lines: make([][]line, g.Grid.Size())}
	for from, l := range g.linesTo(side, at, func(*program.MoveRule) bool { return true }) {
		t.origins.Add(from)
		if t.lines[from] = append(t.lines[from], l); l.rule.Way.Special {
			t.special.Add(from)
		}
	}
	g.allAttacks[side][at].Store(t)
	return t
}

// linesTo yields each way in which a side's piece could attack a point on an empty board, by one of the wanted rules.
func (g *Tables) linesTo(side int, at program.Point, wanted func(*program.MoveRule) bool) iter.Seq2[program.Point, line] {
	return func(yield func(program.Point, line) bool) {
		for from := range core.Point(g.Grid.Size()) {
			for kind := 1; kind < len(g.Kinds) && !g.Locks[from]; kind++ {
				for _, r := range g.Kinds[kind].Rules {
					kinds := program.KindSet(program.OneIf(r.Applies(side, from, false))) << kind
					if g.MovesFaceDown && g.Home[from] == program.CodeOf(side, kind) && r.Applies(side, from, true) {
						kinds |= 1
					}
					if kinds == 0 || r.To == "empty" || r.To == "friend" || !wanted(r) || !g.mayReach(r, program.Point(from), at) {
						continue
					}
					for _, route := range r.Landings(r.Routes(g.Grid, side, from), side) {
						if way, reaches := approachAlong(route, at, r, kinds); reaches && !yield(program.Point(from), line{way, r}) {
							return
						}
					}
				}
			}
		}
	}
}

// mayReach is a quick test that spares most points the listing of their routes.
func (g *Tables) mayReach(r *program.MoveRule, from, to program.Point) bool {
	switch dx, dy := g.Offset(from, to); {
	case r.Path != nil:
		return g.Distance(from, to) <= len(r.Path)
	case r.Jump != nil || r.Anywhere || g.Grid.HasPaths():
		return true
	case r.Step != nil:
		return g.Distance(from, to) == 1
	default:
		return dx == 0 || dy == 0 || dx*dx == dy*dy
	}
}

func approachAlong(along program.Route, at program.Point, r *program.MoveRule, kinds program.KindSet) (approach, bool) {
	end := slices.Index(along.Path, core.Point(at))
	if end < along.First {
		return approach{}, false
	}
	way := approach{kinds, int32(r.Screens), r.Weights, make([]program.Point, end)}
	for i := range way.between {
		way.between[i] = program.Point(along.Path[end-1-i])
	}
	return way, true
}

// An Attack is a piece, and a rule by which it has an open way to some point.
type Attack struct {
	From program.Point
	Rule *program.MoveRule
}

// Attacks appends every open way in which a side's pieces reach a point, whatever stands on it.
// With special it lists only the special moves, and takes their ways to be open.
func (s *Board) Attacks(side int, at program.Point, special bool, buf []Attack) []Attack {
	t, threats := s.Game.attacksOn(side, at), &s.Game.threats[side&3]
	origins := &t.origins
	if special {
		origins = &t.special
	}
	for w := range s.Game.WordCount {
		for set := s.suspects(origins, side, w); set != 0; set &= set - 1 {
			from := program.Point(w<<6 | bits.TrailingZeros64(set))
			kinds, lines := threats[s.Cells[from&program.PointMask]], t.lines[from]
			for i := range lines {
				l := &lines[i]
				if l.kinds&kinds != 0 && (special && l.rule.Way.Special || !special && s.surplus(&l.approach, 0) == 0 && s.RoamsTo(l.rule, from, at)) {
					buf = append(buf, Attack{from, l.rule})
				}
			}
		}
	}
	return buf
}

// RoamsTo is false only for a rule that roams, and finds every way from one point to another blocked.
func (s *Board) RoamsTo(r *program.MoveRule, from, to program.Point) bool {
	if r.Roam == "" || r.OverPieces {
		return true
	}
	s.flooded = s.flood(from, s.Game.Grid.Neighbours(r.Roam), 0, s.flooded[:0])
	return slices.Contains(s.flooded, core.Action(to))
}
