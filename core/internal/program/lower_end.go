package program

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/qipan-go/qipan/core"
)

// This file says what the keys under [end] and [draw] mean, in triggers and endings.

func (c *compiler) onFalling(kinds KindSet, why Reason, e Effect) *Sentence {
	return c.add(&Sentence{Form: FormAfter, Patterns: []*Pattern{{Types: AtFall, Piece: c.ofKinds(kinds, nil)}}, Effects: []Effect{e}, Reason: why})
}

func (c *compiler) endWhen(when *Condition, why Reason, r Result, sides string, o Occasions, stage int) {
	c.Direct = append(c.Direct, ending{Reason: why, Result: r, When: when, Sides: c.side(sides), Occasions: o, Stage: stage})
}

// lowerFalls is for the endings that the loss of a piece brings.
func (c *compiler) lowerFalls() {
	end, own := c.spec.End, c.side("own")
	if end.FlagTaken != nil {
		at := key("end", "flag-taken", "piece")
		if c.Flags = c.kindsNamed(end.FlagTaken.Piece, 0, at); len(end.FlagTaken.Piece) == 0 {
			c.fault(at, "say which piece a side cannot do without")
		} else if c.Flags&c.Royals != 0 {
			c.fault(at, "a royal piece is never taken: to have it captured instead of mated, set its royal to false")
		}
	}
	for flag := range c.Flags.All() {
		c.onFalling(1<<flag, byFlag, Effect{Op: opLose, Sides: own}).When = none(c.ofKinds(1<<flag, own))
		c.lowerMissingFlag(flag)
	}
	if c.Royals != 0 {
		c.onFalling(c.Royals, ByCheckmate, Effect{Op: opLose, Sides: own})
	}
	if end.NoPieces {
		left := &Quantity{Measure: PiecesLeft, Pieces: c.ofKinds(AnyKind, own)}
		c.endWhen(compared(left, Exactly, Number(0)), ByNoPieces, Lost, "any", AtStart|AfterLoss, 0)
	}
	c.ClearLosers, c.Margin, c.OutIfBare = end.ClearLosers && c.Sides > 2, end.Margin, c.Flags != 0 || end.NoPieces
}

// lowerMissingFlag puts out a side that a given position shows to have lost a goal piece.
// A position in which no side has it is a study of something else.
func (c *compiler) lowerMissingFlag(flag int) {
	dealt, everyoneHasOne := &Quantity{}, true
	for side := range c.Sides {
		dealt.Numbers[side] = int32(c.Army[CodeOf(side, flag)])
		everyoneHasOne = everyoneHasOne && dealt.Numbers[side] > 0
	}
	missing := joined(AllHold, compared(dealt, AtLeast, Number(1)), none(c.ofKinds(1<<flag, c.side("own"))), c.nothingPiled())
	if everyoneHasOne {
		missing = joined(AllHold, missing, some(c.ofKinds(1<<flag, nil)))
	}
	c.endWhen(missing, byFlag, Lost, "any", AtStart, -1)
	transforms := func(e Effect) bool { return e.Op == OpBecome || e.Op == OpGive }
	if slices.ContainsFunc(c.Sentences, func(r *Sentence) bool { return slices.ContainsFunc(r.Effects, transforms) }) { // It can be lost without falling.
		c.endWhen(missing, byFlag, Lost, "any", AfterLoss, 0)
	}
}

func (c *compiler) nothingPiled() *Condition {
	return compared(&Quantity{Measure: PileSize}, Exactly, Number(0))
}

