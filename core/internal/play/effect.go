package play

import (
	"cmp"
	"math/bits"

	"github.com/qipan-go/qipan/core/internal/program"
)

// bringAbout makes one effect happen.
func (s *State) bringAbout(e *program.Effect, x *Act) {
	sides := program.SideSet(0)
	if e.Sides != nil {
		sides = s.sidesOf(e.Sides, x, 0) &^ s.Gone
	}
	switch {
	case e.Pieces != nil:
		s.onPieces(e, sides, x)
	case e.Counter != nil:
		for holders := s.holders(e.Counter, e.Sides, x); holders != 0; holders &= holders - 1 {
			side := bits.TrailingZeros8(uint8(holders))
			s.countFor(e.Counter, side, s.counted(e, s.Value(e.Counter, side), side == s.Mover() || e.Counter.Scope != program.PerSide && s.ownsTurn(e.Counter, side), x), x)
		}
	case e.Op == program.OpAdd:
		s.addPiece(e, sides, x)
	case e.Op == program.OpActAgain && e.FollowUp != nil:
		x.followUp = cmp.Or(x.followUp, e.FollowUp)
	case e.Op == program.OpActAgain:
		x.earned++
		x.kept += int32(program.OneIf(x.rule.Written()))
	case e.Op == program.OpEndTurn:
		x.endsTurn = true
	case e.Op == program.OpLoseTurn:
		for ; sides != 0; sides &= sides - 1 {
			side := bits.TrailingZeros8(uint8(sides))
			s.countFor(s.Game.Skips, side, s.Value(s.Game.Skips, side)+e.Turns, x)
		}
	case e.Op == program.OpDecide && s.victorsBy(e.By) == 0:
		s.decide(x, program.Drawn, 0, x.rule.Reason)
	case e.Op == program.OpDecide:
		s.decide(x, program.Won, s.sidesAt(s.victorsBy(e.By)), x.rule.Reason)
	case e.Ends():
		s.decide(x, [...]program.Result{program.Won, program.Lost, program.Drawn}[e.Op-program.OpWin], sides, x.rule.Reason)
	}
}

func (s *State) ownsTurn(k *program.Counter, side int) bool {
	return k.Scope == program.PerGame || s.Mover() != program.Unsettled && !s.Game.Enemies(side, s.Mover())
}

// counted returns a counter's value after an effect. A mark that is set in its owner's turn does not wear off with that turn.
func (s *State) counted(e *program.Effect, old int32, ownTurn bool, x *Act) int32 {
	switch e.Op {
	case program.OpMark:
		return cmp.Or(e.Turns+int32(program.OneIf(ownTurn && e.Turns > 0 && x.Is != program.AtTurnStart)), old, 1)
	case program.OpUnmark:
		return 0
	case program.OpLower:
		return old - s.Amount(e.Amount, x)
	}
	return old + s.Amount(e.Amount, x)
}

// onPieces finds all the pieces first, so that what is done to one does not change which the others are.
func (s *State) onPieces(e *program.Effect, sides program.SideSet, x *Act) {
	start := len(s.found)
	if e.Pieces.Is.InAction() && (e.Op == program.OpToHand || e.Op == program.OpShow) { // These reach a piece that has fallen.
		switch p := s.holder(e.Pieces.Is, x); {
		case !p.Gone || !s.fits(e.Pieces, &p, x, 0):
		case e.Op == program.OpShow:
			s.showFallen(&p, audience(e, sides), x)
		case sides != 0:
			s.toHand(&p, bits.TrailingZeros8(uint8(sides)), x)
		}
	}
	s.find(e.Pieces, x, 0)
	end := len(s.found)
	if e.Op == program.OpSwap {
		if s.find(e.Partner, x, 0); end > start && len(s.found) > end && s.found[start] != s.found[end] {
			s.swap(s.found[start], s.found[end], x)
		}
		end = start
	}
	for i := start; i < end && s.Spend(effectSteps); i++ {
		s.onPiece(e, s.found[i], sides, x)
	}
	s.found = s.found[:start]
}

func (s *State) onPiece(e *program.Effect, p program.Point, sides program.SideSet, x *Act) {
	g, c, side := s.Game, s.Cells[p], bits.TrailingZeros8(uint8(sides))
	royal := g.Royals.Has(c.Kind()) // A side has one, so none is made, given or put in a hand.
	switch kind := s.kindFor(e, x); {
	case e.Counter != nil:
		s.countOn(e.Counter, p, s.counted(e, e.Counter.On(s.Tags[p]), s.Mover() != program.Unsettled && s.wearsOffWith(p, s.Mover()), x), x)
	case e.Op == program.OpRemove:
		s.remove(p, x)
	case e.Op == program.OpMove:
		if to := s.destination(e.Place, p, x); to != program.Nowhere && s.Cells[to] == 0 {
			s.displace(p, to, x)
		}
	case e.Op == program.OpBecome && kind != 0 && !royal:
		s.transform(p, program.CodeOf(c.Side(), kind)|c&program.FaceDown, x)
	case e.Op == program.OpGive && sides != 0 && !royal:
		s.transform(p, program.CodeOf(side, c.Kind())|c&program.FaceDown, x)
	case e.Op == program.OpToHand && sides != 0 && !royal:
		taken := s.pieceOn(p)
		s.remove(p, x)
		s.toHand(&taken, side, x)
	case e.Op == program.OpTurnUp && !x.blind:
		s.turnOver(p, c.Up(), x)
	case e.Op == program.OpTurnDown && !royal:
		s.turnOver(p, c|program.FaceDown, x)
	case e.Op == program.OpShow:
		s.show(p, audience(e, sides), x)
	}
}

// audience is to whom an effect shows a piece: the sides that it names, or else everyone.
func audience(e *program.Effect, sides program.SideSet) program.SideSet {
	if e.Sides == nil {
		return program.Everyone
	}
	return sides
}

// kindFor returns the kind that an effect adds or makes, or 0 if there is none that it may.
func (s *State) kindFor(e *program.Effect, x *Act) int {
	if e.Like == program.NoRole {
		return e.Kind
	}
	if kind := s.kindOf(e.Like, x); !s.Game.Royals.Has(kind) {
		return kind
	}
	return 0
}

func (s *State) destination(where *program.Place, p program.Point, x *Act) program.Point {
	if where.Spot == program.Away {
		return s.onward(s.holder(program.AsMover, x).At, p)
	}
	return s.firstEmpty(where, x)
}

func (s *State) addPiece(e *program.Effect, sides program.SideSet, x *Act) {
	kind := s.kindFor(e, x)
	for ; sides != 0 && kind != 0; sides &= sides - 1 {
		c := program.CodeOf(bits.TrailingZeros8(uint8(sides)), kind)
		if e.Place.Spot == program.InHand {
			s.hold(c, x)
		} else if p := s.firstEmpty(e.Place, x); p != program.Nowhere {
			s.bring(p, c, x)
		}
	}
}
