package program

import (
	"slices"

	"github.com/qipan-go/qipan/core"
)

// This file says what the keys for turns and restrictions mean, in the sentences that a ruleset could write.

// lowerTurnKeys runs before the written sentences, so that its counters come first in position text.
func (c *compiler) lowerTurnKeys() {
	turn := c.spec.Turn
	if c.spec.Chain != nil {
		c.lowerChain()
	}
	if slices.Max(c.Actions[:]) > 1 || c.spec.Chain != nil {
		c.countActions()
	}
	if earners := c.earners(turn.AgainAfter); earners != nil {
		c.countActions()
		c.add(&Sentence{Form: FormAfter, Key: key("turn", "again_after"), Patterns: earners, Effects: []Effect{{Op: OpActAgain}}})
	}
	if c.spec.Setup.PileFirst && c.Method == ByPile {
		r := c.refusing(formForbid, &Pattern{Types: AnyMove, Fights: AnyFight}, core.NotAllowed, "pile.first", "setup", "pile_first")
		r.When = compared(&Quantity{Measure: PileSize}, AtLeast, Number(1))
	}
	if turn.NoReturn {
		k := c.rememberLastMove()
		k.Name, k.Notation, k.SinceFirst = "barred", asReturn, true
		c.refusing(formForbid, &Pattern{Types: DoStep, Directions: []string{"back"}, Back: true}, core.NotAllowed, "no-return", "turn", "no_return")
	}
	faceUp := func(types ActionTypes) *Pattern {
		return &Pattern{Types: types, Fights: AnyFight, Victim: c.fold(&Selector{Face: "up"})}
	}
	switch c.spec.FaceDown.Attack {
	case "in-chain":
		blind := &Pattern{Types: DoAttack, Fights: AnyFight, Victim: c.fold(&Selector{Face: "down"})}
		c.refusing(formShield, blind, core.FaceDown, "face-down.in-chain", "face_down", "attack").Unless = &Condition{Test: IsOwed}
	case "last-resort":
		r := c.refusing(FormRequire, faceUp(AnyMove&^DoStep), core.FaceDown, "face-down.last-resort", "face_down", "attack")
		r.Among, r.Patterns = AnyMove, append(r.Patterns, &Pattern{Rule: r, Types: DoStep})
	}
	if turn.MustCapture {
		c.refusing(FormRequire, faceUp(DoAttack), core.MustCapture, "must-capture", "turn", "must_capture")
	}
}

func (c *compiler) refusing(f form, p *Pattern, code, message string, at ...string) *Sentence {
	return c.add(&Sentence{Form: f, Key: at, Patterns: []*Pattern{p}, Among: AnyAction, Refusal: keyRefusal{Code: code, Message: message}})
}

// wonFight describes an attack by some kinds that takes an enemy and survives.
func (c *compiler) wonFight(kinds KindSet) *Pattern {
	return &Pattern{
		Types: DoAttack, Fights: 1 << core.DefenderFalls,
		Piece: c.ofKinds(kinds, nil), Victim: c.ofKinds(AnyKind, c.side("enemy")),
	}
}

func (c *compiler) ofKinds(kinds KindSet, side *Whose) *Selector {
	return c.fold(&Selector{Named: kinds & c.AllKinds(), Side: side})
}

func (c *compiler) earners(words []string) (patterns []*Pattern) {
	if slices.Contains(words, "capture") {
		patterns = append(patterns, c.wonFight(AnyKind))
	}
	if slices.Contains(words, "flip") {
		patterns = append(patterns, &Pattern{Types: DoFlip})
	}
	if slices.Contains(words, "own-flip") {
		patterns = append(patterns, &Pattern{Types: DoFlip, Piece: c.ofKinds(AnyKind, c.side("own"))})
	}
	return patterns
}

