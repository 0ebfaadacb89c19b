package uci

import (
	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/core/bot"
)

// UCCI scores a horse or a cannon as 100, where UCI and the arena so score the least piece.
// It does not say how to score a mate. ElephantEye, whose author wrote it, gives ucciMate less the plies.
const (
	ucciUnit            = 4
	ucciMate, ucciMates = 10_000, 200
)

func fromUCCI(score int) int {
	switch plies := ucciMate - max(score, -score); {
	case plies < 0 || plies >= ucciMates:
		return min(max(score, -ucciMate), ucciMate) * ucciUnit
	case score > 0:
		return arena.Mate - (plies+1)/2
	default:
		return (plies+1)/2 - arena.Mate
	}
}

func toUCCI(t bot.Thought) int {
	switch {
	case t.Mate > 0:
		return ucciMate - t.Mate
	case t.Mate < 0:
		return -ucciMate - t.Mate
	}
	return t.Score / ucciUnit
}
