package eval

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot/internal/gameinfo"
)

// A Formation judges one side's layouts.
type Formation struct {
	facts     *gameinfo.Facts
	side      core.Side
	values    []int
	distances [][]uint8
}

// NewFormation prepares to judge a side's layouts.
func NewFormation(l *gameinfo.Facts, side core.Side) *Formation {
	return &Formation{l, side, l.Values(l.FullSet())[side], l.Distances(make([]bool, len(l.Neighbours)))}
}

// Score likes a goal that is walled in and defended, strong pieces in front, and nothing of worth where it can never move.
// A piece that falls with any enemy stands just behind the front, to avenge it. One that is good only for digging stays further back.
func (f *Formation) Score(placements []core.Move) int {
	goal, front := core.NoPoint, 0.0
	for _, placed := range placements {
		if front = max(front, f.facts.Advance(f.side, placed.To)); f.facts.Info.Kind(placed.Kind).Goal {
			goal = placed.To
		}
	}
	score, first, second := 0, int32(0), int32(0)
	for _, placed := range placements {
		info, value := f.facts.Info.Kind(placed.Kind), f.values[placed.Kind]
		forward := f.facts.Advance(f.side, placed.To) / max(front, 0.01)
		guarding := goal != core.NoPoint && f.distances[goal][placed.To] == 1
		switch {
		case info.Goal:
			score -= int(forward * 10 * gameinfo.Unit)
		case info.Immobile && guarding:
			score += 3 * wallValue
		case info.Immobile:
		case f.facts.Locks[placed.To]:
			score -= 2 * value
		case f.always(placed.Kind, func(fight core.Fight) bool { return fight == core.BothFall }):
			score -= int(float64(value) * max(forward-0.85, 0.75-forward, 0) * 2)
		case f.always(placed.Kind, func(fight core.Fight) bool { return fight != core.DefenderFalls }):
			score -= int(float64(value) * max(forward-0.7, 0.3-forward, 0) * 2)
		default:
			score += int(float64(value) * forward / 2)
			if goal != core.NoPoint && f.distances[goal][placed.To] <= 2 && forward > 0 {
				first, second = strongest(first, second, int32(min(value, fullDefender)))
			}
		}
	}
	return score + defence(first, second)
}

// always reports whether a kind's attack on every piece that moves ends in a certain way.
func (f *Formation) always(kind core.Kind, ends func(core.Fight) bool) bool {
	for other, info := range f.facts.EachKind {
		if !info.Immobile && !ends(f.facts.Fight(kind, other)) {
			return false
		}
	}
	return true
}
