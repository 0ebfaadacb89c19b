package properties_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// An inventor writes random sentences for a parent. Its switches say what the sentence in hand may speak of.
type inventor struct {
	*rand.Rand
	parent
	// acts is set where there is a mover, fights where there may be a victim, and open where no secret may be read.
	acts, fights, open, chooses, falls bool
	// made is set once the fight is over.
	made bool
	// inside is set within next_to and the like.
	inside bool
	depth  int
	// declared lists the marks and counters that earlier lines have set.
	declared []string
}

func (v inventor) oneOf(words ...string) string  { return words[v.IntN(len(words))] }
func (v inventor) quoted(words ...string) string { return `"` + v.oneOf(words...) + `"` }
func (v inventor) oneIn(n int) bool              { return v.IntN(n) == 0 }

// maybe returns the text one time in n.
func (v inventor) maybe(n int, text string) string {
	if !v.oneIn(n) {
		return ""
	}
	return text
}

// table joins the entries that are given. Of two with one key, the first stays.
func table(entries ...string) string {
	var kept, keys []string
	for _, entry := range entries {
		if key, _, _ := strings.Cut(entry, " "); entry != "" && !slices.Contains(keys, key) {
			kept, keys = append(kept, entry), append(keys, key)
		}
	}
	return "{ " + strings.Join(kept, ", ") + " }"
}

// list writes one thing, or at times a list of two.
func (v inventor) list(one func() string) string {
	if v.oneIn(4) {
		return "[" + one() + ", " + one() + "]"
	}
	return one()
}

func (v inventor) number(least, most int) string {
	numbers := make([]string, len(v.sides))
	for i := range numbers {
		numbers[i] = fmt.Sprint(least + v.IntN(most-least+1))
	}
	if v.oneIn(5) {
		return "[" + strings.Join(numbers, ", ") + "]"
	}
	return numbers[0]
}

func (v inventor) times() string {
	return "times = " + v.oneOf("1", v.number(1, 3)) + ", per = " + v.quoted("game", "team", "side", "piece", "turn", "turn")
}

func (v inventor) rule() string {
	v.acts = true
	form := v.oneOf("forbid", "forbid", "require", "limit", "shield", "after", "after", "after", "after", "after", "moment", "fall", "instead", "instead", "choice", "ending")
	var entries []string
	switch form {
	case "forbid", "require":
		if v.royal() && v.oneIn(3) {
			form = "allow"
		}
		v.open, v.fights = true, v.oneIn(3)
		entries = append(entries, form+" = "+v.list(v.action))
	case "limit":
		v.open, v.fights = true, v.oneIn(3)
		entries = append(entries, "limit = "+v.action(), v.times())
	case "shield":
		v.open, v.fights = v.oneIn(2), true
		entries = append(entries, "shield = "+v.action())
	case "ending":
		v.acts = false
		return table(v.oneOf("win", "lose", "draw")+" = "+v.rare(), v.maybe(4, "by = "+v.quoted(v.sides...)), v.maybe(2, "if = "+v.condition()))
	default:
		v.open, v.fights = v.oneIn(2), v.oneIn(2)
		entries = v.trigger(form)
	}
	return table(append(entries, v.maybe(8, "by = "+v.quoted(v.sides...)), v.maybe(3, "if = "+v.list(v.condition)), v.maybe(6, "unless = "+v.condition()))...)
}

func (v *inventor) trigger(form string) []string {
	var head string
	switch form {
	case "moment":
		v.acts, v.fights = false, false
		head = "after = " + v.quoted("turn-start", "turn-end")
	case "fall":
		v.falls, v.fights = true, false
		head = "after = " + table(`action = "fall"`, v.maybe(2, "piece = "+v.pieces()))
	case "choice":
		v.open = true
		head = v.oneOf("after", "instead") + " = " + v.action() + ", choice = " + v.oneOf(`"mover"`, v.list(v.kind))
		head += v.maybe(3, `, if = { lost = { side = "own", like = "choice" } }`)
		v.chooses = true
	default:
		head = form + " = " + v.list(v.action)
	}
	v.made = true
	do := v.list(v.effect)
	v.made = form == "after"
	if form == "instead" && v.oneIn(6) {
		do = `"nothing"`
	}
	return []string{head, "do = " + do, v.maybe(4, v.times())}
}

// move writes a way to move that exists only at times.
func (v inventor) move() string {
	v.acts, v.open, v.fights = true, true, v.oneIn(4)
	shape := v.oneOf(
		"step = "+v.quoted("diagonal", "backward", "any", "sideways")+v.maybe(2, ", to = "+v.quoted("empty", "enemy"))+v.maybe(4, ", ignore_rank = true"),
		"slide = "+v.quoted("orthogonal", "forward-diagonal"),
		"like = "+v.kind(),
		`anywhere = true, to = "empty", within = `+v.area(),
		`step = "orthogonal", to = "friend"`+v.maybe(3, ", takes = "+v.kind()),
	)
	return table(shape, v.oneOf("if = "+v.condition(), "if = "+v.condition(), v.times(), "if = "+v.condition()+", "+v.times()))
}

// counter writes a rule that sets a mark or a counter often, so that later ones have something to read.
func (v inventor) counter(name string) string {
	v.acts, v.open = true, true
	line := fmt.Sprintf("rules.set-%s = { after = %s, do = %s }", name, v.oneOf(`"move"`, `"attack"`, v.action()), v.setting(name))
	if name == "coins" {
		line += "\ncounters.coins = " + table("per = "+v.quoted("game", "team", "side", "side"), v.maybe(2, "start = "+v.number(0, 3)), v.maybe(2, "max = 4"),
			v.maybe(8, "seen_by = "+v.quoted("owner", "team", "nobody")))
	}
	return line
}

// setup writes a key of the parent's own that sentences must get on with.
func (v inventor) setup() string {
	return v.oneOf("turn.pass = true", "turn.actions = 2", "turn.actions = "+v.number(1, 3), "end.score-reached.target = "+v.number(6, 12))
}
