package program

import (
	"iter"
	"math/bits"

	"github.com/qipan-go/qipan/core"
)

// A Point indexes the board. Arrays have room for every value of ten bits, so a masked index needs no check.
type Point uint16

const (
	PointMask = 1<<10 - 1
	// Nowhere is a point that is always empty.
	Nowhere Point = PointMask
)

// A Code is what stands on a point: the kind in bits 0-4, the side from 0 in bits 5-6, and faceDown. Zero is empty.
type Code uint8

const (
	MaxKinds      = 31
	FaceDown Code = 1 << 7
)

func CodeOf(side, kind int) Code { return Code(side<<5 | kind) }

func (c Code) Kind() int  { return int(c & MaxKinds) }
func (c Code) Side() int  { return int(c >> 5 & 3) }
func (c Code) Down() bool { return c&FaceDown != 0 }
func (c Code) Up() Code   { return c &^ FaceDown }

// A Tag travels with a piece. Its low bits are the point on which the piece started, which tells it from its like.
// The bits from FirstMarkBit on hold the counters that are kept on pieces.
type Tag uint64

const (
	// Shown holds the audience to which a secret piece has been shown.
	Shown = Tag(Everyone) << 10
	// Untold marks a face-down piece whose code is only a stand-in; see core.Teller.
	Untold       Tag = 1 << 15
	FirstMarkBit     = 16
)

func (t Tag) Origin() int { return int(t & PointMask) }

func (t Tag) ShownTo() SideSet { return SideSet(t>>10) & Everyone }

// Showing returns the tag of the same piece, once an audience has seen it too.
func (t Tag) Showing(audience SideSet) Tag { return t | Tag(audience)<<10 }

// A KindSet has a bit for each kind. Bit 0 stands for a face-down piece where that is needed.
type KindSet uint32

const AnyKind = ^KindSet(1)

func (s KindSet) Has(kind int) bool { return s>>kind&1 != 0 }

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
	Onlooker         = core.MaxSeats
	Everyone SideSet = 1<<(Onlooker+1) - 1
)

func (s SideSet) Has(side int) bool { return s>>side&1 != 0 }

// A PointSet has a bit for each point.
type PointSet [16]uint64

func (s *PointSet) Add(p Point) { s[p>>6&15] |= 1 << (p & 63) }

func (s *PointSet) Has(p Point) bool { return s[p>>6&15]>>(p&63)&1 != 0 }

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

func Target(a core.Action) Point { return Point(a & PointMask) }
func Origin(a core.Action) Point { return Point(a >> 10 & PointMask) }

// Payload is the piece that an action places or promotes to.
func Payload(a core.Action) Code                    { return Code(a>>24) &^ FaceDown }
func WithPayload(a core.Action, c Code) core.Action { return a | core.Action(c)<<24 }

// Promotion is the piece that a move promotes to, or 0.
func Promotion(a core.Action) Code {
	if a&Chosen != 0 {
		return 0
	}
	return Payload(a)
}
