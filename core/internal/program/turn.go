package program

import (
	"slices"

	"github.com/qipan-go/qipan/core"
)

// turns holds who acts, and what an action may be.
type turns struct {
	// Actions is how many make a turn, by actor.
	Actions [Actors]int32
	// FreeSides: a flip decides who plays what. MatchingFlips: it takes two of one side running.
	FreeSides, MatchingFlips bool
	// Ordered: the order of play overrides the written start's side to move.
	Ordered, AnyoneStarts, RandomStart bool
	Flips, MovesFaceDown, MayPass      bool
	// FriendlyFire holds the attackers that kill a face-down friend.
	FriendlyFire KindSet
}

func (c *compiler) compileTurns() {
	turn, down := c.spec.Turn, c.spec.FaceDown
	order := []int{0, 1, 2, 3}[:c.Sides]
	if c.Ordered = turn.Order != nil; c.Ordered {
		given := make([]int, len(turn.Order))
		for i, name := range turn.Order {
			given[i] = c.sideNamed(name, key("turn", "order"))
		}
		if !slices.Equal(slices.Sorted(slices.Values(given)), order) {
			c.fault(key("turn", "order"), "turn.order must name each side once")
			return
		}
		order = given
	}
	for i, seat := range order {
		c.Next[seat] = uint8(order[(i+1)%c.Sides])
	}
	c.First, c.MayPass = uint8(order[0]), turn.Pass
	c.FreeSides, c.MatchingFlips = turn.Sides != "fixed", turn.Sides == "matching-flips"
	c.AnyoneStarts, c.RandomStart = turn.First == "anyone", turn.First == "random"
	c.Flips, c.MovesFaceDown = down.Flip, down.MovesAsStart
	c.Actions = c.byActor(allOrEach(turn.Actions, turn.ActionsBySide), key("turn", "actions"))
	c.FriendlyFire = c.kindsNamed(down.FriendlyFire, 0, key("face_down", "friendly_fire"))
	c.Deciders = c.kindsNamed(turn.DecidedBy, AnyKind, key("turn", "decided_by"))
	turnsUp := c.Method == ByPile || down.Flip && c.Dark
	if c.FreeSides && (!turnsUp || c.Method == ByShufflingEach || c.Method == ByPlayers) {
		c.fault(key("turn", "sides"), "sides can be decided by a flip only where both armies are mixed face down, or drawn from a pile")
	}
	if c.AnyoneStarts && !c.FreeSides {
		c.fault(key("turn", "first"), "anyone may start only where a flip decides the sides: set turn.sides too")
	}
}

func allOrEach(all int, each []int) []int {
	if each != nil {
		return each
	}
	return []int{all}
}

// An actor is the side that a rule is applied for, or NoActor for a seat that has no side yet.
const (
	NoActor = core.MaxSeats
	Actors  = NoActor + 1
)

// byActor spreads one number, or one for each side. A seat without a side gets the least.
func (c *compiler) byActor(values []int, at []string) (spread [Actors]int32) {
	for side, value := range bySide(c, values, at) {
		spread[side] = int32(value)
	}
	spread[NoActor] = slices.Min(spread[:c.Sides])
	return spread
}
