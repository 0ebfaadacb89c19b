package gameinfo

import (
	"slices"

	"github.com/qipan-go/qipan/core"
)

// Far is the distance between points that no walk joins.
const Far = 63

// join finds the steps, between adjacent or linked points, that at least half of the mobile pieces have.
func (l *Facts) join() {
	board := &l.Info.Board
	linked := Grid[bool](len(board.Points), len(board.Points))
	for _, link := range board.Links {
		linked[link.From][link.To], linked[link.To][link.From] = true, true
	}
	l.Neighbours = make([][]core.Point, len(board.Points))
	l.Locks = make([]bool, len(board.Points))
	votes := make([]int, len(board.Points))
	for from := range l.Neighbours {
		voters := l.vote(core.Point(from), votes)
		l.Locks[from] = voters == 0 && slices.Max(l.mobility) > 0
		for to, count := range votes {
			across, along := l.Offset(core.Point(from), core.Point(to))
			near := linked[from][to] || max(across, along) == 1
			if near && (voters == 0 && (linked[from][to] || across+along == 1) || voters > 0 && 2*count >= voters) {
				l.Neighbours[from] = append(l.Neighbours[from], core.Point(to))
			}
		}
	}
}

func (l *Facts) vote(from core.Point, votes []int) (voters int) {
	clear(votes)
	for side := range l.EachSide {
		for kind := range l.EachKind {
			voters += min(len(l.reach[side][kind][from]), 1)
			for _, to := range l.reach[side][kind][from] {
				votes[to]++
			}
		}
	}
	return voters
}

// Offset returns how many files and ranks lie between two points.
func (l *Facts) Offset(a, b core.Point) (files, ranks int) {
	p, q := &l.Info.Board.Points[a], &l.Info.Board.Points[b]
	return max(p.X-q.X, q.X-p.X), max(p.Y-q.Y, q.Y-p.Y)
}

// Distances counts the steps between all points. A walk may start or end on a wall, but not pass through one.
func (l *Facts) Distances(walls []bool) [][]uint8 {
	distances := Grid[uint8](len(walls), len(walls))
	unreached := slices.Repeat([]uint8{Far}, len(walls))
	queue := make([]core.Point, 0, len(walls))
	for from, row := range distances {
		copy(row, unreached)
		row[from], queue = 0, append(queue[:0], core.Point(from))
		for n := 0; n < len(queue); n++ {
			for _, next := range l.Neighbours[queue[n]] {
				if steps := row[queue[n]] + 1; steps < row[next] {
					if row[next] = steps; !walls[next] {
						queue = append(queue, next)
					}
				}
			}
		}
	}
	return distances
}

// Advance is how far a point lies from a side's own edge of the board, from 0 to 1.
func (l *Facts) Advance(side core.Side, point core.Point) float64 {
	board := &l.Info.Board
	x := float64(board.Points[point].X) / float64(max(len(board.Files)-1, 1))
	y := float64(board.Points[point].Y) / float64(max(len(board.Ranks)-1, 1))
	return [...]float64{y, 1 - x, 1 - y, x}[l.Info.Side(side).Facing&3]
}
