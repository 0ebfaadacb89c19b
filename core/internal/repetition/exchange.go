package repetition

import (
	"slices"

	"github.com/qipan-go/qipan/core"
)

// labelByExchange plays a cycle and labels its moves as the Chinese rules do. Unless it is to explain, it stops
// looking at a side once that has made an idle move.
func (r *Rules) labelByExchange(b Board, cycle []core.Action, explain bool) []label {
	s := newStudy(r, b)
	labels, findings := make([]label, len(cycle)), make([]finding, len(cycle))
	var cleared [core.MaxSeats + 1]bool
	for i, action := range cycle {
		l := label{side: b.Mover()}
		if move, moved := b.Move(action); moved && (explain || !cleared[l.side]) {
			if l.check = tried(b, move, func() bool { return givesCheck(b, l.side) }); !l.check { // 24.1
				findings[i] = s.once(move, l.side, func() finding { return s.examine(move) })
			}
		}
		b.Advance(action)
		l.addGains(b, findings[i].chases)
		labels[i], cleared[l.side] = l, cleared[l.side] || l.idle() && findings[i].mate == nil
	}
	for i, f := range findings {
		// A threat of mate that is kept up counts (24.2), but not one that the victim's own move brought about (24.18).
		if f.mateAdded || f.mate != nil && findings[lastMove(labels, i)].mate != nil {
			labels[i].mate, labels[i].opening = true, *f.mate
		}
	}
	return labels
}

// lastMove returns the index of the same side's move before one of a cycle, going round.
func lastMove(labels []label, i int) int {
	for last := i + len(labels) - 1; ; last-- {
		if labels[last%len(labels)].side == labels[i].side {
			return last % len(labels)
		}
	}
}

// addGains names the victims of the best gains of a move that has just been made. A move that chases in both ways is heavy (26.4).
func (l *label) addGains(b Board, gains []gain) {
	for i, g := range gains {
		if i == 0 {
			l.opening = g.opening
		}
		if victim := b.At(g.victim.Point); g.score == gains[0].score && !slices.Contains(l.victims, victim) {
			l.victims = append(l.victims, victim)
		}
	}
	l.heavy = anyHeavy(gains)
}

// examine finds what a move that gives no check threatens. Whatever arises from a royal piece's step out of check is
// idle, and another piece's answer to a check counts only for what it adds (24.18, 26.1.2 to 26.1.4).
func (s *study) examine(move Move) (f finding) {
	mover := s.b.At(move.From)
	answersCheck := s.b.InCheck(mover.Side)
	if answersCheck && mover.Royal {
		return finding{}
	}
	s.spared = ids(slices.DeleteFunc(s.b.Pieces(nil), s.chaseable))
	if f.mate, f.mateAdded = s.mateAfter(move); f.mateAdded {
		return f
	}
	if answersCheck {
		f.mate = nil
	}
	f.chases = s.chases(move)
	if len(f.chases) > 0 && s.holdsTheDraw(move) {
		f.chases = slices.DeleteFunc(f.chases, func(g gain) bool { return s.Exchange.Guards.holds(g.victim) })
	}
	return f
}

// chases lists the ways to win material that a move creates (24.3), the best first.
func (s *study) chases(move Move) []gain {
	side, old := s.b.At(move.From).Side, s.baseline(move)
	s.b.Try(move)
	defer s.b.Undo()
	defer s.declineTrades(side)()
	x := s.newSwap(side)
	direct := s.captures(x)
	gains := slices.DeleteFunc(slices.Clone(direct), old.has)
	if !anyHeavy(gains) { // Or no run of checks could make the move worse.
		gains = append(gains, s.prepared(x, direct, old)...)
	}
	slices.SortStableFunc(gains, bestFirst)
	return gains
}

// holdsTheDraw reports that a move parries mate with a side's last attacking piece, which stands in for a point
// that is known to hold the draw (26.2).
func (s *study) holdsTheDraw(move Move) bool {
	mover := s.b.At(move.From)
	attackers := slices.DeleteFunc(s.b.Pieces(nil), func(p Piece) bool {
		return p.Side != mover.Side || p.Royal || s.Exchange.Guards.holds(p)
	})
	threatened := func() bool { return s.mates(foe(mover.Side), s.mateChecks) }
	return slices.Equal(attackers, []Piece{mover}) && (s.b.InCheck(mover.Side) || threatened()) && !tried(s.b, move, threatened)
}
