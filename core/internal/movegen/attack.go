package movegen

import (
	"math/bits"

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

// An attackTable holds one side's approaches to any victim, and keeps the rules apart.
type attackTable struct {
	targets []attackers
	origins []fan
}

// attackers are the points from which there is a line to one point: by any move, and by a special one.
type attackers struct{ any, special program.PointSet }

// A fan holds the lines from one point. Those to a target begin at first[target].
type fan struct {
	lines []line
	first []int32
}

type line struct {
	approach
	rule *program.MoveRule
}

// An Attack is a piece, and a rule by which it has an open way to some point.
type Attack struct {
	From program.Point
	Rule *program.MoveRule
}

// Attacks appends every open way in which a side's pieces reach a point, whatever stands on it.
// With special it lists only the special moves, and takes their ways to be open.
func (s *Board) Attacks(side int, at program.Point, special bool, buf []Attack) []Attack {
	t, threats := s.Game.allAttacks[side&3].Load(), &s.Game.threats[side&3]
	if t == nil {
		t = s.Game.firstAttacks(side)
	}
	origins := &t.targets[at].any
	if special {
		origins = &t.targets[at].special
	}
	var roamed *program.MoveRule // s.reached holds what its links join to the target.
	for w := range s.Game.WordCount {
		for set := s.suspects(origins, side, w); set != 0 && s.left >= 0; set &= set - 1 {
			from := program.Point(w<<6 | bits.TrailingZeros64(set))
			f := &t.origins[from]
			kinds, lines := threats[s.Cells[from&program.PointMask]], f.lines[f.first[at]:f.first[at+1]]
			s.Spend(6 + 3*len(lines))
			for i := range lines {
				l := &lines[i]
				if l.kinds&kinds == 0 || special && !l.rule.Way.Special || !special && s.surplus(&l.approach, 0) != 0 {
					continue
				}
				roams := !special && l.rule.Roam != "" && !l.rule.OverPieces
				if roams && (roamed == nil || roamed.Roam != l.rule.Roam) { // Links go both ways, so one flood serves every attacker.
					roamed, s.flooded = l.rule, s.flood(at, s.Game.Grid.Neighbours(l.rule.Roam), 0, s.flooded[:0])
				}
				if !roams || s.reached.has(from) {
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
	return s.reached.has(to)
}

// RoamBlockers adds to a set the pieces that are the first in the way of any roam to a point.
func (s *Board) RoamBlockers(at program.Point, blockers *program.PointSet) {
	for _, links := range s.Game.Roamed {
		s.flooded = s.flood(at, s.Game.Grid.Neighbours(links), 0, s.flooded[:0])
		for _, a := range s.flooded {
			if p := program.Target(a); s.Cells[p] != 0 {
				blockers.Add(p)
			}
		}
	}
}
