package program

import (
	"cmp"
	"slices"

	"github.com/qipan-go/qipan/core/ruleset"
	"github.com/qipan-go/qipan/internal/message"
)

// A Role is a piece or a point that an action singles out.
type Role uint8

// The roles.
const (
	NoRole Role = iota
	AsMover
	AsVictim
	asChoice
	AsWinner
	AsLoser
	AsLastMoved
	AsOrigin
	AsTarget
)

func roleWords() []string {
	return []string{"", "mover", "victim", "choice", "winner", "loser", "last-moved", "origin", "target"}
}

// String returns the role's word.
func (r Role) String() string { return roleWords()[r] }

// InAction reports a role of one of the action's two pieces, which it keeps even once it has fallen.
func (r Role) InAction() bool { return r == AsMover || r == AsVictim || r == AsWinner || r == AsLoser }

func roleNamed(word string) Role { return Role(max(slices.Index(roleWords(), word), 0)) }

// A Selector describes some pieces. What is nil or zero says nothing.
type Selector struct {
	key      []string
	Is, Like Role
	// Kinds holds those that fit. Named and Except are the two lists as they were written.
	Kinds, Named, Except KindSet
	Side                 *Whose
	Face                 string
	In                   *Place
	Ranks                []string
	Marks                []MarkTest
	Relations            []Relation
	Attacked, Protected  *bool
	AnyOf                []*Selector
	Not                  *Selector

	// Codes holds what may fit, by actor: all that the kinds, the face and a fixed side say.
	Codes [Actors]codeSet
	// ByCode: the codes and a fixed area say everything.
	// AllFaceDown: it is every face-down piece.
	// ByRole and byCodeAndMarks: they do so with its role, or with its marks.
	ByCode, AllFaceDown, ByRole, byCodeAndMarks bool
	// Tally lists the face-up codes that fit, by actor, where the state's counts can count them. Otherwise it is nil.
	Tally *[Actors][]Code
}

// A codeSet has a bit for each code.
type codeSet [4]uint64

func (s *codeSet) Has(c Code) bool { return s[c>>6]>>(c&63)&1 != 0 }
func (s *codeSet) add(c Code)      { s[c>>6] |= 1 << (c & 63) }

// A MarkTest asks that a piece's counter lie in a span.
type MarkTest struct {
	Counter *Counter
	Span
}

// A Relation ties a piece to another.
type Relation struct {
	How      link
	Other    *Selector
	Distance Span
}

// A link is how two pieces stand to each other.
type link uint8

// The links.
const (
	NextTo link = iota
	Near
	OnFile
	OnRank
	Facing
	AttackedBy
	attacking
)

// String returns the link's key.
func (l link) String() string {
	return [...]string{"next_to", "near", "on_file_of", "on_rank_of", "faces", "attacked_by", "attacks"}[l]
}

func (c *compiler) selector(spec *ruleset.Pieces, at []string) *Selector {
	if spec == nil {
		return nil
	}
	defer c.nest(at)()
	s := &Selector{
		key: at, Is: roleNamed(spec.Is), Like: roleNamed(spec.Like), Face: spec.Face, Ranks: spec.Rank,
		Named: c.kindsNamed(spec.Kind, 0, Below(at, "kind")), Except: c.kindsNamed(spec.Except, 0, Below(at, "except")),
		Side: c.whose(spec.Side, Below(at, "side")), In: c.place(spec.In, Below(at, "in")),
		Attacked: spec.Attacked, Protected: spec.Protected, Not: c.selector(spec.Not, Below(at, "not")),
	}
	for how, other := range []*ruleset.Pieces{spec.NextTo, spec.Near, spec.OnFile, spec.OnRank, spec.Faces, spec.AttackedBy, spec.Attacks} {
		if other != nil {
			distance := cmp.Or(c.span(spec.Distance, Below(at, "distance")), &Span{1, 1})
			s.Relations = append(s.Relations, Relation{link(how), c.selector(other, Below(at, link(how).String())), *distance})
		}
	}
	for i := range spec.Any {
		s.AnyOf = append(s.AnyOf, c.selector(&spec.Any[i], item(Below(at, "any"), i)))
	}
	c.belongs(at, message.Verbatim("near"), spec.Near != nil, map[string]bool{"distance": spec.Distance != nil})
	c.readMarks(s, spec)
	if s.Is == AsLastMoved && !c.inFollowUp {
		c.rememberLastMove()
	}
	if s.Face == "down" && !c.Dark {
		c.cure(Below(at, "face"), say("no piece lies face down in this game"), say("remove face"))
	}
	c.fold(s)
	if spec.Moved != nil {
		c.trackMoved(s)
	}
	return s
}

