package repetition

import (
	"slices"

	"github.com/qipan-go/qipan/core"
)

// A declined board is one on which the pieces that offer a trade take nothing on their partners' points.
// A trade is idle (24.4, 24.8), but what the side threatens without it still counts (26.4).
type declined struct {
	Board
	offers []offer
}

// An offer is a piece, by ID, and the point of the one that it may be traded for.
type offer struct {
	piece   int
	partner core.Point
}

// declineTrades sets aside the trades that a side offers, until the function that it returns is called.
func (s *study) declineTrades(side core.Side) (restore func()) {
	b := s.b
	if offers := s.offers(side); len(offers) > 0 {
		s.b = declined{b, offers}
	}
	return func() { s.b = b }
}

// offers lists the side's pieces that face one of their kind, which could take them without being mated at once
// or losing material (24.4).
func (s *study) offers(side core.Side) (offers []offer) {
	for _, reply := range s.b.Attacks(foe(side), nil) {
		taker, offered := s.b.At(reply.From), s.b.At(reply.To)
		if taker.Kind != offered.Kind || !legal(s.b, reply, nil) {
			continue
		}
		if s.playOut(reply, swap{ledger: ledger{side: taker.Side}, standing: s.standing(side)}, isLoss) >= 0 {
			offers = append(offers, offer{offered.ID, taker.Point})
		}
	}
	return offers
}

func (d declined) Key() uint64 {
	key := d.Board.Key()
	for _, o := range d.offers {
		key += (uint64(o.piece)<<16 | uint64(o.partner)) * 0xc2b2ae3d27d4eb4f
	}
	return key
}

func (d declined) Moves(side core.Side, buf []Move) []Move {
	return slices.DeleteFunc(d.Board.Moves(side, buf), d.trades)
}

func (d declined) Attacks(side core.Side, buf []Move) []Move {
	return slices.DeleteFunc(d.Board.Attacks(side, buf), d.trades)
}

func (d declined) trades(move Move) bool {
	return slices.Contains(d.offers, offer{d.At(move.From).ID, move.To}) && d.At(move.To).ID != 0
}
