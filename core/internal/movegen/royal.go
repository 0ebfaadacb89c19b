package movegen

import (
	"math/bits"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// This file keeps the royal piece safe from ordinary moves, in a game in which the attack tables can tell.

// KeepUnattacked drops the actions from buf[start] on that leave the side's royal piece attacked, and reports whether it is now.
// The royal piece's own moves, if known to be apart, begin at buf[others].
//
// Only a move that touches one of a few marked points can make or end a check, so only such moves are tried.
func (s *Board) KeepUnattacked(side int, foes program.SideSet, buf []core.Action, start, others int) (_ []core.Action, check bool) {
	n := others
	if s.markThreats(side, foes) {
		n = start + s.keepMarked(side, foes, buf[start:others])
	}
	for _, a := range buf[others:] {
		if s.Safe(side, foes, a) {
			buf[n] = a
			n++
		}
	}
	return buf[:n], s.attacked
}

// keepMarked moves the safe actions to the front of a list, and counts them.
func (s *Board) keepMarked(side int, foes program.SideSet, actions []core.Action) (n int) {
	leaving, filling, now, check := s.leaving.at, s.filling.at, s.leaving.now, s.attacked
	_, _ = leaving[0], filling[0] // Test for nil once.
	for _, a := range actions {
		if leaving[program.Origin(a)] != now && filling[program.Target(a)] != now {
			actions[n] = a
			n += int(program.OneIf(!check))
		} else if s.Safe(side, foes, a) {
			actions[n] = a
			n++
		}
	}
	return n
}

// markThreats marks each way along which the royal piece is attacked, or is one move from being so.
func (s *Board) markThreats(side int, foes program.SideSet) (marked bool) {
	g := s.Game
	s.attacked = false
	for ; foes != 0; foes &= foes - 1 {
		enemy := bits.TrailingZeros8(uint8(foes))
		v, threats := g.royalAttacks[enemy&3][s.Royal[side&3]].Load(), &g.threats[enemy&3]
		if v == nil {
			v = g.royalAttacksOn(enemy, s.Royal[side&3])
		}
		for w := range g.WordCount {
			for set := s.suspects(&v.origins, enemy, w); set != 0; set &= set - 1 {
				from := program.Point(w<<6 | bits.TrailingZeros64(set))
				kinds := threats[s.Cells[from&program.PointMask]] & v.from[from].kinds
				if kinds == 0 {
					continue
				}
				approaches := v.from[from].ways
				for i := range approaches {
					if way := &approaches[i]; way.kinds&kinds != 0 {
						marked = s.markApproach(from, way, marked)
					}
				}
			}
		}
	}
	return marked
}

// markApproach marks the points whose leaving or filling could open an approach or close it.
func (s *Board) markApproach(from program.Point, way *approach, marked bool) bool {
	surplus := s.surplus(way, s.Game.Slack)
	if surplus < -1 || surplus > s.Game.Slack {
		return marked
	}
	if !marked {
		s.leaving.renew()
		s.filling.renew()
	}
	if surplus == 0 {
		s.attacked = true
		s.filling.add(from)
	}
	for i := 0; surplus >= 0 && i < len(way.between); i++ {
		s.leaving.add(way.between[i])
	}
	for i := 0; (surplus <= 0 || s.Game.Slack > 1) && i < len(way.between); i++ {
		s.filling.add(way.between[i])
	}
	return true
}

// suspects returns one word of some points on which a piece of the enemy may stand.
func (s *Board) suspects(origins *program.PointSet, enemy, word int) uint64 {
	return (s.Sets[enemy&3][word&15] | s.Sets[core.MaxSeats][word&15]) & origins[word&15]
}

// surplus returns how many more pieces stand in an approach than it needs, counting no further than one past a limit.
func (s *Board) surplus(way *approach, limit int32) int32 {
	n := -way.screens
	for _, p := range way.between {
		if c := s.Cells[p&program.PointMask]; c != 0 {
			if n += int32(way.weights[c]); n > limit {
				break
			}
		}
	}
	return n
}

// Safe tries an action on the cells alone. An attack by or on a face-down piece is taken to succeed, for the mover cannot know.
func (s *Board) Safe(side int, foes program.SideSet, a core.Action) bool {
	cells, from, to, royal := &s.Cells, program.Origin(a), program.Target(a), s.Royal[side&3]
	mover := cells[from]
	if s.left < 0 {
		return true
	}
	if a&program.VerbMask == program.VerbPlace {
		from, mover = program.Nowhere, program.Payload(a)
	}
	victim, arrives, stays := cells[to], mover, program.Code(0)
	left := cells[from]
	if s.Game.OddMoves && victim != 0 && !victim.Down() {
		switch fight := s.Game.Table[mover.Kind()][victim.Kind()]; {
		case !s.Game.Enemies(side, victim.Side()):
			stays = victim
		case a&program.IgnoresRank != 0 || mover.Down():
		case fight == core.AttackerFalls:
			arrives = victim
		case fight == core.BothFall:
			arrives = 0
		case fight == core.NobodyFalls:
			return s.RoyalAttacker(royal, foes) == program.Nowhere
		}
	}
	if from == royal {
		if arrives != mover {
			return false
		}
		royal = to
	}
	cells[from], cells[to] = stays, arrives
	attacker := s.RoyalAttacker(royal, foes)
	cells[from], cells[to] = left, victim
	return attacker == program.Nowhere
}

// RoyalAttacker returns a piece of these sides that could take a royal piece on this point by an ordinary move, or nowhere.
func (s *Board) RoyalAttacker(at program.Point, foes program.SideSet) program.Point {
	for ; foes != 0; foes &= foes - 1 {
		enemy := bits.TrailingZeros8(uint8(foes))
		v, threats := s.Game.royalAttacks[enemy&3][at].Load(), &s.Game.threats[enemy&3]
		if v == nil {
			v = s.Game.royalAttacksOn(enemy, at)
		}
		for w := range s.Game.WordCount {
			for set := s.suspects(&v.origins, enemy, w); set != 0; set &= set - 1 {
				from := program.Point(w<<6 | bits.TrailingZeros64(set))
				kinds := threats[s.Cells[from&program.PointMask]] & v.from[from].kinds
				if kinds == 0 {
					continue
				}
				approaches := v.from[from].ways
				s.left -= 4 * int64(len(approaches))
				for i := range approaches {
					if way := &approaches[i]; way.kinds&kinds != 0 && s.surplus(way, 0) == 0 {
						return from
					}
				}
			}
		}
	}
	return program.Nowhere
}

// ThreatLines adds to a set the point of a royal piece, and every one from which or over which these sides' pieces could attack it,
// whatever is in their way now. No change elsewhere but an arrival can bear on its safety.
func (s *Board) ThreatLines(at program.Point, foes program.SideSet, lines *program.PointSet) {
	for lines.Add(at); foes != 0; foes &= foes - 1 {
		enemy := bits.TrailingZeros8(uint8(foes))
		v, threats := s.Game.royalAttacksOn(enemy, at), &s.Game.threats[enemy&3]
		for w := range s.Game.WordCount {
			for set := s.suspects(&v.origins, enemy, w); set != 0; set &= set - 1 {
				from := program.Point(w<<6 | bits.TrailingZeros64(set))
				kinds := threats[s.Cells[from&program.PointMask]] & v.from[from].kinds
				for i := 0; kinds != 0 && i < len(v.from[from].ways); i++ {
					if way := &v.from[from].ways[i]; way.kinds&kinds != 0 {
						lines.Add(from)
						for _, p := range way.between {
							lines.Add(p)
						}
					}
				}
			}
		}
	}
}
