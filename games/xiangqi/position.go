package xiangqi

import (
	"slices"

	"github.com/qipan-go/qipan/core"
)

// A position is a state as one player sees it: files count from 1 at their right, and ranks from 0 at their edge.
type position struct {
	*board
	state  core.State
	pieces core.Inspector
	seat   core.Seat
	side   core.Side
	north  bool
}

// seenBy reports false for a state that the notations cannot describe.
func (b *board) seenBy(state core.State, seat core.Seat) (position, bool) {
	pieces, ok := state.(core.Inspector)
	if !ok || seat < 1 || int(seat) > b.info.Seats() || state.SideOf(seat) == core.NoSide {
		return position{}, false
	}
	side := state.SideOf(seat)
	facing := b.info.Side(side).Facing
	return position{board: b, state: state, pieces: pieces, seat: seat, side: side, north: facing == 2}, facing%2 == 0
}

func (pos *position) locate(point core.Point) (file, rank int) {
	at := &pos.info.Board.Points[point]
	if pos.north {
		return at.X + 1, pos.ranks - 1 - at.Y
	}
	return pos.files - at.X, at.Y
}

func (pos *position) point(file, rank int) core.Point {
	if pos.north {
		return pos.cell(file-1, pos.ranks-1-rank)
	}
	return pos.cell(pos.files-file, rank)
}

// own returns the kind by which the player's piece on a point is called. A face-down piece goes by how it moves.
func (pos *position) own(point core.Point) core.Kind {
	if point == core.NoPoint {
		return core.NoKind
	}
	switch unit := pos.pieces.At(point); {
	case unit.Side != pos.side:
		return core.NoKind
	case unit.FaceDown:
		return unit.MovesAs
	default:
		return unit.Kind
	}
}

// hasSecrets reports that the player has a face-up piece that not everyone may know, which no notation must name.
func (pos *position) hasSecrets() bool {
	if !pos.info.Private {
		return false
	}
	view, err := pos.state.View(core.Spectator)
	return err != nil || slices.ContainsFunc(view.Pieces, func(p core.Piece) bool { return p.Kind == "" && !p.FaceDown })
}

// column counts the player's pieces of a kind on a file, and says which from the front stands on a rank.
func (pos *position) column(kind core.Kind, file, rank int) (place, count int) {
	for r := pos.ranks - 1; r >= 0; r-- {
		if pos.own(pos.point(file, r)) == kind {
			if count++; r == rank {
				place = count
			}
		}
	}
	return place, count
}

// doubled counts the pieces of a kind that share a file with another, on the files below a number.
func (pos *position) doubled(kind core.Kind, below int) int {
	total := 0
	for file := 1; file < below; file++ {
		if _, count := pos.column(kind, file, 0); count > 1 {
			total += count
		}
	}
	return total
}

// moves appends the legal moves that pass a test. The notations have no word for a letter after a move,
// so where the move can be made without one, they mean that.
func (pos *position) moves(found []core.Action, pass func(from, to core.Point) bool) []core.Action {
	buffer, _ := pos.buffers.Get().(*[]core.Action)
	defer pos.buffers.Put(buffer)
	*buffer = pos.state.Legal(pos.seat, (*buffer)[:0])
	for _, action := range *buffer {
		if move := pos.pieces.Describe(action); move.Type == core.EventMove && pass(move.From, move.To) && !pos.isOptional(move, *buffer) {
			found = append(found, action)
		}
	}
	return found
}

// isOptional reports a move with a letter that is also legal without.
func (pos *position) isOptional(move core.Move, legal []core.Action) bool {
	plain := core.Move{Type: move.Type, From: move.From, To: move.To}
	return move != plain && slices.ContainsFunc(legal, func(a core.Action) bool { return pos.pieces.Describe(a) == plain })
}
