package knowledge

import (
	"cmp"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/play"
	"github.com/qipan-go/qipan/core/internal/program"
	"github.com/qipan-go/qipan/core/internal/wording"
)

// tellChanges adds to an event those of its action's changes that the viewer sees, as fields and in words.
func (r *report) tellChanges(event *core.Event, e play.Viewpoint) {
	w := wording.Of(r.g)
	var clauses []core.Text
	if event.Message != nil {
		clauses = append(clauses, event.Message)
	}
	var rule *program.Sentence
	for _, c := range r.rare.changes {
		if !e.Sees(c.Seen) {
			continue
		}
		event.Changes = append(event.Changes, r.change(c, e))
		clause := r.changeText(w, c, e)
		if clause == nil {
			continue
		}
		if c.Rule != rule && c.ByWrittenRule() {
			clause = wording.Say("rule", "title", c.Rule.Title, "text", clause)
		}
		rule, clauses = c.Rule, append(clauses, clause)
	}
	if event.Message = wording.Join("both", clauses...); len(clauses) > 1 {
		event.Message = wording.Polished(event.Message)
	}
}

func (r *report) change(c play.Change, e play.Viewpoint) core.Change {
	g, known := r.g, e.Sees(c.Known)
	told := core.Change{Type: c.What}
	if c.ByWrittenRule() {
		told.Rule = strings.Join(c.Rule.Key, ".")
	}
	if c.Code != 0 {
		if told.Piece = new(g.DescribePiece(c.Code, known, !c.Code.Down() || g.SidesShow)); c.At != program.Nowhere {
			told.Piece.Point = g.Name(c.At)
		}
	}
	if c.To != program.Nowhere {
		told.To = g.Name(c.To)
	}
	if c.Into != 0 {
		told.Into = new(g.DescribePiece(c.Into, known, !c.Into.Down() || g.SidesShow))
	}
	if k := c.Counter; k != nil {
		told.Counter = &core.Counter{Name: k.Name, Title: wording.Of(g).CounterTitle(k), Value: int(c.Value)}
		if k.Scope == program.PerSide || k.Scope == program.PerTeam {
			told.Counter.Side = g.SideNames[c.Side]
		}
	}
	return told
}

// changeText is nil for a change that the rest of the event tells, or that is only bookkeeping.
func (r *report) changeText(w wording.Words, c play.Change, e play.Viewpoint) core.Text {
	g, key, known := r.g, "change."+c.What, e.Sees(c.Known)
	args := []any{"value", c.Value}
	if c.At != program.Nowhere {
		args = append(args, "piece", w.PieceOn(c.At, c.Code, known), "point", g.Name(c.At))
	}
	if c.Code != 0 {
		kind := wording.Say("noun.piece")
		if known {
			kind = w.Title(cmp.Or(c.Into, c.Code))
		}
		args = append(args, "kind", kind, "side", w.SideTitle(cmp.Or(c.Into, c.Code).Side()))
	}
	switch k := c.Counter; {
	case c.What == core.ChangeRemove && c.Rule == nil && r.out != 0:
		return nil
	case k != nil && !c.ByWrittenRule():
		return nil
	case k != nil && k == g.Skips:
		key, args = "change.skips", []any{"side", w.SideTitle(c.Side), "turns", c.Value}
	case k != nil && c.At != program.Nowhere:
		key, args = "change.count.piece", append(args, "counter", k.Title)
		if k.IsMark() {
			key = [...]string{"change.unmark", "change.mark"}[min(c.Value, 1)]
		}
	case k != nil && k.Scope == program.PerGame:
		key, args = "change.count.game", append(args, "counter", k.Title)
	case k != nil:
		key, args = "change.count.side", append(args, "counter", w.CounterTitle(k), "side", w.SideTitle(c.Side))
	case c.To != program.Nowhere:
		args = append(args, "to", g.Name(c.To))
	case c.What == core.ChangeBecome && c.Code.Side() != c.Into.Side():
		key = "change.give"
	}
	return wording.Polished(wording.Say(key, args...))
}
