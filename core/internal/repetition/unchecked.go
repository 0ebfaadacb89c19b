package repetition

import (
	"slices"

	"github.com/qipan-go/qipan/core"
)

// An unchecked board disregards a check that one side is in, for as long as the checkers stay where they are.
// It shows which threats the side had before it answered the check.
type unchecked struct {
	Board
	side     core.Side
	checkers []Piece
}

func (u unchecked) Key() uint64 {
	key := u.Board.Key()
	for _, checker := range u.checkers {
		key += uint64(checker.Point+1) * 0x9e3779b97f4a7c15
	}
	return key
}

func (u unchecked) Checkers(side core.Side) []Piece {
	return slices.DeleteFunc(u.Board.Checkers(side), func(p Piece) bool { return slices.Contains(u.checkers, p) })
}

func (u unchecked) InCheck(side core.Side) bool {
	return u.Board.InCheck(side) && (side != u.side || len(u.Checkers(side)) > 0)
}

func (u unchecked) Moves(side core.Side, buf []Move) []Move {
	if side != u.side {
		return u.Board.Moves(side, buf)
	}
	for _, move := range u.Reach(side, nil) {
		if legal(u, move, nil) {
			buf = append(buf, move)
		}
	}
	return buf
}
