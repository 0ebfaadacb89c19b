package program

import (
	"slices"
)

// MostGroups bounds the different starts_in areas of one side: every subset of them is weighed.
const MostGroups = 8

// limits are one side's set-up limits. Kinds that may start on the same points form a group.
type limits struct {
	groups  []KindSet
	groupOf [MaxKinds + 1]uint8
	// Points lists the side's area, and Takes the groups that may start on each.
	Points []Point
	Takes  []uint8
}

func (c *compiler) compileLimits() {
	claimed := make([]bool, c.Grid.Size())
	for side := range c.Sides {
		l := &c.Limits[side]
		c.Starts[side] = make([]KindSet, c.Grid.Size())
		for _, p := range c.Area[side].Points() {
			if claimed[p] {
				c.fault(key("setup", "area"), "two sides would be set up on %s: give an area that is the first side's alone", c.Name(Point(p)))
				return
			}
			claimed[p], l.Points = true, append(l.Points, Point(p))
		}
		l.Takes = make([]uint8, len(l.Points))
		var areas [][]bool
		for kind := 1; kind < len(c.Kinds); kind++ {
			fits := c.startingPoints(side, kind)
			group := slices.IndexFunc(areas, func(area []bool) bool { return slices.Equal(area, fits) })
			if group < 0 {
				group, areas, l.groups = len(areas), append(areas, fits), append(l.groups, 0)
			}
			if group == MostGroups {
				c.fault(key("pieces", c.Kinds[kind].Name, "starts_in"), "a side may have at most %d different starts_in areas", MostGroups)
				return
			}
			l.groups[group], l.groupOf[kind] = l.groups[group]|1<<kind, uint8(group)
			for i, p := range l.Points {
				if fits[i] {
					l.Takes[i] |= 1 << group
					c.Starts[side][p] |= 1 << kind
				}
			}
		}
		if c.Groups != nil { // The written start is one way to fill them.
			continue
		}
		if _, ok := l.Reserved(func(kind int) int {
			return int(c.Army[CodeOf(side, kind)]) * int(OneIf(c.Home == nil || !c.Kept.Has(kind)))
		}, new([PointMask + 1]Code)); !ok && len(c.problems) == 0 { // A faulty area has room for nothing.
			c.fault(key("setup", "area"), "the set-up does not fit: the %d pieces of %s cannot all stand on its %d points within their starts_in limits",
				len(c.Pieces(side)), c.spec.Sides[side], len(l.Points))
		}
	}
}

func (c *compiler) startingPoints(side, kind int) []bool {
	k := &c.Kinds[kind]
	limit := c.areas(k.StartsIn, key("pieces", k.Name, "starts_in"))[side]
	fits := make([]bool, len(c.Limits[side].Points))
	for i, p := range c.Limits[side].Points {
		confined := k.ConfinedTo[side] != nil && !k.ConfinedTo[side][p] && !c.spec.Setup.FaceDown
		fits[i] = c.Groups != nil || (limit == nil || limit[p]) && !confined
	}
	return fits
}

// Reserved returns, for each group, the other groups that need every point left to them. A piece may not take
// such a point, and by Hall's theorem no other placement leads to a dead end. It is false if there already is one.
func (l *limits) Reserved(unplaced func(kind int) int, cells *[PointMask + 1]Code) (reserved [MostGroups]uint8, ok bool) {
	// For each set of groups, needs counts its pieces, and within the empty points that no other group may take.
	var needs, within [1 << MostGroups]int16
	for group, kinds := range l.groups {
		for kind := range kinds.All() {
			needs[uint8(1)<<group] += int16(unplaced(kind))
		}
	}
	takes := l.Takes[:len(l.Points)]
	for i, p := range l.Points {
		within[takes[i]] += int16(OneIf(cells[p&PointMask] == 0))
	}
	all := 1<<len(l.groups) - 1
	for bit := 1; bit <= all; bit <<= 1 {
		for subset := bit; subset <= all; subset = (subset + 1) | bit {
			within[uint8(subset)] += within[uint8(subset^bit)]
			needs[uint8(subset)] += needs[uint8(subset^bit)]
		}
	}
	for subset := 1; subset <= all; subset++ {
		spare := within[uint8(all)] - within[uint8(all^subset)] - needs[uint8(subset)]
		if spare < 0 {
			return reserved, false
		}
		for group := 0; spare == 0 && group < len(l.groups); group++ {
			if subset>>group&1 == 0 {
				reserved[group] |= uint8(subset)
			}
		}
	}
	return reserved, true
}

func (l *limits) Group(kind int) int { return int(l.groupOf[kind]) }
