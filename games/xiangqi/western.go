package xiangqi

import (
	"slices"
	"strconv"
	"strings"

	"github.com/qipan-go/qipan/core"
)

// Western returns the notation that chess programs use for xiangqi: Che2, Rxa6+ and cxd5, or two points.
// XBoard numbers the ranks from 0 and Fairy-Stockfish from 1, so a reader must be told the first rank's number.
func Western(info *core.Info, firstRank int) core.Notation { return western{newBoard(info), firstRank} }

type western struct {
	board     *board
	firstRank int
}

// A westernMove is a kind or NoKind, what is said of its place or -1, and where it goes.
type westernMove struct {
	kind core.Kind
	x, y int
	to   core.Point
}

func (w western) Name() string { return "western-" + strconv.Itoa(w.firstRank) }

func (w western) Language() string { return "" }

// Format writes the long form, which is never ambiguous.
func (w western) Format(state core.State, action core.Action) string {
	pieces, ok := state.(core.Inspector)
	if !ok || pieces.Describe(action).Type != core.EventMove {
		return state.Format(action)
	}
	name := func(point core.Point) string {
		at := w.board.info.Board.Points[point]
		return string(rune('a'+at.X)) + strconv.Itoa(at.Y+w.firstRank)
	}
	move := pieces.Describe(action)
	if own := state.Format(action); own != w.board.pointName(move.From)+w.board.pointName(move.To) {
		return own // It ends in a letter.
	}
	return name(move.From) + name(move.To)
}

func (w western) Parse(state core.State, seat core.Seat, text string) (core.Action, bool, error) {
	s, recognised := w.read(text)
	pos, ok := w.board.seenBy(state, seat)
	if !recognised || !ok {
		return 0, false, nil
	}
	means := func(from core.Point) bool {
		at := w.board.info.Board.Points[from]
		return (s.x < 0 || s.x == at.X) && (s.y < 0 || s.y == at.Y) && (s.kind == core.NoKind || s.kind == pos.own(from))
	}
	switch found := pos.moves(nil, func(from, to core.Point) bool { return to == s.to && means(from) }); {
	case len(found) == 1:
		return found[0], true, nil
	case len(found) > 1:
		return 0, true, pos.ambiguous(w, text, found)
	}
	var attempts [][2]core.Point
	for from := range core.Point(len(w.board.info.Board.Points)) {
		if means(from) {
			attempts = append(attempts, [2]core.Point{from, s.to})
		}
	}
	if err := pos.bestReason(attempts); err != nil {
		return 0, true, err
	}
	return 0, true, refuse(core.NoPiece, "refuse.none-fits", "move", text)
}

func (w western) read(text string) (s westernMove, ok bool) {
	text = strings.TrimRight(text, "+#")
	s.kind = w.board.soldier
	lettered := text != "" && text[0] >= 'A' && text[0] <= 'Z'
	if lettered {
		s.kind, text = w.board.lettered(rune(text[0])), text[1:]
	}
	last := len(strings.TrimRight(text, "0123456789")) - 1
	if last < 0 || lettered && s.kind == core.NoKind {
		return s, false
	}
	x, y, _ := w.place(text[last:])
	if s.to = w.board.cell(x, y); s.to == core.NoPoint {
		return s, false
	}
	s.x, s.y, ok = w.place(strings.TrimRight(text[:last], "x-"))
	if !lettered && s.x >= 0 && s.y >= 0 {
		s.kind = core.NoKind
		return s, ok
	}
	return s, ok && s.kind != core.NoKind
}

// place reads a file, a rank, both or neither, and gives -1 for what is left out.
func (w western) place(text string) (x, y int, ok bool) {
	x, y = -1, -1
	if text != "" {
		if x = slices.Index(w.board.info.Board.Files, text[:1]); x >= 0 {
			text = text[1:]
		}
	}
	if text == "" {
		return x, y, true
	}
	rank, err := strconv.ParseUint(text, 10, 8)
	y = int(rank) - w.firstRank
	if err != nil || y < 0 {
		return x, -1, false
	}
	return x, y, true
}
