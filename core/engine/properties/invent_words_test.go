package properties_test

import (
	"fmt"
	"slices"
)

func (v inventor) kind() string { return v.quoted(v.kinds...) }
func (v inventor) area() string { return v.quoted(v.areas...) }
func (v inventor) flag() string { return v.oneOf("true", "false") }

// when returns the words if they may be used.
func when(may bool, words ...string) []string {
	if !may {
		return nil
	}
	return words
}

func (v inventor) has(counter string) bool { return slices.Contains(v.declared, counter) }

func (v inventor) side() string {
	return v.quoted(slices.Concat([]string{"own", "own", "enemy", "enemy", "any", "next", "previous", "team", v.oneOf(v.sides...)},
		when(len(v.sides) > 2, "partner", "partner"), when(v.fights, "victim"), when(v.falls, "captor", "captor"), when(v.inside, "same", "same", "other", "other"))...)
}

func (v inventor) place() string {
	if v.acts && v.oneIn(2) {
		return v.quoted("origin", "target", "beyond", "behind", "between")
	}
	if v.oneIn(6) {
		return `"vacated"`
	}
	return v.area()
}

func (v inventor) distance() string {
	return v.oneOf("1", "2", "{ at_least = 2 }", "{ at_most = 2 }", "{ at_least = 2, at_most = 4 }")
}

func (v inventor) roles() []string {
	return slices.Concat([]string{"last-moved"}, when(v.acts, "mover", "mover", "origin", "target"), when(v.fights, "victim", "victim"), when(v.fights && v.made, "winner", "loser"))
}

func (v inventor) likes() []string {
	return slices.Concat(when(v.acts, "mover"), when(v.fights, "victim"), when(v.chooses, "choice", "choice", "choice", "choice"))
}

func (v inventor) pieces() string {
	if v.oneIn(6) {
		return v.quoted(v.roles()...)
	}
	v.depth++
	entries := []string{v.piecesKey()}
	if v.depth < 3 && v.oneIn(3) {
		entries = append(entries, v.piecesKey())
	}
	if v.open && v.faceDown && !v.oneIn(6) {
		entries = append(entries, `face = "up"`)
	}
	if v.open && v.private && v.oneIn(2) {
		entries = append(entries, `side = "own"`)
	}
	return table(entries...)
}

func (v inventor) piecesKey() string {
	key := v.oneOf(slices.Concat([]string{"is", "kind", "kind", "except", "side", "side", "face", "in", "rank", "moved", "attacked", "protected"},
		when(v.acts, "like"), when(v.chooses, "like", "like", "like"), when(v.has("seal"), "marked", "marked", "unmarked"), when(v.has("kills"), "value", "value"),
		when(v.depth < 3, "next_to", "near", "on_file_of", "on_rank_of", "faces", "attacked_by", "attacks", "any", "not"))...)
	switch key {
	case "is":
		return "is = " + v.quoted(v.roles()...)
	case "kind", "except":
		return key + " = " + v.list(v.kind)
	case "like":
		return "like = " + v.quoted(v.likes()...)
	case "side":
		return "side = " + v.side()
	case "face":
		return "face = " + v.quoted("up", "down")
	case "in":
		return "in = " + v.place()
	case "rank":
		return "rank = " + v.quoted(append(when(v.acts, "higher", "equal", "lower"), "highest", "lowest")...)
	case "moved", "attacked", "protected":
		return key + " = " + v.flag()
	case "marked", "unmarked":
		return key + ` = "seal"`
	case "value":
		return `marked = "kills", ` + v.oneOf("at_least = 2", "at_most = 1")
	case "any":
		return "any = [" + v.pieces() + ", " + v.pieces() + "]"
	case "not":
		return "not = " + v.pieces()
	}
	if v.inside = true; v.oneIn(5) {
		return key + " = " + table("side = "+v.quoted("same", "other"), v.maybe(2, `face = "up"`))
	}
	if key == "near" && v.oneIn(2) {
		return "near = " + v.pieces() + ", distance = " + v.distance()
	}
	return key + " = " + v.pieces()
}

func (v inventor) action() string {
	v.made = false
	verb := v.quoted("move", "move", "step", "step", "any", "flip", "drop", "pass")
	if v.fights {
		verb = v.quoted("attack", "capture")
	}
	if v.depth++; v.oneIn(3) {
		return verb
	}
	return table(v.maybe(2, "action = "+verb), v.actionKey(), v.maybe(4, v.actionKey()))
}

