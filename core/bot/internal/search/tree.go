package search

import (
	"math"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot/internal/eval"
	"github.com/qipan-go/qipan/core/bot/internal/gameinfo"
)

const (
	// growthRound is the first round in which the tree grows below the root's choices.
	growthRound = 3
	// ripe is how many deals must reach an information set before it grows branches,
	// and trusted how many must take a branch before its value counts.
	ripe    = 4
	trusted = 8
	// curiosity weighs a branch that is little tried against one that has done well.
	curiosity = 2 * gameinfo.Unit
	// stakes bounds a win or a loss, so that a small chance of one does not outweigh all else.
	stakes = 60 * gameinfo.Unit
	// mostSets bounds the tree's memory.
	mostSets = 20_000
)

// A tree is searched with one deal at a time. Its nodes are information sets, so a player makes
// one choice for all the deals that look alike. Its branches are the actions that reveal something;
// alpha-beta covers the others, and takes the place of a random playout.
type tree struct {
	*searcher
	round, sets int
}

// An infoSet is a position as the bot's seat would know it. Values are for the bot's team.
type infoSet struct {
	sight eval.Sight
	// visits counts the deals that came here.
	visits int
	// sure is what alpha-beta found in the given round, and value the better of that and the trusted branches.
	sure, value float64
	round       int
	salt        uint64
	branches    []branch
}

// A branch is an action, and the information sets that it has led to.
type branch struct {
	move core.Move
	// offered counts the deals in which it was legal, and visits those in which it was taken.
	offered, visits int
	prior, value    float64
	sets            []*infoSet
}

// follow plays a branch's action in the present deal and updates its value.
func (t *tree) follow(b *branch, action core.Action, ply int) {
	t.tick()
	sight := t.Observe(action, b.move)
	n := slices.IndexFunc(b.sets, func(set *infoSet) bool { return set.sight.Key == sight.Key })
	if n < 0 {
		t.sets++
		n, b.sets = len(b.sets), append(b.sets, &infoSet{sight: sight, salt: uint64(t.sets) << 32})
	}
	t.visit(b.sets[n], ply+1)
	t.Unmake()
	b.visits++
	b.average()
}

func (b *branch) average() {
	var sum, total float64
	for _, set := range b.sets {
		weight := set.sight.Odds
		if weight == 0 {
			weight = float64(set.visits)
		}
		sum, total = sum+weight*set.value, total+weight
	}
	b.value = sum / total
}

func (t *tree) visit(set *infoSet, ply int) {
	set.visits++
	seat := t.State.Turn().First()
	switch {
	case set.round < t.round:
		t.floor, t.salt, t.rootDepth = ply, set.salt, t.round
		score := t.child(1, node{depth: max(t.round-ply, 0), ply: ply, alpha: -infinity, beta: infinity})
		if t.stopped {
			return
		}
		set.round, set.sure = t.round, bounded(score)
	case seat != core.Spectator && t.round >= growthRound && ply < t.round && set.visits > ripe && t.sets < mostSets:
		if b, action := t.pick(set, seat, ply); b != nil {
			t.follow(b, action, ply)
		}
	}
	set.settle(t.signOf(seat))
}

// bounded keeps a quick win ahead of a slow one.
func bounded(score int) float64 {
	switch {
	case score >= decided:
		return float64(10*stakes - gameinfo.Unit*(eval.Win-score))
	case score <= -decided:
		return float64(-10*stakes + gameinfo.Unit*(eval.Win+score))
	}
	return float64(min(max(score, -8*stakes), 8*stakes))
}

// settle lets a branch raise the value for its player only as far as its visits bear out.
func (set *infoSet) settle(sign float64) {
	gain := 0.0
	for n := range set.branches {
		if b := &set.branches[n]; b.visits >= trusted {
			gain = max(gain, sign*(b.value-set.sure)*float64(b.visits)/float64(b.visits+trusted))
		}
	}
	set.value = set.sure + sign*gain
}

// pick chooses by an upper confidence bound among the branches that this deal allows.
func (t *tree) pick(set *infoSet, seat core.Seat, ply int) (*branch, core.Action) {
	here, sign := &t.plies[ply], t.signOf(seat)
	here.legal = t.State.Legal(seat, here.legal[:0])
	best, choice, highest := -1, noAction, math.Inf(-1)
	for _, action := range here.legal {
		move := t.State.Describe(action)
		if !t.Uncertain(move) {
			continue
		}
		n := slices.IndexFunc(set.branches, func(b branch) bool { return b.move.To == move.To && b.move == move })
		if n < 0 {
			_, gain, _ := t.Classify(move)
			n, set.branches = len(set.branches), append(set.branches, branch{move: move, prior: float64(gain)})
		}
		b := &set.branches[n]
		b.offered++
		visits := float64(b.visits)
		mean := (b.prior + visits*sign*(b.value-set.sure)) / (visits + 1)
		if bound := mean + curiosity*math.Sqrt(math.Sqrt(float64(b.offered))/(visits+1))/2; bound > highest {
			best, choice, highest = n, action, bound
		}
	}
	if best < 0 {
		return nil, noAction
	}
	return &set.branches[best], choice
}

func (t *tree) signOf(seat core.Seat) float64 {
	if t.Ours(seat) {
		return 1
	}
	return -1
}
