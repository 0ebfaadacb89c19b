package diagram

import (
	"cmp"
	"math"
	"strings"

	"github.com/qipan-go/qipan/core"
)

// Text draws a view as lines of plain text, with any pieces in hand under the board. A game without a board shows its status.
func Text(info *core.Info, view core.View, options Options) string {
	return Draw(info, view, options).String()
}

// Draw is [Text] for a program that styles the text, or maps its cells to points.
func Draw(info *core.Info, view core.View, options Options) Drawing {
	if len(info.Board.Points) == 0 {
		return drawStatus(cmp.Or(view.Status.In(options.Language), view.Position))
	}
	s := newSheet(info, view.Held, options)
	if hasCells(&info.Board) {
		s.drawCells()
	} else {
		s.drawLinks()
	}
	s.drawCaptions()
	s.drawCoordinates()
	s.drawPoints(view)
	return append(s.canvas, s.hands...).drawing()
}

func drawStatus(status string) Drawing {
	lines, width := strings.Split(strings.TrimRight(status, "\n"), "\n"), 0
	for _, line := range lines {
		width = max(width, Width(Plain(line)))
	}
	c := newCanvas(width, len(lines))
	for y, line := range lines {
		c.write(0, y, Plain(line), RolePiece, core.NoSide)
	}
	return c.drawing()
}

func (s *sheet) drawCaptions() {
	for _, label := range s.board.Labels {
		column, row := s.turn(label.X, label.Y)
		y, ok := s.lineOfRow(row)
		if text := Plain(label.Text.In(s.options.Language)); ok {
			middle := float64(s.left) + column*float64(s.pitch) + float64(s.tokens.cells)/2
			s.canvas.write(int(math.Floor(middle-float64(Width(text))/2)), y, text, RoleLabel, core.NoSide)
		}
	}
}

func (s *sheet) drawCoordinates() {
	bottom := len(s.canvas) - 1
	for column, label := range s.columns {
		write := func(y int, text string) {
			s.canvas.write(s.x(column), y, centre(Plain(text), s.tokens.cells), RoleLabel, core.NoSide)
		}
		write(bottom, label)
		if s.numbered {
			write(0, s.fileNumber(column, true, s.options.Language))
			write(bottom-1, s.fileNumber(column, false, s.options.Language))
		}
	}
	for row, label := range s.rows {
		s.canvas.write(s.margin-Width(Plain(label)), s.lines[row], Plain(label), RoleLabel, core.NoSide)
	}
}

func (s *sheet) drawPoints(view core.View) {
	for n := range s.board.Points {
		p, at := &s.board.Points[n], s.spot(core.Point(n))
		x, y := s.x(at.column), s.lines[at.row]
		for i := range s.tokens.cells {
			s.canvas[y][x+i].Point, s.canvas[y][x+i].Dark = core.Point(n), isDark(s.board, p)
		}
		text, role := s.emptyPoint(p)
		s.canvas.write(x+(s.tokens.cells-Width(text))/2, y, text, role, core.NoSide)
	}
	points := pointsByName(s.board)
	for _, name := range view.Fog {
		if point, ok := points[name]; ok && s.options.Marks[name] == 0 {
			at := s.spot(point)
			s.canvas.write(s.x(at.column), s.lines[at.row], centre("?", s.tokens.cells), RoleFog, core.NoSide)
		}
	}
	for _, piece := range view.Pieces {
		point, ok := points[piece.Point]
		if !ok {
			continue
		}
		at := s.spot(point)
		s.canvas.write(s.x(at.column), s.lines[at.row], s.tokens.token(piece), roleOf(piece), s.tokens.info.SideNamed(piece.Side))
	}
}

func roleOf(piece core.Piece) Role {
	if piece.Kind == "" {
		return RoleUnknown
	}
	return RolePiece
}

// emptyPoint returns what a point shows without a piece. It is empty where the lines say it all.
func (s *sheet) emptyPoint(p *core.PointInfo) (string, Role) {
	if mark := map[Mark]string{Target: "*", Attack: "x", Origin: "o"}[s.options.Marks[p.Name]]; mark != "" {
		return mark, RoleMark
	}
	title := Plain(p.Title.In(s.options.Language))
	switch {
	case p.Shape == "water":
		return strings.Repeat("~", s.tokens.cells), RoleTerrain
	case title != "" && Width(title) <= s.tokens.cells && s.tokens.cells > 4:
		return title, RoleTerrain
	case p.Terrain != "":
		return cmp.Or(map[string]string{"circle": "O", "arch": "^", "cross": "X"}[p.Shape], "%"), RoleTerrain
	case isDark(s.board, p):
		return ":", RoleLine
	case hasCells(s.board) && s.spacing != roomy:
		return ".", RoleLine
	}
	return "", RoleLine
}
