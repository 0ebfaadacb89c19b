package deal

import (
	"math/rand/v2"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot/internal/gameinfo"
	"github.com/qipan-go/qipan/core/internal/play"
	"github.com/qipan-go/qipan/core/internal/program"
)

// likelier is how many times as likely a layout is for each piece that walls its goal in.
const likelier = 5

// A suspect is an unknown piece that may be one that never moves.
type suspect struct {
	at    program.Point
	could program.KindSet
}

// Wall rearranges each deal's secret pieces, as far as the view allows, by the guess that players wall their goal pieces in.
func (d *Deals) Wall(l *gameinfo.Facts, view core.View, rng *rand.Rand) {
	if s := play.Behind(d.States[0]); s == nil || !s.Game.Concealed || s.Game.Fog || s.Game.Flags == 0 {
		return
	}
	var suspects []suspect
	for _, piece := range view.Pieces {
		one, still := suspect{at: program.Point(l.Info.Board.PointNamed(piece.Point))}, false
		for _, name := range piece.Could {
			kind := l.Info.KindNamed(name)
			one.could, still = one.could|1<<kind, still || l.Info.Kind(kind).Immobile
		}
		if still && piece.Kind == "" && !piece.FaceDown {
			suspects = append(suspects, one)
		}
	}
	for _, state := range d.States {
		wall(l, play.Behind(state), suspects, rng)
	}
}

// wall swaps pieces at random, and keeps each swap with the chance that leads to those odds.
func wall(l *gameinfo.Facts, s *play.State, suspects []suspect, rng *rand.Rand) {
	cells := slices.Clone(s.Cells[:len(l.Neighbours)])
	still := func(c program.Code) bool { return c != 0 && l.Info.Kind(core.Kind(c.Kind())).Immobile }
	walls := func() (n int) {
		for _, goal := range suspects {
			if c := cells[goal.at]; l.Info.Kind(core.Kind(c.Kind())).Goal {
				for _, p := range l.Neighbours[goal.at] {
					n += int(program.OneIf(still(cells[p]) && cells[p].Side() == c.Side()))
				}
			}
		}
		return n
	}
	now := walls()
	for range 10 * len(suspects) {
		one, other := suspects[rng.IntN(len(suspects))], suspects[rng.IntN(len(suspects))]
		a, b := cells[one.at], cells[other.at]
		if a.Side() != b.Side() || !still(a) && !still(b) || !one.could.Has(b.Kind()) || !other.could.Has(a.Kind()) {
			continue
		}
		cells[one.at], cells[other.at] = b, a
		next, kept := walls(), true
		for range now - next {
			kept = kept && rng.IntN(likelier) == 0
		}
		if kept {
			now = next
		} else {
			cells[one.at], cells[other.at] = a, b
		}
	}
	for _, one := range suspects {
		s.Put(one.at, cells[one.at], s.Tags[one.at])
	}
}
