package eval

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot/internal/gameinfo"
)

// Where pieces are secret, a raid on a goal piece comes by fights that a search cannot see through. So a side does well
// to keep the pieces that wall its goal in, and two strong ones near it.

const (
	wallValue = 4 * gameinfo.Unit
	// A defender counts for no more force than this.
	fullDefender = 9 * gameinfo.Unit
)

// A keep holds the tables for that, by point. They are nil unless the bot's side has a goal piece.
type keep struct {
	// nearGoal is in 16ths, and walls marks the goal's neighbours.
	nearGoal []int
	walls    []bool
}

func (o *Evaluator) prepareGuard(units []core.Unit) {
	for _, unit := range units {
		if unit.Side != o.side || !o.facts.Info.Kind(unit.Kind).Goal || o.veils[unit.Point] != 0 {
			continue
		}
		o.nearGoal, o.walls = make([]int, len(o.veils)), make([]bool, len(o.veils))
		ring := []core.Point{unit.Point}
		for _, near := range [...]int{16, 16, 8, 2} {
			var next []core.Point
			for _, p := range ring {
				for _, q := range o.facts.Neighbours[p] {
					if o.nearGoal[q] == 0 && q != unit.Point {
						o.nearGoal[q], next = near, append(next, q)
					}
				}
			}
			ring = next
		}
		for _, p := range o.facts.Neighbours[unit.Point] {
			o.walls[p] = true
		}
	}
}

// guard is how well the pieces of the bot's team do so.
func (p *Position) guard(ours []piece) (score int) {
	var first, second int32
	for _, piece := range ours {
		if f := &p.figures[piece.figure]; f.mobile {
			first, second = strongest(first, second, int32(min(f.force, fullDefender)*p.nearGoal[piece.point]/16))
		} else if p.walls[piece.point] {
			score += wallValue
		}
	}
	return score + defence(first, second)
}

// defence is what the two best defenders are worth.
func defence(first, second int32) int { return int(2*first+second) / 4 }
