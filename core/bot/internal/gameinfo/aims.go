package gameinfo

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/play"
	"github.com/qipan-go/qipan/core/internal/program"
)

// Aims are what wins a game, where that is not simply to have more and better pieces.
type Aims struct {
	// Giveaway reports that the winner is the side with fewer pieces.
	Giveaway bool
	Races    []Race
}

// A Race is a counter of each side on which the game turns.
type Race struct {
	Counter *program.Counter
	// Lengths holds, by side from 0, about how far from its start the counter decides the game.
	Lengths [core.MaxSeats]int32
	// Harmful: the higher counter loses.
	Harmful bool
}

// Worth is what a value of a side's counter is worth to it, in 256ths of the whole race. The last steps count most.
func (r *Race) Worth(side int, value int32) int {
	run := min(max(256*int(value-r.Counter.Start[side])/int(r.Lengths[side]), -256), 256)
	worth := (256*run + 2*run*max(run, -run)) / 768
	if r.Harmful {
		return -worth
	}
	return worth
}

const (
	aimGames, aimPlies = 32, 300
	// aimWork bounds the steps of all those games.
	aimWork = core.PlyWork
)

// findAims reads the races that have a target. Where the ruleset has endings of its own, it also sees what
// the winners of random games have in common. Their seed is fixed, so that what it finds is a property of the game.
func (l *Facts) findAims(game core.Game) {
	state, _ := game.Start(core.Setup{}) // A game that cannot start has no aims.
	s := play.Behind(state)
	if s == nil {
		return
	}
	g := s.Game.Program
	var others []*program.Counter
	for _, k := range g.Counters {
		if lengths := targetsOf(g, k); lengths[0] > 0 {
			l.Races = append(l.Races, Race{Counter: k, Lengths: lengths})
		} else if (k.Scope == program.PerSide || k.Scope == program.PerTeam) && g.Tells(k) {
			others = append(others, k)
		}
	}
	if g.NoMoves == program.Won || slices.ContainsFunc(g.Sentences, decides) {
		l.watchWinners(game, others)
	}
}

// targetsOf returns how far each side's counter has to rise for a win, or zeros if no key says so.
func targetsOf(g *program.Program, k *program.Counter) (lengths [core.MaxSeats]int32) {
	for side := range g.Sides {
		if reached := g.Spec.End.ScoreReached; k == g.Score && reached != nil {
			lengths[side] = max(int32(reached.Target[side%len(reached.Target)])-k.Start[side], 1)
		} else if k.Target != nil {
			lengths[side] = k.Target.Numbers[side]
		}
	}
	for side, length := range lengths[:g.Sides] {
		if length == 0 { // It has no target, and what it counts hardly matters.
			lengths[side] = 255 * min(slices.Max(lengths[:]), 1)
		}
	}
	return lengths
}

// decides reports a written rule that can end the game.
func decides(r *program.Sentence) bool {
	return r.Written() && (r.Goal != nil || slices.ContainsFunc(r.Effects, program.Effect.Ends))
}

// A trend counts the games whose winners had more of something than the losers, and those in which they had less.
type trend struct {
	more, less int
	// reach adds up how far the thing had moved from its start, for the side where it had moved most.
	reach int
}

func (t *trend) add(lead float64) {
	if lead > 0 {
		t.more++
	} else if lead < 0 {
		t.less++
	}
}

// clear reports a difference that chance would hardly make.
func (t trend) clear() bool {
	return t.more != t.less && math.Abs(float64(t.more-t.less)) >= 3*math.Sqrt(float64(t.more+t.less))
}

func (l *Facts) watchWinners(game core.Game, counters []*program.Counter) {
	var pieces trend
	trends, won, work, rng := make([]trend, len(counters)), 0, int64(0), core.Seed{}.Rand()
	for n := 0; n < aimGames && work < aimWork; n++ {
		state, err := game.Start(core.Setup{Seed: core.SeedOf(uint64(n))})
		if err != nil {
			return
		}
		winners := playOut(state.(core.Searcher), aimWork-work, rng)
		if work += core.WorkOf(state); winners == 0 {
			continue
		}
		s := play.Behind(state)
		won++
		pieces.add(l.lead(state, winners, func(side int) int32 { return int32(s.Alive[side]) }))
		for i, k := range counters {
			reach := int32(0)
			trends[i].add(l.lead(state, winners, func(side int) int32 {
				moved := s.Value(k, side) - k.Start[side]
				reach = max(reach, moved, -moved)
				return moved
			}))
			trends[i].reach += int(reach)
		}
	}
	l.Giveaway = pieces.clear() && pieces.less > pieces.more
	for i, t := range trends {
		if t.clear() {
			length := int32(max((t.reach+won-1)/won, 1))
			l.Races = append(l.Races, Race{counters[i], [core.MaxSeats]int32{length, length, length, length}, t.less > t.more})
		}
	}
}

// playOut plays at random, and returns the winners if the game ends in time.
func playOut(state core.Searcher, work int64, rng *rand.Rand) core.Seats {
	var legal []core.Action
	for ply := 0; ply < aimPlies && state.Turn() != 0 && core.WorkOf(state) < work; ply++ {
		if legal = state.Legal(state.Turn().First(), legal[:0]); len(legal) == 0 {
			return 0
		}
		state.Make(legal[rng.IntN(len(legal))])
	}
	return core.SeatsOf(state.Outcome().Winners...)
}

// lead is by how much the winners' mean of something, which is by side from 0, exceeds the losers'. Only its sign counts.
func (l *Facts) lead(state core.State, winners core.Seats, amount func(side int) int32) float64 {
	var sums, counts [2]float64
	for seat := core.Seat(1); int(seat) <= l.Sides(); seat++ {
		if side := state.SideOf(seat); side != core.NoSide {
			group := program.OneIf(winners.Has(seat))
			sums[group], counts[group] = sums[group]+float64(amount(int(side-1))), counts[group]+1
		}
	}
	return sums[1]*counts[0] - sums[0]*counts[1]
}