func (v inventor) actionKey() string {
	key := v.oneOf(slices.Concat([]string{"piece", "piece", "piece", "from", "to", "distance", "direction", "direction", "using"},
		when(v.fights, "victim", "victim", "victim", "falls", "falls"), when(v.royal(), "check", "mate"), when(v.depth < 2, "while", "leaves"))...)
	switch key {
	case "piece", "victim":
		return key + " = " + v.pieces()
	case "from", "to":
		return key + " = " + v.oneOf(v.area(), v.area(), v.area(), `"vacated"`)
	case "distance":
		return "distance = " + v.distance()
	case "direction":
		return "direction = " + v.list(func() string {
			return v.quoted("forward", "backward", "left", "right", "sideways", "vertical", "orthogonal", "diagonal", "forward-diagonal", "backward-diagonal", "onward", "in-line", "back")
		})
	case "using":
		return "using = " + v.quoted(append(when(v.has("odd"), "odd", "odd", "odd"), v.ways...)...)
	case "falls":
		return "falls = " + v.list(func() string { return v.quoted("defender", "attacker", "both", "nobody", "nobody") })
	case "check", "mate":
		return key + " = " + v.flag()
	}
	return key + " = " + v.condition()
}

func (v inventor) condition() string {
	v.depth++
	key := v.oneOf(slices.Concat([]string{"quantity", "quantity", "quantity", "quantity", "quantity", "empty"}, when(v.royal(), "in_check", "safe"), when(v.depth < 2, "can"),
		when(v.acts, "piece"), when(v.fights, "victim"), when(v.depth < 2, v.oneOf("all", "any", "not"), v.oneOf("all", "any", "not")))...)
	switch key {
	case "quantity":
		return table(v.quantity(), v.comparison())
	case "empty", "safe":
		return table(key + " = " + v.place())
	case "can":
		of := v.maybe(2, "of = "+v.side())
		v.acts, v.open, v.fights, v.chooses, v.falls, v.made = true, true, v.oneIn(2), false, false, false
		return table("can = "+v.action(), of)
	case "in_check":
		return table("in_check = "+v.flag(), v.maybe(3, "of = "+v.side()))
	case "piece", "victim":
		return table(key + " = " + v.pieces())
	case "not":
		return table("not = " + v.condition())
	}
	return table(key + " = [" + v.condition() + ", " + v.condition() + "]")
}

// rare writes a condition that does not hold at the start.
func (v inventor) rare() string {
	return fmt.Sprintf(`[{ counter = %s, at_least = %d }, %s]`, v.quoted("ply", "turn"), 3+v.IntN(12), v.condition())
}

func (v inventor) comparison() string {
	word := v.oneOf("", "", "at_least", "at_most", "exactly", "more_than", "less_than", "every")
	switch word {
	case "":
		return ""
	case "every":
		return "every = " + v.oneOf("2", "3")
	}
	return word + " = " + v.amount(1, 4)
}

func (v inventor) amount(least, most int) string {
	if v.depth++; v.oneIn(4) {
		return table(v.quantity())
	}
	return v.number(least, most)
}

func (v inventor) quantity() string {
	key := v.oneOf(slices.Concat([]string{"count", "count", "lost", "held", "points", "clock", "clock"}, when(v.depth < 3, "last", "last"), v.declared, v.declared)...)
	of := v.maybe(3, ", of = "+v.side())
	switch key {
	case "count", "points", "odd":
		return v.oneOf("count", "count", "points") + " = " + v.pieces()
	case "lost", "held":
		return key + " = " + table(v.oneOf("side = "+v.side(), "kind = "+v.kind(), "except = "+v.kind(), "like = "+v.quoted(append(v.likes(), "mover")...)), v.maybe(2, "side = "+v.side()))
	case "last":
		v.acts, v.fights, v.chooses, v.falls = true, v.oneIn(3), false, false
		return "last = " + v.action() + of
	case "clock":
		return "counter = " + v.oneOf(`"ply"`, `"acted"`, `"acted"`, `"turn"`+of, `"score"`+of)
	case "seal", "kills":
		if !v.acts || v.oneIn(2) {
			return fmt.Sprintf("counter = %q, on = %s", key, v.pieces())
		}
		of = ""
	}
	return fmt.Sprintf("counter = %q", key) + of
}
