package search

// Greedy takes the choice that wins most at once, on average over the deals. It never looks at a reply.
func Greedy(root Root) Result {
	position, states := root.Evaluator.NewPosition(), root.Deals.States
	best := Result{Score: -infinity, Depth: 1, Nodes: len(states) * root.Deals.Choices()}
	for choice := range root.Deals.Choices() {
		total := 0
		for n, state := range states {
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
