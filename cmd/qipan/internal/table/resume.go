package table

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/record"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/internal/pasted"
	"github.com/qipan-go/qipan/internal/textfile"
)

// A savedGame is a record and the file that it was read from.
type savedGame struct {
	path   string
	bytes  []byte
	record *record.Record
}

// findSaved returns the game to resume, or nil for a new one.
func (c Config) findSaved() (*savedGame, error) {
	taken := holdsData(c.File) && !c.Overwrite
	switch {
	case c.namesSavedGame():
		if taken && !textfile.Same(c.Game, c.File) {
			return nil, c.misuse("file.taken", "file", c.File)
		}
		saved, err := readSaved(c.Game)
		if errors.Is(err, record.ErrNotRecord) {
			return nil, errors.New(messages.In(c.Style.Language, "file.foreign", "file", c.Game))
		}
		return saved, err
	case !taken:
		return nil, nil
	}
	saved, err := readSaved(c.File)
	if errors.Is(err, record.ErrNotRecord) || errors.Is(err, textfile.ErrTooLarge) {
		return nil, c.misuse("file.taken", "file", c.File)
	}
	return saved, err
}

func (c Config) namesSavedGame() bool {
	info, err := os.Stat(c.Game)
	return err == nil && info.Mode().IsRegular() && !strings.EqualFold(filepath.Ext(c.Game), ".toml") && !slices.Contains(c.Catalog.Names(), c.Game)
}

func readSaved(path string) (*savedGame, error) {
	data, err := textfile.ReadBytes(path, record.MaxSize)
	if err != nil {
		return nil, err
	}
	r, err := record.Decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return &savedGame{path, data, r}, nil
}

func (t *Table) resume(c Config, saved *savedGame) error {
	r := saved.record
	game, err := c.Catalog.Reopen(r.Ruleset, r.Source)
	if err != nil {
		return fmt.Errorf("%s: %w", saved.path, err)
	}
	// The same command resumes the game that it started, however it wrote the position.
	if start, err := pasted.Read(game, core.Setup{Position: c.Position, Seed: r.Seed, Told: r.Told}); err == nil && start.Position == r.Position {
		c.Position = r.Position
	}
	changed, err := c.compare(saved)
	if err != nil {
		return err
	}
	t.seed = r.Seed
	if err := t.reseat(c, game, r); err != nil {
		return err
	}
	if t.match, err = referee.Restore(game, r); err != nil {
		return fmt.Errorf("%s: %w", saved.path, err)
	}
	if c.File == "" || textfile.Same(c.File, saved.path) {
		t.file.path, t.file.written = saved.path, saved.bytes
	}
	notice := "file.resumed"
	switch {
	case t.match.Outcome().Over():
		notice = "file.over"
	case changed:
		notice = "file.own-rules"
	}
	t.notices = append(t.notices, messages.In(c.Style.Language, notice, "file", textfile.Printable(saved.path)))
	return nil
}

// reseat seats the players of a record, or those that are asked for instead, and then writes them into it.
func (t *Table) reseat(c Config, game core.Game, r *record.Record) error {
	players := c.Players
	if len(players) == 0 {
		players = recordedPlayers(r, game.Info())
		if err := c.recallEngines(r, players); err != nil {
			return err
		}
	}
	if err := t.seat(c, game, players, r.Position); err != nil {
		return err
	}
	t.recallNames(r)
	if err := t.name(c); err != nil {
		return err
	}
	if len(c.Players)+len(c.Names) > 0 {
		r.Players, r.Tags = t.seating(r.Tags)
	}
	return nil
}

// compare refuses a saved game that is not the one asked for. It reports a ruleset that has changed or gone since.
func (c Config) compare(saved *savedGame) (changed bool, err error) {
	r, loader := saved.record, c.Catalog.Loader
	name := r.Ruleset
	if c.Game != saved.path {
		name, changed = c.rulesetAgainst(r)
	}
	altered := len(loader.With)+len(loader.Without)+len(loader.Set) > 0
	for _, choice := range []struct {
		name    string
		differs bool
	}{
		{"ruleset", name != r.Ruleset},
		{"rules", altered && (changed || c.Game == saved.path)},
		{"seed", c.Seed != nil && *c.Seed != r.Seed},
		{"position", c.Position != "" && c.Position != r.Position},
		{"clock", c.Clock != record.TimeControl{} && c.Clock != r.Clock},
		{"told", c.Told && !r.Told},
	} {
		if choice.differs {
			return false, c.misuse("file.other-game", "file", saved.path, "difference", messages.Text("differs."+choice.name, "ruleset", r.Ruleset))
		}
	}
	return changed, nil
}

// rulesetAgainst names the ruleset that was asked for, and compares its rules with a record's.
// A ruleset file that has gone or broken cannot say its name, and passes for the record's.
func (c Config) rulesetAgainst(r *record.Record) (name string, changed bool) {
	game, err := c.Catalog.Open(c.Game)
	if err != nil {
		if strings.EqualFold(filepath.Ext(c.Game), ".toml") && !slices.Contains(c.Catalog.Names(), r.Ruleset) {
			return r.Ruleset, true
		}
		return strings.TrimSuffix(filepath.Base(c.Game), ".toml"), true
	}
	return game.Info().Name, rulesOf(game) != r.Source.Rules
}

func rulesOf(game core.Game) string {
	if sourced, ok := game.(core.Sourced); ok {
		return sourced.Source().Rules
	}
	return ""
}

func holdsData(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular() && info.Size() > 0
}
