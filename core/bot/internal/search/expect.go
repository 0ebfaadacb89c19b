package search

import (
	"cmp"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot/internal/eval"
	"github.com/qipan-go/qipan/core/bot/internal/gameinfo"
)

// This file is the root of a search where something is hidden. A choice that reveals nothing is searched as in an open game.
// Any other is worth the mean of what may come of it, each outcome being searched in one of the deals that bring it about.

const (
	// chanceLag is how much less deep than other choices chance moves are searched, for their many outcomes.
	chanceLag = 2
	// After each depth the worse half of the chance moves is dropped, down to so many finalists.
	finalists = 3
	// confirmations is how many deals must agree on a forced end.
	confirmations = 8
	// hastyDeals is how many are looked at for the choice that is made if the search is stopped at once.
	hastyDeals = 3
	// In fog, one in so many deals is searched.
	fogShare = 6
	// stakes bounds an advantage, and a win is a little more, so that a small chance of one does not outweigh all else.
	stakes = 480 * gameinfo.Unit
)

// A chanceMove is a choice that reveals something.
type chanceMove struct {
	choice, score int
	outcomes      []outcome
}

// An outcome is one thing that a chance move may show.
type outcome struct {
	seen        uint64
	odds        float64
	deal, score int
}

// expect is deepen for several deals.
func (s *searcher) expect(root Root, budget Budget) Result {
	best, plain := s.greedy(root, hastyDeals), Result{}
	best.Depth = 0
	sure, chanceMoves := s.divide(root)
	lag := chanceLag * min(len(sure), 1)
	for depth := 1; depth <= budget.Depth && !s.stopped; depth++ {
		now := Result{Score: -infinity, Depth: depth}
		if len(sure) > 0 {
			if s.searchSure(root, sure, depth, &plain); plain.Depth == 0 {
				break
			}
			now.Choice, now.Score = plain.Choice, bounded(plain.Score)
		}
		if depth == 1 || depth > 1+lag {
			chanceMoves = s.weighAll(root, chanceMoves, max(depth-lag, 1), now.Score)
		}
		if len(chanceMoves) > 0 && chanceMoves[0].outcomes == nil { // It was stopped before the first had a score.
			break
		} else if len(chanceMoves) > 0 && chanceMoves[0].score > now.Score {
			now.Choice, now.Score = chanceMoves[0].choice, chanceMoves[0].score
		}
		best, best.Nodes = now, s.nodes
		budget.Progress(best)
	}
	best.Nodes = s.nodes
	return best
}

// searchSure searches the choices that reveal nothing, in one deal. Unknown pieces move as that deal has them, so a forced end
// may be its luck, and is believed only if the next deals have one too, with the same winner.
func (s *searcher) searchSure(root Root, sure []int, depth int, best *Result) {
	earlier, claimed := *best, 0
	for asked := 1; ; asked++ {
		s.Use(root.Deals.States[s.deal])
		s.begin(depth)
		s.salt = uint64(s.deal) << 28
		switch s.aspire(root, sure, best); {
		case best.Mate()*claimed < 0: // One deal wins and another loses.
			best.Score = 0
			return
		case best.Mate() == 0 || best.Mate()*earlier.Mate() > 0 || asked == confirmations:
			return
		case s.stopped:
			*best = earlier
			return
		}
		s.deal, claimed = (s.deal+1)%len(root.Deals.States), best.Mate()
	}
}

// divide tells the choices that reveal nothing from the chance moves. In fog all are chance moves.
func (s *searcher) divide(root Root) (sure []int, chanceMoves []chanceMove) {
	s.Use(root.Deals.States[0])
	for choice := range root.Deals.Choices() {
		if s.InFog() || s.Uncertain(s.State.Describe(root.Deals.Action(0, choice))) {
			chanceMoves = append(chanceMoves, chanceMove{choice: choice})
		} else {
			sure = append(sure, choice)
		}
	}
	return sure, chanceMoves
}

