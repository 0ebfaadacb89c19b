// Package movegen keeps the pieces on the board with an undo journal, and lists their moves from tables.
// It knows geometry, occupancy and the combat table, and nothing of turns or sentences. It allocates nothing in play.
//
// It may import core, core/ruleset, and board and program beside it.
package movegen

import (
	"fmt"
	"sync/atomic"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
	"github.com/qipan-go/qipan/core/ruleset"
)

// Tables hold every move of a program's pieces from every point. They are safe to share.
type Tables struct {
	*program.Program
	moves moveTable
	// wayTables is by a way's number, less one.
	wayTables []wayTable
	// lanes lists the points of each lane, and crossings the lanes of each point.
	lanes     [][]core.Point
	crossings [][]crossing

	// royalAttacks and allAttacks are by side and point, and are built when first needed.
	royalAttacks [core.MaxSeats][]atomic.Pointer[royalAttacks]
	allAttacks   [core.MaxSeats][]atomic.Pointer[attackTable]
	// threats holds, by side, the bit by which those tables know each code.
	threats [core.MaxSeats][256]program.KindSet
}

// A moveTable is by code, then point.
type moveTable [256][]moveset

type wayTable struct {
	moves moveTable
	// overlaps: it may give a move that another way of its kind gives too.
	overlaps bool
}

// A builder fills in Tables.
type builder struct {
	*Tables
	// steps counts their entries, to refuse a ruleset that would fill the memory.
	steps  int
	tracks map[heading]track
	// claims is room that each piece on each point uses in turn.
	claims claims
}

// Build makes the tables. Its error is a [ruleset.Problems].
func Build(p *program.Program) (*Tables, error) {
	c := &builder{Tables: &Tables{Program: p, crossings: make([][]crossing, p.Grid.Size()), wayTables: make([]wayTable, len(p.Tabled))}}
	c.layLanes()
	immobile := make([]moveset, c.Grid.Size())
	for piece := range c.moves {
		c.moves[piece] = immobile
	}
	for i, w := range c.Tabled {
		c.wayTables[i].moves = c.moves
		c.fill(&c.wayTables[i].moves, w)
		c.wayTables[i].overlaps = w.Special && c.steps <= mostSteps && c.overlaps(w)
	}
	if c.fill(&c.moves, nil); c.steps > mostSteps {
		message := fmt.Sprintf("these pieces have too many moves for this board: the tables would pass %d entries", mostSteps)
		return nil, ruleset.Problems{{Key: []string{"pieces"}, Message: message, Suggestion: "give long slides a max, or use fewer of them or a smaller board"}}
	}
	c.prepareAttacks()
	return c.Tables, nil
}
