// Package championship referees engines of two-player hidden junqi in the protocol of the Chinese university
// computer games championship (中国大学生计算机博弈大赛). It may import core and the packages under it.
package championship

import (
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
)

const (
	files, ranks = 5, 12
	// pieceLetters are ours in lower case.
	pieceLetters = "abcdefghijkl"
	flagLetter   = "L"
	// noPoint stands for a flag that is still hidden.
	noPoint = "00"
)

// An orientation is the board from one engine's side: row A is the enemy's back row, and column 0 is on its left.
type orientation struct {
	board *core.Geometry
	// turned is set for the side that sits north.
	turned bool
}

func (o orientation) write(point string) string {
	at := o.board.Points[o.board.PointNamed(point)]
	row, column := ranks-1-at.Y, at.X
	if o.turned {
		row, column = at.Y, files-1-at.X
	}
	return string([]byte{'A' + byte(row), '0' + byte(column)})
}

func (o orientation) read(text string) (string, bool) {
	at := slices.IndexFunc(o.board.Points, func(p core.PointInfo) bool { return o.write(p.Name) == text })
	if at < 0 {
		return "", false
	}
	return o.board.Points[at].Name, true
}

// move reads two points, such as G0F0.
func (o orientation) move(text string) (string, bool) {
	if len(text) != 4 {
		return "", false
	}
	from, fromOK := o.read(text[:2])
	to, toOK := o.read(text[2:])
	return from + to, fromOK && toOK
}

// layoutOf reads 25 letters, which run from the front row and skip the camps.
func layoutOf(array string) (string, bool) {
	const shape = "xxxxx/x1x1x/xx1xx/x1x1x/xxxxx/xxxxx"
	if len(array) != strings.Count(shape, "x") || strings.Trim(array, pieceLetters) != "" {
		return "", false
	}
	layout := shape
	for _, letter := range strings.ToUpper(array) {
		layout = strings.Replace(layout, "x", string(letter), 1)
	}
	return layout, true
}

// resultOf gives the code of a move, from the mover's side.
func resultOf(event core.Event) (string, bool) {
	code, ok := map[string]string{
		core.AttackerFalls.String(): "0", core.DefenderFalls.String(): "1", core.BothFall.String(): "2", "": "3",
	}[event.Fight]
	return code, ok && event.Type == core.EventMove
}

// argumentOf returns what follows a keyword at the start of a line.
func argumentOf(line, keyword string) (string, bool) {
	words := strings.Fields(line)
	if len(words) == 0 || words[0] != keyword {
		return "", false
	}
	return strings.Join(words[1:], " "), true
}
