package wording

import (
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// conditionText tells a condition as a clause, such as "your side has lost at least 3 pieces".
func (w Words) conditionText(c *program.Condition) core.Text {
	part := func(part *program.Condition) core.Text {
		if len(part.Parts) > 1 {
			return Say("bracketed", "text", w.conditionText(part))
		}
		return w.conditionText(part)
	}
	switch c.Test {
	case program.AllHold:
		return Join("both", textsOf(c.Parts, part)...)
	case program.AnyHolds:
		return Join("else", textsOf(c.Parts, part)...)
	case program.Negation:
		if inner := c.Parts[0]; inner.Test == program.IsInCheck {
			return Say("test.not-in-check", "side", w.whose(inner.Of))
		} else if inner.Test == program.CouldDo {
			return Say("test.cannot", "side", w.whose(inner.Of), "actions", w.actions(inner.Patterns))
		}
		return Say("test.not", "condition", part(c.Parts[0]))
	case program.IsInCheck:
		return Say("test.in-check", "side", w.whose(c.Of))
	case program.MoverFits:
		return Say("test.fits", "role", w.role(program.AsMover), "pieces", w.pieces(c.Pieces, aPiece))
	case program.VictimFits:
		return Say("test.fits", "role", w.role(program.AsVictim), "pieces", w.pieces(c.Pieces, aPiece))
	case program.CouldDo:
		return Say("test.can", "side", w.whose(c.Of), "actions", w.actions(c.Patterns))
	case program.IsSafe:
		return Say("test.safe", "place", w.placeText(c.Place))
	case program.IsEmpty:
		return Say("test.empty", "place", w.placeText(c.Place))
	}
	return w.comparison(c)
}

func (w Words) comparison(c *program.Condition) core.Text {
	word := [...]string{"at_least", "at_most", "exactly", "more_than", "less_than", "every"}[c.Test-program.AtLeast]
	q, bound := c.Left, Say("compare."+word, "n", w.quantity(c.Right))
	text, now := Say("test.compare", "quantity", w.quantity(q), "bound", bound), "now"
	is := func(t program.Test, n int32) bool {
		return c.Test == t && c.Right.Measure == program.ANumber && c.Right.Numbers == program.Number(n).Numbers
	}
	switch {
	case q.Measure == program.PiecesOnBoard && is(program.AtLeast, 1) && q.Pieces.Is.InAction():
		return Say("test.stands", "pieces", w.pieces(q.Pieces, aPiece))
	case q.Patterns == nil && q.Counter != nil && q.Of != nil && q.Counter.IsMark() && q.Counter.Scope != program.PerGame && is(program.AtLeast, 1):
		return Say("test.marked", "side", w.whose(q.Of), "mark", q.Counter.Title)
	case q.Patterns != nil && is(program.AtLeast, 1):
		return Say("test.last", "side", w.whose(q.Of), "actions", w.actions(q.Patterns))
	case q.Patterns != nil && c.Test == program.AtLeast:
		text, now = Say("test.lasts", "side", w.whose(q.Of), "n", w.quantity(c.Right), "actions", w.actions(q.Patterns)), "now.run"
	case q.Measure == program.PiecesOnBoard && is(program.AtLeast, 1):
		return Say("test.some", "pieces", w.pieces(q.Pieces, aPiece))
	case q.Measure == program.PiecesOnBoard && (is(program.Exactly, 0) || is(program.AtMost, 0) || is(program.LessThan, 1)):
		text = Say("test.none", "pieces", w.pieces(q.Pieces, manyPieces))
	case q.Measure == program.PiecesLost && q.Pieces.Side != nil && c.Right.Measure == program.ANumber:
		pieces := *q.Pieces
		if pieces.Side = nil; is(program.AtLeast, 1) {
			return Say("test.lost-one", "side", w.whose(q.Pieces.Side), "pieces", w.pieces(&pieces, aPiece))
		}
		text, now = Say("test.lost", "side", w.whose(q.Pieces.Side), "bound", bound, "pieces", w.pieces(&pieces, manyPieces)), "now.lost"
	}
	if w.now == nil {
		return text
	}
	if text = Say(now, "text", text, "n", w.now(q)); c.Right.Measure != program.ANumber {
		text = Say("now.beside", "text", text, "n", w.now(c.Right))
	}
	return text
}

// Numbers tells one number, or each side's.
func (w Words) Numbers(bySide [program.Actors]int32) core.Text {
	if slices.Min(bySide[:w.g.Sides]) == slices.Max(bySide[:w.g.Sides]) {
		return Say("span.exactly", "n", bySide[0])
	}
	var each []core.Text
	for side, n := range bySide[:w.g.Sides] {
		each = append(each, Say("number.for", "n", n, "side", w.SideTitle(side)))
	}
	return Join("comma", each...)
}

func (w Words) quantity(q *program.Quantity) core.Text {
	k := q.Counter
	switch {
	case q.Measure == program.ANumber:
		return w.Numbers(q.Numbers)
	case q.Measure == program.PiecePoints && q.Pieces.Is != program.NoRole:
		return Say("measure.points", "pieces", w.pieces(q.Pieces, aPiece))
	case q.Measure != program.CounterValue:
		word := [...]string{"count", "lost", "held", "points"}[q.Measure-program.PiecesOnBoard]
		return Say("measure."+word, "pieces", w.pieces(q.Pieces, manyPieces))
	case q.Patterns != nil:
		return Say("measure.last", "side", w.whose(q.Of), "actions", w.actions(q.Patterns))
	case k == w.g.Played || k == w.g.Acted:
		return Say("measure." + k.Name)
	case k == w.g.TurnsTaken || k == w.g.Score:
		return Say("measure."+k.Name, "side", w.whose(q.Of))
	}
	return w.counterOf(k, q.Pieces, q.Of)
}

// counterOf names a counter and who has it.
func (w Words) counterOf(k *program.Counter, on *program.Selector, of *program.Whose) core.Text {
	switch {
	case k.Scope == program.PerGame:
		return Say("counter.game", "counter", k.Title)
	case on != nil:
		return Say("counter.of", "counter", k.Title, "holder", w.pieces(on, everyPiece))
	}
	return Say("counter.of", "counter", w.CounterTitle(k), "holder", w.whose(of))
}

// CounterTitle is what views call a counter.
func (w Words) CounterTitle(k *program.Counter) core.Text {
	switch {
	case k == w.g.Score:
		return Say("counter.score")
	case k.Used:
		return Say("counter.used", "rule", k.Title)
	}
	return k.Title
}
