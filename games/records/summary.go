package records

import (
	"cmp"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/games/tree"
	"github.com/qipan-go/qipan/internal/textfile"
)

// A Heading says who played a game, where and when, in the file's own words.
type Heading struct {
	// Players has a name for each seat, which is empty where the file gives none.
	Players []string `json:"players,omitempty"`
	Title   string   `json:"title,omitempty"`
	Event   string   `json:"event,omitempty"`
	Round   string   `json:"round,omitempty"`
	Date    string   `json:"date,omitempty"`
}

// headingOf takes a game whose rules are not known for one of two players.
func headingOf(tags tree.Tags, rules core.Game) Heading {
	get := func(name string) string {
		value := tags.Get(name)
		if strings.Trim(value, "?.-") == "" { // As PGN says that it does not know.
			return ""
		}
		return value
	}
	h := Heading{Title: get("Title"), Event: get("Event"), Round: get("Round"), Date: get("Date")}
	h.Players = []string{cmp.Or(get("Red"), get("White")), get("Black")}
	if rules != nil && (rules.Info().Seats() != 2 || slices.Max(h.Players) == "") {
		h.Players = make([]string, rules.Info().Seats())
		for seat := range h.Players {
			h.Players[seat] = get(playerTag(rules.Info(), seat))
		}
	}
	if slices.Max(h.Players) == "" {
		h.Players = nil
	}
	return h
}

// A Summary is a game's line in the list of a collection.
type Summary struct {
	// Game counts a file's games from 1.
	Game int `json:"game"`
	Heading
	// Plies and Result are what the file says, unchecked. A result is spelled as in PGN where two played.
	Plies  int    `json:"plies"`
	Result string `json:"result,omitempty"`
	// Damaged reports that the game could not be read to its end.
	Damaged bool `json:"damaged,omitempty"`

	tags tree.Tags
}

// Summary describes an entry. It plays no move of a format that can hold many games, so it is quick.
func (c *Checker) Summary(entry Entry) Summary {
	s := Summary{Game: entry.Number}
	if game := entry.tree; game != nil {
		s.Heading, s.tags, s.Plies, s.Result, s.Damaged = headingOf(game.Tags, nil), game.Tags, len(game.Moves), string(game.Result), entry.err != nil
		return s
	}
	g := c.Check(entry)
	s.Heading, s.tags, s.Plies, s.Damaged = headingOf(g.Tags, g.Rules), g.Tags, g.Plies, g.Fault != nil
	if g.Rules != nil && g.Rules.Info().Seats() == 2 {
		s.Result = string(g.treeResult())
	}
	if s.Result == "" && g.Result != core.Ongoing {
		s.Result = g.Result
	}
	return s
}

// Matches reports that each word of a search is the game's result or is within one of its tags, whatever the case and
// the width of its letters. A word such as red:胡荣华 looks only in the tag of that name.
func (s Summary) Matches(search string) bool {
	for word := range strings.FieldsSeq(folded(search)) {
		name, value, named := strings.Cut(word, ":")
		holds := func(tag tree.Tag) bool {
			text := folded(tag.Value)
			return strings.Contains(text, word) || named && strings.EqualFold(tag.Name, name) && strings.Contains(text, value)
		}
		// A date such as 2001-05-02 holds 1-0, so a result is looked for nowhere else.
		if result, isResult := tree.ParseResult(strings.TrimPrefix(word, "result:")); isResult {
			if string(result) != s.Result {
				return false
			}
		} else if !slices.ContainsFunc(s.tags, holds) {
			return false
		}
	}
	return true
}

func folded(text string) string { return strings.ToLower(textfile.Fold(text)) }
