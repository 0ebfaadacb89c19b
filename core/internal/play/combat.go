package play

import (
	"math/bits"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// A Bar is what forbids an attack.
type Bar uint8

// The bars.
const (
	Allowed Bar = iota
	ByTable
	ByShelter
	ByRegion
	ByLock
	ByShield
)

// Barred says what forbids a move onto a piece that the tables allow, and the shield if it is one. It goes only by what the mover can see.
func (s *State) Barred(x *Act) (Bar, *program.Sentence) {
	g, victim := s.Game, x.Victim.Code
	switch shelter := g.Shelters[x.To]; {
	case x.Is == program.DoSwap && g.Locks[x.To]:
		return ByLock, nil
	case x.Is == program.DoSwap:
		return Allowed, nil
	case shelter.Has(victim.Side()), shelter != 0 && victim.Down() && !g.SidesShow:
		return ByShelter, nil
	case g.Region[x.From] != g.Region[x.To]:
		return ByRegion, nil
	case s.Foresee(x) == core.Forbidden:
		return ByTable, nil
	}
	if flags := s.flaggedFor(&g.Shields, x); flags != 0 {
		if r := s.shield(flags&^s.unseen(&g.Shields, x), x); r != nil {
			return ByShield, r
		}
	}
	return Allowed, nil
}

// shield returns the first of the flagged shields that covers an attack.
func (s *State) shield(flags uint64, x *Act) (found *program.Sentence) {
	s.looking++
	for ; flags != 0 && found == nil; flags &= flags - 1 {
		p := s.Game.Shields.Patterns[bits.TrailingZeros64(flags)]
		if (s.looking == 1 || !p.Rule.ReadsAttacks) && (p.Exact || s.fitsBefore(p, x)) && s.applies(p.Rule, x) {
			found = p.Rule
		}
	}
	if s.looking--; found != nil && s.Watch != nil {
		s.Watch(found)
	}
	return found
}

// byRank says how an attack on an enemy ends by the combat table, secrets and all.
func (s *State) byRank(x *Act) core.Fight {
	if x.action&program.IgnoresRank != 0 || s.Game.Traps[x.To].Has(x.Victim.Code.Side()) {
		return core.DefenderFalls
	}
	return s.Game.Table[x.Mover.Code.Kind()][x.Victim.Code.Kind()]
}

// Foresee says how an attack will end as far as the mover can tell. One with a hidden piece in it is taken to succeed.
func (s *State) Foresee(x *Act) core.Fight {
	if x.Mover.Code.Down() || s.hidesVictim(x) {
		return core.DefenderFalls
	}
	return s.byRank(x)
}

// resolve says how an attack that was made ends. One that the rules forbid was made blind.
func (s *State) resolve(x *Act) core.Fight {
	g, mover, victim := s.Game, x.Mover.Code, x.Victim.Code
	switch fight := s.byRank(x); {
	case !g.Enemies(mover.Side(), victim.Side()) && g.FriendlyFire.Has(mover.Kind()):
		return core.DefenderFalls
	case !g.Enemies(mover.Side(), victim.Side()):
		return core.NobodyFalls
	case fight == core.Forbidden:
		return g.BlindFight(mover.Kind(), victim.Kind())
	case g.Shields.Masks != nil && s.shield(s.flaggedFor(&g.Shields, x), x) != nil:
		return core.NobodyFalls
	default:
		return fight
	}
}

// dropBarred removes the attacks that the tables allow but the position does not.
func (s *State) dropBarred(buf []core.Action, start int) []core.Action {
	if s.Game.Filtered {
		return s.filter(buf, start)
	}
	return buf
}

func (s *State) filter(buf []core.Action, start int) []core.Action {
	needs, cells := &s.Game.NeedsCheck, &s.Cells
	doubtful := func(a core.Action) bool {
		return needs.Pieces[cells[program.Target(a)]]&needs.Points[program.Target(a)] != 0
	}
	n := start
	for rest := buf[start:]; len(rest) > 0; rest = rest[1:] {
		sure := slices.IndexFunc(rest, doubtful)
		if sure < 0 {
			return append(buf[:n], rest...)
		}
		if n, rest = n+copy(buf[n:], rest[:sure]), rest[sure:]; s.mayAttack(rest[0]) {
			buf[n] = rest[0]
			n++
		}
	}
	return buf[:n]
}

// mayAttack is barred for generation. It settles the usual cases without an act.
func (s *State) mayAttack(a core.Action) bool {
	g, from, to := s.Game, program.Origin(a), program.Target(a)
	mover, victim := s.Cells[from], s.Cells[to]
	if g.PlainMoves && (g.Shields.Masks == nil || g.Shields.Masks[mover.Side()].ForMove(a, mover, victim) == 0) {
		if shelter := g.Shelters[to]; shelter.Has(victim.Side()) || shelter != 0 && victim.Down() && !g.SidesShow {
			return false
		} else if g.Region[from] == g.Region[to] && g.Table[mover.Kind()][victim.Kind()] != core.Forbidden {
			return true
		}
	}
	var x Act
	s.Describe(&x, a)
	why, _ := s.Barred(&x)
	return why == Allowed
}
