package knowledge

import (
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/play"
	"github.com/qipan-go/qipan/core/internal/program"
	"github.com/qipan-go/qipan/core/internal/wording"
)

// listCounters adds the hands, counters and marks that a viewer may know. Its status tells them too, for a board that draws none.
func (s knower) listCounters(view *core.View, e play.Viewpoint) {
	g, w := s.Game, wording.Of(s.Game.Program)
	var status []core.Text
	for _, k := range g.Counters {
		var text core.Text
		switch {
		case k.Target != nil:
			text = s.tellTarget(k)
		case k.Notation == program.AsHand:
			text = s.listHands(view, e)
		case k.Notation == program.AsFollowUp && s.KnowsOwed(e) && !s.FollowUp().IsChain:
			text = wording.Say("rule", "title", s.FollowUp().Rule.Title, "text", w.Owed(s.FollowUp(), "owed"))
		case k.Title == nil || k.InFEN:
		case k.Scope == program.PerPiece:
			text = s.listMarks(view, k, e)
		default:
			text = s.listValues(view, k, e)
		}
		if text != nil {
			status = append(status, text)
		}
	}
	view.Status = wording.Join("clause", status...)
}

// tellTarget tells each side's count of checks, where enough of them win.
func (s knower) tellTarget(k *program.Counter) core.Text {
	var counts []core.Text
	for side := range s.Game.Sides {
		counts = append(counts, wording.Say("status.side", "side", s.Game.Info.Sides[side].Title, "value", s.Value(k, side)))
	}
	return wording.Say("checks.status", "most", wording.Of(s.Game.Program).Numbers(k.Target.Numbers), "counts", wording.Join("part", counts...))
}

func (s knower) listHands(view *core.View, e play.Viewpoint) core.Text {
	g, w := s.Game, wording.Of(s.Game.Program)
	var hands []core.Text
	for side := range g.Sides {
		known := e.Sees(g.CounterAudience(g.Hands, side))
		var titles []core.Text
		var unknown int32
		for kind := 1; kind < len(g.Kinds) && s.KnowsHand(e, side); kind++ {
			c := program.CodeOf(side, kind)
			for range s.Held(c) {
				view.Held = append(view.Held, g.DescribePiece(c, known, true))
			}
			if n := s.Held(c); !known {
				unknown += n
			} else if n > 0 {
				titles = append(titles, several(w.Title(c), n))
			}
		}
		if unknown > 0 {
			titles = append(titles, several(wording.Say("noun.piece"), unknown))
		}
		if titles != nil {
			hands = append(hands, wording.Say("status.hand", "side", w.SideTitle(side), "pieces", wording.Join("comma", titles...)))
		}
	}
	return wording.Join("clause", hands...)
}

func several(piece core.Text, n int32) core.Text {
	if n == 1 {
		return piece
	}
	return wording.Say("status.several", "piece", piece, "n", n)
}

func (s knower) listMarks(view *core.View, k *program.Counter, e play.Viewpoint) core.Text {
	title := wording.Of(s.Game.Program).CounterTitle(k)
	var points []core.Text
	for i := range view.Pieces {
		piece := &view.Pieces[i]
		at, _ := s.Game.Grid.ReadPoint(piece.Point)
		if value := k.On(s.Tags[at]); value > 0 && e.Sees(s.MarkAudience(k, program.Point(at))) {
			piece.Marks = append(piece.Marks, core.Counter{Name: k.Name, Title: title, Value: int(value)})
			if points = append(points, core.Text{core.English: piece.Point}); k.Most > 1 && k.Lasts == program.ForGood {
				points[len(points)-1] = wording.Say("status.value", "point", piece.Point, "value", value)
			}
		}
	}
	if points == nil {
		return nil
	}
	return wording.Say("rule", "title", title, "text", wording.Join("comma", points...))
}

func (s knower) listValues(view *core.View, k *program.Counter, e play.Viewpoint) core.Text {
	title, first := wording.Of(s.Game.Program).CounterTitle(k), len(view.Counters)
	var values []core.Text
	for side := range k.Width {
		if !e.Sees(s.ValueAudience(k, side)) {
			continue
		}
		counter := core.Counter{Name: k.Name, Title: title, Value: int(s.Value(k, side))}
		text := wording.Say("span.exactly", "n", counter.Value)
		if k.Scope != program.PerGame {
			counter.Side, text = s.Game.SideNames[side], wording.Say("status.side", "side", s.Game.Info.Sides[side].Title, "value", counter.Value)
		}
		view.Counters, values = append(view.Counters, counter), append(values, text)
	}
	if !slices.ContainsFunc(view.Counters[first:], func(c core.Counter) bool { return c.Value != 0 }) {
		return nil
	}
	return wording.Say("rule", "title", title, "text", wording.Join("part", values...))
}
