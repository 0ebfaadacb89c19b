package search

import "github.com/qipan-go/qipan/core/bot/internal/eval"

// captureDepth is how far below the horizon captures are followed.
const captureDepth = -10

// quiesce follows captures, and answers to checks, until the position is calm enough to be scored.
func (s *searcher) quiesce(here *frame, n node, key uint64, known entry) int {
	best, choice, alpha, m := known.refine(here.standing), noAction, n.alpha, &here.menu
	if n.depth <= captureDepth || best >= n.beta && !here.check {
		return best
	}
	if here.check {
		best = -infinity
		s.recall(here, n.ply)
	}
	s.open(here, known.action, !here.check, max((n.alpha-here.standing-2*s.margin)*4/5, 0))
	for o := s.next(m); o != nil && !s.stopped; o = s.next(m) {
		switch alpha = max(alpha, best); {
		case o.Nature == eval.Gamble || o.Nature == eval.Draft:
			best = max(best, here.standing+hope(o))
		case best > -decided && o.Order < gaining/2: // A check has an answer, or the captures that are left lose.
		case s.allows(m, o):
			here.action, here.trace = o.Action, o.Trace
			s.Make(o.Action)
			score := s.child(here.sign, n.below(0, alpha, n.beta, false))
			if s.Unmake(); score > alpha {
				choice = o.Action
			}
			best = max(best, score)
		}
		if best >= n.beta {
			break
		}
	}
	if best == -infinity {
		return s.withoutOptions(here, n)
	}
	if !s.stopped {
		s.table.store(key, n.ply, entry{best, 0, choice, boundOf(best, n.alpha, n.beta)})
	}
	return best
}
