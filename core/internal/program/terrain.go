package program

import (
	"github.com/qipan-go/qipan/core"
)

// terrain holds the rules of special points. Its slices are by point.
type terrain struct {
	Locks []bool
	// Shelters and Traps hold the sides whose pieces are safe, or helpless, on a point.
	Shelters, Traps []SideSet
	// Admits holds the kinds that may stop on a point, by side.
	Admits [core.MaxSeats][]KindSet
	// Region is equal for points between which attacks may pass.
	Region []uint8

	hasShelters, hasTraps, hasRegions bool
}

func (t *terrain) hindersAttacks() bool { return t.hasShelters || t.hasTraps || t.hasRegions }

func (c *compiler) compileTerrain() {
	n := c.Grid.Size()
	c.terrain = terrain{Locks: make([]bool, n), Shelters: make([]SideSet, n), Traps: make([]SideSet, n), Region: make([]uint8, n)}
	for side := range c.Sides {
		c.Admits[side] = make([]KindSet, n)
		for p := range n {
			c.Admits[side][p] = AnyKind
		}
	}
	for i, t := range c.spec.Board.Terrain {
		at := key("board", "terrain", t.Name)
		admitted, owned := c.kindsNamed(t.Admits, AnyKind, Below(at, "admits")), c.areas(t.At, Below(at, "at"))
		c.hasShelters, c.hasTraps, c.hasRegions = c.hasShelters || t.Shelters != "nobody", c.hasTraps || t.Traps, c.hasRegions || t.Apart
		for _, p := range c.Grid.Everywhere(t.At, Below(at, "at")...).Points() {
			c.Locks[p] = c.Locks[p] || t.Locks
			if t.Apart {
				c.Region[p] = uint8(i + 1)
			}
			for side := range c.Sides {
				owner, friend := owned[side][p], false
				for ally := range c.Sides {
					friend = friend || c.Allies[side].Has(ally) && owned[ally][p]
				}
				if t.Shelters == "anyone" || t.Shelters == "owner" && owner {
					c.Shelters[p] |= 1 << side
				}
				if t.Traps && !friend {
					c.Traps[p] |= 1 << side
				}
				if c.Admits[side][p] &= admitted; t.Bars == "owner" && owner || t.Bars == "enemy" && !friend {
					c.Admits[side][p] = 0
				}
			}
		}
	}
}
