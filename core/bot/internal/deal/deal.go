// Package deal turns a view into states to search: each agrees with the view, and none is the truth.
//
// It imports core, gameinfo and the engine's parts.
package deal

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/internal/pace"
)

// ErrCannot says that the game offers no way from a view to a state that can be searched.
var ErrCannot = phrases.Errorf("the game cannot deal a state from a view")

// dealingWork bounds the steps of dealing.
const dealingWork = 10 * core.PlyWork

// Deals are states that a seat cannot tell apart, with that seat to act.
type Deals struct {
	States []core.Searcher
	// Cost is about how many times dearer a step is than in a state that steps in place.
	Cost    int
	actions [][]core.Action
	places  []int
	meters  []core.Meter
}

// One deals a state that agrees with the view.
func One(game core.Game, view core.View, rng *rand.Rand) (core.State, error) {
	// Past a draw that nobody claimed, only a fresh start can be told to play on.
	unclaimed := view.Outcome.Claim != ""
	if sampler, ok := game.(core.Sampler); ok && (!unclaimed || !Open(view)) {
		state, err := sampler.Sample(view, rng)
		if !errors.Is(err, errors.ErrUnsupported) {
			return state, err
		}
	}
	if !Open(view) {
		return nil, ErrCannot
	}
	state, err := game.Start(core.Setup{Position: view.Position, Seed: core.SeedOf(rng.Uint64()), Unclaimed: unclaimed})
	if _, malformed := errors.AsType[*core.PositionError](err); malformed {
		return nil, ErrCannot
	}
	return state, err
}

// Open reports whether the view shows every piece that is still in play.
func Open(view core.View) bool {
	return view.Pile == 0 && view.Fog == nil && !slices.ContainsFunc(view.Pieces, func(p core.Piece) bool { return p.Kind == "" || p.Side == "" })
}

// Many deals up to count states, and finds the given actions in each. It deals one if nothing is unknown.
func Many(ctx context.Context, game core.Game, view core.View, actions []string, count int, rng *rand.Rand) (*Deals, error) {
	if Open(view) && (len(view.Pieces) > 0 || !game.Info().Hidden) {
		count = 1
	}
	deals := &Deals{Cost: 1}
	for n := 0; n < count && (n == 0 || pace.Check(ctx) == nil && deals.Work() < dealingWork); n++ {
		state, err := One(game, view, rng)
		if err != nil {
			return nil, err
		}
		searcher, ok := state.(core.Searcher)
		if !ok {
			searcher, deals.Cost, count = newStepper(game.Info(), state), stepperCost, min(count, stepperDeals)
		}
		if err := deals.add(searcher, view, actions); err != nil {
			return nil, errors.Join(deals.Err(), err)
		}
	}
	return deals, deals.Err()
}

func (d *Deals) add(state core.Searcher, view core.View, texts []string) error {
	d.States = append(d.States, state)
	if meter, ok := state.(core.Meter); ok {
		d.meters = append(d.meters, meter)
	}
	if state.Turn().First() != view.Seat {
		return ErrCannot
	}
	legal := state.Legal(view.Seat, make([]core.Action, 0, len(view.Legal)))
	actions := make([]core.Action, len(texts))
	if d.places == nil {
		d.places = places(state, legal, texts)
	}
	for n, place := range d.places {
		if place < 0 || place >= len(legal) {
			return phrases.Errorf("%w: %s is not legal there", ErrCannot, texts[n])
		}
		actions[n] = legal[place]
	}
	d.actions = append(d.actions, actions)
	return nil
}

// places finds each text in the list of legal actions. That list's order depends on no secret, so it serves every deal.
func places(state core.State, legal []core.Action, texts []string) []int {
	written := make(map[string]int, len(legal))
	for n, action := range slices.Backward(legal) {
		written[state.Format(action)] = n + 1
	}
	places := make([]int, len(texts))
	for n, text := range texts {
		places[n] = written[text] - 1
	}
	return places
}

// Clone returns deals for another thread. The states must step in place.
func (d *Deals) Clone() *Deals {
	c := &Deals{Cost: d.Cost, actions: d.actions, places: d.places}
	for _, state := range d.States {
		c.States = append(c.States, state.Clone().(core.Searcher))
	}
	return c
}

// Choices counts the actions to choose from.
func (d *Deals) Choices() int { return len(d.places) }

// Action returns a choice as one of the states knows it.
func (d *Deals) Action(state, choice int) core.Action { return d.actions[state][choice] }

// Work adds up the steps that the states have taken.
func (d *Deals) Work() (steps int64) {
	for _, meter := range d.meters {
		steps += meter.Work()
	}
	return steps
}

// Err returns the first fault that a plugin had while its states were searched.
func (d *Deals) Err() error {
	for _, state := range d.States {
		if s, ok := state.(*stepper); ok && s.err != nil {
			return s.err
		}
	}
	return nil
}
