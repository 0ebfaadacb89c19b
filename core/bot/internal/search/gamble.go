package search

import (
	"slices"

	"github.com/qipan-go/qipan/core/bot/internal/eval"
	"github.com/qipan-go/qipan/core/bot/internal/gameinfo"
)

// swing is the most that one result of a fight counts for, beyond how things stand.
const swing = 150 * gameinfo.Unit

// gamble scores a fight with an unknown piece as the mean of its results. Each is asked only whether it takes that mean
// out of the window, the others being worth what they have proved, or else what they gain at once.
func (s *searcher) gamble(here *frame, n node, o *eval.Option, results []eval.Result) int {
	value := func(e eval.Result) int {
		if e.Goal {
			return here.standing + swing
		}
		return here.standing + e.Gain
	}
	mean := 0.0
	for _, e := range results {
		mean += e.Odds * float64(value(e))
	}
	if slices.ContainsFunc(results, func(e eval.Result) bool { return e.Goal }) { // The deal would tell whether it is the goal.
		return int(mean)
	}
	here.action, here.trace = o.Action, o.Trace
	low, high := here.standing-swing, here.standing+swing
	for _, e := range results {
		guess := value(e)
		needed := func(bound int) int { return min(max(guess+int((float64(bound)-mean)/e.Odds), low), high) }
		alpha := needed(n.alpha)
		beta := alpha + 1
		if n.beta-n.alpha > 1 {
			beta = max(needed(n.beta), beta)
		}
		s.MakeGamble(o.Action, e)
		score := s.child(here.sign, n.below(1, alpha, beta, !n.cuts))
		if s.Unmake(); score <= alpha {
			score = min(score, guess)
		} else if score >= beta {
			score = max(score, guess)
		}
		mean += e.Odds * float64(min(max(score, low), high)-guess)
	}
	return int(mean)
}
