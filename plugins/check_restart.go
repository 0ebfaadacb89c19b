package plugins

import (
	"reflect"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/referee"
)

const (
	restartPlies = 24
	restartEvery = 8
)

// checkRestart checks that the state travels with the calls: a game goes the same way when its process is replaced as it goes on.
func checkRestart(game core.Game, seed core.Seed, restart func()) error {
	calm, err := watch(game, seed, func() {})
	if err != nil {
		return err
	}
	disturbed, err := watch(game, seed, restart)
	if err != nil {
		return phrases.Errorf("in a new process: %w", err)
	}
	for ply := range calm {
		if ply >= len(disturbed) || !reflect.DeepEqual(calm[ply], disturbed[ply]) {
			return phrases.Errorf("after %d plies the game went another way in a new process: the plugin remembers something between calls", ply)
		}
	}
	return nil
}

// A moment is what the referee sees of one ply.
type moment struct {
	view   core.View
	events []core.Event
}

// watch plays the start of a random game.
func watch(game core.Game, seed core.Seed, interrupt func()) (moments []moment, err error) {
	match, err := referee.New(game, referee.WithSeed(seed))
	for rng := seed.Rand(); err == nil && match.Turn() != 0 && len(moments) < restartPlies; {
		if len(moments)%restartEvery == 1 {
			interrupt()
		}
		var now moment
		if now.view, err = match.View(core.Referee); err == nil && len(now.view.Legal) > 0 {
			now.events, err = match.Play(now.view.Turn[0], now.view.Legal[rng.IntN(len(now.view.Legal))])
		}
		moments = append(moments, now)
	}
	return moments, err
}
