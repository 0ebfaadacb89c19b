// Package movegen keeps the pieces on the board with an undo journal, and lists their moves from tables.
// It knows geometry, occupancy and the combat table, and nothing of turns or sentences. It allocates nothing in play.
//
// It may import core, core/ruleset, and board and program beside it.
package movegen

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// Tables hold every move of a program's pieces from every point. They are safe to share.
type Tables struct {
	*program.Program
	moves moveTable
	// stepTable holds the same moves in a quicker form, or is nil.
	stepTable *stepTable
	// manyMoves: some of its pieces have more than four leaps, or rays that may stop on an empty point.
	manyMoves bool
	// flips is by each run of four points, and then by those of them that lie face down.
	flips [][16][4]core.Action
	// wayTables is by a way's number, less one.
	wayTables []wayTable
	// alike is by face-up code; see MovingLike.
	alike [program.FaceDown]program.KindSet
	// paired holds the lanes of each point.
	paired [program.PointMask + 1]crossingPairs

	// royalAttacks are by side and point, and allAttacks by side. A small game's are built when first needed.
	royalAttacks       [core.MaxSeats][]atomic.Pointer[royalAttacks]
	allAttacks         [core.MaxSeats]atomic.Pointer[attackTable]
	royalOnce, allOnce [core.MaxSeats]sync.Once
	// threats holds, by side, the bit by which those tables know each code.
	threats [core.MaxSeats][256]program.KindSet
	size
	// Recycled holds states whose memory may be used again.
	Recycled sync.Pool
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
	// lanes lists the points of each lane, and crossings the lanes of each point.
	lanes     [][]core.Point
	crossings [][]crossing
	tracks    map[heading]track
	// claims and draft are room that each piece on each point uses in turn.
	claims claims
	draft  draft
	check  func() error
}

// Build makes the tables. Its error is a [ruleset.Problems], or that of check, which it calls now and then.
func Build(p *program.Program, lenient bool, check func() error) (*Tables, error) {
	c := &builder{check: check, crossings: make([][]crossing, p.Grid.Size()), Tables: &Tables{Program: p, wayTables: make([]wayTable, len(p.Tabled))}}
	c.Lenient = lenient
	c.layLanes()
	immobile := slices.Repeat([]moveset{{targetMask: &targetMask{}}}, c.Grid.Size())
	for piece := range c.moves {
		c.moves[piece] = immobile
	}
	for i, w := range c.Tabled {
		c.wayTables[i].moves = c.moves
		c.fill(&c.wayTables[i].moves, w)
		c.wayTables[i].overlaps = w.Special && c.steps <= mostSteps && c.overlaps(w)
	}
	if c.fill(&c.moves, nil); c.steps <= mostSteps {
		c.prepareAttacks()
	}
	if err := check(); err != nil {
		return nil, err
	}
	if c.steps > mostSteps || c.bytes > mostBytes && !c.Lenient {
		return nil, c.tooLarge()
	}
	if c.Flips {
		c.tableFlips()
	}
	if c.tableSteps(); c.Concealed {
		c.findAlike()
	}
	return c.Tables, nil
}
