package table

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/core/bot"
	"github.com/qipan-go/qipan/core/record"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/internal/message"
)

// longestFarewell is how long an engine has to hear of the end of its game.
const longestFarewell = 2 * time.Second

// programTag marks, as in PGN, a seat that an engine played. A record names the engine, and never its program.
const programTag = "program"

func typeTag(seat core.Seat) string { return fmt.Sprint("Player", int(seat), "Type") }

// seatEngine seats a player of the roster: an engine, or a bot with settings.
func (t *Table) seatEngine(c Config, seat core.Seat, player string) error {
	entrants, err := c.Roster.Entrants([]string{player})
	if err != nil {
		if !slices.Contains(c.Roster.Names(), player) && isWord(player) {
			return c.misuse("players.unknown", "name", player, "names", strings.Join(c.PlayerNames(), ", "))
		}
		return UsageError(message.Tell(err, c.Style.Language))
	}
	chair, entrant := &t.chairs[seat], entrants[0]
	chair.player, chair.ownMovesOnly, chair.tunedBot = entrant.Name, entrant.OwnMovesOnly, c.Roster.IsBot(player)
	chair.engine = arena.NewSession(entrant, t.seed.Derive("bot", uint64(seat)))
	return nil
}

func isWord(text string) bool {
	return !slices.ContainsFunc([]rune(text), func(r rune) bool { return !isPlain(r) })
}

// startEngines finds out at once whether each can play this game. No clock runs meanwhile.
func (t *Table) startEngines(c Config) (err error) {
	if t.match.Turn() == 0 || !slices.ContainsFunc(t.chairs[:], func(c chair) bool { return c.engine != nil }) {
		return nil
	}
	before := t.match.Record()
	for i, chair := range t.chairs {
		if chair.engine == nil {
			continue
		}
		if chair.ownMovesOnly && t.match.Ply() > 0 {
			return c.misuse("engine.no-resume", "name", chair.player)
		}
		request, err := arena.NewRequest(t.match, core.Seat(i))
		if err == nil {
			err = chair.engine.Prepare(cmp.Or(c.Context, context.Background()), request)
		}
		if err != nil {
			key := "engine.no-start"
			if chair.tunedBot {
				key = "bot.no-start"
			}
			text := messages.In(c.Style.Language, key, "name", chair.player, "cause", message.Tell(err, c.Style.Language))
			if errors.Is(err, arena.ErrUnfit) {
				return UsageError(text)
			}
			return errors.New(text)
		}
	}
	if before.Clock != (record.TimeControl{}) {
		t.match, err = referee.Restore(t.match.Game(), before)
	}
	return err
}

func (t *Table) askEngine(seat core.Seat) func(context.Context) Choice {
	session := t.chairs[seat].engine
	request, err := arena.NewRequest(t.match, seat)
	return func(ctx context.Context) Choice {
		choice := Choice{seat: seat, events: request.View.Events, err: err}
		if err != nil {
			return choice
		}
		var answer arena.Choice
		answer, choice.err = session.Choose(ctx, request)
		choice.action, choice.score, choice.resigns = answer.Action, answer.Score, answer.Resign
		return choice
	}
}

func (t *Table) stopEngines() {
	ctx, cancel := context.WithTimeout(context.Background(), longestFarewell)
	defer cancel()
	for i, chair := range t.chairs {
		if chair.engine == nil {
			continue
		}
		if t.match != nil {
			if request, err := arena.NewRequest(t.match, core.Seat(i)); err == nil {
				chair.engine.Finish(ctx, request)
			}
		}
		chair.engine.Close()
	}
}

// mayTakeBack refuses what an engine at the table could not be told.
func (t *Table) mayTakeBack() error {
	for _, chair := range t.chairs {
		if chair.ownMovesOnly {
			return refusal("engine.no-takeback", "name", chair.player)
		}
	}
	return nil
}

// seating returns the players' names for a record, and its tags with those that mark the engines.
func (t *Table) seating(tags map[string]string) (names []string, _ map[string]string) {
	for i, chair := range t.chairs[1 : 1+t.info.Seats()] {
		names = append(names, cmp.Or(chair.name, chair.player))
		if delete(tags, typeTag(core.Seat(i+1))); chair.engine != nil && !slices.Contains(bot.Names(), chair.player) {
			if tags == nil {
				tags = map[string]string{}
			}
			tags[typeTag(core.Seat(i+1))] = programTag
		}
	}
	return names, tags
}

// recallEngines puts back the engines of a saved game, each of which the user's own file must name.
func (c Config) recallEngines(r *record.Record, players []string) error {
	for i, name := range r.Players[:min(len(r.Players), len(players))] {
		if r.Tags[typeTag(core.Seat(i+1))] != programTag || r.Outcome.Over() {
			continue
		}
		if !slices.Contains(c.Roster.Names(), name) {
			return c.misuse("engine.unnamed", "name", name, "seat", i+1)
		}
		players[i] = name
	}
	return nil
}
