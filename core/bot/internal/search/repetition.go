package search

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot/internal/eval"
)

// past is what a search knows of the positions before the present one.
type past struct {
	// floor is the ply at which the search began, and rootDepth how deep it is to go.
	floor, rootDepth int
	// played holds the game's own positions before the root, the latest first.
	played []step
	cycle  []core.Action
	// rulings remembers how cycles were judged, by a hash of each.
	rulings map[uint64]ruling
}

// A step is a position and the action that was played in it.
type step struct {
	key    uint64
	action core.Action
}

type ruling struct {
	winners core.Seats
	drawn   bool
}

// retrace finds the positions that the game's latest moves have passed through.
func (s *searcher) retrace(moves []core.Move) {
	if s.played = s.played[:0]; s.Direct() != nil && len(moves) > 0 {
		s.Direct().Retrace(moves, func(key uint64, a core.Action) { s.played = append(s.played, step{key, a}) })
	}
}

// stepAt returns a ply of the line, or with a negative one of the game before it.
func (s *searcher) stepAt(ply int) step {
	if ply < 0 {
		return s.played[-1-ply]
	}
	return step{s.plies[ply].key, s.plies[ply].action}
}

// repetition scores a line that has come back to a position, as the game would if it went on so.
// If that would beat the team to move, the search goes on, for the team can still give way.
func (s *searcher) repetition(ply int) (score int, repeated bool) {
	here, earliest := &s.plies[ply], s.floor-len(s.played)
	if quiet, _ := s.Quiet(); s.Direct() != nil && s.Direct().Game.Hands == nil {
		earliest = max(earliest, ply-quiet)
	}
	for first := ply - 1; first >= earliest; first-- {
		step := s.stepAt(first)
		if step.action == noAction {
			break
		} else if step.key != here.key || first > ply-4 {
			continue
		}
		r := s.judge(first, ply)
		if r.drawn {
			return eval.Draw, true
		}
		// This is an advantage and no forced win.
		if score = decided / 2; !s.Ours(r.winners.First()) {
			score = -score
		}
		return score, score*here.sign > 0
	}
	return 0, false
}

// judge asks the rules about the cycle between two plies.
func (s *searcher) judge(first, ply int) ruling {
	arbiter, ok := s.State.(core.Arbiter)
	if !ok || !s.RulesOnRepetition() {
		return ruling{drawn: true}
	}
	hash := s.plies[ply].key
	s.cycle = s.cycle[:0]
	for n := first; n < ply; n++ {
		s.cycle = append(s.cycle, s.stepAt(n).action)
		hash = hash*0x9e3779b97f4a7c15 + uint64(s.stepAt(n).action)
	}
	r, known := s.rulings[hash]
	if !known {
		winners := core.SeatsOf(arbitrate(arbiter, s.cycle).Winners...)
		r = ruling{winners, winners == 0}
		s.rulings[hash] = r
	}
	return r
}

// arbitrate does without the labels of the moves where it can, for a search needs only the result.
func arbitrate(arbiter core.Arbiter, cycle []core.Action) core.Outcome {
	if quick, ok := arbiter.(interface {
		ArbitrateUnlabelled([]core.Action) core.Outcome
	}); ok {
		return quick.ArbitrateUnlabelled(cycle)
	}
	return arbiter.Arbitrate(cycle)
}
