package properties_test

import (
	"fmt"
	"hash/fnv"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/engine"
	"github.com/qipan-go/qipan/core/internal/program"
	"github.com/qipan-go/qipan/core/ruleset"
	"github.com/qipan-go/qipan/games"
)

// An invention is a parent with some random sentences, each of which the compiler has accepted.
type invention struct {
	parent
	seed  uint64
	lines []string
	spec  *ruleset.Spec
	game  *engine.Game
	// middle is a position of the parent to start from.
	middle string
	// path, unless it is nil, picks the actions that lead to the only position in which a property is tried.
	path []byte
	// begun keeps the game's first states, by the position that was given.
	begun map[string]*engine.State
	// tried counts the lines that were written, and kept those that were not refused.
	tried, kept int
}

var loader = games.Catalog().Loader

// invent writes one to four rules on top of the given lines, and at times counters and a conditional move.
func invent(seed uint64, given ...string) invention {
	v := inventor{Rand: core.SeedOf(seed).Rand(), parent: parents[seed%uint64(len(parents))]}
	in := invention{parent: v.parent, seed: seed, middle: middleGame(v.parent, seed)}
	in.accept(slices.Concat(given, []string{fmt.Sprintf("pieces.%s.points = 2\npieces.%s.points = 1", v.kinds[4], v.kinds[6]), v.maybe(3, v.setup())}))
	add := func(line func() string) bool {
		for range 6 {
			if in.tried++; in.accept(append(slices.Clone(in.lines), line())) {
				in.kept++
				return true
			}
		}
		return false
	}
	for _, name := range counterNames {
		if v.oneIn(5) && add(func() string { return v.counter(name) }) {
			v.declared = append(v.declared, name)
		}
	}
	if v.oneIn(3) && add(func() string { return fmt.Sprintf("pieces.%s.moves.odd = %s", v.oneOf(v.kinds...), v.move()) }) {
		v.declared = append(v.declared, "odd")
	}
	for n := range 1 + v.IntN(4) {
		add(func() string { return fmt.Sprintf("rules.r%d = %s", n, v.rule()) })
	}
	return in.built()
}

// accept takes these lines in place of its own, if the compiler does.
func (in *invention) accept(lines []string) bool {
	resolved, err := loader.LoadBytes("invented.toml", []byte(invention{parent: in.parent, lines: lines}.String()))
	if err == nil {
		_, err = program.Compile(resolved.Spec, program.Hooked{})
	}
	if err == nil {
		in.lines, in.spec = lines, resolved.Spec
	}
	return err == nil
}

// built adds the game. Its tables take most of the time, so accept does without them.
func (in invention) built() invention {
	var err error
	if in.game, err = engine.Compile(in.spec, engine.Options{}); tooCostly(err) {
		for kept := len(in.lines) - 1; !in.accept(in.lines[:kept]); {
			kept--
		}
		return in.built()
	} else if err != nil {
		panic(fmt.Sprint(err, "\n", in))
	}
	in.begun = map[string]*engine.State{}
	return in
}

// tooCostly reports the limit on a ply's work, which rules that look ahead within one another can reach on any board.
func tooCostly(err error) bool { return err != nil && strings.Contains(err.Error(), "steps of work") }

func (in invention) String() string {
	return fmt.Sprintf("extends = %q\n%s\n", in.name, strings.Join(in.lines, "\n"))
}

// check tests a property. A fault comes with as few of the lines as still show one.
func (in invention) check(property func(invention) error) error {
	err := in.unpanicked(property)
	if err == nil || tooCostly(err) {
		return nil
	}
	for i := len(in.lines) - 1; i >= 0; i-- {
		if less := in; !strings.HasPrefix(in.lines[i], "draw.") && in.lines[i] != "view.fog = true" && less.accept(slices.Delete(slices.Clone(in.lines), i, i+1)) {
			if fault := less.built().unpanicked(property); fault != nil {
				in, err = less, fault
			}
		}
	}
	return fmt.Errorf("seed %d: %w\n%s", in.seed, err, in)
}

func (in invention) unpanicked(property func(invention) error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return property(in)
}

// choose picks one of some actions by their text, so that a game goes the same way when a rule that it does not need is dropped.
// It prefers attacks, and what is written with a letter.
func (in invention) choose(state *engine.State, ply int) core.Action {
	var chosen core.Action
	best, salt := ^uint64(0), fmt.Append(nil, in.seed, ply)
	for _, a := range state.Legal(state.Turn().First(), nil) {
		hash := fnv.New64a()
		hash.Write([]byte(state.Format(a)))
		hash.Write(salt)
		score := (hash.Sum64() * 0x9e3779b97f4a7c15) >> 8
		if move := state.Describe(a); move.From != core.NoPoint && (state.At(move.To).Kind != core.NoKind || move.Kind != core.NoKind) {
			score /= 6
		}
		if score < best {
			chosen, best = a, score
		}
	}
	return chosen
}

// start begins the invented game where a random game of its parent has got to.
func (in invention) start() (*engine.State, error) {
	if in.begun[in.middle] == nil {
		state, err := in.game.Start(core.Setup{Position: in.middle, Seed: core.SeedOf(in.seed)})
		if err != nil {
			return nil, err
		}
		in.begun[in.middle] = state.(*engine.State)
		arrange(in.begun[in.middle], in.seed)
	}
	return in.begun[in.middle].Clone().(*engine.State), nil
}

var parentGames = map[string]core.Game{}

func middleGame(of parent, seed uint64) string {
	if parentGames[of.name] == nil {
		plain := invention{parent: of}
		plain.accept(nil)
		parentGames[of.name] = plain.built().game
	}
	rng := core.SeedOf(seed).Derive("middle", 0).Rand()
	started, _ := parentGames[of.name].Start(core.Setup{Seed: core.SeedOf(seed)})
	state := started.(*engine.State)
	arrange(state, seed)
	flags := func() int {
		return len(slices.DeleteFunc(state.Units(nil), func(u core.Unit) bool { return !parentGames[of.name].Info().Kind(u.Kind).Goal }))
	}
	for ply := range 1 + rng.IntN(4*len(state.Units(nil))/3) {
		state.Make(invention{seed: seed}.choose(state, -ply))
		if state.Turn() == 0 || flags() < len(of.sides) && parentGames[of.name].Info().KindNamed("flag") != core.NoKind {
			state.Unmake()
			break
		}
	}
	return state.Position()
}

// arrange lays the pieces out at random, if the players are to.
func arrange(state *engine.State, seed uint64) {
	for rng := core.SeedOf(seed).Rand(); state.SettingUp(); {
		seat := state.Turn().First()
		placements, _ := state.Layout(seat, state.RandomLayout(seat, rng))
		for _, a := range placements {
			state.Make(a)
		}
	}
}

func listed(state core.State) []string {
	var texts []string
	for _, a := range state.Legal(state.Turn().First(), nil) {
		texts = append(texts, state.Format(a))
	}
	slices.Sort(texts)
	return texts
}

// differ says what only one of two lists has.
func differ(what, nameA string, a []string, nameB string, b []string) error {
	only := func(these, those []string) []string {
		these = slices.Clone(these)
		for _, text := range those {
			if i := slices.Index(these, text); i >= 0 {
				these = slices.Delete(these, i, i+1)
			}
		}
		return these[:min(len(these), 12)]
	}
	if onlyA, onlyB := only(a, b), only(b, a); len(onlyA)+len(onlyB) > 0 {
		return fmt.Errorf("%s: only %s has %q, and only %s %q", what, nameA, onlyA, nameB, onlyB)
	}
	return nil
}
