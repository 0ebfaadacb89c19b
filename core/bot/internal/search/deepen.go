package search

import "github.com/qipan-go/qipan/core/bot/internal/eval"

// deepen searches one state ever deeper, with the best choice so far first.
func (s *searcher) deepen(root Root, budget Budget) Result {
	s.Use(root.Deals.States[0])
	order := make([]int, root.Deals.Choices())
	for n := range order {
		order[n] = n
	}
	// If the search is stopped at once, the greedy choice is better than none.
	best := Result{}
	if root.Deals.Cost == 1 {
		best = s.greedy(root)
		best.Score, best.Depth = root.Leanings[best.Choice].apply(best.Score), 0
		promote(order, best.Choice)
	}
	for depth := 1; depth <= budget.Depth && !s.stopped; depth++ {
		alpha := -infinity
		for n := range order {
			score := s.searchChoice(root, order[n], n, depth, alpha)
			if s.stopped {
				break
			}
			if score > alpha {
				alpha, best = score, Result{Choice: order[n], Score: score, Depth: depth}
				promote(order, n)
			}
		}
		if best.Nodes = s.nodes; !s.stopped {
			budget.Progress(best)
		}
		if mate := best.Mate(); mate != 0 && max(mate, -mate) <= depth {
			break
		}
	}
	best.Nodes = s.nodes
	return best
}

// searchChoice returns a choice's score if it is above alpha, and otherwise something that is not.
func (s *searcher) searchChoice(root Root, choice, rank, depth, alpha int) int {
	leaning, action := root.Leanings[choice], root.Deals.Action(0, choice)
	switch {
	case leaning.Repeats && alpha >= eval.Draw:
		return alpha
	case leaning.Repeats:
		alpha, rank = -infinity, 0 // Its leaning depends on its exact score.
	case alpha > -decided && alpha < decided:
		alpha -= leaning.Bonus
	}
	s.plies[0].key, s.plies[0].action = s.State.Key(), action
	s.Make(action, s.State.Describe(action))
	defer s.Unmake()
	if rank > 0 && s.child(1, depth-1, 1, alpha, alpha+1) <= alpha {
		return -infinity
	}
	return leaning.apply(s.child(1, depth-1, 1, alpha, infinity))
}

func promote(order []int, n int) {
	choice := order[n]
	copy(order[1:], order[:n])
	order[0] = choice
}
