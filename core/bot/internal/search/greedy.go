package search

import "context"

// Greedy takes the choice that wins most at once, on average over the deals. It never looks at a reply.
// Where that is much work, it stops with its context or its budget.
func Greedy(ctx context.Context, root Root, budget Budget) Result {
	m := newMeter(ctx, budget, root.Deals)
	return m.greedy(root, len(root.Deals.States))
}

// hastyWork is the steps, with a few for each choice in each deal, that are taken even if the search is stopped at once.
const hastyWork = 200_000

// greedy looks at the first so many of the root's deals.
func (m *meter) greedy(root Root, deals int) Result {
	position, states := root.Evaluator.NewPosition(), root.Deals.States[:min(deals, len(root.Deals.States))]
	best := Result{Score: -infinity, Depth: 1, Nodes: len(states) * root.Deals.Choices()}
	began := root.Deals.Work()
	for choice := range root.Deals.Choices() {
		total, long := 0, root.Deals.Work()-began+int64(32*choice*len(states)) > hastyWork
		for n, state := range states {
			if long && m.spent() {
				m.stopped = true
				return best
			}
			action := root.Deals.Action(n, choice)
			position.Use(state)
			position.Observe(action, state.Describe(action))
			if state.Turn() == 0 {
				total += position.Ending(state.Outcome(), 1)
			} else {
				total += position.Material()
			}
			position.Unmake()
		}
		if score := total / len(states); score > best.Score {
			best.Choice, best.Score = choice, score
		}
	}
	return best
}
