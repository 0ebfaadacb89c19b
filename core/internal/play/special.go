package play

import (
	"math/bits"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// This file adds to the tables' moves those that exist only at times: special moves, choices and drops.

// ruledMoves is legalMoves for a game that has such moves, or effects that bear on the royal piece.
func (s *State) ruledMoves(side int, buf []core.Action) []core.Action {
	g, start, royal := s.Game, len(buf), s.Royal[side&3]
	buf = s.SideMoves(side, royal, buf)
	for w := 0; g.SpecialKinds != 0 && w < g.WordCount; w++ {
		for set := s.Movers(side, w, royal); set != 0; set &= set - 1 {
			if from := program.Point(w<<6 | bits.TrailingZeros64(set)); g.SpecialKinds.Has(s.MovesAs(from)) {
				buf = s.specialMoves(from, buf, start)
			}
		}
	}
	buf = s.dropActions(side, s.addChoices(s.dropBarred(buf, start), start))
	if royal == program.Nowhere {
		return buf
	}
	others := len(buf)
	buf = s.addChoices(s.dropBarred(s.MovesFrom(royal, buf), others), others)
	return s.keepSafeAfterRules(side, buf, start, others)
}

// MovesFrom appends the ordinary and the special moves of the piece on a point.
func (s *State) MovesFrom(from program.Point, buf []core.Action) []core.Action {
	start := len(buf)
	if buf = s.PieceMoves(from, s.Cells[from&program.PointMask], buf); s.Game.SpecialKinds.Has(s.MovesAs(from)) {
		buf = s.specialMoves(from, buf, start)
	}
	return buf
}

// specialMoves appends those of a piece's special moves that exist now, and that are not in buf[start:] already.
func (s *State) specialMoves(from program.Point, buf []core.Action, start int) []core.Action {
	for _, w := range s.Game.Kinds[s.MovesAs(from)].Specials {
		perMove := w.Needs.Victim || w.Needs.Target
		if !perMove && !s.existsFor(w, from) {
			continue
		}
		known := len(buf)
		if buf = s.WayMoves(w, from, s.Cells[from&program.PointMask], buf); !perMove && !s.Game.Overlapping(w) {
			continue
		}
		n := known
		for _, a := range buf[known:] {
			if perMove {
				var x Act
				if s.Describe(&x, a); !s.Exists(w, &x) {
					continue
				}
			}
			if i := slices.IndexFunc(buf[start:known], func(b core.Action) bool { return (a^b)&^program.IgnoresRank == 0 }); i >= 0 {
				buf[start+i] |= a
			} else {
				buf[n] = a
				n++
			}
		}
		buf = buf[:n]
	}
	return buf
}

// existsFor tests a special way whose condition does not look at where the move ends.
func (s *State) existsFor(w *program.Way, from program.Point) bool {
	if w.When != nil && w.When.Test == program.MoverFits && !marksFit(w.When.Pieces, s.Tags[from]) {
		return false
	}
	x := Act{Is: program.DoStep, From: from, To: program.Nowhere, Mover: s.pieceOn(from), captor: program.Unsettled}
	x.actor = x.Mover.Code.Side()
	return s.Exists(w, &x)
}

// Exists tests a special way's condition and its quota. While another such condition is worked out, one that asks about attacks fails.
func (s *State) Exists(w *program.Way, x *Act) bool {
	if w.Quota != nil && s.Spent(w.Quota, x) || w.Needs.Attacks && s.looking > 0 {
		return false
	}
	s.looking++
	exists := w.When == nil || s.holds(w.When, x)
	s.looking--
	return exists
}

// addChoices appends, for each move in buf[start:], the same move with each letter by which a rule may be asked for.
func (s *State) addChoices(buf []core.Action, start int) []core.Action {
	in := &s.Game.Choosers
	if in.Masks == nil {
		return buf
	}
	for _, a := range buf[start:] {
		if flags := s.Flagged(&in.Masks[s.Cells[program.Origin(a)].Side()], a); flags != 0 && program.Payload(a) == 0 {
			buf = s.choicesOf(a, flags, buf, start)
		}
	}
	return buf
}

func (s *State) choicesOf(a core.Action, flags uint64, buf []core.Action, start int) []core.Action {
	var x Act
	s.Describe(&x, a)
	for ; flags != 0; flags &= flags - 1 {
		p := s.Game.Choosers.Patterns[bits.TrailingZeros64(flags)]
		kinds := p.Rule.Choices | program.KindSet(program.OneIf(p.Rule.OwnLetter))<<s.MovesAs(x.From)
		for ; kinds != 0; kinds &= kinds - 1 {
			lettered := program.WithPayload(a, program.CodeOf(x.actor, bits.TrailingZeros32(uint32(kinds))))
			x.action = lettered | program.Chosen
			if s.WouldFit(p, &x) && s.applies(p.Rule, &x) && !slices.ContainsFunc(buf[start:], func(b core.Action) bool { return b&^program.Chosen == lettered }) {
				buf = append(buf, x.action)
			}
		}
	}
	return buf
}

// dropActions appends the drops of the pieces in the side's hand.
func (s *State) dropActions(side int, buf []core.Action) []core.Action {
	g := s.Game
	for kind := 1; g.Hands != nil && kind < len(g.Kinds); kind++ {
		c := program.CodeOf(side, kind)
		for w := 0; s.Held(c) > 0 && w < g.WordCount; w++ {
			for set := g.Drops[c][w&15] &^ s.OccupiedIn(w); set != 0; set &= set - 1 {
				buf = append(buf, program.WithPayload(program.VerbPlace|program.FromHand|core.Action(w<<6|bits.TrailingZeros64(set)), c))
			}
		}
	}
	return buf
}

// keepSafeAfterRules is keepSafe, except that an action whose effects may bear on the royal piece is made to see.
func (s *State) keepSafeAfterRules(side int, buf []core.Action, start, others int) []core.Action {
	g := s.Game
	if !g.TriesMoves || s.Royal[side&3] == program.Nowhere {
		return s.keepSafe(side, buf, start, others)
	}
	s.pending = s.pending[:0]
	n, risky, royalFrom := start, &g.Risky[side&3], others
	for i, a := range buf[start:] {
		mover, victim := s.Cells[program.Origin(a)], s.Cells[program.Target(a)]
		if a&program.VerbMask != program.VerbMove {
			mover = program.Payload(a)
		}
		if risky.Pieces[mover]&risky.Victims[victim] == 0 || !s.needsTrial(a) {
			buf[n] = a
			n++
			continue
		}
		if s.pending = append(s.pending, a); start+i < royalFrom {
			others--
		}
	}
	return s.keepTried(side, s.pending, s.keepSafe(side, buf[:n], start, others))
}

func (s *State) needsTrial(a core.Action) bool {
	g := s.Game
	var x Act
	s.Describe(&x, a)
	x.blind = true
	return x.Is == program.DoSwap || x.Is == program.DoAttack && g.RiskyFalls ||
		s.fitting(&g.Triggers, s.flaggedFor(&g.Triggers, &x)&g.Triggers.Risky, &x) != 0 || s.fitting(&g.Insteads, s.flaggedFor(&g.Insteads, &x), &x) != 0
}
