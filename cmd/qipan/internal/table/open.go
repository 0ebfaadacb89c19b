package table

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/qipan-go/qipan/cmd/qipan/internal/roster"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/catalog"
	"github.com/qipan-go/qipan/core/diagram"
	"github.com/qipan-go/qipan/core/record"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/games/sitting"
	"github.com/qipan-go/qipan/internal/message"
	"github.com/qipan-go/qipan/internal/pasted"
)

// A Config says which game to play, and how.
type Config struct {
	Catalog catalog.Catalog
	// Game is a ruleset's name or path, or the path of a saved game.
	Game string
	// Players names [Human], a bot or a player of the Roster for each seat. By default a person plays bots, or people play each other
	// if the game is Told or Scripted.
	Players  []string
	Scripted bool
	Roster   roster.Roster
	// Names has one name for each person, or for each seat. Event names the occasion in a new game's record.
	Names []string
	Event string
	// Context, if it is set, breaks off the wait for an engine to start.
	Context context.Context
	// Seed is nil for a deal that nobody can guess.
	Seed     *core.Seed
	Position string
	Clock    record.TimeControl
	Told     bool
	// Layouts names a layout file for each person in turn.
	Layouts []string
	// Drafting lets people arrange a layout before they hand it in.
	Drafting bool

	// File keeps the game. If it holds this game already, that is resumed, unless Overwrite is set.
	File      string
	Overwrite bool
	// Folder keeps a game that has no File and is not Scripted, and one whose File fails.
	Folder string

	// Style holds the language, the notation and the look of the board.
	Style diagram.Options
}

// A UsageError says why the choices of a [Config] do not go together.
type UsageError string

func (e UsageError) Error() string { return string(e) }

func (c Config) misuse(key string, args ...any) error {
	return UsageError(messages.In(c.Style.Language, key, args...))
}

// Open starts a game or resumes one. It writes over no file that holds anything else.
func Open(c Config) (_ *Table, err error) {
	saved, err := c.findSaved()
	if err != nil {
		return nil, err
	}
	t := &Table{drafting: c.Drafting, file: file{path: c.File, folder: c.Folder}}
	defer func() {
		if err != nil {
			t.stopEngines()
		}
	}()
	if saved == nil {
		err = t.start(c)
	} else {
		err = t.resume(c, saved)
	}
	if err != nil {
		return nil, err
	}
	if t.style, err = sitting.Style(t.info, c.Style); err != nil {
		return nil, UsageError(message.Tell(err, c.Style.Language))
	}
	if err := t.startEngines(c); err != nil {
		return nil, err
	}
	if t.public, err = t.match.View(core.Spectator); err != nil {
		return nil, err
	}
	t.catchUp()
	if err := t.handInLayouts(c); err != nil {
		return nil, err
	}
	t.file.automatic = t.file.path == "" && !c.Scripted && len(t.people) > 0
	if c.File != "" && t.file.written == nil {
		if err := t.file.write(t.match); err != nil {
			return nil, err
		}
		if namesOtherFormat(c.File) {
			t.notices = append(t.notices, t.say("file.native", "file", c.File))
		}
	}
	if err := t.answerOffer(); err != nil {
		return nil, err
	}
	if err := t.settle(); err != nil {
		return nil, err
	}
	return t, nil
}

func (t *Table) start(c Config) error {
	game, err := c.Catalog.Open(c.Game)
	if err != nil {
		return err
	}
	t.seed = *cmp.Or(c.Seed, new(core.NewSeed()))
	players := slices.Clone(c.Players)
	if len(players) == 0 {
		players = DefaultPlayers(game.Info(), c.Told || c.Scripted)
	}
	start, err := pasted.Read(game, core.Setup{Position: c.Position, Seed: t.seed, Told: c.Told})
	if err != nil {
		return err
	}
	if err := t.seat(c, game, players, start.Position); err != nil {
		return err
	}
	if err := t.name(c); err != nil {
		return err
	}
	players, tags := t.seating(map[string]string{"Date": record.Date(time.Now())})
	if c.Event != "" {
		tags["Event"] = c.Event
	}
	options := []referee.Option{
		referee.WithSeed(t.seed), referee.WithPosition(start.Position), referee.WithClock(c.Clock), referee.WithPlayers(players...),
		referee.WithTags(tags),
	}
	if c.Told {
		options = append(options, referee.Told())
	}
	if t.match, err = referee.New(game, options...); err != nil {
		return err
	}
	if start.Note != nil {
		t.notices = append(t.notices, start.Note.In(c.Style.Language))
	}
	return start.Play(func(move string) error { return t.match.Replay(record.Entry{Action: move}) })
}
