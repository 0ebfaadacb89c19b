package search

import (
	"math"
	"math/bits"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot/internal/eval"
)

// A searcher runs alpha-beta on a position whose unknown pieces stay hidden. It plays only what does the same in every deal:
// a flip passes the turn, and a gamble is played in each way that it may end, or else ends the line at its expected gain.
type searcher struct {
	*eval.Position
	meter
	table  *Table
	memory *memory
	// margin is the most that a calm action is thought to gain, for each ply left.
	margin int
	plies  [maxPly + 2]frame
	past
	// salt sets apart the table's entries for positions that differ only in what is hidden.
	salt uint64
	// deal is the one in which the choices that reveal nothing are searched.
	deal int
}

// A frame is what is known of one position of the line.
type frame struct {
	seat core.Seat
	// staged: its actions can be listed in parts.
	staged, check bool
	// standing is its own score, for the team of this sign.
	standing, sign int
	// action is being tried, and is noAction for a flip, or a pass that the rules do not have.
	action core.Action
	trace  uint16
	key    uint64
	menu
}

// A node is what a search is asked about a position.
type node struct {
	depth, ply, alpha, beta int
	// cuts: it is expected to refute the line.
	cuts bool
}

// below returns the node after an action, to be searched so much less deep in a window.
func (n node) below(less, alpha, beta int, cuts bool) node {
	return node{n.depth - 1 - less, n.ply + 1, alpha, beta, cuts}
}

// child searches the position after an action, and scores it for the team whose sign is given.
// A turn may have several actions and a team several seats, so the sign need not alternate.
func (s *searcher) child(sign int, n node) int {
	s.tick()
	here := &s.plies[n.ply]
	if here.staged = s.Direct() != nil && s.Direct().Staged(); here.staged {
		here.seat = core.Seat(s.Direct().Seat + 1)
	} else if here.seat = s.State.Turn().First(); here.seat == core.Spectator {
		return sign * s.Ending(s.State.Outcome(), n.ply)
	}
	if here.sign = sign; s.Ours(here.seat) == (sign > 0) {
		return s.search(here, n)
	}
	here.sign, n.alpha, n.beta = -sign, -n.beta, -n.alpha
	return -s.search(here, n)
}

func (s *searcher) search(here *frame, n node) int {
	if s.stopped || n.ply >= maxPly {
		return here.sign * s.Score()
	}
	if soonest := eval.Win - n.ply; n.alpha >= soonest || n.beta <= -soonest { // A quicker end is known already.
		return min(max(n.alpha, -soonest), soonest)
	}
	here.key = s.State.Key()
	if score, repeated := s.repetition(n.ply); repeated {
		return here.sign * score
	}
	here.check = s.ByMate() && s.State.InCheck()
	key, narrow := s.tableKey(here.key), n.beta-n.alpha == 1
	known, found := s.table.find(key, n.ply)
	if found && known.depth >= n.depth && (narrow || n.depth <= 0) && known.settles(n.alpha, n.beta) {
		return known.score
	}
	if here.standing = here.sign * s.Score(); n.depth <= 0 {
		return s.quiesce(here, n, key, known)
	}
	if narrow && !here.check && n.beta > -decided/4 && n.beta < decided/4 {
		standing := here.standing
		if 2*known.depth+2 >= n.depth { // A much shallower search would hide every sacrifice.
			standing = known.refine(standing)
		}
		if score, enough := s.prune(here, n, standing); enough {
			return score
		}
	}
	best, action := s.expand(here, n, known.action)
	if !s.stopped {
		s.table.store(key, n.ply, entry{best, n.depth, action, boundOf(best, n.alpha, n.beta)})
	}
	return best
}

// improving reports that the team stands better than when it was last to move.
func (s *searcher) improving(here *frame, ply int) bool {
	return ply < s.floor+2 || s.plies[ply-2].sign != here.sign || s.plies[ply-2].check || here.standing > s.plies[ply-2].standing
}

// prune looks for a cheap proof that the position refutes the line: it is far ahead, or still ahead after a pass.
func (s *searcher) prune(here *frame, n node, standing int) (score int, enough bool) {
	plies := n.depth
	if s.ByMate() && s.improving(here, n.ply) {
		plies--
	}
	if n.depth <= 7 && standing-s.margin*plies-s.margin/4 >= n.beta {
		return (standing + n.beta) / 2, true
	}
	if n.depth < 3 || standing < n.beta || n.ply == s.floor || s.plies[n.ply-1].action == noAction || !s.MayPass() {
		return 0, false
	}
	here.action, here.trace = noAction, 0
	s.Pass()
	score = s.child(here.sign, n.below(2+n.depth/3+min((standing-n.beta)/(2*s.margin), 3), n.alpha, n.beta, !n.cuts))
	s.Unmake()
	return min(score, decided/4), score >= n.beta
}

