package eval

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot/internal/gameinfo"
)

// A hunt holds the tables for a game that is won by taking pieces. Its heart is pursuit:
// every piece is worth a little less the nearer its two nearest hunters are.
type hunt struct {
	// appetite is by hunting and hunted figure.
	appetite [][]int32
	// distances go round the pieces that do not move.
	distances [][]uint8
	// pull is by distance, in 1024ths of the appetite.
	pull [gameinfo.Far + 1]int32
}

type scratch struct {
	pieces, enemies []piece
	taken           []bool
}

type piece struct {
	point  core.Point
	figure int
	// first and second are the strongest pulls on it.
	first, second int32
}

func (o *Evaluator) prepareHunt(units []core.Unit, census gameinfo.Census) {
	h := &o.hunt
	walls := make([]bool, len(o.veils))
	for _, unit := range units {
		walls[unit.Point] = !o.figures[o.figureOf(unit, o.veils)].mobile
	}
	h.distances = o.facts.Distances(walls)
	span := len(o.facts.Info.Board.Files) + len(o.facts.Info.Board.Ranks) + 4
	for steps := 1; steps < gameinfo.Far; steps++ {
		h.pull[steps] = int32(300/(max(steps, 2)+2) + 70*max(span-steps, 0)/span)
	}
	h.appetite = gameinfo.Grid[int32](len(o.figures), len(o.figures))
	for a := 1; a < len(o.figures); a++ {
		for d := 1; d < len(o.figures); d++ {
			h.appetite[a][d] = int32(o.appetite(a, d, census))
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
	case len(hunter.odds) == 1 && o.facts.Lawless[hunter.odds[0].kind]:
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

func (p *Position) scoreHunt() (material, force, placing int) {
	p.pieces, p.enemies = p.pieces[:0], p.enemies[:0]
	clear(p.taken)
	for i := range p.units {
		unit := &p.units[i]
		n := p.veils[unit.Point]
		if n == 0 {
			n = p.known(unit.Side, unit.Kind)
		}
		f := &p.figures[n]
		material, force, p.taken[unit.Point] = material+f.worth, force+f.force, true
		switch {
		case f.asleep:
		case f.mobile && p.facts.Locks[unit.Point] && f.posts != nil:
			placing -= f.sign * f.force * 3 / 4
		case f.sign > 0:
			p.pieces = append(p.pieces, piece{point: unit.Point, figure: n})
		case f.sign < 0:
			p.enemies = append(p.enemies, piece{point: unit.Point, figure: n})
		}
	}
	p.pursue()
	return material, force, placing + p.comfort(p.pieces) - p.comfort(p.enemies)
}

func (p *Position) pursue() {
	h := &p.hunt
	for i := range p.pieces {
		ours := &p.pieces[i]
		distances, appetite := h.distances[ours.point], h.appetite[ours.figure]
		for j := range p.enemies {
			theirs := &p.enemies[j]
			pull := h.pull[distances[theirs.point]&gameinfo.Far]
			theirs.feel(pull * appetite[theirs.figure])
			ours.feel(pull * h.appetite[theirs.figure][ours.figure])
		}
	}
}

func (p *piece) feel(pull int32) {
	p.first, p.second = max(p.first, pull), max(p.second, min(p.first, pull))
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
				if !p.taken[next] {
					room++
				}
			}
			comfort -= (danger/4 + f.force/64) >> room
		}
		comfort -= danger
	}
	return comfort
}
