package extremes

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/qipan-go/qipan/core"
)

// An inventor writes one ruleset. Each of its sizes is at a limit about as often as not.
type inventor struct {
	*rand.Rand
	strings.Builder
	size, sides, kinds int
	royal, rails, dark bool
	// few thins out the choices, so that one ruleset piles up one kind of cost.
	few int
}

// invent writes a ruleset, on a board that is smaller by so many thirds.
func invent(seed uint64, smaller int) string {
	v := &inventor{Rand: core.SeedOf(seed).Rand()}
	v.size, v.sides, v.kinds = pick(v, 26, 26, 19, 19, 12, 8), pick(v, 2, 2, 4), pick(v, 2, 4, 12, 25)
	for range smaller {
		v.size = max(v.size*2/3, 6)
	}
	v.kinds = min(v.kinds, v.size)
	v.royal, v.rails, v.few = v.IntN(3) > 0, v.IntN(2) == 0, v.IntN(1000)
	v.line("sides = [%s]", strings.Join([]string{`"red"`, `"black"`, `"green"`, `"blue"`}[:v.sides], ", "))
	v.line("board.grid = '%dx%d'", v.size, v.size)
	if v.rails {
		v.line("board.paths.rail = { kind = 'rail', mesh = 'all', diagonals = '%s' }", pick(v, "a1", "a1", "all"))
	}
	v.army()
	if !strings.Contains(v.String(), "fog") {
		v.line("[draw]\nquiet_plies = 200\nrepetitions = %d", pick(v, 0, 2, 3))
		v.line("[repetition]\n%s", pick(v, "", "", "perpetual_check = true\nperpetual_chase = true", "ban = { after = 1, repeats = 2 }"))
	}
	for i := range pick(v, 0, 1, 4, 16, 62) {
		v.line("[rules.r%d]\n%s", i, v.sentence())
	}
	if strings.Contains(v.String(), "'m'") {
		v.line("[rules.marking]\nafter = 'move'\ndo = { mark = 'm', on = { side = 'own' }, turns = 2 }")
	}
	return v.String()
}

func pick[T any](v *inventor, choices ...T) T { return choices[v.IntN(len(choices))] }

// among picks from a list, and in most rulesets keeps to two neighbours in it.
func among[T any](v *inventor, choices ...T) T {
	if v.few%4 == 0 {
		return pick(v, choices...)
	}
	return choices[(v.few/4+v.IntN(2))%len(choices)]
}

func (v *inventor) line(format string, args ...any) { fmt.Fprintf(v, format+"\n", args...) }

func (v *inventor) kind() string { return fmt.Sprintf("'p%d'", 1+v.IntN(v.kinds-1)) }

func (v *inventor) army() {
	room := v.size * v.size / v.sides * pick(v, 1, 3, 6, 9) / 10
	switch method := pick(v, "shuffle", "shuffle", "shuffle", "dark", "players", "fog"); {
	case method == "dark" && !v.royal:
		v.dark = true
		v.line("setup = { method = 'shuffle', face_down = true, face_up = 'a1:%c%d' }", 'a'+v.size-1, v.size-2)
	case method == "fog":
		v.dark = true
		v.line("setup = { method = 'shuffle', face_down = false }\nview.fog = true")
	case method == "players" && v.sides == 2:
		v.line("setup = { method = '%s', area = 'a1:%c%d' }", pick(v, "players", "shuffle-each"), 'a'+v.size-1, v.size/2)
		v.line("view.pieces = '%s'", map[bool]string{true: "all", false: "owner"}[v.royal])
		v.dark = !v.royal
	default:
		v.line("setup = { method = 'shuffle', face_down = false }")
	}
	ways, promotes := pick(v, 1, 1, 2, 4, 15), v.IntN(5) == 0
	for kind := range v.kinds {
		v.line("[pieces.p%d]\nletter = '%c'", kind, "ABCDEFGHIJKLMNOPQRSTUVWYZ"[kind])
		if kind == 0 {
			v.line("count = 1\nroyal = %t\nmoves.step.step = 'any'", v.royal)
			continue
		}
		v.line("count = %d", max(room/v.kinds, 1))
		for way := range ways {
			v.line("moves.w%d = { %s%s }", way, v.shape(), v.proviso())
		}
		if promotes {
			v.line("promote = { in = 'all', optional = true, to = [%s] }", v.list(v.kinds, v.kind))
		}
	}
}