// lowerGoals is for the endings that a side plays for.
func (c *compiler) lowerGoals() {
	end, own := c.spec.End, c.side("own")
	if checks := allOrEach(end.ChecksGiven, end.ChecksBySide); slices.Max(checks) > 0 {
		c.lowerChecks(&Quantity{Numbers: c.byActor(checks, key("end", "checks-given"))})
	}
	if end.ScoreReached != nil {
		at := key("end", "score-reached", "target")
		target := &Quantity{Numbers: c.byActor(end.ScoreReached.Target, at)}
		if target.Numbers[0] == 0 {
			c.fault(at, "say how many points win with target")
		}
		score, points := c.counterNamed("score", at), &Quantity{Measure: PiecePoints, Pieces: c.ofRole(AsMover)}
		var scoring KindSet
		for kind := range c.AllKinds().All() {
			scoring |= KindSet(OneIf(c.Kinds[kind].Points != 0)) << kind
		}
		if scoring != 0 && c.Sides == 2 { // A side's own victim counts for the other.
			c.onFalling(scoring, NotEnded, Effect{Op: opScore, Counter: score, Amount: points, Sides: c.side("enemy")})
		} else if scoring != 0 {
			r := c.onFalling(scoring, NotEnded, Effect{Op: opScore, Counter: score, Amount: points, Sides: c.side("captor")})
			r.Unless = &Condition{Test: MoverFits, Pieces: c.fold(&Selector{Side: &Whose{Relative: CaptorTeam}})}
		}
		c.endWhen(compared(&Quantity{Measure: CounterValue, Counter: score, Of: own}, AtLeast, target), byScore, Won, "any", AtStart|AfterScore, 0)
	}
	if goal := end.GoalReached; goal != nil {
		at := key("end", "goal-reached")
		if goal.In == "" {
			c.fault(at, "say which area wins with in")
		}
		runners := Selector{Named: c.kindsNamed(goal.Pieces, 0, Below(at, "pieces")), Side: own, Face: "up", In: c.areaPlace(goal.In, Below(at, "in"))}
		c.endWhen(some(c.fold(new(runners))), byGoal, Won, "any", AtStart, 1)
		runners.Is = AsTarget
		c.endWhen(some(c.fold(&runners)), byGoal, Won, "any", AfterMove, 1)
	}
	if end.NoMoves.Stuck {
		c.endWhen(&Condition{Test: isStuck}, ByNoMoves, Lost, "victim", AfterMove, 2)
		c.endWhen(&Condition{Test: isStuck}, ByNoMoves, Lost, "own", AfterMove, 3)
	}
}

func (c *compiler) lowerChecks(target *Quantity) {
	if c.Fog {
		c.cure(key("end", "checks-given"), say("there is no check in fog"), say("do without one of the two"))
	} else if c.Royals == 0 {
		c.fault(key("end", "checks-given"), "this ending needs a royal piece")
	}
	own := c.side("own")
	given := c.declare(&Counter{Name: "checks", Scope: PerSide, Most: 255, AlwaysWritten: true, SinceFirst: true, Target: target})
	c.add(&Sentence{
		Form: FormAfter, Patterns: []*Pattern{{Types: AtTurnEnd}}, When: &Condition{Test: IsInCheck, Of: c.side("enemy")},
		Effects: []Effect{{Op: opScore, Counter: given, Amount: Number(1), Sides: own}},
	})
	reached := compared(&Quantity{Measure: CounterValue, Counter: given, Of: own}, AtLeast, target)
	c.endWhen(joined(AllHold, reached, compared(target, AtLeast, Number(1))), byChecks, Won, "any", AtStart|AfterScore, 0)
}

// lowerLimits is for the endings that wait until the legal actions are known.
func (c *compiler) lowerLimits() {
	end, draw := c.spec.End, c.spec.Draw
	c.NoMoves, c.QuietLimit, c.ChecksCounted, c.MaxPlies = resultNamed(end.NoMoves.Result), draw.QuietPlies, draw.ChecksCounted, draw.MaxPlies
	c.Late, c.Repeated = []ending{{Reason: ByNoMoves}}, resultNamed(end.Repetition.Result)
	c.readHandicap()
	if end.BareRoyal {
		c.lowerBareRoyal()
	}
	limit := func(when *Condition, why Reason, word string) {
		c.Late = append(c.Late, ending{Reason: why, Result: resultNamed(word), When: when, Claimed: true, Quiet: when.floor(QuietCount), Plies: when.floor(PlyCount)})
	}
	if c.CanDie = end.DeadPosition != nil && !c.outlivesDeadPosition(); c.CanDie {
		dead := joined(AllHold, none(c.fold(&Selector{Face: "down"})), c.nothingPiled())
		if lively := c.AllKinds() &^ c.kindsNamed(end.DeadPosition.Only, 0, key("end", "dead-position", "only")); lively != 0 {
			dead = joined(AllHold, compared(&Quantity{Measure: PiecesLeft, Pieces: c.ofKinds(lively, nil)}, Exactly, Number(0)), dead)
		}
		limit(dead, byDeadPosition, "draw")
	}
	if draw.QuietPlies > 0 {
		limit(compared(&Quantity{Measure: QuietCount}, AtLeast, Number(int32(draw.QuietPlies))), byQuiet, end.QuietLimit.Result)
	}
	if draw.MaxPlies > 0 {
		limit(compared(&Quantity{Measure: PlyCount}, AtLeast, Number(int32(draw.MaxPlies))), byLength, end.LengthLimit.Result)
	}
	place := func(e ending) int { return int(uint8(slices.Index(end.Order, e.Reason.String()))) } // One that is not listed comes last.
	slices.SortStableFunc(c.Late, func(a, b ending) int { return place(a) - place(b) })

	if draw.Repetitions == 1 {
		c.fault(key("draw", "repetitions"), "a position repeats from its second occurrence on: give 2 or more, or 0 for never")
	}
	c.Resets = Advanced
	for word, did := range map[string]Progress{"capture": Captured, "flip": Flipped, "place": Placed} {
		if slices.Contains(draw.ResetBy, word) {
			c.Resets |= did
		}
	}
	c.ResetsQuiet = c.kindsNamed(draw.ResetByMoving, 0, key("draw", "reset_by_moving"))
}

