package arena

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/arena/stats"
	"github.com/qipan-go/qipan/core/record"
)

// MaxEntrants is the most players that a tournament takes.
const MaxEntrants = 32

// A Tournament is a match between two entrants, or a round robin among more.
type Tournament struct {
	Game     core.Game
	Entrants []Entrant
	// Games is how many games each group of entrants plays. In a round robin it is rounded up to whole deals.
	Games int
	// Gauntlet leaves out the games without the first entrant.
	Gauntlet bool
	// Seed decides the deals, the random plies and the bots' choices.
	Seed uint64
	// Openings are used in turn, one for each deal, and each is followed by RandomPlies random actions.
	Openings    []Opening
	RandomPlies int

	Clock record.TimeControl
	// Margin is how far a player may overstep its clock without losing.
	Margin       time.Duration
	Adjudication Adjudication
	// SPRT ends a match of two as soon as it is decided.
	SPRT *stats.SPRT
	// MaxPlies is [DefaultMaxPlies] and Threads the number of cores, unless they are set.
	MaxPlies, Threads int

	// Records is a folder that keeps every game. Resume goes on from the games in it.
	Records string
	Resume  bool
	// Logs is a folder for what was said to and by engines, one file a game.
	Logs string
	// Language is that of the notes in the records, and so of a [Forfeit]'s detail. It is English unless set.
	Language string
	// Progress is told of each game and the standings after it, by one goroutine at a time.
	Progress func(Result, *Standings)

	plan schedule
}

// Run plays the tournament. If ctx ends early, it drops the unfinished games and returns the standings so far.
func (t Tournament) Run(ctx context.Context) (*Standings, error) {
	t.MaxPlies = cmp.Or(t.MaxPlies, DefaultMaxPlies)
	if err := t.check(); err != nil {
		return nil, err
	}
	t.plan = newSchedule(t.Game.Info(), len(t.Entrants), t.Games, t.Gauntlet)
	board := newScoreboard(&t)
	played, err := t.openArchive()
	if err != nil {
		return nil, err
	}
	for _, result := range played {
		board.add(result)
	}
	if !board.decided() {
		err = t.playRest(ctx, played, board)
	}
	if err != nil {
		return nil, err
	}
	return board.standings(), nil
}

func (t *Tournament) playRest(ctx context.Context, played map[int]Result, board *scoreboard) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var mu sync.Mutex
	report := func(result Result) {
		mu.Lock()
		defer mu.Unlock()
		if board.decided() {
			return
		}
		if board.add(result); t.Progress != nil {
			t.Progress(result, board.standings())
		}
		if board.decided() {
			stop()
		}
	}
	return share(ctx, t.plan.games, t.Threads, func(ctx context.Context, next func() (int, bool)) error {
		players := &bench{entrants: t.Entrants}
		defer players.clear()
		for game, ok := next(); ok; game, ok = next() {
			if _, done := played[game]; done {
				continue
			}
			finished, err := t.play(ctx, game, players)
			if err == nil {
				err = t.keep(game, finished)
			}
			if err != nil {
				return phrases.Errorf("game %d: %w", game+1, err)
			}
			report(t.resultOf(game, finished))
		}
		return nil
	})
}

// names lists who sits in each seat of a game.
func (t *Tournament) names(game int) []string {
	var names []string
	for _, entrant := range t.plan.lineup(game) {
		names = append(names, t.Entrants[entrant].Name)
	}
	return names
}

func (t *Tournament) check() error {
	info := t.Game.Info()
	_, teams := teamsOf(info)
	switch {
	case len(t.Entrants) < 2 || len(t.Entrants) > MaxEntrants:
		return Unfit("a match takes 2 to %d players", MaxEntrants)
	case teams < 2:
		return Unfit("%s has no opposing sides", info.Name)
	case t.SPRT != nil && len(t.Entrants) != 2:
		return Unfit("a sequential test compares two players")
	case t.Adjudication != Adjudication{} && info.Seats() != 2:
		return Unfit("only games of two seats can be adjudicated by score")
	case t.Resume && t.Records == "":
		return Unfit("there is no folder of records to resume from")
	}
	for i, entrant := range t.Entrants {
		if slices.ContainsFunc(t.Entrants[:i], func(other Entrant) bool { return other.Name == entrant.Name }) {
			return Unfit("two players are named %q", entrant.Name)
		}
	}
	if t.SPRT != nil {
		if err := t.SPRT.Check(); err != nil {
			return Unfit("sequential test: %w", err)
		}
	}
	return t.checkOpenings()
}
