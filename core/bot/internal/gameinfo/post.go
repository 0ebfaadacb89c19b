package gameinfo

import (
	"math"

	"github.com/qipan-go/qipan/core"
)

// ratePosts favours points from which a piece reaches much, and pushes on the pieces that cannot go back.
func (l *Facts) ratePosts() {
	l.Posts, l.Raiders = make([][][]int, l.Sides()+1), Grid[bool](l.Sides()+1, l.Kinds()+1)
	l.OneWay = Grid[bool](l.Sides()+1, l.Kinds()+1)
	for side := range l.EachSide {
		l.Posts[side] = Grid[int](l.Kinds()+1, len(l.Neighbours))
		for kind, info := range l.EachKind {
			if l.Raiders[side][kind] = l.raider(side, kind); l.mobility[kind] == 0 {
				continue
			}
			l.OneWay[side][kind] = l.oneWay(side, kind)
			for point := range l.Neighbours {
				l.Posts[side][kind][point] = int(Unit * l.post(side, kind, info, core.Point(point), l.OneWay[side][kind]))
			}
		}
	}
}

func (l *Facts) post(side core.Side, kind core.Kind, info *core.KindInfo, point core.Point, oneWay bool) float64 {
	advance := l.Advance(side, point)
	freedom := float64(len(l.reach[side][kind][point]))/l.mobility[kind] - 1
	switch {
	case !l.Royal:
		return 0.03 * l.centrality(point)
	case info.Royal:
		return -1.2 * min(advance, 0.3) // It is safest at home; the evaluation brings it out for the ending.
	case oneWay && advance == 1:
		return 0.1
	case oneWay:
		return 0.9*advance*advance*advance + 0.2*freedom + 0.15*l.centrality(point)
	}
	return 0.3*freedom + 0.2*l.centrality(point) + 0.6*min(advance, 0.25)
}

// centrality runs from 0 in the corners to 1 in the middle.
func (l *Facts) centrality(point core.Point) float64 {
	board := &l.Info.Board
	x := float64(board.Points[point].X) / float64(max(len(board.Files)-1, 1))
	y := float64(board.Points[point].Y) / float64(max(len(board.Ranks)-1, 1))
	return 1 - math.Abs(x-0.5) - math.Abs(y-0.5)
}

func (l *Facts) oneWay(side core.Side, kind core.Kind) bool {
	for from, reach := range l.reach[side][kind] {
		for _, to := range reach {
			if l.Advance(side, to) < l.Advance(side, core.Point(from)) {
				return false
			}
		}
	}
	return true
}

func (l *Facts) raider(side core.Side, kind core.Kind) bool {
	for from, reach := range l.reach[side][kind] {
		for _, to := range reach {
			if l.Advance(side, to) > 0.7 && l.Advance(side, core.Point(from)) > 0.5 {
				return true
			}
		}
	}
	return l.mobility[kind] == 0 && !l.Info.Kind(kind).Immobile
}

// measure fills the tables that only a game with a royal piece needs.
func (l *Facts) measure() {
	if !l.Royal {
		return
	}
	points, span := len(l.Neighbours), max(len(l.Info.Board.Files)+len(l.Info.Board.Ranks), 1)
	l.Centre, l.Nearness = make([]int, points), Grid[uint8](points, points)
	for a := range points {
		l.Centre[a] = int(0.8 * Unit * l.centrality(core.Point(a)))
		for b := range points {
			files, ranks := l.Offset(core.Point(a), core.Point(b))
			left := max(span-max(files+ranks, 2), 0)
			l.Nearness[a][b] = uint8(255 * left * left / (span * span))
		}
	}
}
