package eval

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot/internal/gameinfo"
	"github.com/qipan-go/qipan/core/internal/program"
)

// A hunt holds the tables for a game that is won by taking pieces. Its heart is pursuit:
// every piece is worth a little less the nearer its two nearest hunters are.
type hunt struct {
	// appetites is by two figures.
	appetites [][]appetites
	// pulls is by two points, in 1024ths of an appetite. It goes by their distance, round the pieces that do not move.
	pulls [][]uint8
}

// appetites are one figure's for another, and that one's for it.
type appetites struct{ forIt, its int32 }

type scratch struct {
	awake, pieces, enemies []piece
}

type piece struct {
	point, figure int32
	// first and second are the strongest pulls on it.
	first, second int32
}

// obstacles marks the points of the pieces that do not move.
func (o *Evaluator) obstacles(units []core.Unit) []bool {
	walls := make([]bool, len(o.hidden))
	for _, unit := range units {
		walls[unit.Point] = !o.figures[o.figureOf(unit, o.hidden)].mobile
	}
	return walls
}

func (o *Evaluator) prepareHunt(distances [][]uint8, census gameinfo.Census) {
	h := &o.hunt
	var pull [gameinfo.Far + 1]uint8
	span := len(o.facts.Info.Board.Files) + len(o.facts.Info.Board.Ranks) + 4
	for steps := 1; steps < gameinfo.Far; steps++ {
		pull[steps] = uint8(300/(max(steps, 2)+2) + 70*max(span-steps, 0)/span)
	}
	h.pulls = gameinfo.Grid[uint8](len(distances), len(distances))
	for from, row := range distances {
		for to, steps := range row {
			h.pulls[from][to] = pull[steps&gameinfo.Far]
		}
	}
	h.appetites = gameinfo.Grid[appetites](len(o.figures), len(o.figures))
	for a := 1; a < len(o.figures); a++ {
		for d := 1; d < len(o.figures); d++ {
			appetite := int32(o.appetite(a, d, census))
			h.appetites[a][d].forIt, h.appetites[d][a].its = appetite, appetite
		}
	}
}

func (o *Evaluator) appetite(a, d int, census gameinfo.Census) int {
	hunter, prey, duel := &o.figures[a], &o.figures[d], o.duels[a][d]
	if !hunter.mobile || prey.asleep || duel.kills == 0 {
		return 0
	}
	appetite := max(duel.gain, 0) + int(duel.kills*gameinfo.Unit/2)
	if len(prey.odds) == 1 && o.facts.Info.Kind(prey.odds[0].kind).Goal && o.guarded(prey.odds[0].side, census) {
		return 0
	}
	switch {
	case len(hunter.odds) == 1 && o.facts.IgnoresRank[hunter.odds[0].kind]:
		return 0 // It does not strike from next door.
	case duel.sure && o.duels[d][a].sure && o.duels[d][a].gain > 0 && prey.mobile:
		return appetite / 8 // Whoever comes close first is taken.
	case len(hunter.odds) > 1:
		return appetite / 2 // Its owner does not know what it is up against.
	}
	return min(appetite, 12*gameinfo.Unit)
}

// guarded reports whether a side's goal is still out of bounds.
func (o *Evaluator) guarded(side core.Side, census gameinfo.Census) bool {
	for kind, info := range o.facts.EachKind {
		if o.facts.Guarded && info.Immobile && !info.Goal && census[side][kind] > 0 {
			return true
		}
	}
	return false
}

func (p *Position) scoreHunt() (placing int) {
	ours, theirs := p.pieces[:0], p.enemies[:0]
	for _, piece := range p.awake {
		switch f := &p.figures[piece.figure]; {
		case f.mobile && p.facts.Locks[piece.point] && f.posts != nil:
			placing -= f.sign * f.force * 3 / 4
		case f.sign > 0:
			ours = append(ours, piece)
		case f.sign < 0:
			theirs = append(theirs, piece)
		}
	}
	p.pieces, p.enemies = ours, theirs
	for i := range ours {
		p.hunt.pursue(&ours[i], theirs)
	}
	if p.fromGoal != nil {
		placing += p.guard(ours)
	}
	return placing + p.comfort(ours) - p.comfort(theirs)
}

// pursue has a piece and its enemies feel each other's pull.
func (h *hunt) pursue(one *piece, enemies []piece) {
	pulls, appetites, first, second := h.pulls[one.point], h.appetites[one.figure], int32(0), int32(0)
	for i := range enemies {
		enemy := &enemies[i]
		pull, appetite := int32(pulls[enemy.point]), appetites[enemy.figure]
		enemy.first, enemy.second = strongest(enemy.first, enemy.second, pull*appetite.forIt)
		first, second = strongest(first, second, pull*appetite.its)
	}
	one.first, one.second = first, second
}

func strongest(first, second, pull int32) (int32, int32) {
	return max(first, pull), max(second, min(first, pull))
}

// comfort is how well a team's pieces stand: on good posts, far from their hunters, with room to run.
func (p *Position) comfort(team []piece) int {
	comfort := 0
	for _, piece := range team {
		f, danger := &p.figures[piece.figure], int(piece.first+piece.second/2)/1024
		if f.posts != nil {
			comfort += f.posts[piece.point]
		}
		if p.facts.Shelters[piece.point] {
			comfort -= danger * 3 / 4
			continue
		}
		if f.mobile {
			room := 0
			for _, next := range p.facts.Neighbours[piece.point] {
				room += int(program.OneIf(p.vacant(next)))
			}
			comfort -= (danger/4 + f.force/64) >> room
		}
		comfort -= danger
	}
	return comfort
}
