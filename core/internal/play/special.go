package play

import (
	"math/bits"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// This file adds to the tables' moves those that exist only at times: special moves, choices and drops.

// ruledMoves is LegalMoves for a game that has such moves, or effects that bear on the royal piece.
func (s *State) ruledMoves(side int, buf []core.Action) []core.Action {
	g, start, royal := s.Game, len(buf), s.Royal[side&3]
	buf = s.SideMoves(side, royal, buf)
	special, made := g.SpecialKinds&^g.Royals != 0 && s.mayHaveSpecials(), s.specialsMade
	for w := 0; special && w < g.WordCount; w++ {
		if set := s.SpecialMovers(side, w, royal); set != 0 {
			buf = s.specialMoves(w, set, buf, start)
		}
	}
	if buf = s.addChoices(s.dropBarred(buf, start), start); g.Hands != nil {
		buf = s.dropActions(side, buf)
	}
	if royal == program.Nowhere {
		return buf
	}
	others := len(buf)
	buf = s.addChoices(s.dropBarred(s.MovesFrom(royal, buf), others), others)
	if s.specialsMade == made && g.Trials.Masks != nil && g.Trials.Masks[side].All&^g.Trials.Special == 0 {
		return s.keepSafe(side, buf, start, others)
	}
	return s.keepSafeAfterRules(side, buf, start, others)
}

// MovesFrom appends the ordinary and the special moves of the piece on a point.
func (s *State) MovesFrom(from program.Point, buf []core.Action) []core.Action {
	start := len(buf)
	if buf = s.PieceMoves(from, s.Cells[from&program.PointMask], buf); s.Game.Special[s.Cells[from&program.PointMask]] && !s.SpecialsShut(from) {
		buf = s.specialMoves(int(from>>6), 1<<(from&63), buf, start)
	}
	return buf
}

// specialMoves appends the special moves that exist now for the pieces in one word of points, but for those in buf[start:] already.
func (s *State) specialMoves(word int, pieces uint64, buf []core.Action, start int) []core.Action {
	side := s.Cells[(word<<6|bits.TrailingZeros64(pieces))&program.PointMask].Side()
	for _, w := range s.Game.Specials {
		set := pieces & w.Origins[side&3][word&15]
		if set == 0 || w.NeedsMark && s.Marked == 0 {
			continue
		}
		perMove, having := w.Needs.Victim || w.Needs.Target, uint64(0)
		for ; set != 0; set &= set - 1 {
			from := program.Point(word<<6 | bits.TrailingZeros64(set))
			if s.MovesAs(from) == w.Kind && (perMove || s.existsFor(w, from)) {
				having |= set & -set
			}
		}
		if having == 0 {
			continue
		}
		known := len(buf)
		if buf = s.WaySetMoves(w, word, having, buf); len(buf) > known && (perMove || s.Game.Overlapping(w)) {
			buf = s.keepNew(w, buf, start, known)
		} else {
			s.specialsMade += len(buf) - known
		}
	}
	return buf
}

// keepNew drops from buf[known:] the moves that a way does not have after all, or that buf[start:known] has too.
func (s *State) keepNew(w *program.Way, buf []core.Action, start, known int) []core.Action {
	n, from := known, program.Nowhere
	var rivals []core.Action
	for _, a := range buf[known:] {
		if program.Origin(a) != from {
			from, rivals = program.Origin(a), spanFrom(program.Origin(a), buf[start:known])
			s.Spend((known - start) / 2)
		}
		if !s.Spend(1 + len(rivals)/2) {
			break
		}
		if w.Needs.Victim || w.Needs.Target {
			var x Act
			if s.Describe(&x, a); !s.Exists(w, &x) {
				continue
			}
		}
		s.specialsMade++
		if i := slices.IndexFunc(rivals, func(b core.Action) bool { return (a^b)&^program.IgnoresRank == 0 }); i >= 0 {
			rivals[i] |= a
		} else {
			buf[n] = a
			n++
		}
	}
	return buf[:n]
}

// spanFrom returns the shortest part of a list that has all its moves from a point.
func spanFrom(from program.Point, moves []core.Action) []core.Action {
	for len(moves) > 0 && program.Origin(moves[0]) != from {
		moves = moves[1:]
	}
	for len(moves) > 0 && program.Origin(moves[len(moves)-1]) != from {
		moves = moves[:len(moves)-1]
	}
	return moves
}

// existsFor tests a special way whose condition does not look at where the move ends.
func (s *State) existsFor(w *program.Way, from program.Point) bool {
	if w.Marks != nil && !marksFit(w.Marks, s.Tags[from]) {
		return false
	}
	if q := w.Quota; (w.When == nil || w.Marks != nil) && (q == nil || q.Counter.Lasts != program.OneTurn) {
		side := s.Cells[from&program.PointMask].Side()
		return q == nil || s.valueFor(q.Counter, s.Tags[from], side) < q.Most[side]
	}
	x := Act{Is: program.DoStep, From: from, To: program.Nowhere, Mover: s.pieceOn(from), captor: program.Unsettled}
	x.actor = x.Mover.Code.Side()
	return s.Exists(w, &x)
}

// usedUp is Spent for a way to move. What one side has used in its turn, another still has in the next.
func (s *State) usedUp(q *program.Quota, x *Act) bool {
	if q.Counter.Lasts == program.OneTurn && x.actor != s.Actor() {
		return q.Most[x.actor] == 0
	}
	return s.Spent(q, x)
}

// Exists tests a special way's condition and its quota. While another such condition is worked out, one that asks about attacks fails.
func (s *State) Exists(w *program.Way, x *Act) bool {
	if w.Quota != nil && s.usedUp(w.Quota, x) || w.Needs.Attacks && s.looking > 0 {
		return false
	}
	s.looking++
	exists := w.When == nil || s.holds(w.When, x)
	s.looking--
	return exists
}

// addChoices appends, for each move in buf[start:], the same move with each letter by which a rule may be asked for.
func (s *State) addChoices(buf []core.Action, start int) []core.Action {
	if s.Game.Choosers.Masks == nil || start == len(buf) {
		return buf
	}
	return s.addFlaggedChoices(buf, start)
}

func (s *State) addFlaggedChoices(buf []core.Action, start int) []core.Action {
	m, end := &s.Game.Choosers.Masks[s.Cells[program.Origin(buf[start])].Side()], len(buf)
	for i := s.NextFlagged(buf, start, m, m.All); i < end; i = s.NextFlagged(buf[:end], i+1, m, m.All) {
		if a := buf[i]; program.Payload(a) == 0 {
			buf = s.choicesOf(a, s.Flagged(m, a), buf, start)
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
			if s.WouldFit(p, &x) && s.applies(p.Rule, &x) && s.Spend((len(buf)-start)/2) && !slices.ContainsFunc(buf[start:], func(b core.Action) bool { return b&^program.Chosen == lettered }) {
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
	in := &s.Game.Trials
	if in.Masks == nil || s.Royal[side&3] == program.Nowhere {
		return s.keepSafe(side, buf, start, others)
	}
	s.pending = s.pending[:0]
	m, royal := &in.Masks[side], s.Royal[side&3]
	var lines program.PointSet
	for i := s.NextFlagged(buf, start, m, m.All); i < len(buf) && s.Spend(actSteps+(len(buf)-i)/64); i = s.NextFlagged(buf, i, m, m.All) {
		if a := buf[i]; s.Flagged(m, a)&^in.Nearby == 0 && a&program.VerbMask == program.VerbMove {
			if !lines.Has(royal) {
				s.ThreatLines(royal, s.Foes(side), &lines)
			}
			if !s.touches(&lines, program.Origin(a)) && !s.touches(&lines, program.Target(a)) {
				i++
				continue
			}
		}
		x := Act{blind: true}
		if s.Describe(&x, buf[i]); s.fitting(in, s.flaggedFor(in, &x), &x) == 0 {
			i++
			continue
		}
		if s.pending, buf = append(s.pending, buf[i]), append(buf[:i], buf[i+1:]...); i < others {
			others--
		}
	}
	return s.keepTried(side, s.pending, s.keepSafe(side, buf, start, others))
}

// touches reports that a point, or one next to it, is in a set.
func (s *State) touches(set *program.PointSet, p program.Point) bool {
	for _, next := range s.Game.Neighbours[p] {
		if set.Has(program.Point(next)) {
			return true
		}
	}
	return set.Has(p)
}
