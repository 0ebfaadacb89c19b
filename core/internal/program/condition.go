package program

import (
	"cmp"
	"slices"

	"github.com/qipan-go/qipan/core/ruleset"
	"github.com/qipan-go/qipan/internal/message"
)

// A Condition is true or false of a position, and of the action that is looked at.
type Condition struct {
	Test  Test
	key   []string
	Parts []*Condition
	// Left and Right are compared. For a multiple, right is the number.
	Left, Right *Quantity
	Pieces      *Selector
	Of          *Whose
	Place       *Place
	// Tally is set where one piece with any of these codes on the board settles it: it then holds if IfAny is set.
	Tally *[Actors][]Code
	IfAny bool
	// Patterns are what a side could do.
	Patterns []*Pattern
	// onAction: it looks at the action, so it cannot be settled once for all of a position's.
	onAction bool
}

// A Test is a kind of condition.
type Test uint8

// The tests. Those from IsOwed on are for lowered keys.
const (
	AllHold Test = iota
	AnyHolds
	Negation
	AtLeast
	AtMost
	Exactly
	MoreThan
	LessThan
	MultipleOf
	IsInCheck
	MoverFits
	VictimFits
	IsEmpty
	IsSafe
	CouldDo
	// IsOwed: a follow-up is being made.
	IsOwed
	// isStuck: no piece has anywhere to go, shelters aside.
	isStuck
)

// A Quantity is a number that the position gives.
type Quantity struct {
	Measure measure
	key     []string
	Numbers [Actors]int32
	Pieces  *Selector
	Counter *Counter
	Of      *Whose
	// Patterns are the actions whose run the counter holds.
	Patterns []*Pattern
}

// A measure is a kind of quantity.
type measure uint8

// The measures. Those from PiecesLeft on are for lowered keys.
const (
	ANumber measure = iota
	PiecesOnBoard
	PiecesLost
	PiecesHeld
	PiecePoints
	CounterValue
	// PiecesLeft takes in the pile and the hands.
	PiecesLeft
	PileSize
	QuietCount
	PlyCount
)

// allOf compiles conditions that must all hold. It is nil for none.
func (c *compiler) allOf(specs []ruleset.Condition, at []string) *Condition {
	return joined(AllHold, c.conditions(specs, at)...)
}

func (c *compiler) conditions(specs []ruleset.Condition, at []string) (parts []*Condition) {
	for i := range specs {
		parts = append(parts, c.condition(&specs[i], item(at, i)))
	}
	return parts
}

func joined(t Test, parts ...*Condition) *Condition {
	switch parts = slices.DeleteFunc(parts, func(part *Condition) bool { return part == nil }); {
	case len(parts) == 0:
		return nil
	case len(parts) == 1 && t != Negation:
		return parts[0]
	case t == AllHold && !parts[0].IfAny:
		return &Condition{Test: t, Parts: parts, Tally: parts[0].Tally}
	}
	return &Condition{Test: t, Parts: parts}
}

func (c *compiler) condition(spec *ruleset.Condition, at []string) *Condition {
	defer c.nest(at)()
	parts := c.comparisons(spec, at)
	if spec.InCheck != nil {
		check := &Condition{Test: IsInCheck, key: at, Of: c.whoseOrOwn(spec.Of, Below(at, "of"))}
		if !*spec.InCheck {
			check = joined(Negation, check)
		}
		if parts = append(parts, check); c.lacksCheck() {
			c.cure(Below(at, "in_check"), say("there is no check in a game without a royal piece"), say(`for a threat, count pieces with attacked = true`))
		}
	}
	if spec.Piece != nil {
		parts = append(parts, &Condition{Test: MoverFits, key: at, Pieces: c.selector(spec.Piece, Below(at, "piece"))})
	}
	if spec.Victim != nil {
		parts = append(parts, &Condition{Test: VictimFits, key: at, Pieces: c.selector(spec.Victim, Below(at, "victim"))})
	}
	if spec.Can != nil {
		parts = append(parts, &Condition{Test: CouldDo, key: at, Of: c.whoseOrOwn(spec.Of, Below(at, "of")), Patterns: c.patterns(spec.Can, Below(at, "can"))})
	}
	if spec.Empty != "" {
		parts = append(parts, &Condition{Test: IsEmpty, key: at, Place: c.place(spec.Empty, Below(at, "empty"))})
	}
	if spec.Safe != "" {
		if parts = append(parts, &Condition{Test: IsSafe, key: at, Place: c.place(spec.Safe, Below(at, "safe"))}); c.lacksCheck() {
			c.cure(Below(at, "safe"), say("there is no check in a game without a royal piece"), say(`for a threat, count pieces with attacked = true`))
		}
	}
	if spec.Not != nil {
		parts = append(parts, joined(Negation, c.condition(spec.Not, Below(at, "not"))))
	}
	parts = append(parts, c.allOf(spec.All, Below(at, "all")), joined(AnyHolds, c.conditions(spec.Any, Below(at, "any"))...))
	c.belongs(at, say("counter, last, can and in_check"), spec.Can != nil || spec.Counter != "" || spec.Last != nil || spec.InCheck != nil, map[string]bool{"of": spec.Of != nil})
	whole := joined(AllHold, parts...)
	if whole == nil {
		c.cure(at, say("this condition says nothing"), say(`write one such as { count = { side = "own" }, at_most = 5 }`))
		return &Condition{}
	}
	return whole
}

