package search

import (
	"cmp"
	"slices"
)

// finalists is how many choices stay in the running to the end.
const finalists = 3

// halve is the root of the tree search. Each round tries the choices still in the running on
// the same deals, so that luck cancels out, then drops the worse half and looks one action deeper.
func (s *searcher) halve(root Root, budget Budget) Result {
	t := tree{searcher: s}
	branches := make([]branch, root.Deals.Choices())
	running := make([]int, len(branches))
	for n := range running {
		running[n] = n
	}
	score := func(choice int) int { return root.Leanings[choice].apply(int(branches[choice].value)) }
	best := s.greedy(root)
	best.Depth = 0
	for t.round = 1; t.round <= budget.Depth && !s.stopped; t.round++ {
		done := t.playRound(root, running, branches)
		if done == 0 || done < len(running) && t.round == 1 && done < finalists {
			break
		}
		// A round that was cut short still compares the choices that it finished, the former best among them.
		running = running[:done]
		slices.SortStableFunc(running, func(a, b int) int { return cmp.Compare(score(b), score(a)) })
		best = Result{Choice: running[0], Score: min(max(score(running[0]), 1-decided), decided-1), Depth: t.round, Nodes: s.nodes}
		budget.Progress(best)
		running = running[:min(max((done+1)/2, finalists), done)]
	}
	best.Nodes = s.nodes
	return best
}

// playRound returns how many of the choices it finished.
func (t *tree) playRound(root Root, running []int, branches []branch) int {
	states := root.Deals.States
	deals := len(states)
	if t.round == 1 && t.limit > 0 {
		// The first round must get through every choice.
		deals = min(max(t.limit/(8*len(running)), 1), deals)
	}
	for done, choice := range running {
		b := &branches[choice]
		for n, state := range states[:deals] {
			t.Use(state)
			action := root.Deals.Action(n, choice)
			b.move = state.Describe(action)
			if t.follow(b, action, 0); t.stopped {
				return done
			}
			if t.round < growthRound && !t.Uncertain(b.move) {
				break
			}
		}
	}
	return len(running)
}
