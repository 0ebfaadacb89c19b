package search

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot/internal/eval"
	"github.com/qipan-go/qipan/core/bot/internal/gameinfo"
)

// margin is the most that a calm action is thought to gain, for each ply left.
const margin = 3 * gameinfo.Unit / 2

// A searcher runs alpha-beta on a veiled position. It plays only what does the same in every deal:
// a flip passes the turn, and a gamble ends the line at its expected gain.
type searcher struct {
	*eval.Position
	meter
	table *Table
	plies [maxPly + 1]frame
	// floor is the ply at which the search began; repetitions are looked for above it.
	floor int
	// salt sets apart the table's entries for positions that differ only in their veils.
	salt    uint64
	history [2][1 << 12]int32
}

type frame struct {
	key     uint64
	action  core.Action
	legal   []core.Action
	options []option
	killers [2]core.Action
}

// child searches the position after an action, and scores it for the team whose sign is given.
// A turn may have several actions and a team several seats, so the sign need not alternate.
func (s *searcher) child(sign, depth, ply, alpha, beta int) int {
	s.tick()
	seat := s.State.Turn().First()
	switch {
	case seat == core.Spectator:
		return sign * s.Ending(s.State.Outcome(), ply)
	case s.Ours(seat) == (sign > 0):
		return s.search(seat, sign, depth, ply, alpha, beta)
	}
	return -s.search(seat, -sign, depth, ply, -beta, -alpha)
}

func (s *searcher) search(seat core.Seat, sign, depth, ply, alpha, beta int) int {
	if s.stopped || ply >= maxPly {
		return sign * s.Score()
	}
	here := &s.plies[ply]
	here.key = s.State.Key()
	if score, repeated := s.repetition(ply); repeated {
		return sign * score
	}
	check := s.State.InCheck()
	if depth <= 0 {
		return s.quiesce(seat, sign, depth, ply, alpha, beta, check)
	}
	key := s.tableKey(here.key)
	slot, hint := s.table.slot(key), noAction
	if slot.key == key {
		if score, ok := slot.settles(depth, ply, alpha, beta); ok {
			return score
		}
		hint = slot.action
	}
	n := node{sign: sign, depth: depth, ply: ply, alpha: alpha, beta: beta, check: check, standing: sign * s.Score()}
	if !check && beta-alpha == 1 && depth <= 2 && n.standing-2*margin*depth >= beta && beta > -decided {
		return n.standing
	}
	best, action := s.expand(n, s.list(seat, sign, ply, hint, true))
	if !s.stopped {
		*slot = entry{key, int32(shiftMate(best, ply)), action, int8(depth), boundOf(best, alpha, beta)}
	}
	return best
}

// A node is what expand needs to know of its position.
type node struct {
	sign, depth, ply, alpha, beta int
	standing                      int
	check                         bool
}

func (s *searcher) expand(n node, options []option) (best int, choice core.Action) {
	best, choice = -infinity, noAction
	for rank := range options {
		o := next(options, rank)
		score := s.try(n, o, rank)
		if s.stopped {
			return n.standing, noAction
		}
		if score > best {
			best, choice, n.alpha = score, o.action, max(n.alpha, score)
		}
		if best >= n.beta {
			s.remember(n, o)
			break
		}
	}
	if best == -infinity {
		return n.standing, noAction
	}
	return best, choice
}

// try scores one option. Late calm ones get less depth, or none, unless they surprise.
func (s *searcher) try(n node, o *option, rank int) int {
	if o.nature == eval.Gamble || o.nature == eval.Draft {
		return n.standing + o.hope()
	}
	s.plies[n.ply].action = o.action
	s.Make(o.action, s.State.Describe(o.action))
	defer s.Unmake()
	depth, checks := n.depth-1, s.State.InCheck()
	if checks && n.ply < 2*n.depth+4 {
		depth++
	}
	if rank == 0 {
		return s.child(n.sign, depth, n.ply+1, n.alpha, n.beta)
	}
	less := 0
	if o.nature == eval.Calm && !checks && !n.check {
		if hope := n.standing + margin*n.depth; n.depth <= 2 && hope <= n.alpha && n.alpha < decided {
			return hope
		}
		less = reduction(n.depth, rank)
	}
	score := s.child(n.sign, depth-less, n.ply+1, n.alpha, n.alpha+1)
	if score > n.alpha && (less > 0 || score < n.beta) {
		score = s.child(n.sign, depth, n.ply+1, n.alpha, n.beta)
	}
	return score
}

func reduction(depth, rank int) int {
	switch {
	case depth >= 4 && rank >= 10:
		return 2
	case depth >= 2 && rank >= 4:
		return 1
	}
	return 0
}

func boundOf(score, alpha, beta int) bound {
	switch {
	case score >= beta:
		return atLeast
	case score <= alpha:
		return atMost
	}
	return exactly
}

// tableKey includes the quiet count, on which scores depend.
func (s *searcher) tableKey(key uint64) uint64 {
	plies, _ := s.Quiet()
	return key ^ (s.salt+uint64(plies))*0x9e3779b97f4a7c15
}

// repetition scores a line that has come back to one of its own positions, as the game would if it went on so.
func (s *searcher) repetition(ply int) (score int, repeated bool) {
	for first := ply - 4; first >= s.floor; first-- {
		if s.plies[first].key != s.plies[ply].key {
			continue
		}
		arbiter, ok := s.State.(core.Arbiter)
		if !ok || !s.RulesOnRepetition() {
			return eval.Draw, true
		}
		cycle := make([]core.Action, 0, ply-first)
		for n := first; n < ply; n++ {
			cycle = append(cycle, s.plies[n].action)
		}
		// The offender can still give way, so this is an advantage and no forced win.
		return min(max(s.Ending(arbitrate(arbiter, cycle), ply), -decided/2), decided/2), true
	}
	return 0, false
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
