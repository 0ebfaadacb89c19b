// Package repetition says who is at fault when a position repeats: checks, threats and chases, as a ruleset
// defines them. It names no game and no piece, and sees a position only through a [Board], which shows no secret.
// Numbers in comments are articles of the Chinese rules of 2020; docs/repetition.md says how well each is attested.
// It may import core and internal/message.
package repetition

import "github.com/qipan-go/qipan/core"

// A Board is a position to experiment on. It shows only what every seat knows, so no ruling can give a secret away.
type Board interface {
	// Mover returns the side to move.
	Mover() core.Side
	// Foes lists the sides that play against a side.
	Foes(core.Side) []core.Side
	// At returns the piece on a point, or the zero Piece.
	At(core.Point) Piece
	// Pieces appends the pieces on the board to buf.
	Pieces(buf []Piece) []Piece
	// Key is equal for equal arrangements of the pieces.
	Key() uint64

	// Moves appends the legal moves that a side would have if it were to move. None takes a royal piece.
	Moves(side core.Side, buf []Move) []Move
	// Reach appends those moves and the ones that expose its royal piece, and Attacks those of them that take a piece.
	Reach(side core.Side, buf []Move) []Move
	Attacks(side core.Side, buf []Move) []Move
	// InCheck reports whether a side's royal piece is attacked, and Checkers lists the pieces that attack it.
	InCheck(core.Side) bool
	Checkers(core.Side) []Piece

	// Try makes a move of any side, Lift takes a piece off the board, and Undo takes back the last of these.
	Try(Move)
	Lift(core.Point)
	Undo()
	// Move takes an action of the game apart, or reports false if it moves no piece. Advance plays it for good.
	Move(core.Action) (Move, bool)
	Advance(core.Action)
}

// A Piece is a piece as every seat knows it.
type Piece struct {
	// ID stays with the piece as it moves. It is 0 for no piece.
	ID    int
	Point core.Point
	Side  core.Side
	// Kind is the kind that it moves as, or NoKind if that is a secret.
	Kind  core.Kind
	Royal bool
	// Unknown marks a piece that may be of another kind than it moves as.
	Unknown bool
}

// A Move takes a piece from one point to another.
type Move struct {
	From, To core.Point
	// Action means something only to the board.
	Action core.Action
}

// tried answers a question about the position after a move.
func tried[T any](b Board, move Move, question func() T) T {
	b.Try(move)
	defer b.Undo()
	return question()
}

// lifted answers a question about the position without a piece.
func lifted[T any](b Board, p Piece, question func() T) T {
	b.Lift(p.Point)
	defer b.Undo()
	return question()
}

func givesCheck(b Board, side core.Side) bool {
	for _, foe := range b.Foes(side) {
		if b.InCheck(foe) {
			return true
		}
	}
	return false
}

// foe returns the other of two sides.
func foe(side core.Side) core.Side { return 3 - side }
