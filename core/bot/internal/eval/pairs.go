package eval

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot/internal/gameinfo"
	"github.com/qipan-go/qipan/core/bot/internal/network"
)

// pairs holds the tables for what a network has learnt of pairs of enemies.
type pairs struct {
	// spacings is by two points.
	spacings [][]uint8
	// rows is by the figure of the team to move, and its enemy's.
	rows [][]network.PairRow
}

func (o *Evaluator) preparePairs(distances [][]uint8) {
	o.pairs = pairs{gameinfo.Grid[uint8](len(distances), len(distances)), gameinfo.Grid[network.PairRow](len(o.figures), len(o.figures))}
	for from, row := range distances {
		for to, steps := range row {
			files, ranks := o.facts.Offset(core.Point(from), core.Point(to))
			o.pairs.spacings[from][to] = network.Spacing(int(steps), files == 0 || ranks == 0)
		}
	}
	for a := 1; a < len(o.figures); a++ {
		for d := 1; d < len(o.figures); d++ {
			o.pairs.rows[a][d] = o.network.PairRow(o.figures[a].class, o.figures[d].class)
		}
	}
}

// teams returns the pieces that the hunt has just scored: first those of the team to move.
func (p *Position) teams() (movers, others []piece) {
	if p.oursToMove() {
		return p.pieces, p.enemies
	}
	return p.enemies, p.pieces
}

// scorePairs is for the team to move.
func (p *Position) scorePairs() int {
	movers, others := p.teams()
	sum := 0
	for _, mover := range movers {
		spacings, rows := p.pairs.spacings[mover.point], p.pairs.rows[mover.figure]
		for _, other := range others {
			sum += int(rows[other.figure][spacings[other.point]%network.Spacings])
		}
	}
	return p.network.PairScore(sum)
}

func (p *Position) appendPairs(buf []network.Input) []network.Input {
	movers, others := p.teams()
	for _, mover := range movers {
		for _, other := range others {
			buf = append(buf, p.network.PairInput(p.figures[mover.figure].class, p.figures[other.figure].class, p.pairs.spacings[mover.point][other.point]))
		}
	}
	return buf
}