// weighAll scores the chance moves to a depth, but for those that lie far below a score, and returns the better ones, the best first.
// If it is cut short it still compares those that it has finished, the former best among them.
func (s *searcher) weighAll(root Root, chanceMoves []chanceMove, depth, bar int) []chanceMove {
	done := 0
	for ; done < len(chanceMoves); done++ {
		if m := &chanceMoves[done]; (depth <= 2 || m.score+s.margin/3 >= bar) && !s.weigh(root, m, depth) {
			break
		}
	}
	if done == 0 {
		return chanceMoves
	}
	slices.SortStableFunc(chanceMoves[:done], func(a, b chanceMove) int { return cmp.Compare(b.score, a.score) })
	return chanceMoves[:min(max((done+1)/2, finalists), done)]
}

// weigh scores a chance move, and reports false if the search has stopped first.
func (s *searcher) weigh(root Root, m *chanceMove, depth int) bool {
	outcomes, mean := m.outcomes, 0.0
	if outcomes == nil {
		outcomes = s.outcomesOf(root, m.choice)
	}
	for i := 0; i < len(outcomes) && !s.stopped; i++ {
		o := &outcomes[i]
		s.observe(root, o.deal, m.choice)
		s.floor, s.salt = 1, (o.seen<<16|uint64(m.choice)+1)<<12
		n := node{depth: depth - 1, ply: 1, alpha: -infinity, beta: infinity}
		if depth >= 4 {
			n.alpha, n.beta = o.score-s.margin/4, o.score+s.margin/4
		}
		if o.score = s.child(1, n); o.score <= n.alpha || o.score >= n.beta {
			n.alpha, n.beta = -infinity, infinity
			o.score = s.child(1, n)
		}
		s.Unmake()
		mean += o.odds * float64(bounded(o.score))
	}
	if !s.stopped {
		m.outcomes, m.score = outcomes, root.Leanings[m.choice].apply(int(mean))
	}
	return !s.stopped
}

// outcomesOf plays a choice in every deal. An outcome's odds are exact where they are known, and otherwise its share of the deals.
// In fog the deals differ even where the seat sees the same, so each of a few is an outcome of its own.
func (s *searcher) outcomesOf(root Root, choice int) (outcomes []outcome) {
	if deals := len(root.Deals.States); s.InFog() {
		count := min(max(deals/fogShare, 2), deals)
		for deal := range count {
			outcomes = append(outcomes, outcome{seen: uint64(deal), odds: 1 / float64(count), deal: deal})
		}
		return outcomes
	}
	total, move := 0.0, root.Deals.States[0].Describe(root.Deals.Action(0, choice))
	var shown []core.Unit
	for deal := 0; deal < len(root.Deals.States) && !s.stopped; deal++ {
		if move.Type == core.EventFlip { // Its odds are known, so one deal for each piece is enough.
			unit := root.Deals.States[deal].At(move.To)
			if slices.Contains(shown, unit) {
				continue
			}
			shown = append(shown, unit)
		}
		seen := s.observe(root, deal, choice)
		s.Unmake()
		s.glance()
		i := slices.IndexFunc(outcomes, func(o outcome) bool { return o.seen == seen.Key })
		if i < 0 {
			i, outcomes, total = len(outcomes), append(outcomes, outcome{seen: seen.Key, odds: seen.Odds, deal: deal}), total+seen.Odds
		}
		if seen.Odds == 0 {
			outcomes[i].odds, total = outcomes[i].odds+1, total+1
		}
	}
	for i := range outcomes {
		outcomes[i].odds /= total
	}
	return outcomes
}

func (s *searcher) observe(root Root, deal, choice int) eval.Observation {
	s.Use(root.Deals.States[deal])
	action := root.Deals.Action(deal, choice)
	return s.Observe(action, s.State.Describe(action))
}

// bounded keeps a quick win ahead of a slow one.
func bounded(score int) int {
	switch {
	case score >= decided:
		return stakes + gameinfo.Unit*(maxPly+1-(eval.Win-score))
	case score <= -decided:
		return -stakes - gameinfo.Unit*(maxPly+1-(eval.Win+score))
	}
	return min(max(score, -stakes), stakes)
}
