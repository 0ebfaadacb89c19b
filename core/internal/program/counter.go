package program

import (
	"math/bits"
	"slices"
	"strconv"

	"github.com/qipan-go/qipan/core"
)

// A Counter is something that the rules remember. The repetition key, undo, position text, views and samples
// all go by the list of counters, so none of them can forget one.
type Counter struct {
	// Name is its field in position text. Title is nil for one that views do not show.
	Name  string
	Title core.Text
	Key   []string

	Scope  scope
	SeenBy seenBy
	Lasts  Lasting
	// Least and Most bound it, and Start is its first value, by side.
	Least, Most int32
	Start       [Actors]int32
	Notation    notation
	// AlwaysWritten: position text has it even at its first value.
	AlwaysWritten bool
	// Capped: its entry gives its greatest value.
	Capped bool
	// Used: it counts the uses of a rule. Target, if set, is what wins, by side.
	Used   bool
	Target *Quantity

	// A clock only ever rises, and reads one more than it holds. So that positions can repeat, the key holds only
	// which of the steps it has passed and its remainders by the periods, unless it is read whole.
	IsClock, ReadWhole bool
	Steps, Periods     []int32
	// While is what must hold for it to last, and LooksAhead reports that this asks for a side's legal actions.
	While      *Condition
	LooksAhead bool
	// InFEN: a FEN's own fields hold it, the third by its Letter. Neither views nor events tell it again.
	InFEN  bool
	Letter byte
	// Hooks: the game's code keeps it.
	Hooks bool
	// SinceFirst: the first rulings left it out of the key.
	SinceFirst bool

	// Slot and Width place it among a state's values. shift and mask place it in a tag.
	Slot, Width int
	shift       uint8
	mask        Tag
	// read and written report that some sentence does.
	read, written bool
	// enough is the value above which no comparison with a number tells a difference.
	enough int32
}

// A scope says who has a counter.
type scope uint8

// The scopes.
const (
	PerGame scope = iota
	PerTeam
	PerSide
	PerPiece
)

func scopeNamed(word string) scope {
	return scope(max(slices.Index([]string{"game", "team", "side", "piece"}, word), 0))
}

// seenBy says who knows a counter's value.
type seenBy uint8

// The audiences of a counter.
const (
	ByAll seenBy = iota
	byTeam
	byOwner
	byNobody
)

// Lasting says when a counter changes by itself.
type Lasting uint8

// How long a value lasts.
const (
	ForGood Lasting = iota
	// SomeTurns runs down by one at the end of each of its owner's turns.
	SomeTurns
	OneTurn
	// OneAction takes in the follow-ups of that action.
	OneAction
)

// A notation is how position text writes a counter.
type notation uint8

// The notations.
const (
	AsNumber notation = iota
	// asMove is two points, and asReturn the same the other way round.
	asMove
	asReturn
	AsFollowUp
	AsHand
)

// memory holds the counters. Those that the engine itself looks at are nil in a game that needs none.
type memory struct {
	Counters []*Counter
	// Slots is how many values a state has, and Surplus where those begin that say, by code, how the full set has changed.
	Slots, Surplus int

	Owed, Acted, LastMove, Moved, Score, Skips, Begun, Played, TurnsTaken, Hands *Counter
}

const (
	mostCounters = 32
	// LargestCount is where the referee's own counters stop.
	LargestCount = 100_000_000
)

// HandSlot is the value that counts the pieces with this code in their side's hand.
func (g *Program) HandSlot(c Code) int { return g.Hands.Slot + c.Side()*len(g.Kinds) + c.Kind() }

// Tells reports a counter that is shown as a number: a written one, the score, or one that has a target.
func (g *Program) Tells(k *Counter) bool {
	return k.Notation == AsNumber && (k.Title != nil || k == g.Score || k.Target != nil)
}

// SlotOf is the value that holds a counter for a side. It must not be one on pieces.
func (g *Program) SlotOf(k *Counter, side int) int {
	switch k.Scope {
	case PerSide:
		return k.Slot + side
	case PerTeam:
		return k.Slot + bits.TrailingZeros8(uint8(g.Allies[side&3]))
	}
	return k.Slot
}

// On reads a counter from a piece's tag.
func (k *Counter) On(t Tag) int32 { return int32(t >> (k.shift & 63) & k.mask) }

// With returns a tag in which the counter has another value.
func (k *Counter) With(t Tag, value int32) Tag {
	return t&^(k.mask<<(k.shift&63)) | Tag(value)<<(k.shift&63)
}

// CounterAudience returns who knows a counter that a side, or a piece of that side, has.
func (g *Program) CounterAudience(k *Counter, side int) SideSet {
	switch {
	case k.SeenBy == ByAll:
		return Everyone
	case k.SeenBy == byNobody:
		return 0
	case k.SeenBy == byTeam || k.Scope == PerTeam:
		return g.Allies[side]
	}
	return 1 << side
}

// WriteValue writes a counter's value as position text has it.
func (g *Program) WriteValue(k *Counter, value int32) string {
	switch move := core.Action(value); {
	case k.Notation == AsNumber:
		return strconv.Itoa(int(value))
	case move == 0:
		return "-"
	case k.Notation == asReturn:
		return g.Name(Target(move)) + g.Name(Origin(move))
	default:
		return g.Format(move)
	}
}

// ReadValue reads what WriteValue wrote.
func (g *Program) ReadValue(k *Counter, word string) (value int32, ok bool) {
	if k.Notation == AsNumber {
		n, err := strconv.ParseInt(word, 10, 32)
		return int32(n), err == nil && int32(n) >= k.Least && int32(n) <= k.Most
	}
	move, ok := g.ReadAction(word, nil)
	if ok = ok && move&^RouteMask == 0 && move&VerbMask == VerbMove; k.Notation == asReturn {
		move = MoveOf(core.Point(Target(move)), core.Point(Origin(move)))
	}
	return int32(move) * int32(OneIf(ok)), ok || word == "-"
}

// IsMark reports a counter of the ruleset's own that is only ever set or not.
func (k *Counter) IsMark() bool {
	return k.Title != nil && !k.Used && (k.Most == 1 || k.Lasts == SomeTurns)
}
