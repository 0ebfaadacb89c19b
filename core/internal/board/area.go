package board

import (
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/ruleset"
)

// An Area is a set of points, indexed by point.
type Area []bool

// Points lists the area in order.
func (a Area) Points() []core.Point { return a.AppendPoints(nil) }

// AppendPoints appends them to a list.
func (a Area) AppendPoints(points []core.Point) []core.Point {
	for p, in := range a {
		if in {
			points = append(points, core.Point(p))
		}
	}
	return points
}

// cells is a set of grid cells, which need not be points.
type cells []bool

type zoneKey struct {
	name   string
	facing int
}

func (b *Board) blank() cells { return make(cells, b.Width*b.Height) }

func (c cells) add(other cells) {
	for cell, in := range other {
		c[cell] = c[cell] || in
	}
}

// Area evaluates an area's text for a side. Faults are reported under the key.
func (b *Board) Area(text string, side int, key ...string) Area {
	return b.pointsOf(b.expression(text, b.facings[side], key))
}

// Everywhere evaluates an area's text at every turn of the board's symmetry.
func (b *Board) Everywhere(text string, key ...string) Area {
	all := b.blank()
	for _, facing := range b.turns() {
		all.add(b.expression(text, facing, key))
	}
	return b.pointsOf(all)
}

func (b *Board) pointsOf(set cells) Area {
	area := make(Area, b.Size())
	for cell, p := range b.points {
		if p != core.NoPoint {
			area[p] = set[cell]
		}
	}
	return area
}

// mostTerms bounds the terms that are evaluated for one board, so that no ruleset takes long to compile.
const mostTerms = 20_000

// expression evaluates a text once for each facing. One that is faulty is evaluated again, to be reported under each key.
func (b *Board) expression(text string, facing int, key []string) cells {
	set, known := b.expressions[zoneKey{text, facing}]
	if faults := b.faults; !known {
		if set = b.evaluate(text, facing, key); b.faults == faults {
			b.expressions[zoneKey{text, facing}] = set
		}
	}
	return set
}

func (b *Board) evaluate(text string, facing int, key []string) cells {
	set := b.blank()
	for i, word := range strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || r == ',' || r == '\n' || r == '\t' }) {
		word, minus := strings.CutPrefix(word, "-")
		if minus && i == 0 {
			set.add(b.term("all", facing, key))
		}
		word, facings := b.whose(word, facing)
		if b.terms += len(facings); b.terms > mostTerms {
			if b.terms-len(facings) <= mostTerms {
				b.report(ruleset.Problem{Key: key}.Saying(say("the areas have more than %d terms in all: name the long ones as zones", mostTerms)))
			}
			break
		}
		for _, facing := range facings {
			for cell, in := range b.term(word, facing, key) {
				if in {
					set[cell] = !minus
				}
			}
		}
	}
	return set
}

// whose takes "enemy.", "partner." or "every." off a term and returns the facings that it stands for.
func (b *Board) whose(word string, facing int) (string, []int) {
	if rest, ok := strings.CutPrefix(word, "every."); ok {
		return rest, slices.Concat(b.turns(), b.facings)
	}
	prefix, rest, _ := strings.Cut(word, ".")
	if prefix != "enemy" && prefix != "partner" || rest == "" {
		return word, []int{facing}
	}
	own := slices.Index(b.facings, facing)
	var others []int
	for side, team := range b.teams {
		if enemy := own < 0 || team != b.teams[own]; side != own && enemy == (prefix == "enemy") {
			others = append(others, b.facings[side])
		}
	}
	return rest, others
}

func (b *Board) term(word string, facing int, key []string) cells {
	if set, ok := b.zone(word, facing); ok {
		return set
	}
	first, second, isRectangle := strings.Cut(word, ":")
	if !isRectangle {
		second = first
	}
	x1, y1, rest1, ok1 := b.readCell(first)
	x2, y2, rest2, ok2 := b.readCell(second)
	if word == "all" {
		x1, y1, x2, y2 = 0, 0, b.Width-1, b.Height-1
	} else if !ok1 || !ok2 || rest1+rest2 != "" {
		b.report(ruleset.Problem{Key: key, Got: word, Choices: b.zoneNames()}.Saying(say(
			"unknown zone %q: an area is made of zones, points from a%d to %c%d, and rectangles such as a1:c3",
			word, b.spec.FirstRank, 'a'+b.Width-1, b.Height-1+b.spec.FirstRank)))
		return nil
	}
	set := b.blank()
	for y := min(y1, y2); y <= max(y1, y2); y++ {
		for x := min(x1, x2); x <= max(x1, x2); x++ {
			tx, ty := b.turn(x, y, facing)
			set[ty*b.Width+tx] = true
		}
	}
	return set
}

// zone evaluates a zone or a terrain once for each facing.
func (b *Board) zone(name string, facing int) (cells, bool) {
	var text string
	var key []string
	if i := slices.IndexFunc(b.spec.Zones, func(z ruleset.Zone) bool { return z.Name == name }); i >= 0 {
		text, key = b.spec.Zones[i].Area, []string{"board", "zones", name}
	} else if i := slices.IndexFunc(b.spec.Terrain, func(t ruleset.Terrain) bool { return t.Name == name }); i >= 0 {
		text, key = b.spec.Terrain[i].At, []string{"board", "terrain", name, "at"}
	} else {
		return nil, false
	}
	set, seen := b.zones[zoneKey{name, facing}]
	if seen && set == nil {
		b.report(ruleset.Problem{Key: key}.Saying(say("the zone %q is defined by itself", name)))
	} else if !seen {
		b.zones[zoneKey{name, facing}] = nil // Marks it as being evaluated.
		set = b.expression(text, facing, key)
		b.zones[zoneKey{name, facing}] = set
	}
	return set, true
}

func (b *Board) zoneNames() []string {
	names := []string{"all"}
	for _, zone := range b.spec.Zones {
		names = append(names, zone.Name)
	}
	for _, terrain := range b.spec.Terrain {
		names = append(names, terrain.Name)
	}
	return names
}

// TurnedTerm rewrites a point or a rectangle from a side's own view to the board's names. It is false for any other term.
func (b *Board) TurnedTerm(term string, side int) (string, bool) {
	var corners []string
	for corner := range strings.SplitSeq(term, ":") {
		x, y, rest, ok := b.readCell(corner)
		if !ok || rest != "" {
			return term, false
		}
		x, y = b.turn(x, y, b.facings[side])
		corners = append(corners, b.Geometry.Files[x]+b.Geometry.Ranks[y])
	}
	slices.Sort(corners)
	return strings.Join(corners, ":"), true
}
