package plugins

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/gametest"
	"github.com/qipan-go/qipan/plugins/internal/wire"
)

const (
	// statePlies is how far a game is examined, and lookAhead how far its printed position is played on beside it.
	statePlies = 200
	lookAhead  = 24
	stateEvery = 8
)

// checkState checks that a printed position holds all of a state: read back, it plays on as the game does.
func checkState(game core.Game, options gametest.Options) error {
	for n := range uint64(cmp.Or(options.Games, 2)) {
		seed := core.SeedOf(options.Seed).Derive("state", n)
		state, err := game.Start(core.Setup{Seed: seed})
		if err != nil {
			return err
		}
		chance, err := hasChance(game, state.Position(), seed)
		for ply, rng := 0, seed.Rand(); err == nil && !chance && ply < statePlies && state.Turn() != 0; ply++ {
			if ply%stateEvery == stateEvery-1 {
				err = playsOnAlike(game, state, seed)
			}
			if err == nil {
				_, err = playOn(state, rng)
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// hasChance reports a game that goes different ways from one position, by different seeds.
func hasChance(game core.Game, position string, seed core.Seed) (bool, error) {
	a, errA := game.Start(core.Setup{Position: position, Seed: seed})
	b, errB := game.Start(core.Setup{Position: position, Seed: seed.Derive("other", 0)})
	if err := cmp.Or(errA, errB); err != nil {
		return false, err
	}
	parted, err := part(a, b, seed.Rand(), statePlies)
	return parted != nil, err
}

func playsOnAlike(game core.Game, state core.State, seed core.Seed) error {
	again, err := game.Start(core.Setup{Position: state.Position(), Seed: seed})
	if err != nil {
		return err
	}
	if !game.Info().Hidden && again.Key() != state.Key() {
		return phrases.Errorf("the position %q loses state: read back, it has another key", state.Position())
	}
	moves, err := part(state.Clone(), again, seed.Rand(), lookAhead)
	if moves != nil {
		return phrases.Errorf("the position %q loses state: read back, it goes another way after %q", state.Position(), strings.Join(moves, " "))
	}
	return err
}

// part plays the same random actions in two states, and returns them if the states come to differ.
func part(a, b core.State, rng *rand.Rand, plies int) (moves []string, err error) {
	// A FEN has no room for the checks that may put the quiet limit off, nor for a move's number in mid-turn.
	limited := func(s core.State) bool { return s.Outcome().Reason == core.QuietLimit }
	board := func(s core.State) string { return strings.Fields(s.Position() + " -")[0] }
	for moves = []string{}; !limited(a) && !limited(b); {
		if board(a) != board(b) || a.Outcome().Reason != b.Outcome().Reason || !slices.Equal(choices(a), choices(b)) {
			return moves, nil
		}
		if a.Turn() == 0 || len(moves) == plies {
			break
		}
		text, err := playOn(a, rng)
		if err != nil {
			return nil, err
		}
		action, err := b.Parse(b.Turn().First(), text)
		if err == nil {
			_, err = b.Play(b.Turn().First(), action)
		}
		if moves = append(moves, text); err != nil {
			return nil, err
		}
	}
	return nil, nil
}

func choices(state core.State) []string {
	return slices.Sorted(slices.Values(wire.Each(state.Legal(state.Turn().First(), nil), state.Format)))
}

// playOn plays a random action, and returns its text.
func playOn(state core.State, rng *rand.Rand) (string, error) {
	seat := state.Turn().First()
	legal := state.Legal(seat, nil)
	if len(legal) == 0 {
		return "", phrases.Errorf("the game goes on, but the seat to move has no action")
	}
	action := legal[rng.IntN(len(legal))]
	text := state.Format(action)
	_, err := state.Play(seat, action)
	return text, err
}
