package rulesheet

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/catalog"
	"github.com/qipan-go/qipan/core/diagram"
	"github.com/qipan-go/qipan/core/ruleset"
)

// A Content is a sheet as data, for a program that lays it out itself. All but its diagrams is plain text.
type Content struct {
	Language string `json:"language"`
	Title    string `json:"title"`
	Summary  string `json:"summary,omitempty"`
	// Parent is the title of the ruleset that this one changes, and Differences the sentences that tell the two apart.
	Parent      string    `json:"parent,omitempty"`
	Differences []string  `json:"differences"`
	Sections    []Section `json:"sections"`
}

// A Section is a heading and what stands under it, in this order. Any part may be missing.
type Section struct {
	// Name is the same in every language, such as "moves". A card has none.
	Name    string   `json:"name,omitempty"`
	Heading string   `json:"heading"`
	Lines   []string `json:"lines,omitempty"`
	// Diagram is an SVG document.
	Diagram string `json:"diagram,omitempty"`
	// Table has headings in its first row and its first column.
	Table [][]string `json:"table,omitempty"`
	// Legend explains the table, or the diagrams of the cards.
	Legend string `json:"legend,omitempty"`
	// Cards tell how each piece moves.
	Cards []Section `json:"cards,omitempty"`
}

// Content returns the sheet as data.
func (s *Sheet) Content() Content {
	c := Content{Language: s.language, Title: s.title, Summary: s.summary, Parent: s.parent, Differences: []string{}, Sections: []Section{}}
	for _, part := range s.sections {
		if part.Name == onDifferences {
			if part.Lines[0] != messages.In(s.language, "difference.none") {
				c.Differences = part.Lines
			}
			continue
		}
		section := Section{Name: part.Name, Heading: part.Heading, Lines: part.Lines, Diagram: part.Figure.svg(), Legend: part.Legend}
		if part.Table != nil {
			section.Table = part.Table.Rows
		}
		for _, card := range part.Cards {
			section.Cards = append(section.Cards, Section{Heading: card.Heading, Lines: card.Lines, Diagram: card.Figure.svg()})
		}
		c.Sections = append(c.Sections, section)
	}
	return c
}

func (f *figure) svg() string {
	if f == nil {
		return ""
	}
	return diagram.SVG(f.info, f.view, f.options)
}

// ForGame writes the sheet of a game that is open already, such as a stored match's. A game does not remember what it
// extended, so parent names the ruleset of the catalogue to tell it from; see [ParentOf]. Without one, or if the catalogue
// no longer has it, there are no differences. The sheet of a game that is a plugin has only its title and summary.
func ForGame(c catalog.Catalog, game core.Game, parent, language string) (*Sheet, error) {
	language, _ = core.Language(language)
	sourced, ok := game.(core.Sourced)
	if !ok || sourced.Source().Rules == "" {
		info := game.Info()
		return &Sheet{language: language, title: diagram.Plain(info.Title.In(language)), summary: diagram.Plain(info.Summary.In(language))}, nil
	}
	c.Loader = c.Loader.Unchanged()
	c.Loader.NoFiles = true
	rules, err := c.Loader.LoadBytes("the game's rules", []byte(sourced.Source().Rules))
	if err != nil {
		return nil, err
	}
	var told *teller
	if resolved, err := c.Resolve(parent); err == nil {
		told, _ = tell(c, resolved, language)
	}
	return write(c, rules, told, language)
}

// ParentOf names the nearest ruleset of the catalogue that some rules change, or nothing if they stand alone.
func ParentOf(rules *ruleset.Resolved) string {
	for {
		parent, err := rules.Parent()
		switch {
		case parent == nil || err != nil:
			return ""
		case parent.Origin != ruleset.OriginFile:
			return rules.Extends
		}
		rules = parent
	}
}