func (c *compiler) lowerChain() {
	chain := c.spec.Chain
	r := c.add(&Sentence{Form: FormAfter, Key: key("chain"), Patterns: []*Pattern{c.wonFight(c.kindsNamed(chain.Pieces, AnyKind, key("chain", "pieces")))}})
	next := &Pattern{Types: DoAttack, Fights: AnyFight, Piece: c.ofRole(AsLastMoved), Onward: chain.Direction == "same", InLine: chain.Direction == "line"}
	if chain.Direction != "any" {
		next.Directions = []string{chain.Direction}
	}
	f := c.newFollowUp(r, next, "chain")
	f.IsChain, f.Optional, f.QuietPass = true, !chain.Compulsory, !chain.PassCounts
	r.Effects = []Effect{{Op: OpActAgain, FollowUp: f}}
	if chain.Max > 0 {
		r.Quota = &Quota{c.declare(&Counter{Name: "captures", Most: 255, Lasts: OneAction, SeenBy: c.privateInFog()}), Number(int32(chain.Max - 1)).Numbers}
	}
}

// lowerGuards turns the keys by which one kind depends on others into shields.
func (c *compiler) lowerGuards() {
	var flips, weakest KindSet
	count := 0
	for kind, k := range c.Kinds[1:] {
		flips, weakest = flips|KindSet(OneIf(k.GuardedByFlips))<<(kind+1), weakest|KindSet(OneIf(k.TakenByWeakest))<<(kind+1)
		count += int(OneIf(len(k.GuardedBy) > 0) + OneIf(k.GuardedByFlips) + OneIf(len(k.TakenBy) > 0) + OneIf(k.TakenByWeakest))
	}
	for kind := 1; kind < len(c.Kinds); kind++ {
		k := &c.Kinds[kind]
		at := key("pieces", k.Name)
		// Where an index has no room for them all, the first kind's shield serves all that have the same key.
		share := func(all *KindSet) (victims KindSet) {
			if victims = *all & (1 << kind); victims != 0 && count >= mostRules {
				victims, *all = *all, 0
			}
			return victims
		}
		shield := func(victims KindSet, attacker *Selector, code, message, name string) *Sentence {
			p := &Pattern{Types: DoAttack, Fights: AnyFight, Piece: attacker, Victim: c.ofKinds(victims, nil)}
			r := c.refusing(formShield, p, code, message, Below(at, name)...)
			r.secrets.mover, r.secrets.victim = r.Key, r.Key
			return r
		}
		if guards := c.kindsNamed(k.GuardedBy, 0, Below(at, "guarded_by")); guards != 0 {
			r := shield(1<<kind, nil, core.Guarded, "guarded.by", "guarded_by")
			r.When, r.Refusal.Kind = some(c.ofKinds(guards, c.side("victim"))), c.kindNamed(k.GuardedBy[0], at)
			if c.Concealed || c.Fog { // Whether a guard is left is a secret, so the attack is made, and fails.
				r.secrets.other = r.Key
			}
		}
		if victims := share(&flips); victims != 0 {
			shield(victims, nil, core.Guarded, "guarded.face-down", "guarded_by_face_down").When = some(c.fold(&Selector{Face: "down"}))
		}
		if others := c.AllKinds() &^ c.kindsNamed(k.TakenBy, AnyKind, Below(at, "taken_by")); others != 0 {
			shield(1<<kind, c.ofKinds(others, nil), core.CannotCapture, "cannot-capture", "taken_by")
		}
		if victims := share(&weakest); victims != 0 {
			stronger := c.fold(&Selector{Not: c.fold(&Selector{Ranks: []string{"lowest"}})})
			shield(victims, stronger, core.CannotCapture, "only-weakest", "taken_by_weakest")
		}
		if k.ShownWithout != "" {
			k.ShownOnLossOf = c.kindNamed(k.ShownWithout, Below(at, "shown_without"))
		}
	}
}

func counted(s *Selector) *Quantity { return &Quantity{Measure: PiecesOnBoard, Pieces: s} }
func some(s *Selector) *Condition   { return compared(counted(s), AtLeast, Number(1)) }
func none(s *Selector) *Condition   { return compared(counted(s), Exactly, Number(0)) }
