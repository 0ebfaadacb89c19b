// Package actionid numbers every action that a program could ever allow. An id stands for an action's text,
// so it means the same in every position and for every seat.
//
// It may import core, and program beside it.
package actionid

import (
	"maps"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// mostActions keeps a mask within a mebibyte.
const mostActions = 1 << 20

// A Table holds the ids, in this order: moves, moves with a choice, flips, placements, the take and the pass.
type Table struct {
	// Names holds each action's text.
	Names []string

	g      *program.Program
	points int
	// These hold one more than an id, or 0. moves is by origin and target, and placements by kind and target.
	moves, flips, placements []int32
	choices                  map[choice]int32
	take, pass               int32
}

// A choice packs a move's origin and target, and the character that follows them in its text.
type choice = int

func choiceOf(move core.Action, suffix byte) choice {
	return choice(move&program.RouteMask)<<8 | choice(suffix)
}

// New numbers a program's actions. With anyMove a hook may add moves, so every pair of points has an id.
func New(g *program.Program, anyMove bool) (*Table, error) {
	n := g.Grid.Size()
	t := &Table{
		g: g, points: n, choices: map[choice]int32{},
		moves: make([]int32, n*n), flips: make([]int32, n), placements: make([]int32, len(g.Kinds)*n),
	}
	if !t.findMoves() {
		return nil, phrases.Errorf("%s has more than %d different actions, which is too many to number", g.Info.Name, mostActions)
	}
	for i, found := range t.moves {
		if from, to := core.Point(i/n), core.Point(i%n); found != 0 || anyMove && from != to {
			t.moves[i] = t.add(g.Format(program.MoveOf(from, to)))
		}
	}
	for _, c := range slices.Sorted(maps.Keys(t.choices)) {
		t.choices[c] = t.add(g.Format(core.Action(c>>8)) + string(rune(byte(c))))
	}
	for p := 0; g.HasForm(program.VerbFlip) && p < n; p++ {
		t.flips[p] = t.add(g.Format(program.VerbFlip | core.Action(p)))
	}
	t.addPlacements()
	if g.HasForm(program.VerbTake) {
		t.take = t.add(g.Format(program.VerbTake))
	}
	if g.HasForm(program.VerbPass) {
		t.pass = t.add(g.Format(program.VerbPass))
	}
	return t, nil
}

func (t *Table) add(name string) int32 {
	t.Names = append(t.Names, name)
	return int32(len(t.Names))
}

// findMoves notes where each kind could go if nothing stood in its way and every condition held.
func (t *Table) findMoves() (fits bool) {
	g := t.g
	for kind := 1; kind < len(g.Kinds); kind++ {
		letters := t.ruleLetters(kind)
		for _, r := range g.Kinds[kind].Rules {
			for i := 0; i < g.Sides*t.points && !r.OnlyThreatens(g); i++ {
				if side, from := i/t.points, core.Point(i%t.points); r.Origins[side][from] {
					t.noteRoutes(&g.Kinds[kind], side, from, r.Landings(r.Routes(g.Grid, side, from), side), letters)
				}
				if len(t.choices) > mostActions {
					return false
				}
			}
		}
	}
	return true
}

// ruleLetters lists the letters by which a move of a kind may ask for a rule.
func (t *Table) ruleLetters(kind int) (letters []byte) {
	var kinds program.KindSet
	for _, p := range t.g.Choosers.Patterns {
		kinds |= p.Rule.Choices | program.KindSet(program.OneIf(p.Rule.OwnLetter))<<kind
	}
	for chosen := range kinds.All() {
		letters = append(letters, t.suffix(program.WithPayload(program.Chosen, program.Code(chosen))))
	}
	return letters
}

func (t *Table) noteRoutes(k *program.Kind, side int, from core.Point, routes []program.Route, letters []byte) {
	for _, route := range routes {
		for _, to := range route.Path[route.First:] {
			move := program.MoveOf(from, to)
			t.moves[int(from)*t.points+int(to)] = 1
			for _, letter := range letters {
				t.choices[choiceOf(move, letter)] = 0
			}
			if !k.Chooses() || !k.PromotesOn(side, program.Point(from), program.Point(to)) {
				continue
			}
			for _, promoted := range k.PromotesTo {
				t.choices[choiceOf(move, t.suffix(program.WithPayload(0, program.Code(promoted))))] = 0
			}
		}
	}
}

// suffix returns the character by which a move's text names its choice.
func (t *Table) suffix(move core.Action) byte {
	if k := &t.g.Kinds[program.Payload(move).Kind()]; k.Base == 0 || move&program.Chosen != 0 {
		return k.Letter | 0x20
	}
	return '+'
}

func (t *Table) addPlacements() {
	g := t.g
	for i := t.points; g.HasForm(program.VerbPlace) && i < len(t.placements); i++ {
		kind, p := i/t.points, program.Point(i%t.points)
		for side := 0; side < g.Sides && t.placements[i] == 0; side++ {
			if t.mayPlace(program.CodeOf(side, kind), p) {
				t.placements[i] = t.add(strings.ToUpper(string(rune(g.Kinds[kind].Letter))) + "@" + g.Name(p))
			}
		}
	}
}

func (t *Table) mayPlace(c program.Code, p program.Point) bool {
	g, side := t.g, c.Side()
	switch {
	case g.Kinds[c.Kind()].Base != 0:
		return false
	case g.Hands != nil && g.Drops[c].Has(p):
		return true
	case g.Method == program.ByPlayers:
		l := &g.Limits[side]
		i := slices.Index(l.Points, p)
		return g.Army[c] > 0 && i >= 0 && l.Takes[i]>>l.Group(c.Kind())&1 != 0
	}
	return g.Method == program.ByPile && g.Area[side][p] && g.Admits[side][p].Has(c.Kind())
}

// ID returns the id of an action that is legal on these cells, or -1.
func (t *Table) ID(a core.Action, cells *[program.PointMask + 1]program.Code) int {
	to := int(program.Target(a))
	switch a & program.VerbMask {
	case program.VerbMove:
		if program.Payload(a) != 0 && t.g.Chooses(cells[program.Origin(a)], a) {
			return int(t.choices[choiceOf(a, t.suffix(a))]) - 1
		}
		return int(t.moves[int(program.Origin(a))*t.points+to]) - 1
	case program.VerbFlip:
		return int(t.flips[to]) - 1
	case program.VerbPlace:
		return int(t.placements[program.Payload(a).Kind()*t.points+to]) - 1
	case program.VerbTake:
		return int(t.take) - 1
	}
	return int(t.pass) - 1
}
