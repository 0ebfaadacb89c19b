package network

import (
	"fmt"
	"slices"

	"github.com/qipan-go/qipan/core"
)

// Where a game is won by taking pieces, it matters less where a piece stands than how near it is to each enemy.
// So such a game also has an input for each pair of enemies and each spacing. Its one weight goes straight to the output.

// Spacings is how many ways two pieces may lie to each other.
const Spacings = 16

// Spacing is that of two points which are so many steps apart, and on one file or rank or not.
// A line counts only near by, where a piece may shoot or slide along it.
func Spacing(steps int, inLine bool) uint8 {
	spacing := 2 * uint8(min(max(steps, 1), Spacings/2)-1)
	if inLine && steps <= 4 {
		spacing++
	}
	return spacing
}

// A PairRow is the weights of one pair, by spacing, for the side to move.
type PairRow [Spacings]int16

// PairOne stands for 1 there.
const PairOne = 8192

// A Class is what counts of a piece in a pair: its kind, or the grade of an unknown one.
type Class int

// KindClass is the class of a known piece.
func (l *Layout) KindClass(kind core.Kind) Class { return Class(kind - 1) }

// GradeClass is that of an unknown one.
func (l *Layout) GradeClass(grade int) Class { return Class(len(l.g.Info.Kinds) + grade) }

// PairInput is the input for a piece of the side to move and one of its enemies.
func (l *Layout) PairInput(mover, other Class, spacing uint8) Input {
	return l.FirstPair + Input((int(mover)*len(l.Classes)+int(other))*Spacings) + Input(spacing)
}

// Inputs counts the inputs, those of pairs included.
func (l *Layout) Inputs() int { return len(l.RowOf[0]) + len(l.Classes)*len(l.Classes)*Spacings }

func (l *Layout) addPairs() {
	l.FirstPair = Input(len(l.RowOf[0]))
	if l.g.Royals != 0 {
		return
	}
	for _, kind := range l.g.Info.Kinds {
		l.Classes = append(l.Classes, kind.Name)
	}
	for grade := range Grades {
		l.Classes = append(l.Classes, fmt.Sprint("? ", grade))
	}
	for l.Mirror != nil && len(l.Mirror) < l.Inputs() {
		l.Mirror = append(l.Mirror, Input(len(l.Mirror)))
	}
}

// PairsFor returns the pairs' rows in a layout's order. Classes are matched by name, and the rows that the weights lack are 0.
func (w *Weights) PairsFor(l *Layout) []PairRow {
	rows := make([]PairRow, 0, len(l.Classes)*len(l.Classes))
	for _, mover := range l.Classes {
		for _, other := range l.Classes {
			var row PairRow
			if i, j := slices.Index(w.Classes, mover), slices.Index(w.Classes, other); i >= 0 && j >= 0 {
				row = w.Pairs[i*len(w.Classes)+j]
			}
			rows = append(rows, row)
		}
	}
	return rows
}

// PairRow returns the weights for a piece of the side to move and one of its enemies.
func (n *Network) PairRow(mover, other Class) PairRow {
	return n.pairs[int(mover)*len(n.Classes)+int(other)]
}

// PairScore is what a sum of such weights adds to the score of the side to move.
func (n *Network) PairScore(sum int) int { return sum * n.Scale / PairOne }
