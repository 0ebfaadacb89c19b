package arena

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/internal/message"
)

// Adjudication ends a game of two seats early, when both players' scores agree. The zero value never does.
type Adjudication struct {
	// A game is won when both have put one seat at least WinScore ahead for WinMoves moves each.
	WinScore, WinMoves int
	// It is drawn when, after DrawAfter plies, both have scored it within DrawScore of level for DrawMoves moves each.
	DrawScore, DrawMoves, DrawAfter int
}

// An umpire follows the scores of one game.
type umpire struct {
	Adjudication
	// Each counts a seat's latest moves that were all scored so.
	ahead, behind, level [2]int
}

// hear takes the score that came with a move. Grounds are given once the game should end; a draw has no winner.
func (u *umpire) hear(seat core.Seat, score *int, ply int) (winner core.Seat, grounds message.Phrase) {
	if u.Adjudication == (Adjudication{}) {
		return core.Spectator, message.Phrase{}
	}
	extend := func(runs *[2]int, holds bool) {
		if runs[seat-1]++; !holds {
			runs[seat-1] = 0
		}
	}
	extend(&u.ahead, score != nil && *score >= u.WinScore)
	extend(&u.behind, score != nil && *score <= -u.WinScore)
	extend(&u.level, score != nil && max(*score, -*score) <= u.DrawScore && ply > u.DrawAfter)
	for i := range 2 {
		if u.WinMoves > 0 && min(u.ahead[i], u.behind[1-i]) >= u.WinMoves {
			return core.Seat(i + 1), phrases.Sprintf("both players put seat %d at least %d ahead for %d moves", i+1, u.WinScore, u.WinMoves)
		}
	}
	if u.DrawMoves > 0 && min(u.level[0], u.level[1]) >= u.DrawMoves {
		return core.Spectator, phrases.Sprintf("both players scored within %d of level for %d moves", u.DrawScore, u.DrawMoves)
	}
	return core.Spectator, message.Phrase{}
}
