package gametest

import "github.com/qipan-go/qipan/core"

// checkDescription checks that the game says enough to be drawn.
func checkDescription(t *trial) error {
	info := t.info
	if info.Name == "" || info.Title.In(core.English) == "" {
		return phrases.Errorf("the game has no name or no title")
	}
	if info.Seats() < 2 || info.Seats() > core.MaxSeats {
		return phrases.Errorf("the game has %d sides", info.Seats())
	}
	for i, side := range info.Sides {
		if side.Name == "" || info.SideNamed(side.Name) != core.Side(i+1) || side.Team < 1 {
			return phrases.Errorf("side %d needs a team and a name of its own", i+1)
		}
	}
	for i, kind := range info.Kinds {
		if kind.Name == "" || info.KindNamed(kind.Name) != core.Kind(i+1) || len(kind.Glyphs) != info.Seats() {
			return phrases.Errorf("kind %d needs a name of its own and a glyph for each side", i+1)
		}
	}
	return checkGeometry(&info.Board)
}

func checkGeometry(board *core.Geometry) error {
	within := func(i, n int) bool { return i >= 0 && i < n }
	for i, point := range board.Points {
		if board.PointNamed(point.Name) != core.Point(i) || !within(point.X, len(board.Files)) || !within(point.Y, len(board.Ranks)) {
			return phrases.Errorf("the point %q is listed twice, or lies off the board", point.Name)
		}
	}
	for _, link := range board.Links {
		if !within(int(link.From), len(board.Points)) || !within(int(link.To), len(board.Points)) {
			return phrases.Errorf("a link joins %d and %d, which are not both points", link.From, link.To)
		}
	}
	return nil
}
