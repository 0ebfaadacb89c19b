package gametest

import (
	"encoding/json"
	"math/rand/v2"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/internal/message"
)

// A trial is one random game of one check.
type trial struct {
	Options
	game core.Game
	info *core.Info
	seed core.Seed
	rng  *rand.Rand
}

func pick[T any](rng *rand.Rand, list []T) T { return list[rng.IntN(len(list))] }

// walk plays a random game, and visits about one state in every, and always the first and the last.
func (t *trial) walk(every int, visit func(core.State) error) error {
	state, err := t.game.Start(core.Setup{Seed: t.seed})
	if err != nil {
		return phrases.Errorf("the game does not start: %w", err)
	}
	for ply := 0; ; ply++ {
		last := ply == t.Plies || state.Turn() == 0
		if ply == 0 || last || t.rng.IntN(every) == 0 {
			err = visit(state)
		}
		if err == nil && !last {
			err = t.step(state)
		}
		if err != nil {
			return phrases.Errorf("at %q: %w", state.Position(), err)
		}
		if last {
			return nil
		}
	}
}

// choose returns a random action of a random seat among those that may act.
func (t *trial) choose(turn core.Seats, legal func(core.Seat, []core.Action) []core.Action) (core.Seat, core.Action, error) {
	seat := pick(t.rng, turn.List())
	actions := legal(seat, nil)
	if len(actions) == 0 {
		return 0, 0, phrases.Errorf("seat %d is to act and has no action, but the game is not over", seat)
	}
	return seat, pick(t.rng, actions), nil
}

func (t *trial) step(state core.State) error {
	seat, action, err := t.choose(state.Turn(), state.Legal)
	if err != nil {
		return err
	}
	if _, err := state.Play(seat, action); err != nil {
		return phrases.Errorf("the listed action %s is refused: %w", state.Format(action), err)
	}
	return nil
}

// viewers lists the spectator and the seats.
func (t *trial) viewers() []core.Seat {
	return []core.Seat{core.Spectator, 1, 2, 3, 4}[:t.info.Seats()+1]
}

// listed returns the seat's actions as sorted text.
func listed(state core.State, seat core.Seat) []string {
	var texts []string
	for _, action := range state.Legal(seat, nil) {
		texts = append(texts, state.Format(action))
	}
	slices.Sort(texts)
	return texts
}

// A likeness is what must be equal in two states that are the same.
type likeness struct {
	Position string
	Key      uint64
	Turn     core.Seats
	Legal    []string
	Outcome  core.Outcome
}

func likenessOf(state core.State) likeness {
	return likeness{state.Position(), state.Key(), state.Turn(), listed(state, state.Turn().First()), state.Outcome()}
}

// same compares two values as JSON, and shows where they part.
func same(what message.Phrase, want, got any) error {
	a, err := json.Marshal(want)
	if err != nil {
		return err
	}
	b, err := json.Marshal(got)
	if err != nil || slices.Equal(a, b) {
		return err
	}
	at := 0
	for at < min(len(a), len(b)) && a[at] == b[at] {
		at++
	}
	around := func(text []byte) []byte { return text[max(at-60, 0):min(at+60, len(text))] }
	return phrases.Errorf("%s: %s differs from %s", what, around(b), around(a))
}
