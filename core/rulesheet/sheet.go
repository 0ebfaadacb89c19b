// Package rulesheet tells a ruleset to the people who will play by it, as text or as a page to print.
// It may import core and the packages under it.
package rulesheet

import (
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/catalog"
	"github.com/qipan-go/qipan/core/diagram"
	"github.com/qipan-go/qipan/core/ruleset"
)

// A Sheet is a ruleset in players' words.
type Sheet struct {
	language, title, summary string
	// parent is the title of the ruleset that the first section tells this one from.
	parent   string
	sections []section
	teller   *teller
}

// A section is a heading and what stands under it, in this order. Any part may be missing.
type section struct {
	Name, Heading string
	Lines         []string
	Figure        *figure
	Table         *table
	// Legend explains the table, or the figures of the cards.
	Legend string
	Cards  []card
}

// A card tells how some pieces move.
type card struct {
	Heading string
	Lines   []string
	Figure  *figure
}

// A table has headings in its first row and its first column.
type table struct{ Rows [][]string }

// A figure is a board, or a part of one.
type figure struct {
	info    *core.Info
	view    core.View
	options diagram.Options
}

// New writes the sheet in a language. If the ruleset has a parent, what differs from that comes first.
func New(c catalog.Catalog, rules *ruleset.Resolved, language string) (*Sheet, error) {
	language, _ = core.Language(language)
	return write(c, rules, tellParent(c, rules, language), language)
}

func write(c catalog.Catalog, rules *ruleset.Resolved, parent *teller, language string) (*Sheet, error) {
	t, err := tell(c, rules, language)
	if err != nil {
		return nil, err
	}
	s := &Sheet{teller: t, language: language, title: t.text(t.info.Title), summary: t.text(t.info.Summary)}
	if parent != nil {
		s.parent, s.sections = t.text(parent.info.Title), append(s.sections, t.differences(parent))
		if parent.spec.Name == t.spec.Name { // It was changed from outside, and its summary may no longer hold.
			s.title, s.summary = t.say("title.changed", "title", s.title), ""
		}
	}
	start, err := t.startView()
	if err != nil {
		return nil, err
	}
	board, pieces, moves, combat := t.section(onBoard), t.section(onPieces), t.section(onMoves), t.section(onCombat)
	board.Figure = &figure{t.info, start, diagram.Options{Language: language}}
	pieces.Table = t.army()
	moves.Cards, moves.Legend = t.cards(start), t.say("legend.moves")
	combat.Table, combat.Legend = t.combatTable()
	s.sections = append(s.sections, board, pieces, t.section(onSetup), t.section(onTurn), moves, combat,
		t.section(onSentences), t.section(onView), t.section(onEnd), t.section(onRepetition), t.section(onConduct))
	s.sections = slices.DeleteFunc(s.sections, func(s section) bool {
		return s.Lines == nil && s.Table == nil && s.Cards == nil
	})
	return s, nil
}

// tellParent returns nil where there is no parent that is a whole game by itself.
func tellParent(c catalog.Catalog, rules *ruleset.Resolved, language string) *teller {
	parent, err := rules.Parent()
	if parent == nil || err != nil {
		return nil
	}
	t, _ := tell(c, parent, language)
	return t
}

// startView is what an onlooker sees before the first action.
func (t *teller) startView() (core.View, error) {
	state, err := t.game.Start(core.Setup{})
	if err != nil {
		return core.View{}, err
	}
	if t.info.Fog && t.spec.Setup.Method == "position" && !t.faceDown() && t.spec.View.Pieces == "all" { // A written start is no secret.
		return state.View(core.Referee)
	}
	return state.View(core.Spectator)
}
