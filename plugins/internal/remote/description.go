package remote

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/qipan-go/qipan/core"
)

// The limits of a description are those of the ruleset language.
const (
	mostLines = 26
	mostKinds = 26
	mostMarks = 8192
	// longestWord bounds a name, a code or an action, in bytes.
	longestWord = 64
)

// isWord reports text that can stand in a list with spaces, on a terminal or in a record.
func isWord(text string) bool {
	return text != "" && len(text) <= longestWord && !strings.ContainsFunc(text, func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) })
}

func between[N ~int | ~int32](n N, least, most int) bool { return int(n) >= least && int(n) <= most }

// completeInfo fills in what a plugin may leave out, and says what would trip up whoever draws or referees the game.
func completeInfo(info *core.Info) error {
	conduct := info.Conduct
	switch {
	case !between(info.Seats(), 2, core.MaxSeats):
		return phrases.Errorf("the game has %d sides, and needs 2 to %d", info.Seats(), core.MaxSeats)
	case len(info.Kinds) > mostKinds:
		return phrases.Errorf("the game has more than %d kinds of piece", mostKinds)
	case info.Family != "" && !isWord(info.Family):
		return phrases.Errorf("the family %q is not a word", info.Family)
	case min(info.Repetition.Count, conduct.Skips, conduct.DrawAfter, conduct.ResignAfter) < 0 || info.Repetition.Count == 1:
		return phrases.Errorf("a count is negative, or repetition_count is 1")
	}
	info.Title, info.Hidden = titled(info.Title, info.Name), info.Hidden || info.Private
	for i := range info.Sides {
		if err := completeSide(info, i); err != nil {
			return err
		}
	}
	for i := range info.Kinds {
		if err := completeKind(info, i); err != nil {
			return err
		}
	}
	return checkBoard(&info.Board)
}

func titled(title core.Text, name string) core.Text {
	if title == nil {
		return core.Text{core.English: name}
	}
	return title
}

func completeSide(info *core.Info, i int) error {
	side, colors := &info.Sides[i], []string{"red", "black", "green", "blue", "white", "yellow", "purple"}
	side.Title, side.Color, side.Team = titled(side.Title, side.Name), cmp.Or(side.Color, colors[i]), cmp.Or(side.Team, i+1)
	reserved := slices.Contains([]string{core.Draw, core.Ongoing, "illegal", "spectator"}, side.Name) || strings.Contains(side.Name, "+")
	switch {
	case !isWord(side.Name) || reserved || info.SideNamed(side.Name) != core.Side(i+1):
		return phrases.Errorf("side %d needs a name of its own, one word that is not a result", i+1)
	case !slices.Contains(colors, side.Color) || !between(side.Team, 1, core.MaxSeats) || !between(side.Facing, 0, 3):
		return phrases.Errorf("the color, team or facing of side %d is out of range", i+1)
	}
	return nil
}

func completeKind(info *core.Info, i int) error {
	kind := &info.Kinds[i]
	if kind.Title = titled(kind.Title, kind.Name); kind.Glyphs == nil {
		kind.Glyphs = slices.Repeat([]core.Text{{core.English: kind.Letter}}, info.Seats())
	}
	if kind.Counts == nil {
		kind.Counts = make([]int, info.Seats())
	}
	switch letter := strings.TrimPrefix(kind.Letter, "+"); {
	case !isWord(kind.Name) || info.KindNamed(kind.Name) != core.Kind(i+1):
		return phrases.Errorf("kind %d needs a name of its own, in one word", i+1)
	case len(letter) != 1 || letter < "A" || letter > "Z":
		return phrases.Errorf("the letter of the %s is not one of A to Z", kind.Name)
	case len(kind.Glyphs) != info.Seats() || len(kind.Counts) != info.Seats():
		return phrases.Errorf("the %s needs a glyph and a count for each side", kind.Name)
	case slices.Min(kind.Counts) < 0 || slices.Max(kind.Counts) > mostLines*mostLines || kind.Value < 0 || kind.Points < 0:
		return phrases.Errorf("a count, the value or the points of the %s are out of range", kind.Name)
	}
	return nil
}

func checkBoard(board *core.Geometry) error {
	switch looks := []string{core.LookCells, core.LookCheckered, core.LookLines, core.LookStations}; {
	case !slices.Contains(looks, board.Look):
		return phrases.Errorf("the board's look is not one of %v", looks)
	case max(len(board.Files), len(board.Ranks)) > mostLines || max(len(board.Links), len(board.Labels)) > mostMarks:
		return phrases.Errorf("the board has more than %d files or ranks, or %d links or labels", mostLines, mostMarks)
	case slices.ContainsFunc(slices.Concat(board.Files, board.Ranks), func(label string) bool { return !isWord(label) }):
		return phrases.Errorf("the label of a file or a rank is not a word")
	}
	cells := map[[2]int]bool{}
	for i, p := range board.Points {
		onBoard := between(p.X, 0, len(board.Files)-1) && between(p.Y, 0, len(board.Ranks)-1)
		if !isWord(p.Name) || board.PointNamed(p.Name) != core.Point(i) || !onBoard || cells[[2]int{p.X, p.Y}] {
			return phrases.Errorf("the point %q needs a name and a cell of its own on the board", p.Name)
		}
		if cells[[2]int{p.X, p.Y}] = true; !slices.Contains([]string{"", "circle", "arch", "water", "cross"}, p.Shape) {
			return phrases.Errorf("the point %q has an unknown shape", p.Name)
		}
	}
	for _, link := range board.Links {
		if last := len(board.Points) - 1; !between(link.From, 0, last) || !between(link.To, 0, last) || link.From == link.To {
			return phrases.Errorf("a link joins %d and %d, which are not two points", link.From, link.To)
		}
	}
	for _, label := range board.Labels {
		if near := math.Abs(label.X) <= mostLines && math.Abs(label.Y) <= mostLines; !near { // Nor is a NaN.
			return phrases.Errorf("a label lies off the board")
		}
	}
	return nil
}
