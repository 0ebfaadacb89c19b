package setup

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/play"
	"github.com/qipan-go/qipan/core/internal/position"
	"github.com/qipan-go/qipan/core/internal/program"
	"github.com/qipan-go/qipan/core/internal/wording"
)

// RandomLayout completes the seat's placements at random.
func RandomLayout(s *play.State, seat core.Seat, rng *rand.Rand) string {
	side := int(seat - 1)
	if seat < 1 || !s.Placing.Has(side) {
		return ""
	}
	cells := s.Cells
	for _, a := range (dealer{s}).randomPlacements(side, rng) {
		cells[program.Target(a)] = program.Payload(a)
	}
	var text []byte
	for _, row := range s.Game.Grid.Rows(s.Game.Area[side], side) {
		text = position.AppendRow(text, row, cells[:], func(text []byte, p program.Point) []byte { return append(text, s.Game.Kinds[cells[p].Kind()].Letter) })
	}
	return strings.TrimPrefix(string(text), "/")
}

// Layout turns a layout into the placements that the seat has yet to make. They come in the board's order,
// so that the others learn nothing from it.
func Layout(s *play.State, seat core.Seat, layout string) ([]core.Action, error) {
	g, side := s.Game, int(seat-1)
	if seat < 1 || !s.Placing.Has(side) {
		return nil, wording.Refuse(core.NotAllowed, "layout.late")
	}
	wanted, refusal := readLayout(g.Program, side, layout)
	if refusal != nil {
		return nil, refusal
	}
	var counts [program.FaceDown]int16
	var placements []core.Action
	for _, p := range g.Limits[side].Points {
		c := wanted[p]
		counts[c]++
		switch {
		case s.Cells[p] != 0 && s.Cells[p] != c:
			return nil, wording.RefuseAt(g.Program, core.Occupied, "layout.placed", p)
		case c != 0 && !g.Starts[side][p].Has(c.Kind()):
			return nil, wording.RefuseStart(g.Program, c, p)
		case c != 0 && g.Groups != nil && g.GroupRoom(c, p, wanted) < 0:
			return nil, wording.RefuseGroup(g.Program, c, p)
		case c != 0 && s.Cells[p] == 0:
			placements = append(placements, program.WithPayload(program.VerbPlace|core.Action(p), c))
		}
	}
	for kind := 1; kind < len(g.Kinds); kind++ {
		c := program.CodeOf(side, kind)
		want := g.Army[c]
		for p := range g.Groups {
			want -= int16(program.OneIf(g.Home[p].Up() == c && g.Stays(program.Point(p))))
		}
		if counts[c] != want {
			refusal := wording.Refuse(core.SetupLimit, "layout.count", "piece", wording.Of(g.Program).Title(c), "want", want, "got", counts[c])
			return nil, wording.Because(refusal, "pieces", g.Kinds[kind].Name, "count")
		}
	}
	return placements, nil
}

// readLayout returns the layout's codes by point.
func readLayout(g *program.Program, side int, layout string) ([]program.Code, *core.Refusal) {
	rows, texts := g.Grid.Rows(g.Area[side], side), strings.Split(strings.Join(strings.Fields(layout), ""), "/")
	if len(texts) != len(rows) {
		return nil, wording.Refuse(core.Malformed, "layout.rows", "want", len(rows), "got", len(texts))
	}
	wanted := make([]program.Code, g.Grid.Size())
	for y, text := range texts {
		row, x := rows[y], 0
		for ; text != "" && x <= len(row); x++ {
			if run, rest := program.ReadRun(text); run > 0 {
				x, text = x+run-1, rest
				continue
			}
			kind := g.KindLettered(text[0])
			switch {
			case kind == 0:
				return nil, wording.Refuse(core.Malformed, "layout.letter", "row", y+1, "letter", program.QuoteFirst(text))
			case x < len(row) && row[x] == core.NoPoint:
				refusal := wording.Refuse(core.SetupLimit, "layout.gap", "piece", wording.Of(g).Title(program.CodeOf(side, kind)), "row", y+1, "column", x+1)
				return nil, wording.Because(refusal, "setup", "area")
			case x < len(row):
				wanted[row[x]] = program.CodeOf(side, kind)
			}
			text = text[1:]
		}
		if x != len(row) || text != "" {
			return nil, wording.Refuse(core.Malformed, "layout.width", "row", y+1, "want", len(row))
		}
	}
	return wanted, nil
}

// randomPlacements completes a side's set-up. The most limited pieces choose first, so each is spread evenly over its points.
func (s dealer) randomPlacements(side int, rng *rand.Rand) []core.Action {
	trial, l := s.Clone(), &s.Game.Limits[side]
	room := func(c program.Code) (n int) {
		for _, takes := range l.Takes {
			n += int(takes >> l.Group(c.Kind()) & 1)
		}
		return n
	}
	pieces := s.Game.Pieces(side)
	slices.SortStableFunc(pieces, func(a, b program.Code) int { return room(a) - room(b) })
	var chosen, choices []core.Action
	for _, c := range pieces {
		reserved, _ := trial.Reserved(side)
		if choices = trial.PlacementsOf(c, &reserved, choices[:0]); len(choices) > 0 {
			chosen = append(chosen, choices[rng.IntN(len(choices))])
			trial.Put(program.Target(chosen[len(chosen)-1]), c, 0)
		}
	}
	return chosen
}