func (c *compiler) readMarks(s *Selector, spec *ruleset.Pieces) {
	c.belongs(s.key, message.Verbatim("marked"), spec.Marked != "", map[string]bool{"at_least": spec.AtLeast != nil, "at_most": spec.AtMost != nil})
	if spec.Marked != "" {
		values := Span{1, Unbounded}
		if spec.AtMost != nil {
			values = Span{0, *spec.AtMost}
		}
		if spec.AtLeast != nil {
			values.Least = *spec.AtLeast
		}
		s.Marks = append(s.Marks, MarkTest{c.markNamed(spec.Marked, Below(s.key, "marked")), values})
	}
	if spec.Unmarked != "" {
		s.Marks = append(s.Marks, MarkTest{c.markNamed(spec.Unmarked, Below(s.key, "unmarked")), Span{}})
	}
	if spec.Moved != nil {
		moved := int(OneIf(*spec.Moved))
		s.Marks = append(s.Marks, MarkTest{c.builtIn(&c.Moved, Counter{Name: "moved", Scope: PerPiece, Most: 1}), Span{moved, moved}})
	}
}

// fold works out all that never changes about a selector.
func (c *compiler) fold(s *Selector) *Selector {
	s.Kinds = cmp.Or(s.Named, c.AllKinds()) &^ s.Except
	if s.Kinds == 0 {
		c.cure(s.key, say("no kind of piece fits this"), say("take a kind out of except"))
	}
	fixedSide := s.Side == nil || s.Side.Relative == 0
	simple := fixedSide && s.Like == NoRole && (s.In == nil || s.In.Spot == InArea) && s.Ranks == nil &&
		s.Relations == nil && s.Attacked == nil && s.Protected == nil && s.AnyOf == nil && s.Not == nil
	s.ByRole, s.byCodeAndMarks = simple && s.Marks == nil, simple && s.Is == NoRole
	s.ByCode = s.ByRole && s.byCodeAndMarks
	s.AllFaceDown = s.ByCode && s.In == nil && s.Face == "down" && s.Side == nil && s.Kinds == c.AllKinds()
	if s.ByCode && s.In == nil && s.Face == "" {
		s.Tally = new([Actors][]Code)
	}
	for actor := range Actors {
		for side := range c.Sides {
			if s.Side != nil && fixedSide && !s.Side.Fixed[actor].Has(side) {
				continue
			}
			for kind := range s.Kinds.All() {
				s.admit(actor, CodeOf(side, kind))
			}
		}
	}
	return s
}

func (s *Selector) admit(actor int, c Code) {
	if s.Face != "down" {
		s.Codes[actor].add(c)
	}
	if s.Face != "up" {
		s.Codes[actor].add(c | FaceDown)
	}
	if s.Tally != nil {
		s.Tally[actor] = append(s.Tally[actor], c)
	}
}

// AllKinds returns the kinds of this game.
func (g *Program) AllKinds() KindSet { return (KindSet(1)<<len(g.Kinds) - 1) & AnyKind }

// ByKindAndSide reports a selector that fits a piece off the board as well as one on it.
func (s *Selector) ByKindAndSide() bool {
	return s.Is == NoRole && s.Face == "" && s.In == nil && s.Ranks == nil && s.Marks == nil && s.Relations == nil &&
		s.Attacked == nil && s.Protected == nil && s.AnyOf == nil && s.Not == nil
}

func (c *compiler) ofRole(r Role) *Selector { return c.fold(&Selector{Is: r}) }

// byMarks reports a selector that asks for marks and nothing else.
func (s *Selector) byMarks() bool {
	rest := *s
	rest.Marks = nil
	return rest.ByKindAndSide() && s.Named|s.Except == 0 && s.Like == NoRole && s.Side == nil
}

// needsMark reports a selector that no piece without a mark fits. It may be nil.
func (s *Selector) needsMark() bool {
	return s != nil && slices.ContainsFunc(s.Marks, func(m MarkTest) bool { return m.Least > 0 })
}
