package properties_test

import (
	"fmt"
	"slices"
)

// few describes pieces, mostly so that an effect on them does not clear the board.
func (v inventor) few() string {
	switch v.depth++; {
	case v.oneIn(3):
		return v.quoted(v.roles()...)
	case v.acts && v.oneIn(2):
		return table(v.oneOf("next_to", "near")+" = "+v.quoted(v.roles()...), v.maybe(2, v.piecesKey()))
	case v.oneIn(2):
		return table("in = "+v.place(), v.piecesKey())
	}
	return v.pieces()
}

func (v inventor) on() string {
	if v.acts && v.oneIn(2) {
		return ""
	}
	return "on = " + v.few()
}

func (v inventor) newKind() string { return v.quoted(slices.Concat(v.likes(), v.likes(), v.kinds)...) }

func (v inventor) effect() string {
	word := v.oneOf(slices.Concat([]string{"remove", "add", "add", "move", "move", "swap", "become", "give", "to_hand", "score", "act_again", "act_again", "lose_turn", "end"},
		when(v.faceDown, "turn_up", "turn_down"), when(v.faceDown || v.private, "show"), v.declared)...)
	switch word {
	case "remove", "turn_up", "turn_down":
		return table(word + " = " + v.few())
	case "add":
		return table("add = "+v.newKind(), "at = "+v.oneOf(v.place(), v.place(), `"hand"`), v.maybe(3, "side = "+v.side()))
	case "move":
		return table("move = "+v.few(), "to = "+v.oneOf(v.place(), v.place(), `"away"`))
	case "swap":
		return table("swap = "+v.few(), v.on())
	case "become":
		return table("become = "+v.newKind(), v.on())
	case "give", "to_hand", "show":
		return table(word+" = "+v.few(), v.maybe(2, "to = "+v.side()))
	case "score":
		return table("score = "+v.amount(1, 3), v.maybe(3, "of = "+v.side()))
	case "act_again":
		v.open, v.acts, v.fights = true, true, v.oneIn(4)
		return v.oneOf(`"act-again"`, table("act_again = "+v.action(), v.maybe(2, "optional = true")))
	case "lose_turn":
		return v.oneOf(`"lose-turn"`, table("lose_turn = "+v.side(), v.maybe(2, "turns = 2")))
	case "end", "odd":
		return v.oneOf(`"end-turn"`, `"end-turn"`, v.quoted("win", "lose", "draw"), table(v.oneOf("win", "lose")+" = "+v.side()), table("decide = "+v.quoted("most-pieces", "most-points")))
	}
	if v.oneIn(3) {
		return v.setting(word)
	}
	verb := "unmark"
	if (word == "kills" || word == "coins") && !v.oneIn(3) {
		verb = "lower"
	}
	return table(fmt.Sprintf("%s = %q", verb, word), v.whose(word))
}

// The inventor's marks are seal, on pieces, and omen, a side's. Its counters are kills, on pieces, and coins.
var counterNames = []string{"seal", "kills", "omen", "coins"}

func (v inventor) setting(name string) string {
	if name == "seal" || name == "omen" {
		return table(fmt.Sprintf("mark = %q", name), v.whose(name), v.maybe(2, "turns = "+v.oneOf("1", "2")))
	}
	return table(fmt.Sprintf("raise = %q", name), v.whose(name), v.maybe(3, "by = "+v.amount(1, 2)))
}

func (v inventor) whose(name string) string {
	switch name {
	case "seal":
		return v.on()
	case "kills":
		return "on = " + v.few()
	case "omen":
		return "of = " + v.side()
	}
	return v.maybe(3, "of = "+v.side())
}
