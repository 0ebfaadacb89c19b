package program

import (
	"slices"

	"github.com/qipan-go/qipan/core/ruleset"
)

// A Whose names some sides, as the actor sees them.
type Whose struct {
	Words []string
	// Fixed is by actor. Relative holds the words whose meaning only the position gives.
	Fixed    [Actors]SideSet
	Relative Relative
}

// Relative is a set of words for sides.
type Relative uint8

// The words for sides that depend on the position.
const (
	VictimSide Relative = 1 << iota
	CaptorSide
	// SameSide and OtherSide are beside the piece that the table around this one describes.
	SameSide
	OtherSide
	NextSide
	PreviousSide
	// CaptorTeam has no word.
	CaptorTeam
)

func (c *compiler) whose(words []string, at []string) *Whose {
	if len(words) == 0 {
		return nil
	}
	w := &Whose{Words: words}
	relatives := []string{"victim", "captor", "same", "other", "next", "previous"}
	for _, word := range words {
		fixed := c.sidesFor(word)
		switch i := slices.Index(relatives, word); {
		case fixed != nil:
			for actor := range c.Sides {
				w.Fixed[actor] |= fixed(actor)
			}
			if word == "any" || slices.Contains(c.SideNames, word) {
				w.Fixed[NoActor] |= fixed(0)
			}
		case i >= 0:
			w.Relative |= 1 << i
		default:
			choices := slices.Concat([]string{"own", "enemy", "partner", "team", "any"}, relatives, c.SideNames)
			c.report(ruleset.Problem{Key: at, Got: word, Choices: choices}.Saying(say("unknown side %q", word)))
		}
		if word == "partner" && len(c.spec.Teams) == 0 {
			c.cure(at, say("nobody has a partner in a game without teams"), say("name another side, or set teams"))
		}
	}
	return w
}

// sidesFor returns what a word means for each actor, or nil if that is not fixed.
func (c *compiler) sidesFor(word string) func(actor int) SideSet {
	switch side := slices.Index(c.SideNames, word); {
	case side >= 0:
		return func(int) SideSet { return 1 << side }
	case word == "own":
		return func(actor int) SideSet { return 1 << actor }
	case word == "enemy":
		return func(actor int) SideSet { return c.AllSides &^ c.Allies[actor] }
	case word == "partner":
		return func(actor int) SideSet { return c.Allies[actor] &^ (1 << actor) }
	case word == "team":
		return func(actor int) SideSet { return c.Allies[actor] }
	case word == "any":
		return func(int) SideSet { return c.AllSides }
	}
	return nil
}

func (c *compiler) side(word string) *Whose { return c.whose([]string{word}, nil) }

// whoseOrOwn is for a key that has a default.
func (c *compiler) whoseOrOwn(words, at []string) *Whose {
	if len(words) == 0 {
		return c.side("own")
	}
	return c.whose(words, at)
}

// within reports that the sides are always among those that an actor is given.
func (w *Whose) within(sides int, bound func(actor int) SideSet) bool {
	for actor := range sides {
		if w == nil || w.Relative != 0 || w.Fixed[actor]&^bound(actor) != 0 {
			return false
		}
	}
	return true
}
