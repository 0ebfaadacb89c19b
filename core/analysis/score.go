package analysis

import (
	"math"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/arena"
)

// The kinds of mistake, from least to worst.
const (
	Inaccuracy = "inaccuracy"
	Mistake    = "mistake"
	Blunder    = "blunder"
)

// mistakeStep is the fall in the mover's chances that makes an inaccuracy. Twice that is a mistake, and three times a blunder.
const mistakeStep = 0.07

// longestMate is the most moves that a score near [arena.Mate] can stand for.
const longestMate = 1000

// MateIn returns the moves to the forced win that a score stands for, or negated to the loss. It is 0 for any other score.
func MateIn(score *int) int {
	switch {
	case score == nil:
		return 0
	case *score > arena.Mate-longestMate:
		return max(arena.Mate-*score, 1)
	case *score < longestMate-arena.Mate:
		return min(-arena.Mate-*score, -1)
	}
	return 0
}

// finalScore is what the action that brought an outcome is worth to the seat that played it.
func finalScore(outcome core.Outcome, seat core.Seat) int {
	switch {
	case len(outcome.Winners) == 0:
		return 0
	case slices.Contains(outcome.Winners, seat):
		return arena.Mate - 1
	}
	return 1 - arena.Mate
}

// A scale is the worth of a game's average piece. Mistakes are measured in chances and not in material,
// so that they mean the same in every game, and little where the result is already clear.
type scale float64

func (s scale) chances(score int) float64 { return 1 / (1 + math.Exp(-float64(score)/float64(s))) }

func (s scale) mistake(best, played *int) string {
	if best == nil || played == nil {
		return ""
	}
	kinds := [...]string{"", Inaccuracy, Mistake, Blunder}
	return kinds[min(max(int((s.chances(*best)-s.chances(*played))/mistakeStep), 0), len(kinds)-1)]
}

func (s scale) balance(score *int, forFirstSeat bool) *float64 {
	if score == nil {
		return nil
	}
	thousandths := int(math.Round(1000 * (2*s.chances(*score) - 1)))
	if !forFirstSeat {
		thousandths = -thousandths
	}
	return new(float64(thousandths) / 1000)
}
