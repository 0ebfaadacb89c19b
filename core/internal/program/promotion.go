package program

import (
	"slices"

	"github.com/qipan-go/qipan/internal/message"
)

// claimPlus makes a kind the promoted form of the one with a letter.
func (c *compiler) claimPlus(letter string, kind int, at []string) {
	k, base := &c.Kinds[kind], 0
	if len(letter) == 1 {
		base = c.KindLettered(letter[0])
	}
	switch {
	case base == 0:
		c.cure(at, say("a + must stand before another piece's letter"), say("the letters are %s", c.letterList()))
	case c.Kinds[base].Plus != 0:
		c.fault(at, "the letter %s already belongs to %s", k.Piece.Letter, c.Kinds[c.Kinds[base].Plus].Name)
	case k.Royal || c.Kinds[base].Royal || slices.ContainsFunc(k.Count, func(n int) bool { return n > 0 }):
		c.cure(at, say("a piece with + in its letter is neither royal nor dealt, and comes from none that is royal"), say("give it a letter of its own"))
	default:
		k.Base, k.Letter, c.Kinds[base].Plus = base, c.Kinds[base].Letter, kind
	}
}

func (c *compiler) compilePromotion(k *Kind) {
	at := key("pieces", k.Name, "promote")
	if k.Promote.In == "" || len(k.Promote.To) == 0 {
		c.fault(at, "a promotion needs both in and to")
	}
	c.belongs(at, message.Verbatim("optional"), k.Promote.Optional, map[string]bool{"forced_in": k.Promote.ForcedIn != ""})
	k.Promotes, k.MustPromote = c.areas(k.Promote.In, Below(at, "in")), c.areas(k.Promote.ForcedIn, Below(at, "forced_in"))
	choices := c.kindsNamed(k.Promote.To, 0, Below(at, "to"))
	if choices&c.Royals != 0 || k.Royal {
		c.fault(Below(at, "to"), "a royal piece can neither be promoted nor come from a promotion")
	}
	c.promoted |= choices
	for kind := range choices.All() {
		k.PromotesTo = append(k.PromotesTo, kind)
	}
	if k.Chooses() {
		c.checkLetters(choices&^(1<<k.Plus), Below(at, "to"))
	}
}

// checkLetters refuses to let a player choose a kind whose letter has a +, which after a move means the mover's own promotion.
func (c *compiler) checkLetters(choices KindSet, at []string) {
	for kind := range (choices & AnyKind).All() {
		if k := &c.Kinds[kind]; k.Base != 0 {
			c.cure(at, say("no letter after this move could name the %s", k.Name), say("give it a letter without +"))
		}
	}
}

// Chooses reports whether a promotion gives the player a choice, which the action's text must then name.
func (k *Kind) Chooses() bool {
	return k.Promote != nil && (len(k.PromotesTo) > 1 || k.Promote.Optional)
}

// PromotesOn reports whether a move between two points can promote a kind that has a promotion.
func (k *Kind) PromotesOn(side int, from, to Point) bool {
	return k.Promotes[side][to] || k.Promote.Leaving && k.Promotes[side][from]
}

// Unpromoted returns a piece as it goes to a hand.
func (g *Program) Unpromoted(c Code) Code {
	if base := g.Kinds[c.Kind()].Base; base != 0 {
		return CodeOf(c.Side(), base)
	}
	return c
}
