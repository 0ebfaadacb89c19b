package program

import "slices"

// fileTrials finds the actions whose effects may change whether the actor's royal piece is safe.
func (c *compiler) fileTrials() {
	if c.Royals == 0 {
		return
	}
	all := func(types ActionTypes, victim *Selector) *Pattern {
		return &Pattern{Rule: &Sentence{By: c.AllSides}, Types: types, Fights: AnyFight, Victim: victim}
	}
	patterns := slices.DeleteFunc(slices.Concat(c.Triggers.Patterns, c.Insteads.Patterns), func(p *Pattern) bool {
		return !c.risksRoyal(p)
	})
	if slices.ContainsFunc(c.OnFall.Patterns, c.risksRoyal) {
		patterns = append(patterns, all(DoAttack, nil))
	}
	// The tables see to any other swap, for it leaves the same points filled.
	if slices.ContainsFunc(c.Ways, func(w *Way) bool { return w.Spec.To == "friend" && !c.Royals.Has(w.Kind) }) {
		patterns = append(patterns, all(DoSwap, c.ofKinds(c.Royals, nil)))
	}
	if len(patterns) > mostRules {
		patterns = []*Pattern{all(AnyAction, nil)}
	}
	for _, p := range patterns {
		if p.Rule.Form == FormAfter && !slices.ContainsFunc(c.OnFall.Patterns, c.risksRoyal) && !c.SpecialThreats && c.PlainThreats &&
			!slices.ContainsFunc(p.Rule.Effects, func(e Effect) bool { return e.changesBoard() && !e.removesNearby() }) {
			c.Trials.Nearby |= 1 << len(c.Trials.Patterns)
		}
		c.file(&c.Trials, p, AnyAction)
	}
}

// removesNearby reports an effect that only removes pieces on or next to the move's two points.
func (e Effect) removesNearby() bool {
	nextToMove := func(r Relation) bool { return r.How == NextTo && r.Other.Is.InAction() }
	return e.Op == OpRemove && (e.Pieces.Is.InAction() || slices.ContainsFunc(e.Pieces.Relations, nextToMove))
}

func (c *compiler) risksRoyal(p *Pattern) bool {
	// What becomes of the mover cannot matter to an enemy's move that reads only its own piece.
	farSighted := slices.ContainsFunc(c.Ways, func(w *Way) bool { return w.Special && w.attacks && w.Needs.BeyondMover })
	return p.Rule.Form == formInstead || slices.ContainsFunc(p.Rule.Effects, func(e Effect) bool {
		onMover := e.Pieces != nil && e.Pieces.Is == AsMover
		switch {
		case e.Counter != nil:
			return c.SpecialThreats && (farSighted || !onMover && (p.Rule.Written() || e.Counter.Scope == PerGame))
		case e.Op == OpBecome && onMover, e.Op == OpAdd && e.Place.Spot == InHand,
			e.Op == OpToHand && e.Pieces.Is == AsVictim && p.Types == DoAttack && p.Fights&^AnyCapture == 0:
			return farSighted
		}
		return e.changesBoard()
	})
}

// rearrangesUnforeseen reports an effect on the board that no trial of an action shows: one that follows from a secret,
// or comes between actions.
func (c *compiler) rearrangesUnforeseen() bool {
	return c.Rearranges && c.Info.Hidden || slices.ContainsFunc(c.Sentences, func(r *Sentence) bool {
		return slices.ContainsFunc(r.Effects, Effect.changesBoard) && (needsOf(r.everything).deep ||
			slices.ContainsFunc(r.Patterns, func(p *Pattern) bool { return p.Types&(AtTurnStart|AtTurnEnd) != 0 }))
	})
}
