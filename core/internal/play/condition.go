package play

import (
	"math/bits"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// holds tests a condition.
func (s *State) holds(c *program.Condition, x *Act) bool {
	if c.Tally != nil {
		for _, piece := range c.Tally[x.actor] {
			if s.Count[piece&^program.FaceDown] > 0 {
				return c.IfAny
			}
		}
	}
	if !s.Spend(testSteps) {
		return false
	}
	switch c.Test {
	case program.AllHold, program.AnyHolds:
		for _, part := range c.Parts {
			if s.holds(part, x) == (c.Test == program.AnyHolds) {
				return c.Test == program.AnyHolds
			}
		}
		return c.Test == program.AllHold
	case program.Negation:
		return !s.holds(c.Parts[0], x)
	case program.AtLeast, program.AtMost, program.Exactly, program.MoreThan, program.LessThan, program.MultipleOf:
		return compare(c.Test, s.Amount(c.Left, x), s.Amount(c.Right, x))
	case program.IsInCheck:
		sides := s.sidesOf(c.Of, x, 0) &^ s.Gone
		if x.checked && sides == 1<<x.actor {
			return s.Check
		}
		return s.anyInCheck(sides)
	case program.MoverFits:
		p := s.now(&x.Mover)
		return s.fits(c.Pieces, &p, x, 0)
	case program.VictimFits:
		p := s.now(&x.Victim)
		return s.fits(c.Pieces, &p, x, x.Mover.Code)
	case program.IsEmpty:
		return s.allEmpty(c.Place, x)
	case program.IsSafe:
		return s.allSafe(c.Place, x)
	case program.IsOwed:
		return s.FollowUp() != nil
	case program.CouldDo:
		for sides := s.sidesOf(c.Of, x, 0) &^ s.Gone; sides != 0; sides &= sides - 1 {
			if s.couldDo(bits.TrailingZeros8(uint8(sides)), c.Patterns) {
				return true
			}
		}
		return false
	}
	return s.stuck(x.actor)
}

func compare(t program.Test, left, right int32) bool {
	switch t {
	case program.AtLeast:
		return left >= right
	case program.AtMost:
		return left <= right
	case program.Exactly:
		return left == right
	case program.MoreThan:
		return left > right
	case program.LessThan:
		return left < right
	}
	return left%right == 0
}

// Amount works out a quantity.
func (s *State) Amount(q *program.Quantity, x *Act) int32 {
	if q.Measure == program.ANumber {
		return q.Numbers[x.actor]
	}
	return s.measure(q, x)
}

func (s *State) measure(q *program.Quantity, x *Act) int32 {
	switch q.Measure {
	case program.PiecesOnBoard:
		return s.onBoard(q.Pieces, x)
	case program.PiecesLost:
		return max(s.missing(q.Pieces, x)-s.waiting(q.Pieces, x, false), 0)
	case program.PiecesHeld:
		return s.sumByCode(q.Pieces, x, s.Held)
	case program.PiecesLeft:
		return s.onBoard(q.Pieces, x) + s.waiting(q.Pieces, x, true)
	case program.PileSize:
		return int32(s.Piled) + int32(program.OneIf(s.Drawn != 0))
	case program.QuietCount:
		return s.claimedQuiet()
	case program.PlyCount:
		return s.Plies
	}
	if q.Pieces != nil {
		return s.sumByPiece(q, x)
	}
	k := q.Counter
	sum, ahead := int32(0), int32(program.OneIf(k.IsClock && (!x.past || k != s.Game.Played)))
	for sides := s.holders(k, q.Of, x); sides != 0; sides &= sides - 1 {
		sum += s.Value(k, bits.TrailingZeros8(uint8(sides))) + ahead
	}
	return sum
}

// holders returns one side for each of the counters that some words name.
func (s *State) holders(k *program.Counter, of *program.Whose, x *Act) (holders program.SideSet) {
	if k.Scope == program.PerGame {
		return 1
	}
	sides := s.sidesOf(of, x, 0) &^ s.Gone
	if k.Scope != program.PerTeam {
		return sides
	}
	for ; sides != 0; sides &= sides - 1 {
		if side := bits.TrailingZeros8(uint8(sides)); holders&s.Game.Allies[side] == 0 {
			holders |= 1 << side
		}
	}
	return holders
}

func (s *State) onBoard(sel *program.Selector, x *Act) (n int32) {
	if sel.Tally != nil {
		for _, c := range sel.Tally[x.actor] {
			n += int32(s.Count[c&^program.FaceDown])
		}
		s.Spend(len(sel.Tally[x.actor]) / 4)
		return n
	}
	if sel.AllFaceDown {
		for w := range s.Game.WordCount {
			n += int32(bits.OnesCount64(s.Sets[core.MaxSeats][w&15]))
		}
		return n
	}
	if sel.ByKindAndSide() {
		return s.sumByCode(sel, x, func(c program.Code) int32 { return int32(s.Count[c]) })
	}
	start := len(s.found)
	s.find(sel, x, 0)
	n, s.found = int32(len(s.found)-start), s.found[:start]
	return n
}

// missing counts the pieces of the full set that are not on the board.
func (s *State) missing(sel *program.Selector, x *Act) (n int32) {
	if sel.Tally == nil {
		return s.sumByCode(sel, x, func(c program.Code) int32 { return int32(s.Game.Army[c] - s.Count[c]) })
	}
	for _, c := range sel.Tally[x.actor] {
		n += int32(s.Game.Army[c.Up()] - s.Count[c.Up()])
	}
	s.Spend(len(sel.Tally[x.actor]) / 4)
	return n
}

// sumByCode adds something up over the face-up codes that fit a selector, which goes by kind and side alone.
func (s *State) sumByCode(sel *program.Selector, x *Act, of func(program.Code) int32) (sum int32) {
	sides, kinds := s.Game.AllSides, sel.Kinds
	if sel.Side != nil {
		sides = s.sidesOf(sel.Side, x, 0)
	}
	if sel.Like != program.NoRole {
		kinds &= 1 << s.kindOf(sel.Like, x)
	}
	for ; sides != 0 && s.Spend(bits.OnesCount32(uint32(kinds))); sides &= sides - 1 {
		for set := kinds; set != 0; set &= set - 1 {
			sum += of(program.CodeOf(bits.TrailingZeros8(uint8(sides)), bits.TrailingZeros32(uint32(set))))
		}
	}
	return sum
}

// waiting counts the pieces that are yet to come onto the board: from the pile, and if asked from a hand.
func (s *State) waiting(sel *program.Selector, x *Act, inHand bool) (n int32) {
	if inHand && s.Game.Hands != nil {
		n = s.sumByCode(sel, x, s.Held)
	}
	if s.Piled == 0 && s.Drawn == 0 {
		return n
	}
	s.Spend(int(s.Piled) / 2)
	var piled [program.FaceDown]int32
	piled[s.Drawn&^program.FaceDown]++
	for _, c := range s.Pile[:s.Piled] {
		piled[c&^program.FaceDown]++
	}
	return n + s.sumByCode(sel, x, func(c program.Code) int32 { return piled[c&^program.FaceDown] })
}

// Held counts the pieces with this code in their side's hand.
func (s *State) Held(c program.Code) int32 {
	if s.Game.Hands == nil {
		return 0
	}
	return s.Values[s.Game.HandSlot(c)]
}

// sumByPiece adds up points or a counter. The mover and the victim count even once they have fallen.
func (s *State) sumByPiece(q *program.Quantity, x *Act) (sum int32) {
	of := func(p Piece) int32 {
		if q.Counter != nil {
			return q.Counter.On(p.tag)
		}
		return int32(s.Game.Kinds[p.Code.Kind()].Points)
	}
	if is := q.Pieces.Is; is.InAction() {
		if p := s.holder(is, x); s.holderFits(q.Pieces, &p, x, 0) {
			return of(p)
		}
		return 0
	}
	start := len(s.found)
	s.find(q.Pieces, x, 0)
	for _, p := range s.found[start:] {
		sum += of(s.pieceOn(p))
	}
	s.found = s.found[:start]
	return sum
}

// claimedQuiet is the quiet count of the side with the best claim.
func (s *State) claimedQuiet() int32 {
	if int(s.Quiet) < s.Game.QuietLimit {
		return s.Quiet
	}
	return s.Quiet - max(int32(slices.Min(s.checks[:s.Game.Sides]))-int32(s.Game.ChecksCounted), 0)
}

// stuck reports a side none of whose pieces has anywhere to go, even if shelters did not count.
func (s *State) stuck(side int) bool {
	if s.AnyFaceDown() && s.Game.Flips || s.Piled > 0 {
		return false
	}
	for w := range s.Game.WordCount {
		for set := s.Movers(side, w, program.Nowhere); set != 0; set &= set - 1 {
			if s.Spare = s.MovesFrom(program.Point(w<<6|bits.TrailingZeros64(set)), s.Spare[:0]); len(s.Spare) > 0 {
				return false
			}
		}
	}
	s.Spare = s.dropActions(side, s.Spare[:0])
	return len(s.Spare) == 0
}
