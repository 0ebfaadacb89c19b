package bot

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot/internal/deal"
	"github.com/qipan-go/qipan/core/bot/internal/eval"
	"github.com/qipan-go/qipan/core/bot/internal/gameinfo"
	"github.com/qipan-go/qipan/core/bot/internal/network"
	"github.com/qipan-go/qipan/core/bot/internal/search"
)

// choiceWork bounds the steps of a choice within a level's own budget, which counts nodes however dear they are.
// A larger budget may take nodeWork for each node.
const choiceWork, nodeWork = 100 * core.PlyWork, 500

type player struct {
	level   level
	game    core.Game
	seed    core.Seed
	threads int
	earnest bool
	// studied and network are made on first use. The table carries something to the next choice only if time bounds both.
	studied  *gameinfo.Facts
	network  *network.Network
	table    search.Table
	lastSeat core.Seat
	// onSearch, if set, is told of each search.
	onSearch func(search.Root, search.Result)
}

// A turn is one request for an action.
type turn struct {
	view    core.View
	limits  Limits
	actions []string
	rng     *rand.Rand
}

func (p *player) Choose(ctx context.Context, view core.View) (string, error) {
	thought, err := p.Think(ctx, view, Limits{})
	return thought.Action, err
}

func (p *player) Think(ctx context.Context, view core.View, limits Limits) (Thought, error) {
	if view.Seat == core.Referee && len(view.Turn) > 0 {
		view.Seat = view.Turn[0]
	}
	t := turn{view: view, limits: limits, actions: allowed(view.Legal, limits.Allowed)}
	if len(t.actions) == 0 {
		return Thought{}, ErrNoAction
	}
	t.rng = p.seed.Derive(view.Position, uint64(view.Ply)*core.MaxSeats+uint64(view.Seat)).Rand()
	if view.Phase == core.PhaseSetup && len(limits.Allowed) == 0 {
		if layout := p.layOut(t); layout != "" {
			return Thought{Action: layout}, nil
		}
	}
	if p.level.method == byChance || view.Phase == core.PhaseSetup || !p.hasSide(view) {
		return Thought{Action: t.actions[t.rng.IntN(len(t.actions))]}, nil
	}
	return p.ponder(ctx, t)
}

// ponder deals states that agree with the view and searches them.
func (p *player) ponder(ctx context.Context, t turn) (Thought, error) {
	ctx, cancel := withTime(ctx, t.view, t.limits.MoveTime)
	defer cancel()
	t.actions = lawful(t.view, t.actions)
	t.rng.Shuffle(len(t.actions), func(i, j int) { t.actions[i], t.actions[j] = t.actions[j], t.actions[i] })
	deals, err := deal.Many(ctx, p.game, t.view, t.actions, p.level.samples, t.rng)
	if errors.Is(err, deal.ErrCannot) {
		return Thought{Action: byEye(p.facts(), t)}, nil
	}
	if err != nil {
		return Thought{}, err
	}
	if p.level.method == bySearch {
		deals.Wall(p.facts(), t.view, t.rng)
	}
	if p.level.learnt {
		p.network, p.level.learnt = shippedNetwork(p.game, p.facts(), deals.States[0]), false
	}
	root := search.Root{Deals: deals, Evaluator: eval.NewEvaluator(p.facts(), p.network, t.view, deals.States), Recent: t.view.Recent}
	var result search.Result
	if p.level.method == byGain {
		result = search.Greedy(ctx, root, p.budget(t, root))
	} else {
		root.Leanings = p.leanings(t, deals)
		result = search.Best(ctx, root, p.budget(t, root), &p.table)
	}
	if p.onSearch != nil {
		p.onSearch(root, result)
	}
	return t.thought(result), deals.Err()
}

func (p *player) budget(t turn, root search.Root) search.Budget {
	budget := search.Budget{Depth: t.limits.Depth, Nodes: t.limits.Nodes, Threads: p.threads}
	byClock := p.level.timed && len(t.view.Clocks) > 0
	if t.limits.Depth <= 0 && t.limits.Nodes <= 0 && t.limits.MoveTime <= 0 && !t.limits.Infinite {
		nodes := p.level.nodes
		if len(root.Deals.States) > 1 {
			nodes = p.level.hiddenNodes
		} else if root.Evaluator.Quick() {
			nodes *= max(p.level.quick, 1)
		}
		if !byClock {
			budget.Nodes, budget.Work = max(nodes/root.Deals.Cost, 2*len(t.actions)), max(choiceWork, nodeWork*int64(nodes))
		}
		if len(t.actions) == 1 {
			budget.Depth = 1
		}
	}
	budget.Remembers = budget.Nodes == 0 && budget.Depth == 0 && root.Evaluator.Quick() && t.view.Seat == p.lastSeat
	p.lastSeat = t.view.Seat
	if t.limits.Progress != nil {
		budget.Progress = func(result search.Result) { t.limits.Progress(t.thought(result)) }
	}
	return budget
}

func (p *player) facts() *gameinfo.Facts {
	if p.studied == nil {
		p.studied = gameinfo.Study(p.game)
	}
	return p.studied
}

// hasSide is false until a flip has settled it, and then no action is better than another.
func (p *player) hasSide(view core.View) bool {
	n := int(view.Seat) - 1
	return n >= 0 && n < len(view.Sides) && p.game.Info().SideNamed(view.Sides[n]) != core.NoSide
}

func (t turn) thought(result search.Result) Thought {
	return Thought{
		Action: t.actions[result.Choice],
		Score:  min(max(result.Score*100/gameinfo.Unit, -30_000), 30_000),
		Mate:   result.Mate(),
		Depth:  result.Depth,
		Nodes:  result.Nodes,
	}
}

func allowed(legal, only []string) []string {
	return slices.DeleteFunc(slices.Clone(legal), func(action string) bool {
		return len(only) > 0 && !slices.Contains(only, action)
	})
}
