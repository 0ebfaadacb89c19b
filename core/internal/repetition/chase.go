package repetition

import (
	"slices"

	"github.com/qipan-go/qipan/core"
)

// A threat is one piece about to take another. Both are IDs.
type threat struct{ attacker, victim int }

func threatOf(b Board, capture Move) threat {
	return threat{b.At(capture.From).ID, b.At(capture.To).ID}
}

// threatens reports whether a capture is a threat by the rules of protection.
func (r *Rules) threatens(b Board, capture Move) bool {
	attacker, victim := b.At(capture.From), b.At(capture.To)
	if r.Exempt.Has(attacker.Kind) || !r.chaseable(victim) || !legal(b, capture, nil) {
		return false
	}
	return matches(r.Unequal, attacker, victim) || (r.Protected || !protected(b, capture)) && !tradeOffer(b, capture)
}

func (r *Rules) threats(b Board, side core.Side) (threats []threat) {
	for _, capture := range b.Attacks(side, nil) {
		if r.threatens(b, capture) {
			threats = append(threats, threatOf(b, capture))
		}
	}
	return threats
}

// legal reports whether a move leaves the mover's royal piece attacked by none but the given pieces.
func legal(b Board, move Move, disregarded []Piece) bool {
	side := b.At(move.From).Side
	b.Try(move)
	defer b.Undo()
	return !b.InCheck(side) || len(disregarded) > 0 && len(newCheckers(b, side, disregarded)) == 0
}

func newCheckers(b Board, side core.Side, old []Piece) []Piece {
	return slices.DeleteFunc(b.Checkers(side), func(checker Piece) bool {
		return slices.ContainsFunc(old, func(p Piece) bool { return p.ID == checker.ID })
	})
}

// protected reports whether the victim's side could take back. A check that it is already in does not hinder it,
// or every piece would look unprotected during a check.
func protected(b Board, capture Move) bool {
	side := b.At(capture.To).Side
	checkers := b.Checkers(side)
	b.Try(capture)
	defer b.Undo()
	return slices.ContainsFunc(b.Attacks(side, nil), func(reply Move) bool {
		return reply.To == capture.To && legal(b, reply, checkers)
	})
}

// tradeOffer reports whether the victim is of the attacker's kind and could take it first.
func tradeOffer(b Board, capture Move) bool {
	attacker, victim := b.At(capture.From), b.At(capture.To)
	if attacker.Kind != victim.Kind || victim.Kind == core.NoKind {
		return false
	}
	return slices.ContainsFunc(b.Attacks(victim.Side, nil), func(reply Move) bool {
		return reply.From == capture.To && reply.To == capture.From && legal(b, reply, b.Checkers(victim.Side))
	})
}

// newThreats lists the captures that a move has added to the threats that stood before it, one for each victim.
func (r *Rules) newThreats(b Board, side core.Side, move Move, before []threat) (captures []Move) {
	for _, capture := range b.Attacks(side, nil) {
		listed := slices.ContainsFunc(captures, func(c Move) bool { return c.To == capture.To })
		if !listed && (!r.MoverOnly || capture.From == move.To) && !slices.Contains(before, threatOf(b, capture)) && r.threatens(b, capture) {
			captures = append(captures, capture)
		}
	}
	return captures
}

// Chases lists the points of the pieces that a move would chase.
func (r *Rules) Chases(b Board, move Move) (points []core.Point) {
	side := b.At(move.From).Side
	before := r.threats(b, side)
	b.Try(move)
	defer b.Undo()
	for _, capture := range r.newThreats(b, side, move, before) {
		points = append(points, capture.To)
	}
	return points
}

// pinned reports whether a piece is all that keeps an attacker named in Rules.Pinned from giving check.
func (r *Rules) pinned(b Board, victim Piece) bool {
	checkers := b.Checkers(victim.Side)
	b.Lift(victim.Point)
	defer b.Undo()
	return slices.ContainsFunc(newCheckers(b, victim.Side, checkers), func(pinner Piece) bool { return matches(r.Pinned, pinner, victim) })
}
