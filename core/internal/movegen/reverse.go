package movegen

import (
	"math"
	"math/bits"
	"slices"
	"sync/atomic"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// This file builds the attack tables. One pass over a side's moves gives them for every point.

// prepareAttacks builds at once the tables that a large game can need, so that no ply has to.
func (c *builder) prepareAttacks() {
	for side := range c.Sides {
		c.royalAttacks[side] = make([]atomic.Pointer[royalAttacks], c.Grid.Size())
		for kind := 1; kind < len(c.Kinds); kind++ {
			c.threats[side][program.CodeOf(side, kind)], c.threats[side][program.CodeOf(side, kind)|program.FaceDown] = 1<<kind, 1
			for _, r := range c.Kinds[kind].Rules {
				if r.OnlyThreatens(c.Program) && c.steps <= mostSteps { // The move tables leave it out.
					steps := c.routeSteps(r, side, 1)
					c.steps += max(c.overhead(steps), steps/16)
				}
			}
		}
	}
	royal := c.Royals != 0 && (c.PlainThreats || c.RoamingThreats)
	all := c.Royals != 0 && !c.PlainThreats || c.Sentences != nil || c.Specials != nil
	if points := c.Grid.Size(); c.Lenient || c.steps <= fewSteps && points <= 256 {
		c.bytes += int(program.OneIf(royal)+program.OneIf(all)) * (c.Sides*points*points*sliceBytes + c.steps*lineBytes)
		return
	}
	for side := 0; side < c.Sides && c.steps <= mostSteps && c.check() == nil; side++ {
		if royal && c.bytes <= mostBytes {
			c.royalOnce[side].Do(func() { c.bytes += c.buildRoyalAttacks(side, mostBytes-c.bytes) })
		}
		if all && c.bytes <= mostBytes {
			c.allOnce[side].Do(func() { c.bytes += c.buildAllAttacks(side, mostBytes-c.bytes) })
		}
	}
}

// royalAttacksOn builds the tables if need be. The hottest callers look in them first.
func (g *Tables) royalAttacksOn(side int, at program.Point) *royalAttacks {
	g.royalOnce[side].Do(func() { g.buildRoyalAttacks(side, math.MaxInt) })
	return g.royalAttacks[side][at].Load()
}

func (g *Tables) attacksOf(side int) *attackTable {
	if t := g.allAttacks[side&3].Load(); t != nil {
		return t
	}
	return g.firstAttacks(side)
}

func (g *Tables) firstAttacks(side int) *attackTable {
	g.allOnce[side].Do(func() { g.buildAllAttacks(side, math.MaxInt) })
	return g.allAttacks[side].Load()
}

// buildRoyalAttacks returns the tables' bytes, and gives up once they are more than there is room for.
func (g *Tables) buildRoyalAttacks(side, room int) (bytes int) {
	points, victim := g.Grid.Size(), bits.Len32(uint32(g.Royals|1))-1
	takesRoyal := func(r *program.MoveRule) bool {
		return !r.Way.Special && r.Victims.Has(victim) && (r.IgnoreRank || program.Kills(g.Table[r.Way.Kind][victim]))
	}
	tables, byTarget := make([]royalAttacks, points), make([][]line, points)
	for from := 0; from < points && bytes <= room; from++ {
		all := make([]approach, 0, g.linesFrom(side, core.Point(from), takesRoyal, byTarget))
		bytes += cap(all) * approachBytes
		for at, lines := range byTarget {
			start, v := len(all), &tables[at]
			for _, l := range lines {
				if i := slices.IndexFunc(all[start:], l.sameWay); i >= 0 {
					all[start+i].kinds |= l.kinds
				} else {
					all = append(all, l.approach)
				}
			}
			if len(lines) == 0 {
				continue
			}
			if v.origins.Add(program.Point(from)); v.from == nil {
				v.from, bytes = make([]approaches, points), bytes+points*(sliceBytes+8)
			}
			v.from[from].ways = all[start:]
			for _, l := range lines {
				v.from[from].kinds |= l.kinds
			}
		}
	}
	for at := range tables {
		g.royalAttacks[side][at].Store(&tables[at])
	}
	return bytes
}

func (a *approach) sameWay(other approach) bool {
	return other.screens == a.screens && other.weights == a.weights && slices.Equal(other.between, a.between)
}

// buildAllAttacks is buildRoyalAttacks for any victim.
func (g *Tables) buildAllAttacks(side, room int) (bytes int) {
	points := g.Grid.Size()
	t, byTarget := &attackTable{targets: make([]attackers, points), origins: make([]fan, points)}, make([][]line, points)
	for at := range t.targets {
		t.targets[at].kinds = make([]program.KindSet, points)
	}
	for from := 0; from < points && bytes <= room; from++ {
		f := &t.origins[from]
		f.lines = make([]line, 0, g.linesFrom(side, core.Point(from), func(*program.MoveRule) bool { return true }, byTarget))
		f.first = make([]int32, points+1)
		for at, lines := range byTarget {
			f.lines = append(f.lines, lines...)
			f.first[at+1] = int32(len(f.lines))
			for _, l := range lines {
				t.targets[at].kinds[from] |= l.kinds
				if t.targets[at].any.Add(program.Point(from)); l.rule.Way.Special {
					t.targets[at].special.Add(program.Point(from))
				}
			}
		}
		bytes += len(f.lines)*lineBytes + 8*points
	}
	g.allAttacks[side].Store(t)
	return bytes
}

// linesFrom lists, by target, each way in which a side's piece could attack from a point of an empty board by one of
// the wanted rules. It returns their number.
func (g *Tables) linesFrom(side int, from core.Point, wanted func(*program.MoveRule) bool, byTarget [][]line) (count int) {
	for at := range byTarget {
		byTarget[at] = byTarget[at][:0]
	}
	for kind := 1; kind < len(g.Kinds) && !g.Locks[from]; kind++ {
		for _, r := range g.Kinds[kind].Rules {
			kinds := program.KindSet(program.OneIf(r.Applies(side, from, false))) << kind
			if g.MovesFaceDown && g.Home[from] == program.CodeOf(side, kind) && r.Applies(side, from, true) {
				kinds |= 1
			}
			if kinds == 0 || r.To == "empty" || r.To == "friend" || !wanted(r) {
				continue
			}
			for _, route := range r.Landings(r.Routes(g.Grid, side, from), side) {
				back := make([]program.Point, len(route.Path)-1) // Each way is told from its target, so all are ends of one list.
				for i := range back {
					back[i] = program.Point(route.Path[len(back)-1-i])
				}
				for end := route.First; end < len(route.Path); end++ {
					at := route.Path[end]
					byTarget[at] = append(byTarget[at], line{approach{kinds, int32(r.Screens), r.Weights, back[len(back)-end:]}, r})
					count++
				}
			}
		}
	}
	return count
}
