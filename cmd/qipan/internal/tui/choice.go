package tui

import (
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/diagram"
)

// offer plays the one action that a gesture means, or asks which of several.
// It always asks about a drop, lest a stray click on an empty point play one.
func (g *game) offer(actions []string) {
	switch {
	case len(actions) > 1:
		lines := []string{g.say("which")}
		for _, action := range actions {
			lines = append(lines, g.describeChoice(action))
		}
		g.choices, g.input.text, g.reply.Text = actions, actions[0], strings.Join(lines, "\n")
	case len(actions) == 0:
	case g.isDrop(gestureOf(&g.info.Board, actions[0])):
		g.choices, g.input.text, g.reply.Text = actions, actions[0], g.say("drop-here")
	default:
		g.submit(actions[0])
	}
}

// describeChoice says what an action's letter stands for. The mover's own letter names no piece: it calls on a rule.
func (g *game) describeChoice(action string) string {
	choice, text := gestureOf(&g.info.Board, action), diagram.Plain(action)
	kind := g.lettered(choice.letter)
	mover, _ := g.pieceOn(choice.from)
	if base := g.info.KindNamed(mover.Kind); choice.letter == "+" && base != core.NoKind {
		kind = g.lettered("+" + g.info.Kind(base).Letter)
	}
	switch {
	case choice.from != core.NoPoint && choice.letter == "":
		return g.say("choice.plain", "action", text)
	case kind == core.NoKind:
		return text
	case kind == g.info.KindNamed(mover.Kind):
		return g.say("choice.own", "action", text)
	}
	return g.say("choice.kind", "action", text, "piece", g.kindName(kind))
}

// lettered returns the kind with a letter, or [core.NoKind].
func (g *game) lettered(letter string) core.Kind {
	return core.Kind(1 + slices.IndexFunc(g.info.Kinds, func(k core.KindInfo) bool { return k.Letter == letter }))
}