func (v *inventor) shape() string {
	shapes := []string{
		"step = 'any'", fmt.Sprintf("jump = [%d, %d]", v.IntN(4), 1+v.IntN(6)), "slide = 'any'", "slide = 'orthogonal', screens = 1",
		"slide = 'any', max = 3, over_pieces = true", "path = ['any', 'any']", "path = ['orthogonal', 'orthogonal', 'orthogonal', 'orthogonal']",
		"step = 'orthogonal'", "anywhere = true", "anywhere = true, to = 'empty'", "anywhere = true, within = 'a1:c3'",
	}
	if v.rails {
		shapes = append(shapes, "step = 'rail'", "roam = 'rail'", "roam = 'rail'", "roam = 'rail', to = 'enemy'")
	}
	return among(v, shapes...)
}

func (v *inventor) proviso() string {
	if v.few%5 != 0 || v.dark {
		return ""
	}
	return pick(v, "", ", if = { piece = { marked = 'm' } }", ", if = { count = { side = 'own' }, at_least = 2 }", ", if = { victim = { side = 'enemy' } }")
}

func (v *inventor) list(n int, item func() string) string {
	items := make([]string, n)
	for i := range items {
		items[i] = item()
	}
	return strings.Join(items, ", ")
}

func (v *inventor) pieces() string {
	if v.dark {
		return "{ face = 'up', next_to = 'mover' }"
	}
	return among(v,
		"{ side = 'enemy', in = 'all', moved = false }", "{ side = 'own', marked = 'm' }", "{ next_to = { next_to = { side = 'enemy', marked = 'm' } } }",
		"{ near = 'mover', distance = { at_most = 25 } }", "{ on_file_of = 'mover', attacked = true }", "{ is = 'mover', protected = true }",
		"{ is = 'mover', attacked_by = { side = 'enemy' } }", "{ is = 'mover', faces = { rank = 'highest' } }", "{ attacked = true }",
		"{ faces = { side = 'enemy' } }", "{ any = ["+v.list(8, func() string { return "{ next_to = " + v.kind() + " }" })+"] }")
}

func (v *inventor) condition() string {
	conditions := []string{"{ count = " + v.pieces() + ", exactly = 600 }", "{ count = " + v.pieces() + ", at_most = 600 }"}
	if !v.dark && v.few%3 == 0 {
		conditions = append(conditions, "{ can = { action = 'capture', distance = 25 }, of = 'enemy' }", "{ empty = 'all' }", "{ lost = { side = 'own' }, at_least = 500 }")
	}
	return pick(v, conditions...)
}

func (v *inventor) sentence() string {
	never := "{ count = " + v.pieces() + ", exactly = 600 }"
	forms := []string{
		"forbid = 'move'\nif = " + never,
		"forbid = { action = 'move', leaves = " + never + " }",
		"require = { action = 'capture', while = " + v.condition() + " }",
		"after = 'move'\nif = " + v.condition() + "\ndo = { raise = 'n' }",
		"after = 'move'\ndo = [" + v.list(4, func() string { return "{ mark = 'm', turns = 2, on = " + v.pieces() + " }" }) + "]",
		"after = 'move'\ndo = { become = " + v.kind() + ", on = " + v.pieces() + " }",
		"after = 'step'\ndo = { move = " + v.pieces() + ", to = 'all' }",
		"after = 'fall'\ndo = { remove = { next_to = 'mover', except = 'p0' } }",
		"after = 'capture'\ndo = { to_hand = 'victim' }",
		"after = 'move'\nchoice = [" + v.kind() + "]\ndo = { become = 'choice' }",
		"shield = { action = 'attack', while = " + never + " }",
	}
	if v.royal {
		forms = append(forms, "forbid = { action = 'move', mate = true }", "allow = { action = 'move', while = "+never+" }")
	}
	return pick(v, forms[(v.few/7+v.IntN(2))%len(forms)], forms[v.few/7%len(forms)], pick(v, forms...))
}
