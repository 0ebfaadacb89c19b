package repetition

import (
	"slices"

	"github.com/qipan-go/qipan/core"
)

// A label says what one move of a cycle does. The zero label is that of an idle move.
type label struct {
	side        core.Side
	check, mate bool
	// victims are the pieces that it chases, where they stand after it, and pinned those that Rules.Pinned names.
	victims, pinned []Piece
	// heavy marks a chase by a single piece, of a major piece or an unprotected one.
	heavy bool
	// opening is the move with which the mate or the chase would begin.
	opening Move
}

// name returns the heaviest label that fits (26.4). Any move that is none of the three is idle (24.8).
func (l label) name() string {
	switch {
	case l.check:
		return core.LabelCheck
	case l.mate:
		return core.LabelMate
	case len(l.victims) > 0:
		return core.LabelChase
	}
	return core.LabelIdle
}

func (l label) threat() Threat {
	switch name := l.name(); name {
	case core.LabelMate:
		return Threat{Label: name, Opening: &l.opening.Action}
	case core.LabelChase:
		return Threat{name, &l.opening.Action, l.victims}
	default:
		return Threat{Label: name}
	}
}

func (l label) idle() bool { return l.name() == core.LabelIdle }

func (l label) chases() bool { return l.name() == core.LabelChase }

// light reports a joint chase, or a chase of a protected piece that is not major (26.9.1 to 26.9.3).
func (l label) light() bool { return l.chases() && !l.heavy }

func ids(pieces []Piece) (ids []int) {
	for _, piece := range pieces {
		ids = append(ids, piece.ID)
	}
	return ids
}

// common keeps the items of a that b has too.
func common[T comparable](a, b []T) []T {
	return slices.DeleteFunc(a, func(item T) bool { return !slices.Contains(b, item) })
}

func subset[T comparable](a, b []T) bool {
	return every(a, func(item T) bool { return slices.Contains(b, item) })
}

func every[T any](list []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(list, func(item T) bool { return !holds(item) })
}
