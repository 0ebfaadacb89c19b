package bot

import (
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot/internal/deal"
	"github.com/qipan-go/qipan/core/bot/internal/gameinfo"
	"github.com/qipan-go/qipan/core/bot/internal/search"
	"github.com/qipan-go/qipan/core/internal/play"
)

// What it costs to bring back an earlier position. A view does not say how often that position has stood,
// so any repetition is a little suspect, and one that gives check more so.
const (
	repeating      = gameinfo.Unit / 3
	repeatingCheck = 12 * gameinfo.Unit
)

// In the first plies every level has at least this noise, so that games do not all open alike, unless it is asked for an analysis.
const openingPlies, openingNoise = 6, gameinfo.Unit / 4

// A search with more nodes than this is trusted to find the game's past for itself, where it can.
const retracingNodes = 100_000

// lawful drops the repetitions that the referee has warned the seat against, unless nothing else is left.
func lawful(view core.View, actions []string) []string {
	if w := view.Warning; w == nil || len(w.Winners) == 0 || slices.Contains(w.Winners, view.Seat) {
		return actions
	}
	repeats := setOf(view.Repeats)
	others := slices.DeleteFunc(slices.Clone(actions), func(action string) bool { return repeats[action] })
	if len(others) == 0 {
		return actions
	}
	return others
}

// leanings tells the search what it cannot see in a state: the game's past, and the level's noise.
func (p *player) leanings(t turn, deals *deal.Deals) []search.Leaning {
	leanings := make([]search.Leaning, len(t.actions))
	repeats := setOf(t.view.Repeats)
	noise := p.level.noise
	if t.view.Ply < openingPlies && !p.earnest && t.limits.Depth == 0 && !t.limits.Infinite {
		noise = max(noise, openingNoise)
	}
	retraced := len(deals.States) == 1 && len(t.view.Recent) > 0 && play.Behind(deals.States[0]) != nil
	for n, action := range t.actions {
		leanings[n].Bonus = t.rng.IntN(noise + 1)
		if !repeats[action] || retraced && p.level.nodes > retracingNodes {
			continue
		}
		switch warning := t.view.Warning; {
		case warning != nil && slices.Contains(warning.Winners, t.view.Seat):
			continue // The other side must give way.
		case warning == nil && givesCheck(deals.States[0], deals.Action(0, n)):
			leanings[n].Bonus -= repeatingCheck
		case warning == nil:
			leanings[n].Bonus -= repeating
		}
		leanings[n].Repeats = true
	}
	return leanings
}

func givesCheck(state core.Searcher, action core.Action) bool {
	state.Make(action)
	defer state.Unmake()
	return state.InCheck()
}

func setOf(actions []string) map[string]bool {
	set := make(map[string]bool, len(actions))
	for _, action := range actions {
		set[action] = true
	}
	return set
}
