package bot

// A level is a method and a fixed budget.
type level struct {
	name   string
	method method
	// nodes is the budget for one action, and samples the number of deals that stand for what is hidden.
	nodes, samples int
	// blind is the budget where pieces are hidden.
	blind int
	// quick multiplies the budget where weights make a position that much cheaper to score.
	quick int
	// learnt: it looks for weights among those that came with the game. timed: under a clock it has no other budget.
	learnt, timed bool
	// whim is the most that chance adds to an action's score, so that seeds give different games.
	whim int
	// swaps is how many changes to a random layout are tried.
	swaps int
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
		{name: "easy", method: bySearch, nodes: 600, blind: 400, samples: 8, whim: 900, swaps: 30},
		{name: "normal", method: bySearch, nodes: 11_000, blind: 4_000, samples: 32, whim: 30, swaps: 250},
		{name: "hard", method: bySearch, nodes: 160_000, blind: 260_000, quick: 2, learnt: true, samples: 96, whim: 10, swaps: 1500},
		{name: "master", method: bySearch, nodes: 1_200_000, blind: 2_000_000, quick: 2, learnt: true, timed: true, samples: 192, whim: 10, swaps: 1500},
	}
}
