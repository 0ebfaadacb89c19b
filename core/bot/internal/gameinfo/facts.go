// Package gameinfo is what a bot can work out about a game before it plays: what wins, who takes whom,
// how the board is joined, and what pieces and points are worth.
//
// It imports core and the engine's parts.
package gameinfo

import "github.com/qipan-go/qipan/core"

// Unit is the worth of the cheapest piece.
const Unit = 1000

// Facts depends on the game alone. Its slices by side and kind leave index 0 unused.
type Facts struct {
	Info *core.Info
	// Royal reports that the game is won by mate, and Ranked that not every piece takes every other.
	Royal, Ranked bool
	// Neighbours is the board's graph: the single steps that most pieces can take.
	Neighbours [][]core.Point
	// Steps holds the distances on an empty board. It is nil unless pieces are secret.
	Steps [][]uint8
	// Locks marks the points that no piece can leave.
	Locks []bool
	// Posts is the bonus for standing on a point, by side, kind and point.
	Posts [][][]int
	// Centre is the same for a royal piece in the ending, by point.
	Centre []int
	// Nearness is by two points as the crow flies, from 255 down to 0.
	Nearness [][]uint8
	// Raiders marks, by side and kind, the pieces that can get to the enemy's end of the board.
	Raiders [][]bool
	// OneWay marks likewise those that cannot go back.
	OneWay [][]bool
	// MeanPiece is what the average piece of a full set is worth. Royal and goal pieces do not count.
	MeanPiece int
	Habits
	Aims

	fights [][]core.Fight
	reach  [][][][]core.Point
	// mobility is the mean reach of a kind.
	mobility []float64
}

// Study reads a game's tables and watches a few random games of it.
func Study(game core.Game) *Facts {
	l := &Facts{Info: game.Info()}
	l.readTables(game)
	l.join()
	if l.Info.Private {
		l.Steps = l.Distances(make([]bool, len(l.Neighbours)))
	}
	l.survey(game)
	l.ratePosts()
	l.measure()
	l.MeanPiece = l.meanPiece()
	l.findAims(game)
	return l
}

// readTables takes a game without tables for one in which every attack wins.
func (l *Facts) readTables(game core.Game) {
	tables, ok := game.(core.Combatant)
	kinds, points := l.Kinds(), len(l.Info.Board.Points)
	l.fights, l.mobility = Grid[core.Fight](kinds+1, kinds+1), make([]float64, kinds+1)
	l.reach = make([][][][]core.Point, l.Sides()+1)
	for side := range l.EachSide {
		l.reach[side] = Grid[[]core.Point](kinds+1, points)
	}
	for kind, info := range l.EachKind {
		l.Royal = l.Royal || info.Royal
		for defender, other := range l.EachKind {
			l.fights[kind][defender] = core.DefenderFalls
			if ok && !info.Immobile && !other.Royal {
				l.fights[kind][defender] = tables.Fight(kind, defender)
				l.Ranked = l.Ranked || l.fights[kind][defender] != core.DefenderFalls
			}
		}
		if ok && !info.Immobile {
			l.readReach(tables, kind)
		}
	}
}

func (l *Facts) readReach(tables core.Combatant, kind core.Kind) {
	targets, origins := 0, 0
	for side := range l.EachSide {
		for point := range l.reach[side][kind] {
			reach := tables.Reach(side, kind, core.Point(point))
			l.reach[side][kind][point] = reach
			targets, origins = targets+len(reach), origins+min(len(reach), 1)
		}
	}
	l.mobility[kind] = float64(targets) / float64(max(origins, 1))
}

// Fight is the combat table's entry, except that a kind which has a way past the table takes anything.
func (l *Facts) Fight(attacker, defender core.Kind) core.Fight {
	if l.IgnoresRank[attacker] {
		return core.DefenderFalls
	}
	return l.fights[attacker][defender]
}

// Gain is what a fight is worth to the attacker.
func Gain(fight core.Fight, attacker, defender int) int {
	switch fight {
	case core.DefenderFalls:
		return defender
	case core.AttackerFalls:
		return -attacker
	case core.BothFall:
		return defender - attacker
	}
	return 0
}

// Sides counts the sides.
func (l *Facts) Sides() int { return len(l.Info.Sides) }

// Kinds counts the kinds.
func (l *Facts) Kinds() int { return len(l.Info.Kinds) }

// Allied reports whether two sides are on one team.
func (l *Facts) Allied(a, b core.Side) bool {
	return a == b || l.Info.Side(a).Team == l.Info.Side(b).Team && l.Info.Side(a).Team != 0
}

// EachSide ranges over the sides.
func (l *Facts) EachSide(yield func(core.Side) bool) {
	for n := range l.Info.Sides {
		if !yield(core.Side(n + 1)) {
			return
		}
	}
}

// EachKind ranges over the kinds.
func (l *Facts) EachKind(yield func(core.Kind, *core.KindInfo) bool) {
	for n := range l.Info.Kinds {
		if !yield(core.Kind(n+1), &l.Info.Kinds[n]) {
			return
		}
	}
}

// Grid makes a table of zero values.
func Grid[T any](rows, columns int) [][]T {
	cells, grid := make([]T, rows*columns), make([][]T, rows)
	for row := range grid {
		grid[row] = cells[row*columns : (row+1)*columns : (row+1)*columns]
	}
	return grid
}
