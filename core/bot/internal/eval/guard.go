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

// nearGoal is how much a defender counts, in 16ths, by its steps from the goal.
func nearGoal(steps uint8) int { return [...]int{0, 16, 16, 8, 2, 0}[min(steps, 5)] }

func (o *Evaluator) prepareGuard(units []core.Unit) {
	for _, unit := range units {
		if unit.Side == o.side && o.facts.Info.Kind(unit.Kind).Goal && o.hidden[unit.Point] == 0 {
			o.fromGoal = o.facts.Steps[unit.Point]
		}
	}
}

// guard is how well the pieces of the bot's team do so.
func (p *Position) guard(ours []piece) (score int) {
	var first, second int32
	for _, piece := range ours {
		if f := &p.figures[piece.figure]; f.mobile {
			first, second = strongest(first, second, int32(min(f.force, fullDefender)*nearGoal(p.fromGoal[piece.point])/16))
		} else if p.fromGoal[piece.point] == 1 {
			score += wallValue
		}
	}
	return score + defence(first, second)
}

// defence is what the two best defenders are worth.
func defence(first, second int32) int { return int(2*first+second) / 4 }
