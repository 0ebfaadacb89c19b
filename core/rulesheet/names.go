package rulesheet

import (
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core/ruleset"
)

// A Name is one of a ruleset's own, with what the sheet calls it.
type Name struct {
	Name  string `json:"name"`
	Title string `json:"title"`
}

// Names lists what a sentence can speak of in this ruleset, under "piece", "side", "place", "move" and "counter".
// Under "rule" are the ruleset's own sentences, each told in full.
func (s *Sheet) Names() map[string][]Name {
	names, t := map[string][]Name{}, s.teller
	if t == nil {
		return names
	}
	add := func(class, name, title string) {
		if !slices.ContainsFunc(names[class], func(n Name) bool { return n.Name == name }) {
			names[class] = append(names[class], Name{name, title})
		}
	}
	for _, side := range t.info.Sides {
		add("side", side.Name, t.text(side.Title))
	}
	for _, piece := range t.spec.Pieces {
		add("piece", piece.Name, t.pieceName(piece.Name))
		for _, move := range piece.Moves {
			add("move", move.Name, t.wayName(piece, move))
		}
	}
	for _, zone := range t.spec.Board.Zones {
		add("place", zone.Name, t.area(zone.Name))
		add("place", "enemy."+zone.Name, t.area("enemy."+zone.Name))
	}
	for _, terrain := range t.spec.Board.Terrain {
		for _, whose := range []string{"", "enemy.", "every."} {
			add("place", whose+terrain.Name, t.area(whose+terrain.Name))
		}
	}
	for _, counter := range t.program.Counters {
		if len(counter.Key) > 0 && counter.Title != nil && !counter.Used {
			add("counter", counter.Name, t.text(counter.Title))
		}
	}
	for _, rule := range t.spec.Rules {
		if told := t.answer("/rule/" + rule.Name); told != nil {
			add("rule", rule.Name, told.text)
		}
	}
	return names
}

// wayName tells a move that has no title of its own by what it does.
func (t *teller) wayName(piece ruleset.Piece, move ruleset.Move) string {
	titled := slices.ContainsFunc(t.spec.Titles.Moves, func(title ruleset.Title) bool { return title.Name == move.Name })
	at := slices.IndexFunc(t.facts, func(f fact) bool { return f.piece == piece.Name && strings.HasSuffix(f.about, "."+move.Name) })
	if titled || at < 0 {
		return t.word("move", move.Name)
	}
	return t.withSubject(t.facts[at])
}
