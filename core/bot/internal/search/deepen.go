package search

import (
	"context"
	"sync"

	"github.com/qipan-go/qipan/core/bot/internal/eval"
)

// together is deepen on several threads, which help each other only through the table.
func (s *searcher) together(root Root, budget Budget) Result {
	ctx, stop := context.WithCancel(context.Background())
	var running sync.WaitGroup
	nodes := make([]int, budget.Threads)
	for thread := 1; thread < budget.Threads; thread++ {
		helper, quiet := root, Budget{Depth: budget.Depth, Progress: func(Result) {}}
		helper.Deals = root.Deals.Clone()
		running.Go(func() { nodes[thread] = newSearcher(ctx, helper, quiet, s.table, thread).deepen(helper, quiet).Nodes })
	}
	best := s.deepen(root, budget)
	stop()
	running.Wait()
	for _, n := range nodes {
		best.Nodes += n
	}
	return best
}

// deepen searches one state ever deeper, with the best choice so far first.
func (s *searcher) deepen(root Root, budget Budget) Result {
	s.Use(root.Deals.States[0])
	s.retrace(root.Recent)
	s.begin(1)
	order := make([]int, root.Deals.Choices())
	for n := range order {
		order[n] = n
	}
	// If the search is stopped at once, the greedy choice is better than none.
	best := Result{}
	if root.Deals.Cost == 1 {
		best = s.greedy(root, 1)
		best.Score, best.Depth = root.Leanings[best.Choice].apply(best.Score), 0
		promote(order, best.Choice)
	}
	for s.rootDepth = 1; s.rootDepth <= budget.Depth && !s.stopped; s.rootDepth++ {
		s.aspire(root, order, &best)
		if best.Nodes = s.nodes; !s.stopped {
			budget.Progress(best)
		}
		if mate := best.Mate(); mate != 0 && 2*max(mate, -mate) <= s.rootDepth+1 {
			break
		}
	}
	best.Nodes = s.nodes
	return best
}

// begin readies a search of the present position to a depth.
func (s *searcher) begin(depth int) {
	s.floor, s.salt, s.rootDepth = 0, 0, depth
	s.plies[0].key, s.plies[0].sign, s.plies[0].standing = s.State.Key(), 1, s.Score()
}

// aspire searches to one depth in a window about the last score, which it widens until the new one lies within.
func (s *searcher) aspire(root Root, order []int, best *Result) {
	width, low, high := s.margin/4, -infinity, infinity
	if s.rootDepth >= 5 && best.Score > -decided/4 && best.Score < decided/4 {
		low, high = best.Score-width, best.Score+width
	}
	for ; !s.stopped; width *= 3 {
		alpha := low
		for n := 0; n < len(order) && alpha < high; n++ {
			if score := s.searchChoice(root, order[n], n, alpha, high); score > alpha && !s.stopped {
				alpha, *best = score, Result{Choice: order[n], Score: score, Depth: s.rootDepth}
				promote(order, n)
			}
		}
		switch {
		case alpha >= high:
			high = min(alpha+width, infinity)
		case alpha == low && low > -infinity:
			low = max(low-2*width, -infinity)
		default:
			return
		}
		if width > 16*s.margin {
			low, high = -infinity, infinity
		}
	}
}

// searchChoice returns a choice's score if it is above alpha, and otherwise something that is not.
func (s *searcher) searchChoice(root Root, choice, rank, alpha, beta int) int {
	leaning, here := root.Leanings[choice], &s.plies[0]
	switch {
	case s.stopped || leaning.Repeats && alpha >= eval.Draw:
		return alpha
	case leaning.Repeats:
		alpha, beta, rank = -infinity, infinity, 0 // Its leaning depends on its exact score.
	case alpha > -decided && alpha < decided:
		alpha, beta = alpha-leaning.Bonus, beta-leaning.Bonus
	}
	var o eval.Option
	s.Weigh(&o, root.Deals.Action(s.deal, choice))
	n, less := node{depth: s.rootDepth, alpha: alpha, beta: beta}, 0
	if o.Nature == eval.Calm && rank > 2 && alpha < decided {
		less = s.reduction(n, &o, rank, false, true)
	}
	o.Nature = eval.Calm // Whatever it is, it is played.
	score := s.try(here, n, &o, rank, less)
	if score <= alpha && !leaning.Repeats {
		return -infinity
	}
	return leaning.apply(score)
}

func promote(order []int, n int) {
	choice := order[n]
	copy(order[1:], order[:n])
	order[0] = choice
}
