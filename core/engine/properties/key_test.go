package properties_test

import (
	"fmt"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/engine"
)

// equalKeys searches the transpositions near a game, and lines in which the pieces go to and fro, for two positions
// that share a key and differ in their actions. It counts in met the keys that it reaches twice.
func equalKeys(in invention, met *int) error {
	type sighting struct {
		position string
		legal    []core.Action
	}
	seen := map[uint64]sighting{}
	note := func(state *engine.State) error {
		now, key := sighting{state.Position(), state.Legal(state.Turn().First(), nil)}, state.Key()
		first, again := seen[key]
		if seen[key] = now; !again {
			return nil
		}
		*met++
		if slices.Equal(first.legal, now.legal) {
			return nil
		}
		var texts []string
		for _, a := range first.legal {
			texts = append(texts, state.Format(a))
		}
		return differ("one key", first.position, texts, now.position, listed(state))
	}
	var search func(state *engine.State, among map[stretch]bool, depth int) error
	search = func(state *engine.State, among map[stretch]bool, depth int) error {
		if state.Turn() == 0 { // A limit on the game's length is no part of the key.
			return nil
		}
		if err := note(state); err != nil || depth == 0 {
			return err
		}
		for _, a := range few(state, among) {
			text := state.Format(a)
			state.Make(a)
			err := search(state, among, depth-1)
			if state.Unmake(); err != nil {
				return fmt.Errorf("%s %w", text, err)
			}
		}
		return nil
	}
	return in.walk(20, func(state *engine.State, ply int) error {
		if in.skips(ply, 9, 1) {
			return nil
		}
		clear(seen)
		if in.path != nil {
			return search(state, map[stretch]bool{}, 4)
		}
		return search(state, map[stretch]bool{}, min(2*len(in.sides)+2, 8))
	})
}

// A stretch is the two points of a move, whichever way it goes.
type stretch [2]core.Point

// few returns two actions. It keeps to those that it has returned before, and their reverses, so that lines meet.
func few(state *engine.State, among map[stretch]bool) []core.Action {
	name := func(a core.Action) stretch {
		move := state.Describe(a)
		return stretch{min(move.From, move.To), max(move.From, move.To)}
	}
	order := func(a core.Action) (n int) {
		if move := state.Describe(a); move.From == core.NoPoint || state.At(move.To).Kind != core.NoKind {
			n = 1000
		}
		if !among[name(a)] {
			n += 2000
		}
		return n + int(uint32(a)*2654435761>>23)
	}
	actions := state.Legal(state.Turn().First(), nil)
	ranked := make([]int, len(actions))
	for i, a := range actions {
		ranked[i] = order(a)<<16 | i
	}
	slices.Sort(ranked)
	var two []core.Action
	for _, rank := range ranked[:min(len(ranked), 2)] {
		two = append(two, actions[rank&0xffff])
		among[name(actions[rank&0xffff])] = true
	}
	return two
}
