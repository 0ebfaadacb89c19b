package eval

import (
	"math/bits"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// Material is the balance of the pieces' worth.
func (p *Position) Material() int {
	material, _ := p.gather()
	return material
}

// gather lists the pieces that are awake. It returns the balance of worth, and the force on the board.
func (p *Position) gather() (material, force int) {
	awake := p.awake[:0]
	add := func(point, figure int) {
		f := &p.figures[figure]
		if material, force = material+f.worth, force+f.force; !f.asleep {
			awake = append(awake, piece{point: int32(point), figure: int32(figure)})
		}
	}
	if s := p.direct; s != nil {
		for w := range s.Game.WordCount {
			for set := s.OccupiedIn(w); set != 0; set &= set - 1 {
				point := w<<6 | bits.TrailingZeros64(set)
				add(point, p.figureAt(program.Point(point)))
			}
		}
	} else {
		p.units = p.State.Units(p.units[:0])
		clear(p.cells)
		for _, unit := range p.units {
			add(int(unit.Point), p.figureOf(unit, p.hidden))
			p.cells[unit.Point] = 1
		}
	}
	p.awake = awake
	return material + p.offBoard(), force
}

// raceStake is how many average pieces a whole race is worth.
const raceStake = 4

// offBoard is the balance of all that does not stand on the board.
func (p *Position) offBoard() int {
	run := 0
	for i := range p.facts.Races {
		race := &p.facts.Races[i]
		for side := range p.facts.Sides() {
			run += p.sign(core.Side(side+1)) * race.Worth(side, p.direct.Value(race.Counter, side))
		}
	}
	return p.ledger + p.inHand() + run*raceStake*p.MeanPiece/256
}

func (p *Position) vacant(point core.Point) bool { return p.cells[point] == 0 }

// mostLearnt keeps any file of weights from passing a score off as a forced end.
const mostLearnt = Win / 8

// Score judges a game that goes on.
func (p *Position) Score() int {
	score := p.plain()
	if p.network != nil {
		score += min(max(p.learnt(), -mostLearnt), mostLearnt)
	}
	return p.fade(score)
}

// plain is the part of the score that follows from the rules alone.
func (p *Position) plain() int {
	if p.Quick() {
		return p.layers[len(p.layers)-1].plain + p.offBoard()
	}
	return p.counted() + p.placing()
}

// counted is what the material is worth. A lead counts for more as the board empties, so the leader trades.
func (p *Position) counted() int {
	material, force := p.gather()
	return material + material*(p.force-force)/(4*p.force+1)
}

// placing is how well the gathered pieces stand.
func (p *Position) placing() int {
	if p.facts.Royal {
		return p.scoreKingAttack()
	}
	return p.scoreHunt()
}

// fade draws a score towards a draw as the quiet limit nears, so the side that leads pays to make progress.
func (p *Position) fade(score int) int {
	plies, limit := p.Quiet()
	if limit == 0 {
		return score
	}
	spent := 256 * min(plies, limit) / limit
	return score - (score-Draw)*(spent/8+spent*spent/512)/256
}
