package eval

import "github.com/qipan-go/qipan/core"

// A Nature says how a search that must not peek can treat an action.
type Nature uint8

// The natures of actions.
const (
	// Calm actions and Forcing ones, which change material, do the same in every deal.
	Calm Nature = iota
	Forcing
	// A Gamble is a fight that deals end differently.
	Gamble
	// A Flip turns a piece up. While it stays hidden, that only passes the turn.
	Flip
	// A Draft takes a piece from the pile.
	Draft
	// A Peek is legal only because of what a hidden piece is in this deal.
	Peek
)

// Classify returns an action's nature, the gain that its player can expect, and the worth that it puts at stake.
func (p *Position) Classify(move core.Move) (nature Nature, gain, stake int) {
	if move.From == core.NoPoint || move.To == core.NoPoint {
		switch move.Type {
		case core.EventFlip:
			return Flip, 0, 0
		case core.EventTake:
			return Draft, 0, 0
		}
		return Calm, 0, 0
	}
	if p.figures[p.hidden[move.From]].asleep {
		return Peek, 0, 0
	}
	target := p.State.At(move.To)
	if target.Kind == core.NoKind && move.Kind == core.NoKind {
		return Calm, 0, 0
	}
	mover := p.State.At(move.From)
	// A swap with a friend is no fight, and the mover's own letter calls on a rule and promotes nothing.
	if move.Kind == core.NoKind && swaps(mover, target) || move.Kind == mover.Kind && p.hidden[move.From] == 0 && p.hidden[move.To] == 0 {
		return Calm, 0, 0
	}
	a, d := p.figureOf(mover, p.hidden), p.figureOf(target, p.hidden)
	duel, stake := &p.duels[a][d], p.figures[a].force
	switch {
	case move.Kind != core.NoKind && mover.Kind != core.NoKind:
		was := stake
		if p.facts.Giveaway {
			was = -stake
		}
		return Forcing, duel.gain + p.values[mover.Side][move.Kind] - was, stake
	case p.figures[d].asleep && !target.FaceDown:
		return Peek, 0, 0
	}
	return duel.nature(p.hidden[move.From]|p.hidden[move.To] != 0), duel.gain, stake
}

// swaps reports a move onto a friend. One onto a face-down piece is an attack, whoever's that turns out to be.
func swaps(mover, target core.Unit) bool {
	return target.Side == mover.Side && target.Kind != core.NoKind && !target.FaceDown
}

// Uncertain reports whether the seat could learn something from an action.
func (p *Position) Uncertain(move core.Move) bool {
	if move.From == core.NoPoint || move.To == core.NoPoint {
		return move.Type != core.EventPlace && move.Type != core.EventPass
	}
	mover, target := p.State.At(move.From), p.State.At(move.To)
	return mover.FaceDown || target.Kind != core.NoKind && (p.hidden[move.From] != 0 || p.hidden[move.To] != 0)
}
