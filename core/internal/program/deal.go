package program

import (
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/board"
	"github.com/qipan-go/qipan/internal/message"
)

// A method is how the pieces get onto the board.
type method uint8

// The methods.
const (
	AsWritten method = iota
	ByShuffling
	ByShufflingEach
	ByPlayers
	ByPile
)

// deal holds how the pieces get onto the board.
type deal struct {
	Method method
	// DealtDown: shuffled pieces lie face down.
	DealtDown bool
	// Opening is the written start, and Home its codes by point; both are empty where there is none.
	Opening string
	Home    []Code
	// Homes holds the points of each side in the written start.
	Homes [core.MaxSeats]PointSet
	// Area is where each side is set up, and Starts the kinds that may start on each point, by side.
	Area   [core.MaxSeats]board.Area
	Starts [core.MaxSeats][]KindSet
	Limits [core.MaxSeats]limits
	// Kept are the kinds that a shuffle leaves in place, and Deciders those whose flip settles a side.
	Kept, Deciders KindSet
	FaceUp         board.Area
	// Groups is by point, where players rearrange a written start: the points among which its piece may change places, or nil.
	Groups [][]Point
}

func (c *compiler) compileDeal() {
	setup := c.spec.Setup
	c.DealtDown = setup.FaceDown
	c.Kept = c.kindsNamed(setup.Keep, 0, key("setup", "keep"))
	c.FaceUp = c.Grid.Area(setup.FaceUp, 0, "setup", "face_up")
	written := setup.Method == "position" || setup.Method == "arrange" || setup.Method == "shuffle-each" && setup.Position != ""
	if written {
		c.compileOpening()
	} else {
		c.Area = c.areas(setup.Area+" ", key("setup", "area"))
		for side := 0; setup.Area == "" && side < c.Sides; side++ {
			c.Area[side] = c.Grid.Area("all", side)
		}
	}
	c.belongs(key("setup"), message.Verbatim(`method = "arrange"`), setup.Method == "arrange", map[string]bool{"groups": setup.Groups != nil})
	if setup.Method == "arrange" && len(c.problems) == 0 {
		c.compileGroups()
	}
	for kind := 1; kind < len(c.Kinds); kind++ {
		k := &c.Kinds[kind]
		counts := bySide(c, k.Count, key("pieces", k.Name, "count"))
		for side := 0; !written && side < c.Sides; side++ {
			c.Army[CodeOf(side, kind)] = int16(counts[side])
		}
	}
	if c.spec.FaceDown.MovesAsStart && (!written || setup.Method != "shuffle-each") {
		c.fault(key("face_down", "moves_as_start"), "this needs setup.method = \"shuffle-each\" and a setup.position")
	}
	if len(c.problems) == 0 {
		c.checkRoom()
	}
}

func (c *compiler) compileOpening() {
	setup := c.spec.Setup
	if setup.Position == "" {
		c.fault(key("setup", "position"), "give setup.position, or choose another setup.method")
		return
	}
	c.Opening, c.Home = setup.Position, make([]Code, c.Grid.Size())
	slots, fields, err := c.ReadRows(setup.Position)
	if err != nil {
		c.fault(key("setup", "position"), "%v", err)
		return
	}
	if slices.ContainsFunc(fields, func(field string) bool { return strings.HasPrefix(field, "hand=") }) {
		c.allowHands()
	}
	removed := c.Grid.Area(setup.Remove, 0, "setup", "remove")
	for side := range c.Sides {
		c.Area[side] = make(board.Area, c.Grid.Size())
	}
	for _, slot := range slots {
		if slot.Kind == 0 {
			c.fault(key("setup", "position"), "the starting position cannot hold an unknown piece: write ~ and its letter")
		} else if !removed[slot.At] {
			c.Home[slot.At] = slot.Code()
			c.Homes[slot.Side].Add(slot.At)
			c.Army[slot.Code().Up()]++
			c.Area[slot.Side][slot.At] = !c.Kept.Has(slot.Kind)
		}
	}
}

// compileGroups narrows each side's area to the pieces that it may rearrange.
func (c *compiler) compileGroups() {
	at := key("setup", "groups")
	if len(c.spec.Setup.Groups) == 0 {
		c.cure(at, say("say which pieces may change places"), say(`such as groups = ["b1:c1", "g1:h1"], or groups = "all"`))
	}
	c.Groups = make([][]Point, c.Grid.Size())
	for _, text := range c.spec.Setup.Groups {
		areas := c.areas(text, at)
		for side := range c.Sides {
			var group []Point
			for _, p := range areas[side].Points() {
				if c.Area[side][p] && !c.Home[p].Down() {
					group = append(group, Point(p))
				}
			}
			for _, p := range group {
				if c.Groups[p] != nil {
					c.fault(at, "%s is in two groups", c.Name(p))
				}
				c.Groups[p] = group
			}
		}
	}
	for p, group := range c.Groups {
		if c.Home[p] != 0 && group == nil {
			c.Area[c.Home[p].Side()][p] = false
		}
	}
}

// Stays reports a point whose piece of the written start is neither dealt nor set up.
func (g *Program) Stays(p Point) bool {
	return g.Home != nil && g.Home[p] != 0 && (g.Method == AsWritten || !g.Area[g.Home[p].Side()][p])
}

// GroupRoom returns how many more pieces with a code the group of a point takes.
func (g *Program) GroupRoom(c Code, p Point, cells []Code) (room int) {
	for _, q := range g.Groups[p] {
		room += int(OneIf(g.Home[q] == c)) - int(OneIf(cells[q] == c))
	}
	return room
}

// checkRoom checks that the armies fit where they start.
func (c *compiler) checkRoom() {
	total := 0
	for side := range c.Sides {
		pieces, royals := c.Pieces(side), 0
		for _, piece := range pieces {
			if c.Royals.Has(piece.Kind()) {
				royals++
			}
		}
		if total += len(pieces); len(pieces) == 0 && c.Home == nil {
			c.fault(key("pieces"), "%s has no pieces: give each kind a count", c.spec.Sides[side])
		} else if royals > 1 {
			c.fault(key("pieces"), "%s has %d royal pieces, and a side may have one", c.spec.Sides[side], royals)
		}
	}
	switch room := len(c.Area[0].Points()); c.spec.Setup.Method {
	case "shuffle":
		if total > room {
			c.fault(key("setup", "area"), "the set-up does not fit: %d pieces for %d points", total, room)
		}
	case "pile":
		if total > c.Grid.Size()*core.MaxSeats {
			c.fault(key("setup", "method"), "a pile of %d pieces is too large for this board", total)
		}
	case "players", "shuffle-each", "arrange":
		c.compileLimits()
	}
}

// Pieces lists a side's full set.
func (g *Program) Pieces(side int) (codes []Code) {
	for kind := 1; kind < len(g.Kinds); kind++ {
		codes = append(codes, slices.Repeat([]Code{CodeOf(side, kind)}, int(g.Army[CodeOf(side, kind)]))...)
	}
	return codes
}
