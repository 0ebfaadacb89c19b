package program

import (
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/board"
	"github.com/qipan-go/qipan/core/ruleset"
)

// Kind is a kind of piece, with its names resolved.
type Kind struct {
	*ruleset.Piece
	Letter byte
	// Rank is higher for the stronger, and 0 for a piece that has none.
	Rank int
	// Rules holds all its moves, the special ones included.
	Rules []*MoveRule
	// Base is the kind whose letter this one has after a +, and Plus the kind that has this one's. Either may be 0.
	Base, Plus int
	// ConfinedTo, Promotes and MustPromote are by side, and nil where there is no such rule.
	ConfinedTo, Promotes, MustPromote [core.MaxSeats]board.Area
	PromotesTo                        []int
	// ShownOnLossOf is the kind whose loss shows this one, or 0.
	ShownOnLossOf int
}

func (c *compiler) compileKinds() {
	pieces := c.spec.Pieces
	if len(pieces) == 0 || len(pieces) > len(c.letters)-1 {
		c.fault(key("pieces"), "a game has 1 to %d kinds of piece, but this one has %d", len(c.letters)-1, len(pieces))
		return
	}
	c.Kinds = make([]Kind, len(pieces)+1)
	for i := range pieces {
		piece, kind := &pieces[i], i+1
		if c.Kinds[kind].Piece = piece; piece.Letter == "" {
			c.noSuchPiece(piece.Name)
		} else if !strings.HasPrefix(piece.Letter, "+") {
			c.Kinds[kind].Letter = c.claimLetter(piece.Letter, kind, key("pieces", piece.Name, "letter"))
		}
		if piece.Royal {
			c.Royals |= 1 << kind
		}
	}
	for kind := 1; kind < len(c.Kinds); kind++ {
		k := &c.Kinds[kind]
		at := key("pieces", k.Name)
		if letter, promoted := strings.CutPrefix(k.Piece.Letter, "+"); promoted {
			c.claimPlus(letter, kind, Below(at, "letter"))
		}
		for _, alias := range k.Aliases {
			if len(alias) != 1 || c.KindLettered(alias[0]) == 0 { // A house rule's own letter outranks an inherited alias.
				c.claimLetter(alias, kind, Below(at, "aliases"))
			}
		}
	}
}

// noSuchPiece reports a piece without a letter, which is more often a wrong name for an old piece than a new one.
func (c *compiler) noSuchPiece(name string) {
	problem := ruleset.Problem{Key: key("pieces", name), Got: name}
	problem = problem.Saying(say("there is no piece %q to change, and a new one needs a letter", name))
	for _, other := range c.spec.Pieces {
		if other.Letter != "" {
			problem.Choices = append(problem.Choices, other.Name)
		}
	}
	c.report(problem)
}

func (c *compiler) claimLetter(text string, kind int, at []string) byte {
	text = strings.ToUpper(text)
	if len(text) != 1 || text[0] < 'A' || text[0] > 'Z' || text == "X" {
		c.fault(at, "%s needs one letter from A to Z, other than X, which stands for an unknown piece", c.spec.Pieces[kind-1].Name)
		return 0
	}
	if other := c.KindLettered(text[0]); other != 0 {
		c.fault(at, "the letter %s already belongs to %s", text, c.spec.Pieces[other-1].Name)
	}
	c.letters[text[0]-'A'] = uint8(kind)
	return text[0]
}

// KindLettered returns the kind that a letter of either case stands for, or 0.
func (g *Program) KindLettered(letter byte) int {
	if i := int(letter|0x20) - 'a'; i >= 0 && i < len(g.letters) {
		return int(g.letters[i])
	}
	return 0
}

func (c *compiler) kindNamed(name string, at []string) int {
	names := make([]string, len(c.spec.Pieces))
	for i, piece := range c.spec.Pieces {
		if names[i] = piece.Name; piece.Name == name {
			return i + 1
		}
	}
	c.report(ruleset.Problem{Key: at, Got: name, Choices: names}.Saying(say("unknown piece %q", name)))
	return 0
}

// kindsNamed returns the named kinds, or the fallback if there are no names.
func (c *compiler) kindsNamed(names []string, fallback KindSet, at []string) KindSet {
	if len(names) == 0 {
		return fallback
	}
	var set KindSet
	for _, name := range names {
		set |= 1 << c.kindNamed(name, at)
	}
	return set & AnyKind
}
