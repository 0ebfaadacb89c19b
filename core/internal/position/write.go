// Package position reads and writes position text.
// It may import core, and board, program and play beside it.
package position

import (
	"slices"
	"strconv"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/board"
	"github.com/qipan-go/qipan/core/internal/play"
	"github.com/qipan-go/qipan/core/internal/program"
)

// A writer writes a state as one viewer may know it.
type writer struct {
	*play.State
	eye   play.Viewpoint
	sight play.Sight
}

// Write writes the position as a viewer may know it.
func Write(s *play.State, e play.Viewpoint) string { return writer{s, e, s.Sight(e)}.position() }

func (s writer) position() string {
	g := s.Game
	var room [board.MaxSize]core.Point
	text, row := make([]byte, 0, 256), room[:g.Grid.Width]
	cells, quiet := s.cellsToWrite(), unknownValue
	if s.KnowsQuiet(s.eye) {
		quiet = strconv.Itoa(int(s.Quiet))
	}
	for y := g.Grid.Height - 1; y >= 0; y-- {
		for x := range row {
			row[x] = g.Grid.At(x, y)
		}
		text = AppendRow(text, row, cells, s.appendPoint)
	}
	if s.bracketsHands() {
		text = append(text, "["+s.hands()+"]"...)
	}
	fields := append(make([]string, 0, 8), string(text[1:]), g.WriteSide(s.SideOf[s.Seat]), quiet)
	if g.Fen {
		third, fourth := s.fenFields()
		fields = append(fields[:2], third, fourth, quiet, strconv.Itoa(int(s.Plies)/g.Sides+1))
	}
	return strings.Join(s.playFields(s.seatFields(fields)), " ")
}

func (s writer) appendPoint(text []byte, p program.Point) []byte {
	if !s.sight.Has(p) {
		return append(text, unknownValue...)
	}
	return s.Game.AppendPiece(text, s.Cells[p], s.Knows(s.eye, p))
}

// cellsToWrite is not 0 for each point that has a piece, or that lies in the fog.
func (s writer) cellsToWrite() []program.Code {
	cells := s.Cells[:s.Game.Grid.Size()]
	if s.Game.Fog {
		cells = slices.Clone(cells)
		for p := range cells {
			cells[p] |= program.Code(program.OneIf(!s.sight.Has(program.Point(p))))
		}
	}
	return cells
}

// AppendRow appends a slash and a row: each piece, with a number for each run of empty cells.
func AppendRow(text []byte, row []core.Point, cells []program.Code, piece func([]byte, program.Point) []byte) []byte {
	text = append(text, '/')
	empty := int64(0)
	for i, p := range row {
		taken := p != core.NoPoint && cells[p] != 0
		if !taken {
			empty++
		}
		if empty > 0 && (taken || i == len(row)-1) {
			text, empty = strconv.AppendInt(text, empty, 10), 0
		}
		if taken {
			text = piece(text, program.Point(p))
		}
	}
	return text
}

// seatFields appends who plays what. Two seats that both have a side need no field, for either may be called the first.
func (s writer) seatFields(fields []string) []string {
	g := s.Game
	list := func(name string, sides []int8) {
		words := make([]string, len(sides))
		for i, side := range sides {
			words[i] = g.WriteSide(side)
		}
		fields = append(fields, name+"="+strings.Join(words, ","))
	}
	if s.Anyone {
		fields = append(fields, "turn=any")
	} else if s.Mover() == program.Unsettled && s.Seat != g.First {
		fields = append(fields, "turn="+strconv.Itoa(int(s.Seat+1)))
	}
	sides, open := s.SideOf[:g.Sides], slices.Contains(s.SideOf[:g.Sides], program.Unsettled)
	if g.Sides > 2 && slices.Max(sides) != program.Unsettled && (open || !slices.IsSorted(sides)) {
		list("seats", sides)
	}
	if open && g.MatchingFlips && slices.Max(s.LastFlip[:g.Sides]) != program.Unsettled {
		list("flips", s.LastFlip[:g.Sides])
	}
	var out []int8 // only those that the board does not show to be out
	for seat, side := range sides {
		evident := side != program.Unsettled && s.Alive[side] == 0 && s.Placing == 0 && g.OutIfBare && g.Hands == nil && !g.Fog
		if g.Sides > 2 && s.Out.Has(seat) && !evident {
			out = append(out, int8(seat))
		}
	}
	if out != nil {
		list("out", out)
	}
	return fields
}

func (s writer) playFields(fields []string) []string {
	g := s.Game
	if s.Placing != 0 {
		fields = append(fields, "setup")
	}
	if s.Drawn != 0 {
		fields = append(fields, "drawn="+g.WritePiece(s.Drawn, true))
	}
	if s.Piled > 0 {
		fields = append(fields, "pile="+s.writePile())
	}
	for _, k := range g.Counters {
		if field := s.counterField(k); field != "" {
			fields = append(fields, field)
		}
	}
	// A FEN's move number gives the plies only while each turn is one of them.
	if g.MaxPlies > 0 && (!g.Fen || int(s.Plies)%g.Sides != int(s.Seat)) {
		fields = append(fields, "ply="+strconv.Itoa(int(s.Plies)))
	}
	if revealed := s.shown(); revealed != nil {
		fields = append(fields, "shown="+strings.Join(revealed, ","))
	}
	return fields
}

// shown lists the secret pieces that have been shown: to all, or to the sides after a colon. A viewer is told only of itself.
func (s writer) shown() (points []string) {
	for p := 0; s.Game.Info.Hidden && p < len(s.Tags); p++ {
		audience := s.Tags[p].ShownTo()
		if audience == 0 || !s.sight.Has(program.Point(p)) {
			continue
		}
		name := s.Game.Name(program.Point(p)) + ":"
		if audience == program.Everyone {
			points = append(points, s.Game.Name(program.Point(p)))
		}
		for side := 0; audience != program.Everyone && side < s.Game.Sides; side++ {
			if audience.Has(side) && s.eye.Sees(1<<side) {
				name += strconv.Itoa(side + 1)
			}
		}
		if !strings.HasSuffix(name, ":") {
			points = append(points, name)
		}
	}
	return points
}

func (s writer) writePile() string {
	if s.eye != play.AllSeeing || s.PileTold {
		return strconv.Itoa(int(s.Piled))
	}
	var text strings.Builder
	for _, c := range slices.Backward(s.Pile[:s.Piled]) {
		text.WriteString(s.Game.WritePiece(c, true))
	}
	return text.String()
}
