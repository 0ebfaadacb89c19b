package table

import (
	"slices"
	"strings"

	"github.com/qipan-go/qipan/cmd/qipan/internal/roster"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/core/bot"
	"github.com/qipan-go/qipan/core/record"
	"github.com/qipan-go/qipan/internal/textfile"
)

const (
	// Human is the name of a player who is no bot.
	Human = "human"
	// usualBot is the default opponent.
	usualBot = "normal"
)

// A chair is what the table knows about one seat.
type chair struct {
	player string
	// name is a person's own, if they gave one.
	name string
	bot  bot.Player
	// engine takes the place of bot for a player of the roster.
	engine       *arena.Session
	ownMovesOnly bool
	// tunedBot marks an engine that is one of qipan's bots, with settings.
	tunedBot bool
	// score is how the bot last thought that it stood.
	score  *int
	facing int
	// heard counts the events that have been told to this viewer.
	heard int
}

func (c chair) automatic() bool { return c.bot != nil || c.engine != nil }

// PlayerNames lists who can take a seat.
func PlayerNames() []string { return append([]string{Human}, bot.Names()...) }

// PlayerNames also lists the players of the engines file.
func (c Config) PlayerNames() []string {
	names := PlayerNames()
	return append(names, slices.DeleteFunc(c.Roster.Names(), func(name string) bool { return slices.Contains(names, name) })...)
}

// SplitPlayers reads players joined by commas. An engine's path and settings stay as they were typed.
func SplitPlayers(text string) (players []string) {
	for _, player := range roster.Split([]string{strings.ReplaceAll(text, "、", ",")}) {
		if plain := strings.ToLower(textfile.Fold(player)); slices.Contains(PlayerNames(), plain) {
			player = plain
		}
		if player != "" {
			players = append(players, player)
		}
	}
	return players
}

// DefaultPlayers seats a person first, and bots or more people after.
func DefaultPlayers(info *core.Info, onlyPeople bool) []string {
	other := usualBot
	if onlyPeople {
		other = Human
	}
	return append([]string{Human}, slices.Repeat([]string{other}, info.Seats()-1)...)
}

// recordedPlayers takes any name that is no bot's for a person's.
func recordedPlayers(r *record.Record, info *core.Info) []string {
	players := DefaultPlayers(info, true)
	for i, name := range r.Players[:min(len(r.Players), len(players))] {
		if slices.Contains(bot.Names(), name) {
			players[i] = name
		}
	}
	return players
}

func (t *Table) seat(c Config, game core.Game, players []string, position string) error {
	t.info = game.Info()
	if len(players) != t.info.Seats() {
		return c.misuse("players.count", "game", t.info.Name, "seats", t.info.Seats(), "got", len(players))
	}
	start, err := game.Start(core.Setup{Position: position})
	if err != nil {
		return err
	}
	arranger, arranges := start.(core.Arranger)
	t.laidOut = arranges && arranger.SettingUp()
	for i, name := range players {
		seat := core.Seat(i + 1)
		chair := &t.chairs[seat]
		chair.player = name
		if side := start.SideOf(seat); side != core.NoSide {
			chair.facing = t.info.Side(side).Facing
		}
		switch {
		case name == Human:
			t.people = append(t.people, seat)
		case !slices.Contains(bot.Names(), name):
			if err := t.seatEngine(c, seat, name); err != nil {
				return err
			}
		default:
			if chair.bot, err = bot.New(name, game, t.seed.Derive("bot", uint64(seat))); err != nil {
				return err
			}
		}
	}
	return nil
}

func (t *Table) isPerson(seat core.Seat) bool { return slices.Contains(t.people, seat) }

// PlayerTitle returns what a player is called in a language.
func PlayerTitle(name, language string) string {
	if !messages.Has("player." + name) {
		return name
	}
	return messages.In(language, "player."+name)
}
