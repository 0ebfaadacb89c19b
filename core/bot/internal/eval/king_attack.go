package eval

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot/internal/gameinfo"
)

// A kingAttack holds the tables for a game that is won by mate.
type kingAttack struct {
	// menace is by figure: how much it gains by nearing an enemy's royal piece.
	menace []int
	royal  []bool
}

// thinForce is the attacking force below which a royal piece has more to gain by coming out than to fear.
const thinForce = 12 * gameinfo.Unit

func (o *Evaluator) prepareKingAttack(units []core.Unit) {
	l, s := o.facts, &o.kingAttack
	s.menace, s.royal = make([]int, len(o.figures)), make([]bool, len(o.figures))
	for side := range l.EachSide {
		for kind, info := range l.EachKind {
			n := o.known(side, kind)
			if s.royal[n] = info.Royal; !info.Royal && l.Raiders[side][kind] {
				s.menace[n] = gameinfo.Unit/4 + min(o.figures[n].force, 5*gameinfo.Unit)/16
			}
		}
	}
	raiding := map[int]int{}
	for _, unit := range units {
		if n := o.figureOf(unit, o.hidden); s.menace[n] > 0 || o.hidden[unit.Point] != 0 {
			raiding[o.figures[n].sign] += o.figures[n].force
		}
	}
	for n, royal := range s.royal {
		if f := &o.figures[n]; royal && raiding[-f.sign] < thinForce {
			f.posts = l.Centre
			if raiding[f.sign] > raiding[-f.sign] {
				s.menace[n] = gameinfo.Unit / 2
			}
		}
	}
}

func (p *Position) scoreKingAttack() (placing int) {
	s := &p.kingAttack
	ours, theirs := core.NoPoint, core.NoPoint
	p.pieces = p.pieces[:0]
	for _, piece := range p.awake {
		f := &p.figures[piece.figure]
		if f.posts != nil {
			placing += f.sign * f.posts[piece.point]
		}
		if s.menace[piece.figure] > 0 {
			p.pieces = append(p.pieces, piece)
		}
		if s.royal[piece.figure] && f.sign > 0 {
			ours = core.Point(piece.point)
		} else if s.royal[piece.figure] {
			theirs = core.Point(piece.point)
		}
	}
	menace := 0
	for _, piece := range p.pieces {
		if sign := p.figures[piece.figure].sign; sign > 0 && theirs != core.NoPoint {
			menace += s.menace[piece.figure] * int(p.facts.Nearness[theirs][piece.point])
		} else if sign < 0 && ours != core.NoPoint {
			menace -= s.menace[piece.figure] * int(p.facts.Nearness[ours][piece.point])
		}
	}
	return placing + menace/256
}
