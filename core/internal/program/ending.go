package program

import (
	"math"
	"slices"
	"sync"

	"github.com/qipan-go/qipan/core"
)

// A Reason is why a game ends. Those past the constants are written rules. Where several hold at once, the least counts.
type Reason uint8

// The reasons.
const (
	NotEnded Reason = iota
	byFlag
	ByCheckmate
	ByNoPieces
	ByNoMoves
	byScore
	byGoal
	byChecks
	byBareRoyal
	byDeadPosition
	byQuiet
	byLength
	ByResignation
	ByTimeout
	ByForfeit
	ByFirstRule
)

// String returns the reason's code.
func (r Reason) String() string {
	return [...]string{
		"", core.FlagTaken, core.Checkmate, core.NoPieces, core.NoMoves, core.ScoreReached, core.GoalReached, core.ChecksGiven,
		core.BareRoyal, core.DeadPosition, core.QuietLimit, core.LengthLimit, core.Resignation, core.Timeout, core.Forfeit, core.HouseRule,
	}[min(r, ByFirstRule)]
}

// A Result is what an ending means for the side that it holds for.
type Result uint8

// The results. Those from LastMoverLoses on do not depend on that side.
const (
	Drawn Result = iota
	Won
	Lost
	Skipped
	LastMoverLoses
	MostPieces
	MostPoints
	FirstLoses
	// Reversed: those win who would have lost.
	Reversed
)

func resultWords() []string {
	return []string{"draw", "win", "loss", "skip", "mover-loses", "most-pieces", "most-points", "first-loses", "reversed"}
}

// String returns the result's word.
func (r Result) String() string { return resultWords()[r] }

func resultNamed(word string) Result { return Result(max(slices.Index(resultWords(), word), 0)) }

// Occasions is a set of the moments at which an ending is tested.
type Occasions uint8

// The occasions.
const (
	AtStart Occasions = 1 << iota
	AfterMove
	// AfterLoss is when a side has lost a piece, and AfterScore when it has scored.
	AfterLoss
	AfterScore
	// AfterAnything concerns only the endings that are always tested.
	AfterAnything
	always = ^Occasions(0)
)

// An ending ends the game, or puts a side out, as soon as a condition holds.
type ending struct {
	Reason Reason
	Result Result
	When   *Condition
	// Rule is nil for a lowered key.
	Rule *Sentence
	// Sides are those that it is tested for, on the occasions. Endings of one stage count as simultaneous.
	Sides     *Whose
	Occasions Occasions
	Stage     int
	// Quiet and Plies are the least counts at which its condition can hold.
	Quiet, Plies int32
	// Claimed: it ends the game only if a player claims it; see [core.Setup.Unclaimed].
	Claimed bool
}

// endings holds the ways in which a game can end.
type endings struct {
	// Direct are tested after an action, by stage. Late are tested in order for the side to move, once its actions are known;
	// the one without a condition is that it has none.
	Direct, Late []ending
	// LateQuiet and LatePlies are counts below both of which no late ending holds for a side that has an action.
	LateQuiet, LatePlies int32
	// Awake holds the occasions of the direct ones.
	Awake Occasions
	// EndingRules is by reason, from ByFirstRule.
	EndingRules []*Sentence
	// Worded keeps the sentences that games have ended with, by reason and winners.
	Worded sync.Map
	// Repeated is the result of a repetition for which nobody is at fault.
	NoMoves, Repeated Result
	// Results holds, by reason, those that replace the usual ones.
	Results map[Reason]Result
	// ExtraTenths is each side's handicap, in tenths of a point.
	ExtraTenths [core.MaxSeats]int
	// Flags are the kinds that a side cannot do without.
	Flags KindSet

	// Resets is what sets the quiet count back, and ResetsQuiet the kinds whose every move does.
	Resets                              Progress
	ResetsQuiet                         KindSet
	QuietLimit, ChecksCounted, MaxPlies int
	// CanDie: the game has dead positions.
	CanDie bool
	// OutIfBare: a side without a piece on the board is seen to be out.
	ClearLosers, Margin, OutIfBare bool
}

// Progress is what an action did that may set the quiet count back.
type Progress uint8

// The kinds of progress.
const (
	Captured Progress = 1 << iota
	Flipped
	Placed
	// Advanced is a move of a kind that always resets it.
	Advanced
)

func (c *compiler) newReason(r *Sentence) Reason {
	c.EndingRules = append(c.EndingRules, r)
	return ByFirstRule + Reason(len(c.EndingRules)-1)
}

// compileEndings files the written endings beside the lowered ones.
func (c *compiler) compileEndings() {
	for _, r := range c.Sentences {
		if r.Form >= FormWin {
			result := [...]Result{Won, Lost, Drawn}[r.Form-FormWin]
			when := joined(AllHold, r.When, joined(Negation, r.Unless), r.Goal)
			sides := &Whose{Fixed: [Actors]SideSet{r.By, r.By, r.By, r.By, r.By}}
			c.Direct = append(c.Direct, ending{Reason: r.Reason, Result: result, When: when, Rule: r, Sides: sides, Occasions: always})
		}
	}
	c.lowerFalls()
	c.lowerGoals()
	c.lowerLimits()
	c.readResults()
	slices.SortStableFunc(c.Direct, func(a, b ending) int { return a.Stage - b.Stage })
	for _, e := range c.Direct {
		c.Awake |= e.Occasions
	}
	c.LateQuiet, c.LatePlies = math.MaxInt32, math.MaxInt32
	for _, e := range c.Late {
		if e.Quiet > 0 {
			c.LateQuiet = min(c.LateQuiet, e.Quiet)
		} else if e.When != nil {
			c.LatePlies = min(c.LatePlies, e.Plies)
		}
	}
}
