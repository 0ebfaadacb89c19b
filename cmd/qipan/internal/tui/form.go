package tui

import (
	"cmp"
	"slices"

	"github.com/qipan-go/qipan/cmd/qipan/internal/table"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/diagram"
	"github.com/qipan-go/qipan/core/record"
)

// A form holds the choices for one game. Its first row starts the game.
type form struct {
	base table.Config
	// game has the mixins that are switched on.
	game core.Game
	rows []row
}

// A row is one choice among values, each with its label. One without labels is a switch.
type row struct {
	title, summary string
	values, labels []string
	chosen         int
	apply          func(config *table.Config, value string)
}

func newForm(s *screen, base table.Config, game core.Game) *form {
	f := &form{base: base, game: game, rows: []row{{title: s.say("start"), summary: game.Info().Summary.In(s.language)}}}
	players := base.Players
	if f.base.Players = nil; len(players) != game.Info().Seats() {
		players = table.DefaultPlayers(game.Info(), base.Told)
	}
	view, _ := opening(game) // Without a view the seats go by their numbers.
	for i, player := range players {
		f.rows = append(f.rows, playerRow(s, diagram.SeatName(game.Info(), view.Sides, core.Seat(i+1), s.language), player, base.PlayerNames()))
	}
	if base.Clock == (record.TimeControl{}) {
		f.rows = append(f.rows, clockRow(s))
	}
	f.rows = append(f.rows, f.mixinRows(s)...)
	return f
}

// opening returns what a spectator sees of a game's start.
func opening(game core.Game) (core.View, error) {
	state, err := game.Start(core.Setup{})
	if err != nil {
		return core.View{}, err
	}
	return state.View(core.Spectator)
}

func playerRow(s *screen, seat, player string, names []string) row {
	if !slices.Contains(names, player) { // An engine that the command line gave.
		names = append(names, player)
	}
	r := row{title: seat, summary: s.say("about-players"), values: names}
	r.chosen = max(slices.Index(r.values, player), 0)
	for _, name := range r.values {
		r.labels = append(r.labels, table.PlayerTitle(name, s.language))
	}
	r.apply = func(config *table.Config, name string) { config.Players = append(config.Players, name) }
	return r
}

func clockRow(s *screen) row {
	r := row{title: s.say("clock"), summary: s.say("about-clock"), values: []string{"", "3m+2s", "5m+3s", "10m+5s", "30m+10s", "move=30s"}}
	r.labels = append([]string{s.say("none")}, r.values[1:]...)
	r.apply = func(config *table.Config, clock string) {
		config.Clock, _ = record.ParseTimeControl(clock) // Each of the values is sound.
	}
	return r
}

// mixinRows offers each mixin that the catalogue accepts for the game, and that changes it.
func (f *form) mixinRows(s *screen) (rows []row) {
	plain, err := f.base.Catalog.Resolve(f.base.Game)
	if err != nil {
		return nil // A plugin has no ruleset to change.
	}
	for _, mixin := range f.base.Catalog.Loader.Mixins() {
		r := row{
			title: cmp.Or(mixin.Title.In(s.language), mixin.Name), summary: mixin.Summary.In(s.language),
			values: []string{"", mixin.Name}, apply: addMixin,
		}
		trial := f.base
		addMixin(&trial, mixin.Name)
		if mixed, err := trial.Catalog.Resolve(trial.Game); err == nil && mixed.TOML() != plain.TOML() {
			rows = append(rows, r)
		}
	}
	return rows
}

func addMixin(config *table.Config, name string) {
	if loader := &config.Catalog.Loader; name != "" {
		loader.With = append(slices.Clip(loader.With), name)
	}
}

func (f *form) config() table.Config {
	config := f.base
	for _, r := range f.rows[1:] {
		r.apply(&config, r.values[r.chosen])
	}
	return config
}

// turn goes to a row's next or previous value, unless the rules would then contradict each other.
func (f *form) turn(index, way int) error {
	r := &f.rows[index]
	before := r.chosen
	r.chosen = (r.chosen + way + len(r.values)) % len(r.values)
	config := f.config()
	game, err := config.Catalog.Open(config.Game)
	if err != nil {
		r.chosen = before
		return err
	}
	f.game = game
	return nil
}
