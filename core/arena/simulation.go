package arena

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/record"
	"github.com/qipan-go/qipan/internal/pasted"
)

const (
	// DefaultMaxPlies stops a game that its rules never end.
	DefaultMaxPlies = 10_000
	// PlyCap is the reason given for a game that was stopped so. It counts as a draw.
	PlyCap = "ply-cap"
)

const randomBot = "random"

// A Simulation plays many games between bots that keep their seats.
type Simulation struct {
	Games int
	// Seed decides every count; the number of threads decides none.
	Seed core.Seed
	// Players names one bot for each seat, or one for all. Without any, play is random.
	Players []string
	// Tunings, if set, holds for each game of Run a tuning for each of Players.
	Tunings [][]Tuning
	// Position replaces the game's own start.
	Position string
	// MaxPlies is [DefaultMaxPlies] and Threads the number of cores, unless they are set.
	MaxPlies, Threads int
	// Language is that of the notes in the records. It is English unless set.
	Language string
	// Progress is told after each game how many are done, by one goroutine at a time.
	Progress func(done, total int)
	// Record, if set, is given each finished game, by several goroutines at once. The ruleset is an index into those
	// of Run, and the number counts its games from 0. An error stops the simulation.
	Record func(ruleset, number int, game *record.Record) error
}

// Run returns the balance of each game. They take turns, so if ctx ends early, all have a result so far.
func (s Simulation) Run(ctx context.Context, games ...core.Game) ([]*Balance, error) {
	s.MaxPlies = cmp.Or(s.MaxPlies, DefaultMaxPlies)
	balances := make([]*Balance, len(games))
	seated := make([][]seatedBot, len(games))
	for i, game := range games {
		players, err := s.seat(i, game)
		if err != nil {
			return nil, err
		}
		seated[i], balances[i] = players, newBalance(game, players, s.MaxPlies)
	}
	var mu sync.Mutex
	began, done, total := time.Now(), 0, s.Games*len(games)
	err := share(ctx, total, s.Threads, func(ctx context.Context, next func() (int, bool)) error {
		tables := make([]*playout, len(games))
		for i := range tables {
			tables[i] = newPlayout(&s)
		}
		for job, ok := next(); ok; job, ok = next() {
			number, balance, since := job/len(games), balances[job%len(games)], time.Since(began)
			table := tables[job%len(games)]
			outcome, plies, err := table.play(ctx, games[job%len(games)], seated[job%len(games)], number)
			if err == nil && s.Record != nil {
				err = table.record(job%len(games), number, balance.Players)
			}
			if err != nil {
				return phrases.Errorf("game %d of %s: %w", number+1, balance.Ruleset, err)
			}
			mu.Lock()
			balance.add(outcome, plies, time.Since(began)-since)
			if done++; s.Progress != nil {
				s.Progress(done, total)
			}
			mu.Unlock()
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	summarise(balances, s.Games, time.Since(began))
	return balances, nil
}

// seat gives the bot in each seat, and finds out early what would spoil every game.
func (s Simulation) seat(ruleset int, game core.Game) ([]seatedBot, error) {
	if s.Tunings != nil && (ruleset >= len(s.Tunings) || len(s.Tunings[ruleset]) != len(s.Players)) {
		return nil, Unfit("%s needs one tuning for each player", game.Info().Name)
	}
	info, players := game.Info(), make([]seatedBot, len(s.Players))
	for i, level := range s.Players {
		if players[i].level = level; s.Tunings != nil {
			players[i].Tuning = s.Tunings[ruleset][i]
		}
	}
	if len(players) == 0 {
		players = []seatedBot{{level: randomBot}}
	}
	if len(players) == 1 {
		players = slices.Repeat(players, info.Seats())
	}
	if len(players) != info.Seats() {
		return nil, Unfit("%s has %d seats, and %d players are named", info.Name, info.Seats(), len(players))
	}
	for _, player := range players {
		if player.level == randomBot {
			if player.Tuning != (Tuning{Name: player.Name}) {
				return nil, Unfit("a random player does not search, and so takes no depth, nodes or weights")
			}
			continue
		}
		if _, err := player.start(game, core.Seed{}); err != nil {
			return nil, Unfit("%w", err)
		}
	}
	start, err := pasted.Reached(game, core.Setup{Position: s.Position, Seed: dealSeed(s.Seed, 0)})
	if err == nil {
		_, err = game.Start(core.Setup{Position: start.Position})
	}
	return players, err
}
