package program

import (
	"iter"
	"math/bits"

	"github.com/qipan-go/qipan/core"
)

// A Point indexes the board. Arrays have room for every value of ten bits, so a masked index needs no check.
type Point uint16

const (
	// PointMask keeps the bits of a point.
	PointMask = 1<<10 - 1
	// Nowhere is a point that is always empty.
	Nowhere Point = PointMask
)

// A Code is what stands on a point: the kind in bits 0-4, the side from 0 in bits 5-6, and FaceDown. Zero is empty.
type Code uint8

const (
	// MaxKinds is how many kinds a game may have, and keeps the bits of one.
	MaxKinds = 31
	// FaceDown is the bit of a piece that lies face down.
	FaceDown Code = 1 << 7
)

// CodeOf returns a face-up piece.
func CodeOf(side, kind int) Code { return Code(side<<5 | kind) }

// Kind counts from 1.
func (c Code) Kind() int { return int(c & MaxKinds) }

// Side counts from 0.
func (c Code) Side() int { return int(c >> 5 & 3) }

// Down reports whether it lies face down.
func (c Code) Down() bool { return c&FaceDown != 0 }

// Up returns the same piece face up.
func (c Code) Up() Code { return c &^ FaceDown }

// A Tag travels with a piece. Its low bits are the point on which the piece started, which tells it from its like.
// The bits from FirstMarkBit on hold the counters that are kept on pieces.
type Tag uint64

const (
	// Shown holds the audience to which a secret piece has been shown.
	Shown = Tag(Everyone) << 10
	// Untold marks a face-down piece whose code is only a stand-in; see core.Teller.
	Untold Tag = 1 << 15
	// FirstMarkBit is where the counters on a piece begin in its tag.
	FirstMarkBit = 16
)

// Origin tells the piece from all others, by where it began.
func (t Tag) Origin() int { return int(t & PointMask) }

// ShownTo returns the sides that have been shown the piece.
func (t Tag) ShownTo() SideSet { return SideSet(t>>10) & Everyone }

// Showing returns the tag of the same piece, once an audience has seen it too.
func (t Tag) Showing(audience SideSet) Tag { return t | Tag(audience)<<10 }

// A KindSet has a bit for each kind. Bit 0 stands for a face-down piece where that is needed.
type KindSet uint32

// AnyKind holds every kind that a game could have.
const AnyKind = ^KindSet(1)

// Has reports whether the kind is in the set.
func (s KindSet) Has(kind int) bool { return s>>kind&1 != 0 }

// All yields the kinds in order.
func (s KindSet) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for s != 0 && yield(bits.TrailingZeros32(uint32(s))) {
			s &= s - 1
		}
	}
}

// A SideSet has a bit for each side, or for each seat, from 0. As an audience it has one more, for onlookers.
type SideSet uint8

const (
	// Onlooker stands in a set of sides for those who play none.
	Onlooker = core.MaxSeats
	// Everyone holds every side, and the onlooker.
	Everyone SideSet = 1<<(Onlooker+1) - 1
)

// Has reports whether the side is in the set.
func (s SideSet) Has(side int) bool { return s>>side&1 != 0 }

// A PointSet has a bit for each point.
type PointSet [16]uint64

// Add puts a point in the set.
func (s *PointSet) Add(p Point) { s[p>>6&15] |= 1 << (p & 63) }

// Has reports whether the point is in the set.
func (s *PointSet) Has(p Point) bool { return s[p>>6&15]>>(p&63)&1 != 0 }

// Fill adds every point.
func (s *PointSet) Fill() {
	for w := range s {
		s[w] = ^uint64(0)
	}
}

// Join adds the points of another set.
func (s *PointSet) Join(other *PointSet) {
	for w := range s {
		s[w] |= other[w]
	}
}

func (s *PointSet) meets(other *PointSet) bool {
	for w := range s {
		if s[w]&other[w] != 0 {
			return true
		}
	}
	return false
}

// Unsettled stands for the side of a seat that has none yet, or of a piece that is not known.
const Unsettled = -1

// OneIf counts a truth as 1.
func OneIf(holds bool) uint8 {
	if holds {
		return 1
	}
	return 0
}

// The fields of an action: the target in bits 0-9, the origin in bits 10-19, then the verb, a flag and a code.
const (
	VerbMask core.Action = 7 << 20
	// IgnoresRank marks a move whose attack wins whatever the combat table says.
	IgnoresRank core.Action = 1 << 23
	// FromHand marks a placement that is a drop, and chosen a move whose code asks for a rule and is no promotion.
	FromHand             = IgnoresRank
	Chosen   core.Action = 1 << 31
	// RouteMask keeps what a player's text says of a move, promotion aside.
	RouteMask = IgnoresRank - 1
)

// The verbs.
const (
	VerbMove core.Action = iota << 20
	VerbFlip
	VerbTake
	VerbPlace
	VerbPass
)

// MoveOf returns the action that moves a piece from one point to another.
func MoveOf(from, to core.Point) core.Action { return core.Action(from&PointMask<<10 | to&PointMask) }

// Target returns the point that an action ends on.
func Target(a core.Action) Point { return Point(a & PointMask) }

// Origin returns the point that a move starts from.
func Origin(a core.Action) Point { return Point(a >> 10 & PointMask) }

// Payload is the piece that an action places or promotes to.
func Payload(a core.Action) Code { return Code(a>>24) &^ FaceDown }

// WithPayload adds to an action the piece that it places, tells or chooses.
func WithPayload(a core.Action, c Code) core.Action { return a | core.Action(c)<<24 }

// Promotion is the piece that a move promotes to, or 0.
func Promotion(a core.Action) Code {
	if a&Chosen != 0 {
		return 0
	}
	return Payload(a)
}
