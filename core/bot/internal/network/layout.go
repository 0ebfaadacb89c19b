// Package network is the learnt part of an evaluation: which inputs a game's rules give, a small neural network over them,
// and its file. The first layer is a sum over the inputs, so a move changes it by a few rows.
//
// It imports core and the engine's program.
package network

import (
	"fmt"
	"math"
	"math/bits"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// An Input is a fact about a position, such as a red horse on c2. Each side has its own row of weights for it,
// which it shares with the fact that looks the same to another side.
type Input uint16

// A Group is the rows of one kind of fact. Its name holds sides as they lie from the viewer, who is 0.
type Group struct {
	Name string `json:"name"`
	Rows int    `json:"rows"`
}

const (
	// Grades is how many sorts of unknown piece there are: weak, middling and strong.
	Grades = 3
	// A number of pieces in hand or face down, or a counter's value, sets the first so many of its group's inputs.
	heldRows, counterRows = 6, 16
)

// A Layout lists a game's inputs.
type Layout struct {
	Groups []Group
	// Rows is the number of all their rows, and RowOf is by viewing side and input.
	Rows  int
	RowOf [core.MaxSeats][]int32
	// Mirror gives the same fact with left and right changed. It is nil if the game is not the same so.
	Mirror []Input
	// Classes names the classes of pairs, and is nil in a game that is won by mate. Their inputs come after all others.
	Classes   []string
	FirstPair Input

	g *program.Program
	// These are the first input of each group, by side.
	pieces, held, unseen [core.MaxSeats][]Input
	unknown              [core.MaxSeats + 1][Grades]Input
	counters             []counter
	// Always is set in every position.
	Always Input
	points int
	turned [core.MaxSeats][]core.Point
	first  map[string]int
}

type counter struct {
	*program.Counter
	inputs [core.MaxSeats]Input
}

// NewLayout returns nil for a game that has more inputs than can be numbered.
func NewLayout(g *program.Program) *Layout {
	l := &Layout{g: g, points: g.Grid.Size(), first: map[string]int{}}
	mirrored := mirrorOf(g)
	for side := range g.Sides {
		l.turned[side] = turn(g, side)
	}
	add := func(side int, name string, rows int) Input { return l.add(side, name, rows, mirrored) }
	const byPoint = 0
	for side := range g.Sides {
		l.pieces[side], l.held[side], l.unseen[side] = make([]Input, len(g.Kinds)), make([]Input, len(g.Kinds)), make([]Input, len(g.Kinds))
		for kind := 1; kind < len(g.Kinds); kind++ {
			if l.pieces[side][kind] = add(side, g.Info.Kinds[kind-1].Name, byPoint); g.Hands != nil {
				l.held[side][kind] = add(side, g.Info.Kinds[kind-1].Name+" in hand", heldRows)
			}
			if g.Dark {
				l.unseen[side][kind] = add(side, g.Info.Kinds[kind-1].Name+" face down", heldRows)
			}
		}
		for grade := 0; g.Info.Hidden && grade < Grades; grade++ {
			l.unknown[side+1][grade] = add(side, fmt.Sprint("? ", grade), byPoint)
		}
	}
	if g.Info.Hidden {
		anyone := add(-1, "?", byPoint)
		l.unknown[core.NoSide] = [Grades]Input{anyone, anyone, anyone}
	}
	for _, k := range g.Counters {
		if !g.Tells(k) {
			continue
		}
		c := counter{Counter: k}
		for side := range g.Sides {
			switch k.Scope {
			case program.PerPiece:
				c.inputs[side] = add(side, "mark "+k.Name, byPoint)
			case program.PerGame:
				if side == 0 {
					c.inputs[0] = add(-1, "counter "+k.Name, counterRows)
				}
			default:
				c.inputs[side] = add(side, "counter "+k.Name, counterRows)
			}
		}
		l.counters = append(l.counters, c)
	}
	l.Always = add(0, "first side", 1)
	if l.addPairs(); l.Inputs() > math.MaxUint16 {
		return nil
	}
	for side := 1; side < g.Sides; side++ { // Its rows exist for every side, though only one side's input does.
		l.group(fmt.Sprint(side, " first side"), 1)
	}
	return l
}

// add makes the inputs of one side's group, or with -1 of nobody's. With no rows it has one for each point.
func (l *Layout) add(side int, name string, rows int, mirrored []core.Point) Input {
	first, byPoint := len(l.RowOf[0]), rows == 0
	if byPoint {
		rows = l.points
	}
	for viewer := range l.g.Sides {
		seen := name
		if side >= 0 {
			seen = fmt.Sprint((side-viewer+l.g.Sides)%l.g.Sides, " ", name)
		}
		start := l.group(seen, rows)
		for i := range rows {
			if byPoint {
				i = int(l.turned[viewer][i])
			}
			l.RowOf[viewer] = append(l.RowOf[viewer], int32(start+i))
		}
	}
	for i := 0; mirrored != nil && i < rows; i++ {
		if l.Mirror = append(l.Mirror, Input(first+i)); byPoint {
			l.Mirror[first+i] = Input(first + int(mirrored[i]))
		}
	}
	return Input(first)
}

// group returns the first row of a group, which it adds if need be.
func (l *Layout) group(name string, rows int) int {
	if _, known := l.first[name]; !known {
		l.first[name], l.Rows, l.Groups = l.Rows, l.Rows+rows, append(l.Groups, Group{name, rows})
	}
	return l.first[name]
}

// Piece is the input for a known piece on the first point. Those for the other points follow it.
func (l *Layout) Piece(side core.Side, kind core.Kind) Input { return l.pieces[side-1][kind] }

// Unknown is the same for a piece that is not known. Its side may be NoSide.
func (l *Layout) Unknown(side core.Side, grade int) Input { return l.unknown[side][grade] }

// Unseen is the input for there being at least so many face-down pieces of a kind. It is false if there is none for that.
func (l *Layout) Unseen(side core.Side, kind core.Kind, count int) (Input, bool) {
	return l.unseen[side-1][kind] + Input(count-1), l.g.Dark && count >= 1 && count <= heldRows
}

// HasExtras reports that there are inputs besides the pieces on the board.
func (l *Layout) HasExtras() bool { return l.g.Hands != nil || l.counters != nil }

// Extras appends the inputs for hands, counters and marks.
func (l *Layout) Extras(values []int32, cells []program.Code, tags []program.Tag, buf []Input) []Input {
	g := l.g
	upTo := func(first Input, n int32) {
		for i := range n {
			buf = append(buf, first+Input(i))
		}
	}
	for side := 0; g.Hands != nil && side < g.Sides; side++ {
		for kind := 1; kind < len(g.Kinds); kind++ {
			upTo(l.held[side][kind], min(values[g.HandSlot(program.CodeOf(side, kind))], heldRows))
		}
	}
	for _, c := range l.counters {
		for p := 0; c.Scope == program.PerPiece && p < len(tags); p++ {
			if c.On(tags[p]) > 0 {
				buf = append(buf, c.inputs[cells[p].Side()]+Input(p))
			}
		}
		for side := 0; c.Scope != program.PerPiece && side < c.Width; side++ {
			n := values[g.SlotOf(c.Counter, side)] - c.Least
			upTo(c.inputs[side], min(n, counterRows/2+int32(bits.Len32(uint32(max(n-counterRows/2, 0)))), counterRows))
		}
	}
	return buf
}

// mapped returns where each point goes by a function of its file and rank, or nil if one would leave the board.
func mapped(g *program.Program, move func(x, y, lastX, lastY int) (int, int)) []core.Point {
	board := &g.Info.Board
	points := make([]core.Point, len(board.Points))
	for p, at := range board.Points {
		if points[p] = g.Grid.At(move(at.X, at.Y, len(board.Files)-1, len(board.Ranks)-1)); points[p] == core.NoPoint {
			return nil
		}
	}
	return points
}

// turn maps the board so that a side's own edge is at the bottom.
func turn(g *program.Program, side int) []core.Point {
	facing := g.Info.Sides[side].Facing & 3
	points := mapped(g, func(x, y, lastX, lastY int) (int, int) {
		switch {
		case facing == 1:
			return y, lastX - x
		case facing == 2 && g.Spec.Board.Mirror:
			return x, lastY - y
		case facing == 2:
			return lastX - x, lastY - y
		case facing == 3:
			return lastY - y, x
		}
		return x, y
	})
	if points == nil {
		return mapped(g, func(x, y, _, _ int) (int, int) { return x, y })
	}
	return points
}

// mirrorOf changes left and right, if two sides' moves and terrain are the same so, and no sentence could tell them apart.
func mirrorOf(g *program.Program) []core.Point {
	points := mapped(g, func(x, y, lastX, _ int) (int, int) { return lastX - x, y })
	if points == nil || g.Sides != 2 || len(g.Spec.Rules) > 0 {
		return nil
	}
	for p, q := range points {
		if g.Info.Board.Points[p].Terrain != g.Info.Board.Points[q].Terrain {
			return nil
		}
		for i := range g.Sides * (len(g.Kinds) - 1) {
			side, kind := i%g.Sides, 1+i/g.Sides
			here, there := g.Reach(side, kind, core.Point(p)), g.Reach(side, kind, q)
			if len(here) != len(there) || slices.ContainsFunc(here, func(to core.Point) bool { return !slices.Contains(there, points[to]) }) {
				return nil
			}
		}
	}
	return points
}
