// Package search chooses among actions: by alpha-beta, and where something is hidden by the mean over what a choice may reveal.
//
// It imports core and the bot's other internal packages.
package search

import (
	"context"
	"time"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot/internal/deal"
	"github.com/qipan-go/qipan/core/bot/internal/eval"
)

const (
	maxDepth = 60
	maxPly   = 96
	// decided is the least score of a forced win.
	decided  = eval.Win - maxPly
	infinity = eval.Win + 1
	// nodeTime is about the least that a node takes. It sizes the table.
	nodeTime = 250 * time.Nanosecond
)

// Root is the choice to be made.
type Root struct {
	Deals     *deal.Deals
	Evaluator *eval.Evaluator
	// Leanings has one entry for each choice.
	Leanings []Leaning
	// Recent is [core.View.Recent].
	Recent []core.Move
}

// A Leaning changes what a choice is worth.
type Leaning struct {
	Bonus int
	// Repeats makes it worth a draw at most.
	Repeats bool
}

func (l Leaning) apply(score int) int {
	if l.Repeats && score == eval.Draw {
		return score // The search has seen for itself that the rules call this a draw.
	}
	if l.Repeats {
		score = min(score, eval.Draw)
	}
	if score >= decided || score <= -decided {
		return score
	}
	return score + l.Bonus
}

// A Budget ends a search. A zero field sets no limit.
type Budget struct {
	Depth, Nodes int
	// Work is in the steps of [core.Meter].
	Work int64
	// Threads may search a state in which nothing is hidden. Nodes and Work then bound the first.
	Threads int
	// Remembers lets the search use what the table holds from earlier ones.
	Remembers bool
	Progress  func(Result)
}

// A Result is the best choice and what is known of it.
type Result struct {
	Choice, Score, Depth, Nodes int
}

// Mate counts the actions to a forced win, or negated to a loss. It is 0 if there is neither.
func (r Result) Mate() int {
	switch {
	case r.Score >= decided:
		return eval.Win - r.Score
	case r.Score <= -decided:
		return -eval.Win - r.Score
	}
	return 0
}

// Best searches by the method that suits the root.
func Best(ctx context.Context, root Root, budget Budget, table *Table) Result {
	if budget.Depth <= 0 || budget.Depth > maxDepth {
		budget.Depth = maxDepth
	}
	if budget.Progress == nil {
		budget.Progress = func(Result) {}
	}
	open := len(root.Deals.States) == 1
	if budget.Threads = max(budget.Threads, 1); !open || root.Deals.Cost > 1 {
		budget.Threads = 1
	}
	nodes := budget.Nodes
	if deadline, timed := ctx.Deadline(); timed && nodes == 0 {
		nodes = budget.Threads * int(min(max(time.Until(deadline), time.Millisecond), time.Minute)/nodeTime)
	} else if nodes == 0 && budget.Depth < 12 {
		nodes = 64 << budget.Depth
	}
	table.prepare(nodes, budget.Threads, budget.Remembers && open)
	s := newSearcher(ctx, root, budget, table, 0)
	if open {
		return s.together(root, budget)
	}
	return s.expect(root, budget)
}

func newSearcher(ctx context.Context, root Root, budget Budget, table *Table, thread int) *searcher {
	s := &searcher{Position: root.Evaluator.NewPosition(), table: table, memory: table.memories[thread], meter: newMeter(ctx, budget, root.Deals)}
	s.margin, s.rulings = root.Evaluator.MeanPiece/4, map[uint64]ruling{}
	if !s.ByMate() { // Any piece may be left to be taken, and no check gives warning.
		s.margin *= 2
	}
	return s
}
