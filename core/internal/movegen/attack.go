package movegen

import (
	"math/bits"

	"github.com/qipan-go/qipan/core/internal/program"
)

// royalAttacks are the move tables in reverse: every ordinary way in which one side could take a royal piece on one point.
type royalAttacks struct {
	// origins holds the points from which there is an approach.
	origins program.PointSet
	from    []approaches
}

// approaches are those from one point, with all the kinds that have any.
type approaches struct {
	kinds program.KindSet
	ways  []approach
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
type attackers struct {
	any, special program.PointSet
	// kinds holds those that have a line, by origin.
	kinds []program.KindSet
}

// A fan holds the lines from one point. Those to a target begin at first[target].
type fan struct {
	lines []line
	first []int32
}

func (t *attackTable) between(from, at program.Point) []line {
	f := &t.origins[from]
	return f.lines[f.first[at]:f.first[at+1]]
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
	t, threats := s.Game.attacksOf(side), &s.Game.threats[side&3]
	origins, reaching := &t.targets[at].any, t.targets[at].kinds
	if special {
		origins = &t.targets[at].special
	}
	var roamed *program.MoveRule // s.reached holds what its links join to the target.
	for w := range s.Game.WordCount {
		set := s.suspects(origins, side, w)
		if special {
			set = s.specialists(set, w)
		}
		for s.Spend(bits.OnesCount64(set)); set != 0 && s.left >= 0; set &= set - 1 {
			from := program.Point(w<<6 | bits.TrailingZeros64(set))
			kinds := threats[s.Cells[from&program.PointMask]] & reaching[from]
			if kinds == 0 {
				continue
			}
			lines := t.between(from, at)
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

// Attacker returns a side's piece that has an open way to take a kind on a point, or nowhere. The game must have PlainAttacks.
// It repeats the walk of Attacks for speed: it stops at the first piece, fills no list, and tests for no roam or special move.
func (s *Board) Attacker(side int, at program.Point, victim int) program.Point {
	t, threats := s.Game.attacksOf(side), &s.Game.threats[side&3]
	target := &t.targets[at]
	for w := range s.Game.WordCount {
		for set := s.suspects(&target.any, side, w); set != 0; set &= set - 1 {
			from := program.Point(w<<6 | bits.TrailingZeros64(set))
			kinds := threats[s.Cells[from&program.PointMask]] & target.kinds[from]
			if kinds == 0 {
				continue
			}
			lines := t.between(from, at)
			s.left -= 4 * int64(len(lines))
			for i := range lines {
				if l := &lines[i]; l.kinds&kinds != 0 && s.surplus(&l.approach, 0) == 0 && l.rule.Victims.Has(victim) {
					return from
				}
			}
		}
	}
	return program.Nowhere
}

// AddLines adds to a set the point of an attacker that Attacks has listed, and those that it passes on its way.
func (s *Board) AddLines(a Attack, at program.Point, lines *program.PointSet) {
	lines.Add(a.From)
	for _, l := range s.Game.attacksOf(s.Cells[a.From].Side()).between(a.From, at) {
		for i := 0; l.rule == a.Rule && i < len(l.between); i++ {
			lines.Add(l.between[i])
		}
	}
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
