package wording

import (
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// A grammar is the grammatical number of a description of pieces.
type grammar string

const (
	aPiece     grammar = "a"
	everyPiece grammar = "every"
	manyPieces grammar = "many"
)

func (w Words) kindTitles(kinds program.KindSet) (titles []core.Text) {
	for kind := range kinds.All() {
		titles = append(titles, w.g.Info.Kind(core.Kind(kind)).Title)
	}
	return titles
}

func (w Words) role(r program.Role) core.Text {
	switch {
	case r == program.AsMover && w.about == program.AtFall:
		return Say("role.fallen")
	case r == program.AsMover && w.about != 0 && w.about&program.AnyMove == 0:
		return Say("role.that")
	}
	return Say("role." + r.String())
}

// pieces describes what fits a selector, as in "a face-up enemy horse next to the moving piece".
func (w Words) pieces(s *program.Selector, n grammar) core.Text {
	if s == nil {
		s = &program.Selector{}
	}
	kinds := w.kindTitles(s.Named)
	if kinds == nil {
		kinds = []core.Text{Say("noun.piece")}
	}
	noun := Join("or", kinds...)
	if n == manyPieces {
		noun = Join("and", textsOf(kinds, plural)...)
	}
	clauses, side := w.clauses(s), s.Side
	if side != nil && len(side.Words) == 1 && messages.Has("adjective."+side.Words[0]) && !slices.Contains(w.g.SideNames, side.Words[0]) {
		noun, side = Say("adjective."+side.Words[0], "noun", noun), nil
	}
	if side != nil && !slices.Contains(side.Words, "any") {
		clauses = slices.Insert(clauses, 0, Say("clause.side", "side", w.whose(side)))
	}
	if s.Face != "" {
		noun = Say("adjective.face-"+s.Face, "noun", noun)
	}
	if s.Is != program.NoRole && s.Is != program.AsLastMoved {
		if s.Named == 0 && s.Side == nil && s.Face == "" && clauses == nil {
			return w.role(s.Is)
		}
		return Say("role.if", "role", w.role(s.Is), "pieces", w.described(noun, clauses, aPiece))
	}
	return w.described(noun, clauses, n)
}

func (w Words) described(noun core.Text, clauses []core.Text, n grammar) core.Text {
	if clauses != nil {
		noun = Say("noun.with", "noun", noun, "clauses", Join("also", clauses...))
	}
	return Say("number."+string(n), "noun", noun)
}

// clauses tells all of a selector but its kinds, its side and its face.
func (w Words) clauses(s *program.Selector) (clauses []core.Text) {
	add := func(holds bool, key string, args func() []any) {
		if holds {
			clauses = append(clauses, Say("clause."+key, args()...))
		}
	}
	bare := func() []any { return nil }
	add(s.Except != 0, "except", func() []any { return []any{"kinds", Join("or", w.kindTitles(s.Except)...)} })
	add(s.Is == program.AsLastMoved, "last-moved", bare)
	add(s.Like != program.NoRole, "like", func() []any { return []any{"role", w.role(s.Like)} })
	add(s.In != nil, "in", func() []any { return []any{"place", w.placeText(s.In)} })
	add(s.Ranks != nil, "rank", func() []any {
		return []any{"ranks", Join("or", textsOf(s.Ranks, func(word string) core.Text { return Say("rank." + word) })...)}
	})
	for _, m := range s.Marks {
		clauses = append(clauses, w.mark(m))
	}
	for _, r := range s.Relations {
		clauses = append(clauses, Say("clause."+r.How.String(), "pieces", w.pieces(r.Other, aPiece), "distance", w.span(r.Distance)))
	}
	add(s.Attacked != nil && *s.Attacked, "attacked", bare)
	add(s.Attacked != nil && !*s.Attacked, "not-attacked", bare)
	add(s.Protected != nil && *s.Protected, "protected", bare)
	add(s.Protected != nil && !*s.Protected, "not-protected", bare)
	add(s.AnyOf != nil, "any", func() []any {
		return []any{"pieces", Join("else", textsOf(s.AnyOf, func(other *program.Selector) core.Text { return w.pieces(other, aPiece) })...)}
	})
	add(s.Not != nil, "not", func() []any { return []any{"pieces", w.pieces(s.Not, aPiece)} })
	return clauses
}

func (w Words) mark(m program.MarkTest) core.Text {
	switch {
	case m.Counter == w.g.Moved && m.Least == 0:
		return Say("clause.unmoved")
	case m.Counter == w.g.Moved:
		return Say("clause.moved")
	case m.Span == program.Span{Least: 1, Most: program.Unbounded}:
		return Say("clause.marked", "mark", m.Counter.Title)
	case m.Span == program.Span{}:
		return Say("clause.unmarked", "mark", m.Counter.Title)
	}
	return Say("clause.counted", "mark", m.Counter.Title, "span", w.span(m.Span))
}

func (w Words) span(s program.Span) core.Text {
	switch {
	case s.Least == s.Most:
		return Say("span.exactly", "n", s.Least)
	case s.Most == program.Unbounded:
		return Say("compare.at_least", "n", s.Least)
	case s.Least == 0:
		return Say("compare.at_most", "n", s.Most)
	}
	return Say("span.between", "least", s.Least, "most", s.Most)
}

// whose names some sides.
func (w Words) whose(sides *program.Whose) core.Text {
	return Join("or", textsOf(sides.Words, func(word string) core.Text {
		if side := slices.Index(w.g.SideNames, word); side >= 0 {
			return w.SideTitle(side)
		}
		return Say("whose." + word)
	})...)
}
