package search

import (
	"cmp"
	"slices"

	"github.com/qipan-go/qipan/core/bot/internal/eval"
	"github.com/qipan-go/qipan/core/bot/internal/gameinfo"
)

// This file is the root of a search where something is hidden. A choice that reveals nothing is searched as in an open game.
// Any other is worth the mean of what may come of it, each outcome being searched in one of the deals that bring it about.

const (
	// lag is how much less deep ventures are searched, for their many outcomes.
	lag = 2
	// After each depth the worse half of the ventures is dropped, down to so many finalists.
	finalists = 3
	// stakes bounds an advantage, and a win is a little more, so that a small chance of one does not outweigh all else.
	stakes = 480 * gameinfo.Unit
)

// A venture is a choice that reveals something.
type venture struct {
	choice, score int
	outcomes      []outcome
}

// An outcome is one thing that a venture may show.
type outcome struct {
	sight       uint64
	odds        float64
	deal, score int
}

// expect is deepen for several deals.
func (s *searcher) expect(root Root, budget Budget) Result {
	best, plain := s.greedy(root), Result{}
	best.Depth = 0
	sure, ventures := s.divide(root)
	for depth := 1; depth <= budget.Depth && !s.stopped; depth++ {
		now := Result{Score: -infinity, Depth: depth}
		if len(sure) > 0 {
			s.Use(root.Deals.States[0])
			s.begin(depth)
			if s.aspire(root, sure, &plain); plain.Depth == 0 {
				break
			}
			now.Choice, now.Score = plain.Choice, bounded(plain.Score)
		}
		if depth == 1 || depth > 1+lag {
			ventures = s.weighAll(root, ventures, max(depth-lag, 1), now.Score)
		}
		if len(ventures) > 0 && ventures[0].outcomes == nil { // It was stopped before the first had a score.
			break
		} else if len(ventures) > 0 && ventures[0].score > now.Score {
			now.Choice, now.Score = ventures[0].choice, ventures[0].score
		}
		best, best.Nodes = now, s.nodes
		budget.Progress(best)
	}
	best.Nodes = s.nodes
	return best
}

// divide tells the choices that reveal nothing from the ventures.
func (s *searcher) divide(root Root) (sure []int, ventures []venture) {
	s.Use(root.Deals.States[0])
	for choice := range root.Deals.Choices() {
		if s.Uncertain(s.State.Describe(root.Deals.Action(0, choice))) {
			ventures = append(ventures, venture{choice: choice})
		} else {
			sure = append(sure, choice)
		}
	}
	return sure, ventures
}

// weighAll scores the ventures to a depth, but for those that lie far below a score, and returns the better ones, the best first.
// If it is cut short it still compares those that it has finished, the former best among them.
func (s *searcher) weighAll(root Root, ventures []venture, depth, bar int) []venture {
	done := 0
	for ; done < len(ventures); done++ {
		if v := &ventures[done]; (depth <= 2 || v.score+s.margin/3 >= bar) && !s.weigh(root, v, depth) {
			break
		}
	}
	if done == 0 {
		return ventures
	}
	slices.SortStableFunc(ventures[:done], func(a, b venture) int { return cmp.Compare(b.score, a.score) })
	return ventures[:min(max((done+1)/2, finalists), done)]
}

// weigh scores a venture, and reports false if the search has stopped first.
func (s *searcher) weigh(root Root, v *venture, depth int) bool {
	outcomes, mean := v.outcomes, 0.0
	if outcomes == nil {
		outcomes = s.outcomesOf(root, v.choice)
	}
	for i := 0; i < len(outcomes) && !s.stopped; i++ {
		o := &outcomes[i]
		s.observe(root, o.deal, v.choice)
		s.floor, s.rootDepth, s.salt = 1, depth, (o.sight<<16|uint64(v.choice)+1)<<12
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
		v.outcomes, v.score = outcomes, root.Leanings[v.choice].apply(int(mean))
	}
	return !s.stopped
}

// outcomesOf plays a choice in every deal. An outcome's odds are exact where they are known, and otherwise its share of the deals.
func (s *searcher) outcomesOf(root Root, choice int) (outcomes []outcome) {
	total := 0.0
	for deal := 0; deal < len(root.Deals.States) && !s.stopped; deal++ {
		sight := s.observe(root, deal, choice)
		s.Unmake()
		s.glance()
		i := slices.IndexFunc(outcomes, func(o outcome) bool { return o.sight == sight.Key })
		if i < 0 {
			i, outcomes, total = len(outcomes), append(outcomes, outcome{sight: sight.Key, odds: sight.Odds, deal: deal}), total+sight.Odds
		}
		if sight.Odds == 0 {
			outcomes[i].odds, total = outcomes[i].odds+1, total+1
		}
	}
	for i := range outcomes {
		outcomes[i].odds /= total
	}
	return outcomes
}

func (s *searcher) observe(root Root, deal, choice int) eval.Sight {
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
