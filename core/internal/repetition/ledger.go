package repetition

import (
	"slices"

	"github.com/qipan-go/qipan/core"
)

// A ledger counts the material that changes hands along one line of play, as one side sees it (24.3).
type ledger struct {
	side core.Side
	// Each is the worth won less the worth lost. The major pieces count among the pieces too.
	pieces, majors, guards, floating int
	// countered says that the other side has answered by taking a different piece.
	countered bool
}

const (
	// guardsToAPiece makes guards decide only where the other pieces tie.
	guardsToAPiece = 16
	// evenIsEnough is the score of an even result that counts as a gain. Any real gain scores more.
	evenIsEnough = 1
)

// balance is 0 where floating pieces were given for others, by either side, but never against a major piece (26.6).
func (l ledger) balance() int {
	fixed := l.pieces*guardsToAPiece + l.guards
	if (fixed < 0 && l.floating > 0 || fixed > 0 && l.floating < 0) && (l.majors == 0 || l.pieces == 0) {
		return 0
	}
	return fixed + l.floating
}

// score is above 0 for a gain. Even is enough where each side takes a different piece, as when the attacker was
// a defender or was pinned (26.5).
func (l ledger) score() int {
	if l.countered && l.balance() == 0 {
		return evenIsEnough
	}
	return 2 * l.balance()
}

// enter returns the ledger after a piece has fallen, which may be the zero Piece.
func (s *study) enter(l ledger, fallen Piece) ledger {
	worth := s.worth(fallen)
	if fallen.Side == l.side {
		worth = -worth
	}
	switch {
	case s.Exchange.Floating.holds(fallen):
		l.floating += worth
	case s.Exchange.Guards.holds(fallen):
		l.guards += worth
	case s.Exchange.Major.holds(fallen):
		l.pieces, l.majors = l.pieces+worth, l.majors+worth
	default:
		l.pieces += worth
	}
	return l
}

// worth is 0 for a piece that is not material, or has only become so in the line that is being tried (24.3).
func (s *study) worth(p Piece) int {
	if p.ID == 0 || !s.chaseable(p) || slices.Contains(s.spared, p.ID) {
		return 0
	}
	return s.Exchange.Worth[p.Kind]
}
