package records

import (
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/record"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/games/tree"
	"github.com/qipan-go/qipan/internal/phase"
)

// commentTag holds a game's opening comment in a native record.
const commentTag = "Comment"

// spelled returns the game as a tree whose moves are written anew, without the tags that described the old file.
func (c *conversion) spelled(spell func(core.State, core.Action) string) (game *tree.Game, err error) {
	w := &walker{reading: c.reading, spell: spell}
	if c.tree != nil {
		game = &tree.Game{Position: w.position, Result: c.tree.Result, Comment: c.tree.Comment, Moves: c.tree.Moves.Clone()}
	} else if game, err = c.matchTree(); err != nil {
		return nil, err
	}
	game.Tags, w.position = facts(c.Tags), game.Position
	if game.Result == "" {
		game.Result = c.treeResult()
	}
	state, err := w.start()
	if err != nil {
		return nil, err
	}
	if game.Position != "" {
		game.Position = state.Position()
	}
	// A match may hold what no list of moves can, such as a lost turn or a throw of dice.
	if _, fault := w.walk(state, game.Moves, 1, true); fault != nil || state.Position() != c.Position {
		return nil, damage("convert.no-list", "name", c.Rules.Info().Name)
	}
	if w.astray != nil {
		c.lose("lost.astray", "count", w.strays, "first", w.astray.Message)
	}
	return game, nil
}

func facts(tags tree.Tags) tree.Tags {
	return slices.DeleteFunc(slices.Clone(tags), func(tag tree.Tag) bool {
		return slices.Contains([]string{"Game", "Format", "Variant", "SetUp", commentTag}, tag.Name)
	})
}

func (g *Game) treeResult() tree.Result {
	switch sides := g.Rules.Info().Sides; g.Result {
	case core.Draw:
		return tree.Drawn
	case sides[0].Name:
		return tree.FirstWins
	case sides[len(sides)-1].Name:
		return tree.SecondWins
	}
	return ""
}

// matchTree returns the actions that stand in a match of two, from the end of any set-up.
func (c *conversion) matchTree() (*tree.Game, error) {
	info, r := c.Rules.Info(), c.match.Record()
	if info.Seats() != 2 || c.Format == JGS {
		return nil, damage("convert.no-list", "name", info.Name)
	}
	start, _, err := afterSetUp(c.Rules, r)
	if err != nil {
		return nil, err
	}
	game := &tree.Game{Comment: r.Tags[commentTag]}
	if r.Position != "" || info.Hidden || start.Ply() > 0 {
		game.Position = start.State().Position()
	}
	actions, _ := standing(c.match)
	for _, event := range actions[min(start.Ply(), len(actions)):] {
		move := tree.Move{Text: event.Action}
		move.Annotate().Comment = r.Entries[event.Number-1].Note
		game.Moves = append(game.Moves, move)
	}
	c.loseEntries(r)
	return game, nil
}

func (c *conversion) loseEntries(r *record.Record) {
	if r.Clock != (record.TimeControl{}) {
		c.lose("lost.clock")
	}
	if r.Commitment != "" {
		c.lose("lost.commitment")
	}
	var kinds []string
	for _, entry := range r.Entries {
		if entry.Type != "" && entry.Note != resultNote && !slices.Contains(kinds, entry.Type) {
			kinds = append(kinds, entry.Type)
		}
	}
	if len(kinds) > 0 {
		c.lose("lost.events", "events", strings.Join(kinds, ", "))
	}
}

// afterSetUp returns a record's match as it stood when play began, and how many entries that took.
func afterSetUp(game core.Game, r *record.Record) (match *referee.Match, entries int, err error) {
	match, err = restoreTo(game, r, 0)
	for ; err == nil && entries < len(r.Entries) && phase.SettingUp(match.State()); entries++ {
		err = match.Replay(r.Entries[entries])
	}
	return match, entries, err
}

// A census counts what a tree holds beside its main line.
type census struct {
	variations, marks, before int
	// reserved reports a comment that holds what DhtmlXQ would read as its own code.
	reserved bool
}

func survey(game *tree.Game) (c census) {
	reserved := func(text string) bool {
		return strings.Contains(text, "||") || strings.Contains(text, "[DhtmlXQ") || strings.Contains(text, "[/DhtmlXQ")
	}
	c.reserved = reserved(game.Comment)
	game.Moves.EachNotes(func(notes *tree.Notes) {
		c.variations, c.marks, c.before = c.variations+len(notes.Variations), c.marks+len(notes.Marks), c.before+len(notes.Before)
		c.reserved = c.reserved || reserved(notes.Comment) || reserved(notes.Before)
	})
	return c
}
