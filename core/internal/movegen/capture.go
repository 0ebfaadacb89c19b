package movegen

import (
	"math/bits"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// Changes reports a move onto a piece, or one that promotes.
func (s *Board) Changes(a core.Action) bool {
	return a&program.VerbMask == program.VerbMove && (s.Cells[program.Target(a)] != 0 || program.Payload(a) != 0)
}

// SideCaptures appends those of the side's ordinary moves that are [Board.Changes], which a search wants before the others.
func (s *Board) SideCaptures(side int, buf []core.Action) []core.Action {
	for w := range s.Game.WordCount {
		for set := s.Movers(side, w, program.Nowhere); set != 0; set &= set - 1 {
			from := program.Point(w<<6 | bits.TrailingZeros64(set))
			c := s.Cells[from&program.PointMask]
			if m := &s.Game.moves[c][from]; m.rare == nil {
				buf = s.tabledCaptures(m, buf)
				continue
			}
			n := len(buf)
			buf = s.PieceMoves(from, c, buf)
			for _, a := range buf[n:] {
				buf[n] = a
				n += int(program.OneIf(s.Changes(a)))
			}
			buf = buf[:n]
		}
	}
	return buf
}

func (s *Board) tabledCaptures(m *moveset, buf []core.Action) []core.Action {
	view := m.targetMask
	for l := m.leaps; l != nil; l = l.next {
		if view[s.Cells[program.Target(l.move)]]&l.mask&^program.Vacant != 0 && s.Cells[l.block&program.PointMask] == 0 {
			buf = append(buf, l.move)
		}
	}
	for r := m.rays; r != nil; r = r.next {
		if hit := r.attack(s.ahead(r)); view[s.Cells[program.Target(hit)]]&r.mask != 0 {
			buf = append(buf, hit|r.flag)
		}
	}
	return buf
}

// Aim readies Checks for the moves of a side against the royal piece of another, until the board or its safety is next looked at.
func (s *Board) Aim(side, enemy int) {
	if !s.markThreats(enemy, 1<<side) {
		s.leaving.renew()
		s.filling.renew()
	}
}

// Checks reports that a move to an empty point would attack that royal piece.
func (s *Board) Checks(a core.Action, side, enemy int) bool {
	from, to, royal := program.Origin(a), program.Target(a), s.Royal[enemy&3]
	mover, v := s.Cells[from], s.Game.royalAttacks[side&3][royal].Load()
	if !s.leaving.has(from) && !s.filling.has(to) && (!v.origins.Has(to) || !v.from[to].kinds.Has(mover.Kind())) {
		return false
	}
	set := &s.Sets[min(mover>>5, core.MaxSeats)][to>>6&15]
	s.Cells[from], s.Cells[to], *set = 0, mover, *set^1<<(to&63)
	attacker := s.RoyalAttacker(royal, 1<<side)
	s.Cells[from], s.Cells[to], *set = mover, 0, *set^1<<(to&63)
	return attacker != program.Nowhere
}