// expand tries a position's options until one refutes the line.
func (s *searcher) expand(here *frame, n node, hint core.Action) (best int, choice core.Action) {
	m, improving, narrow := &here.menu, s.improving(here, n.ply), n.beta-n.alpha == 1
	s.recall(here, n.ply)
	s.open(here, hint, false, 0)
	s.plies[n.ply+1].killers = [2]core.Action{noAction, noAction}
	best, choice = -infinity, noAction
	enough := 3 + n.depth*n.depth
	if !s.ByMate() {
		enough = math.MaxInt
	} else if !improving {
		enough /= 2
	}
	for rank, o := 0, s.next(m); o != nil; o = s.next(m) {
		less := s.reduction(n, o, rank, narrow, improving)
		if best > -decided/4 && !here.check {
			if o.Nature == eval.Calm && m.stage == allListed && !m.forcing && (rank >= enough || s.futile(here, n, n.depth-less)) {
				m.forcing, m.taken = true, m.taken-1
				s.dropCalm(m)
				continue
			}
			if s.wasteful(o, n.depth, n.depth-less) {
				continue
			}
		}
		if !s.allows(m, o) {
			continue
		}
		score := s.try(here, n, o, rank, less)
		if rank++; s.stopped {
			return here.standing, noAction
		}
		if best = max(best, score); score > n.alpha {
			choice, n.alpha = o.Action, score
		}
		if best >= n.beta {
			m.remember(n.depth)
			break
		}
	}
	if best == -infinity {
		return s.withoutOptions(here, n), noAction
	}
	return best, choice
}

// withoutOptions scores a position in which nothing could be tried.
func (s *searcher) withoutOptions(here *frame, n node) int {
	if s.State.Turn() == 0 {
		return here.sign * s.Ending(s.State.Outcome(), n.ply)
	}
	return here.standing
}

// recall finds the merits that apply after the last two actions.
func (s *searcher) recall(here *frame, ply int) {
	var last, before uint16
	if ply > s.floor {
		last = s.plies[ply-1].trace
	}
	if ply > s.floor+1 {
		before = s.plies[ply-2].trace
	}
	here.merits = merits{&s.memory.alone, s.memory.following(last, 0), s.memory.following(before, 1)}
}

// futile reports that no calm action is likely to bring the position up to alpha within a depth.
func (s *searcher) futile(here *frame, n node, depth int) bool {
	return depth <= 6 && here.standing+s.margin*(2*depth+1)*2/3 <= n.alpha
}

// wasteful reports an option that gives away more material than so little depth could win back.
func (s *searcher) wasteful(o *eval.Option, depth, reduced int) bool {
	if o.Nature == eval.Calm {
		return reduced <= 4 && s.Costs(o.Action, s.margin*reduced*reduced/3)
	}
	return o.Order < losing/2 && depth <= 6 && s.Costs(o.Action, s.margin*depth)
}

// reduction is how much less deep an option is searched at first: the later and the less deserving, the more.
func (s *searcher) reduction(n node, o *eval.Option, rank int, narrow, improving bool) int {
	if rank == 0 || n.depth < 2 || o.Order >= gaining/2 || o.Nature > eval.Forcing {
		return 0
	}
	less := 150 + log(n.depth)*log(rank+1)/1250 // in 256ths
	for _, more := range [...]bool{n.cuts, !improving, narrow, o.Order < killing} {
		if more {
			less += 200
		}
	}
	if less -= 400; o.Nature == eval.Calm && o.Order < killing {
		less -= int(o.Order) / 24
	}
	return max(min(less/256, n.depth-1), 0)
}

// log is about the logarithm to base 2, in 256ths.
func log(n int) int {
	whole := bits.Len(uint(n)) - 1
	return whole<<8 + n<<8>>whole - 256
}

// try scores one option. All but the first only have to prove that they are no better, and at less depth.
func (s *searcher) try(here *frame, n node, o *eval.Option, rank, less int) (score int) {
	if o.Nature == eval.Gamble {
		if results := s.Results(o.Action); results != nil {
			return s.gamble(here, n, o, results)
		}
	}
	if o.Nature == eval.Gamble || o.Nature == eval.Draft {
		return here.standing + hope(o)
	}
	here.action, here.trace = o.Action, o.Trace
	if o.Nature == eval.Flip {
		here.action = noAction // What follows only looks like an earlier position.
		s.MakeFlip(o.Action)
	} else {
		s.Make(o.Action)
	}
	if rank == 0 {
		score = s.child(here.sign, n.below(less, n.alpha, n.beta, n.beta-n.alpha == 1 && !n.cuts))
	} else {
		if score = s.child(here.sign, n.below(less, n.alpha, n.alpha+1, less > 0 || !n.cuts)); score > n.alpha && less > 0 {
			score = s.child(here.sign, n.below(0, n.alpha, n.alpha+1, !n.cuts))
		}
		if score > n.alpha && score < n.beta {
			score = s.child(here.sign, n.below(0, n.alpha, n.beta, false))
		}
	}
	s.Unmake()
	return score
}

// tableKey includes the quiet count where scores depend much on it.
func (s *searcher) tableKey(key uint64) uint64 {
	plies, limit := s.Quiet()
	if s.ByMate() && plies < limit/2 || limit == 0 {
		plies = 0
	}
	return key ^ (s.salt+uint64(plies))*0x9e3779b97f4a7c15
}