// outlivesDeadPosition reports a sentence by which a side might still win, when only the pieces that cannot are left.
// One that speaks of some other kind is taken to need it.
func (c *compiler) outlivesDeadPosition() bool {
	only := c.kindsNamed(c.spec.End.DeadPosition.Only, 0, key("end", "dead-position", "only"))
	revives := func(e Effect) bool {
		return e.Op == OpAdd || e.Op == OpBecome || e.Op == OpRemove || e.Op == opScore || e.Ends() && e.Op != opDraw
	}
	if goal := c.spec.End.GoalReached; goal != nil && c.Sentences != nil && c.kindsNamed(goal.Pieces, AnyKind, key("end", "goal-reached", "pieces"))&only != 0 {
		return true // A ruleset without sentences keeps the ruling that it always had.
	}
	return slices.ContainsFunc(c.Ways, func(w *Way) bool { return w.Special && w.attacks && only.Has(w.Kind) }) ||
		slices.ContainsFunc(c.Sentences, func(r *Sentence) bool {
			needsOthers := r.Patterns != nil && !slices.ContainsFunc(r.Patterns, func(p *Pattern) bool {
				return p.Using == nil || slices.ContainsFunc(p.Using, func(w *Way) bool { return only.Has(w.Kind) })
			})
			r.conditions(visitor{selector: func(s *Selector, _ Role, _ string) { needsOthers = needsOthers || s.Kinds&only == 0 }})
			return !needsOthers && (r.Form == FormWin || r.Form == formLose || slices.ContainsFunc(r.Effects, revives))
		})
}

func (c *compiler) readHandicap() {
	at := key("end", "extra_points")
	for side, text := range bySide(c, c.spec.End.ExtraPoints, at) {
		points, err := strconv.ParseFloat(cmp.Or(text, "0"), 64)
		if err != nil || !(points >= 0 && points <= 10000) || math.Abs(points*10-math.Round(points*10)) > 1e-6 {
			c.cure(at, say("%q is no handicap", text), say("give a number from 0 to 10000 with at most one decimal, such as 1.5"))
			return
		}
		c.ExtraTenths[side] = int(math.Round(points * 10))
	}
}

func (c *compiler) lowerBareRoyal() {
	if c.Fog {
		c.cure(key("end", core.BareRoyal), say("no piece is royal in fog"), say("do without one of the two"))
	} else if c.Royals == 0 || c.Sides > 2 {
		c.fault(key("end", core.BareRoyal), "this ending needs a royal piece and two sides")
	}
	has := func(side string, t Test, n int32) *Condition {
		return compared(&Quantity{Measure: PiecesLeft, Pieces: c.ofKinds(AnyKind, c.side(side))}, t, Number(n))
	}
	beyondReach := joined(AnyHolds, has("enemy", MoreThan, 2), joined(Negation, &Condition{Test: CouldDo, Of: c.side("own"), Patterns: []*Pattern{{Types: DoAttack, Fights: AnyFight}}}))
	c.Late = append(c.Late,
		ending{Reason: byBareRoyal, Result: Drawn, When: joined(AllHold, has("own", Exactly, 1), has("enemy", Exactly, 1))},
		ending{Reason: byBareRoyal, Result: Won, When: has("enemy", Exactly, 1)},
		ending{Reason: byBareRoyal, Result: Lost, When: joined(AllHold, has("own", Exactly, 1), beyondReach)})
}

func (c *compiler) readResults() {
	given, stalemate := c.spec.End.Results, ""
	if c.NoMoves > Skipped {
		stalemate = c.NoMoves.String()
	}
	for why, word := range map[Reason]string{
		ByCheckmate: given.Checkmate, byFlag: given.FlagTaken, ByNoPieces: given.NoPieces, byGoal: given.GoalReached,
		byScore: given.ScoreReached, byChecks: given.ChecksGiven, byBareRoyal: given.BareRoyal, byDeadPosition: given.DeadPosition,
		ByNoMoves: stalemate,
	} {
		if word == "" {
			continue
		}
		if c.Results == nil {
			c.Results = map[Reason]Result{}
		}
		if c.Results[why] = resultNamed(word); c.Sides > 2 && (why == ByCheckmate || why == byFlag || why == ByNoPieces) {
			c.cure(key("end", "results", why.String()), say("with more than two sides this ending puts one out, and the others play on"), say("write a rule with win or draw"))
		}
	}
}
