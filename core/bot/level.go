package bot

// A level is a method and a fixed budget.
type level struct {
	name   string
	method method
	// nodes is the budget for one action, and samples the number of deals that stand for what is hidden.
	nodes, samples int
	// hiddenNodes is the budget where pieces are hidden.
	hiddenNodes int
	// quick multiplies the budget where weights make a position that much cheaper to score.
	quick int
	// learnt: it looks for weights among those that came with the game. timed: under a clock it has no other budget.
	learnt, timed bool
	// noise is the most that chance adds to an action's score, so that seeds give different games.
	noise int
	// swaps is how many changes to a random layout are tried, and whim the most that one may cost and still be kept, in Units.
	swaps, whim int
}

type method int

const (
	byChance method = iota
	byGain
	bySearch
)

func levels() []level {
	return []level{
		{name: "random", method: byChance},
		{name: "greedy", method: byGain, samples: 8},
		{name: "easy", method: bySearch, nodes: 600, hiddenNodes: 400, samples: 8, noise: 900, swaps: 30},
		{name: "normal", method: bySearch, nodes: 9_500, hiddenNodes: 4_000, samples: 32, noise: 30, swaps: 250, whim: 6},
		{name: "hard", method: bySearch, nodes: 160_000, hiddenNodes: 260_000, quick: 2, learnt: true, samples: 96, noise: 10, swaps: 1500, whim: 1},
		{name: "master", method: bySearch, nodes: 1_200_000, hiddenNodes: 2_000_000, quick: 2, learnt: true, timed: true, samples: 192, noise: 10, swaps: 1500, whim: 1},
	}
}