func (c *compiler) comparisons(spec *ruleset.Condition, at []string) (parts []*Condition) {
	left := c.quantity(&spec.Quantity, at)
	amounts := []*ruleset.Amount{spec.AtLeast, spec.AtMost, spec.Exactly, spec.MoreThan, spec.LessThan, nil}
	if spec.Every > 0 {
		amounts[MultipleOf-AtLeast] = &ruleset.Amount{Number: []int{spec.Every}}
	}
	for i, name := range []string{"at_least", "at_most", "exactly", "more_than", "less_than", "every"} {
		c.belongs(at, say("count, lost, held, points, counter and last"), left != nil, map[string]bool{name: amounts[i] != nil})
		if amounts[i] != nil && left != nil {
			parts = append(parts, compared(left, AtLeast+Test(i), c.amount(amounts[i], Below(at, name))))
		}
	}
	if left != nil && parts == nil {
		parts = append(parts, compared(left, AtLeast, Number(1)))
	}
	return parts
}

func compared(left *Quantity, t Test, right *Quantity) *Condition {
	for _, q := range []*Quantity{left, right} {
		if q.Counter != nil {
			q.Counter.comparedBy(t, right)
		}
	}
	c := &Condition{Test: t, key: left.key, Left: left, Right: right}
	is := func(n int32) bool { return right.Measure == ANumber && right.Numbers == Number(n).Numbers }
	if tallied := (left.Measure == PiecesOnBoard || left.Measure == PiecesLeft) && left.Pieces.Tally != nil; tallied {
		if c.IfAny = t == AtLeast && is(1); c.IfAny || (t == Exactly || t == AtMost) && is(0) {
			c.Tally = left.Pieces.Tally
		}
	}
	return c
}

// Number returns a quantity that is the same for every side.
func Number(n int32) *Quantity { return &Quantity{Numbers: [Actors]int32{n, n, n, n, n}} }

func (c *compiler) amount(spec *ruleset.Amount, at []string) *Quantity {
	defer c.nest(at)()
	q := c.quantity(&spec.Quantity, at)
	c.belongs(at, say("counter and last"), spec.Counter != "" || spec.Last != nil, map[string]bool{"of": spec.Of != nil})
	if (q == nil) == (len(spec.Number) == 0) {
		c.cure(at, say("an amount is a number or one quantity"), say(`write 3, [4, 3] for each side, or a table such as { count = { side = "enemy" } }`))
	}
	if q == nil {
		return &Quantity{key: at, Numbers: c.byActor(spec.Number, at)}
	}
	if q.Counter != nil {
		q.Counter.comparedBy(Exactly, q)
	}
	return q
}

// quantity is nil if the table names none.
func (c *compiler) quantity(spec *ruleset.Quantity, at []string) *Quantity {
	var found []*Quantity
	for i, pieces := range []*ruleset.Pieces{spec.Count, spec.Lost, spec.Held, spec.Points} {
		if name := [...]string{"count", "lost", "held", "points"}[i]; pieces != nil {
			q := &Quantity{Measure: PiecesOnBoard + measure(i), key: Below(at, name), Pieces: c.selector(pieces, Below(at, name))}
			if found = append(found, q); (q.Measure == PiecesLost || q.Measure == PiecesHeld) && !q.Pieces.ByKindAndSide() {
				c.cure(q.key, say("%s goes by kind, except, like and side alone", name), say("remove the other keys"))
			}
		}
	}
	if spec.Counter != "" {
		found = append(found, c.counterQuantity(spec, at))
	}
	if spec.Last != nil {
		q := &Quantity{Measure: CounterValue, key: Below(at, "last"), Of: c.whoseOrOwn(spec.Of, Below(at, "of"))}
		q.Patterns = c.patterns(spec.Last, q.key)
		q.Counter = c.trackRun(q.Patterns, q.key)
		found = append(found, q)
	}
	c.belongs(at, message.Verbatim("counter"), spec.Counter != "", map[string]bool{"on": spec.On != nil})
	if len(found) > 1 {
		c.cure(at, say("a table has one of count, lost, held, points, counter and last"), say("put several conditions in a list: [{ ... }, { ... }]"))
	}
	return cmp.Or(found...)
}

func (c *compiler) counterQuantity(spec *ruleset.Quantity, at []string) *Quantity {
	q := &Quantity{Measure: CounterValue, key: Below(at, "counter")}
	q.Counter = c.counterNamed(spec.Counter, q.key)
	q.Counter.read = true
	q.Pieces, q.Of = c.holders(q.Counter, spec.On, spec.Of, at)
	return q
}

// holders compiles whose counter is meant: some pieces', or some sides'.
func (c *compiler) holders(k *Counter, on *ruleset.Pieces, of, at []string) (*Selector, *Whose) {
	c.belongs(at, say("a counter on pieces"), k.Scope == PerPiece, map[string]bool{"on": on != nil})
	c.belongs(at, say("a counter of a side or a team"), k.Scope == PerSide || k.Scope == PerTeam, map[string]bool{"of": of != nil})
	if k.Scope == PerPiece {
		return cmp.Or(c.selector(on, Below(at, "on")), c.ofRole(AsMover)), nil
	}
	return nil, c.whoseOrOwn(of, Below(at, "of"))
}

// floor returns the least value of a quantity at which the condition can hold.
func (c *Condition) floor(m measure) int32 {
	if c.Test == AtLeast && c.Left.Measure == m && c.Right.Measure == ANumber {
		return slices.Min(c.Right.Numbers[:])
	}
	return 0
}

// needsMark reports a condition that cannot hold while no piece has a mark. It may be nil.
func (c *Condition) needsMark() bool {
	switch {
	case c == nil:
		return false
	case c.Test == AllHold:
		return slices.ContainsFunc(c.Parts, (*Condition).needsMark)
	case c.Test == MoverFits || c.Test == VictimFits:
		return c.Pieces.needsMark()
	}
	return c.floor(PiecesOnBoard) > 0 && c.Left.Pieces.needsMark()
}
