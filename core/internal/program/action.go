package program

import (
	"cmp"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
)

// Format writes an action in the game's own form.
func (g *Program) Format(a core.Action) string {
	switch a & VerbMask {
	case VerbMove:
		return g.Name(Origin(a)) + g.Name(Target(a))
	case VerbFlip:
		return g.Name(Target(a)) + "+"
	case VerbTake:
		return "+"
	case VerbPlace:
		if g.Sides > 2 || a&FromHand != 0 {
			return string(rune(g.Kinds[Payload(a).Kind()].Letter)) + "@" + g.Name(Target(a))
		}
		return g.WritePiece(Payload(a), true) + "@" + g.Name(Target(a))
	}
	return "pass"
}

// FormatMove is Format with the letter of the mover's choice, if it makes one.
func (g *Program) FormatMove(mover Code, a core.Action) string {
	switch chosen := &g.Kinds[Payload(a).Kind()]; {
	case !g.Chooses(mover, a):
		return g.Format(a)
	case chosen.Base != 0 && a&Chosen == 0:
		return g.Format(a) + "+"
	default:
		return g.Format(a) + string(rune(chosen.Letter|0x20))
	}
}

// Chooses reports a promotion or a choice that the action's text names.
func (g *Program) Chooses(mover Code, a core.Action) bool {
	return Payload(a) != 0 && (mover == 0 || a&Chosen != 0 || g.Kinds[mover.Kind()].Chooses())
}

// ReadAction reads an action's text, whether or not it is legal. The payload's side is always the first.
// The cells say what a + after a move promotes to.
func (g *Program) ReadAction(text string, cells []Code) (a core.Action, ok bool) {
	if strings.EqualFold(text, "pass") {
		return VerbPass, true
	}
	if text == "+" {
		return VerbTake, true
	}
	if piece, name, places := strings.Cut(text, "@"); places {
		if len(piece) == len("[A1]") && piece[0] == '[' {
			piece = piece[1:2]
		}
		to, rest := g.Grid.ReadPoint(name)
		if len(piece) != 1 || g.KindLettered(piece[0]) == 0 || to == core.NoPoint || rest != "" {
			return 0, false
		}
		return WithPayload(VerbPlace|core.Action(to), Code(g.KindLettered(piece[0]))), true
	}
	from, rest := g.Grid.ReadPoint(text)
	if from != core.NoPoint && rest == "+" {
		return VerbFlip | core.Action(from), true
	}
	to, rest := g.Grid.ReadPoint(strings.TrimLeft(rest, "- "))
	if from == core.NoPoint || to == core.NoPoint {
		return 0, false
	}
	if int(from) < len(cells) && rest == "+" && !cells[from].Down() && !g.Concealed {
		if slices.ContainsFunc(g.Kinds, func(k Kind) bool { return k.Plus != 0 }) { // A piece that has no such form is told so.
			return WithPayload(MoveOf(from, to), Code(cmp.Or(g.Kinds[cells[from].Kind()].Plus, cells[from].Kind()))), true
		}
	}
	if rest = strings.TrimPrefix(rest, "="); len(rest) == 1 && g.KindLettered(rest[0]) != 0 && (g.AnyPromotion() || g.Choosers.Masks != nil) {
		return WithPayload(MoveOf(from, to), Code(g.KindLettered(rest[0]))), true
	}
	return MoveOf(from, to), rest == ""
}

// EventType is the type of the event that an action causes.
func EventType(a core.Action) string {
	return [8]string{core.EventMove, core.EventFlip, core.EventTake, core.EventPlace, core.EventPass}[a&VerbMask>>20]
}

// HasForm reports whether the game ever has an action with this verb. A hook may add a pass to any game.
func (g *Program) HasForm(verb core.Action) bool {
	switch verb {
	case VerbFlip:
		return g.Flips && g.Dark
	case VerbTake:
		return g.Method == ByPile
	case VerbPlace:
		return g.Method == ByPile || g.Method == ByPlayers || g.Hands != nil
	case VerbPass:
		return g.Passes() || g.hooked.Actions
	}
	return true
}

// Passes reports whether a pass can ever be legal.
func (g *Program) Passes() bool {
	return g.MayPass || slices.ContainsFunc(g.FollowUps, func(f *FollowUp) bool { return f.Optional })
}
