package eval

import (
	"fmt"
	"math"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot/internal/gameinfo"
	"github.com/qipan-go/qipan/core/bot/internal/network"
)

// A figure is a piece as the seat knows it: one side and kind, or odds on several.
type figure struct {
	odds []chance
	// asleep marks a face-down piece that does nothing until it is turned up.
	asleep bool
	// worth is the expected value for the bot's team, and force the same without sign or goals.
	worth, force int
	// sign is +1 for a friend, -1 for an enemy and 0 if it could be either.
	sign int
	// mobile is false if it surely never moves.
	mobile bool
	posts  []int
	// input is the network's for it on the first point, and class what it counts as in a pair.
	input network.Input
	class network.Class
	// unseen is how many pieces like this known one are expected to lie face down.
	unseen float64
}

type chance struct {
	side core.Side
	kind core.Kind
	p    float64
}

// believe lists the figures and counts the pieces. Unknown pieces of which the view says the same
// form one class, and share the odds that the deals give them.
func (o *Evaluator) believe(view core.View, states []core.Searcher) gameinfo.Census {
	l := o.facts
	o.figures = make([]figure, 1, 1+l.Sides()*l.Kinds())
	for side := range l.EachSide {
		for kind := range l.EachKind {
			o.figures = append(o.figures, figure{odds: []chance{{side, kind, 1}}, posts: l.Posts[side][kind]})
		}
	}
	o.hidden = make([]int, len(l.Neighbours))
	for _, points := range o.classes(view, states[0]) {
		for _, point := range points {
			o.hidden[point], o.anyHidden = len(o.figures), true
		}
		unit := states[0].At(points[0])
		o.figures = append(o.figures, figure{odds: o.oddsAt(points, states), asleep: unit.FaceDown && unit.MovesAs == core.NoKind})
	}
	census := l.NewCensus()
	for _, unit := range states[0].Units(nil) {
		for _, c := range o.figures[o.figureOf(unit, o.hidden)].odds {
			if census[c.side][c.kind] += c.p; unit.FaceDown && o.hidden[unit.Point] != 0 {
				o.figures[o.known(c.side, c.kind)].unseen += c.p
			}
		}
	}
	if view.Pile > 0 {
		for _, tally := range view.Unseen {
			census[l.Info.SideNamed(tally.Side)][l.Info.KindNamed(tally.Kind)] += float64(tally.Count)
		}
	}
	return census
}

func (o *Evaluator) classes(view core.View, state core.Searcher) [][]core.Point {
	var classes [][]core.Point
	index, goals := map[string]int{}, make([]bool, len(o.hidden))
	isGoal := func(name string) bool { return o.facts.Info.Kind(o.facts.Info.KindNamed(name)).Goal }
	for _, piece := range view.Pieces {
		if point := o.facts.Info.Board.PointNamed(piece.Point); point != core.NoPoint && !piece.FaceDown {
			goals[point] = slices.ContainsFunc(piece.Could, isGoal)
		}
	}
	for _, piece := range view.Pieces {
		if piece.Kind != "" && piece.Side != "" {
			continue
		}
		point := o.facts.Info.Board.PointNamed(piece.Point)
		if point == core.NoPoint || state.At(point).Kind == core.NoKind {
			continue
		}
		said := piece.Side
		if len(piece.Could) > 0 || !piece.FaceDown {
			said = fmt.Sprint(piece.Side, piece.FaceDown, piece.Could)
		}
		if goals[point] || !piece.FaceDown && slices.ContainsFunc(o.facts.Neighbours[point], func(p core.Point) bool { return goals[p] }) {
			said += piece.Point // The deals give it odds of its own.
		}
		n, ok := index[said]
		if !ok {
			n, index[said], classes = len(classes), len(classes), append(classes, nil)
		}
		classes[n] = append(classes[n], point)
	}
	return classes
}

func (o *Evaluator) oddsAt(points []core.Point, states []core.Searcher) []chance {
	counts := o.facts.NewCensus()
	for _, state := range states {
		for _, point := range points {
			unit := state.At(point)
			counts[unit.Side][unit.Kind]++
		}
	}
	var odds []chance
	for side := range o.facts.EachSide {
		for kind := range o.facts.EachKind {
			if count := counts[side][kind]; count > 0 {
				odds = append(odds, chance{side, kind, count / float64(len(states)*len(points))})
			}
		}
	}
	return odds
}

func (o *Evaluator) appraise(f *figure) {
	worth, force := 0.0, 0.0
	for n, c := range f.odds {
		info, value := o.facts.Info.Kind(c.kind), c.p*float64(o.values[c.side][c.kind])
		if worth += value * float64(o.sign(c.side)); !info.Goal {
			force += math.Abs(value)
		}
		f.mobile = f.mobile || !info.Immobile && !f.asleep
		if n == 0 {
			f.sign = o.sign(c.side)
		} else if f.sign != o.sign(c.side) {
			f.sign = 0
		}
	}
	f.worth, f.force = int(worth), int(force)
}

func (f *figure) chanceOf(unit core.Unit) float64 {
	for _, c := range f.odds {
		if c.side == unit.Side && c.kind == unit.Kind {
			return c.p
		}
	}
	return 0
}
