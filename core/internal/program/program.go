// Package program compiles a [ruleset.Spec]: it checks it, resolves every name, and lowers the keys for turns,
// restrictions and endings onto the same sentences that a ruleset can write. It is the engine's only reader of a Spec.
//
// It names no game and no piece, and may import core, core/ruleset, internal/message, and board and repetition beside it.
package program

import (
	"io/fs"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/board"
	"github.com/qipan-go/qipan/core/internal/repetition"
	"github.com/qipan-go/qipan/core/ruleset"
)

// A Program is a compiled ruleset. Only [Compile] makes one, so the engine checks nothing twice.
type Program struct {
	// Spec is the ruleset as it is played.
	Spec *ruleset.Spec
	Info core.Info
	Grid *board.Board
	// hooked says which hooks the game is played with.
	hooked Hooked
	// Weights is where the bots look for an evaluation. It may be nil.
	Weights fs.FS
	// Warnings are about rules that are sound, but may not be meant.
	Warnings ruleset.Problems

	Sides     int
	SideNames []string
	AllSides  SideSet
	// WordCount is how many words of a PointSet the board fills.
	WordCount int
	// Allies is by side and includes the side itself. Next is the order of play, by seat.
	Allies [core.MaxSeats]SideSet
	Next   [core.MaxSeats]uint8
	First  uint8
	Fen    bool

	Kinds   []Kind    // by kind; the first is unused
	letters [26]uint8 // kind by letter
	// Army is the full set, by face-up code.
	Army   [FaceDown]int16
	Royals KindSet
	// Neighbours lists, by point, those that are next to it.
	Neighbours [][]core.Point

	combat
	terrain
	deal
	turns
	secrecy
	rulebook
	memory
	lapses
	endings
	modes
	names
	RepetitionRules repetition.Rules
}

// Hooked says which of the engine's hooks a game has, since each rules out some short cut.
type Hooked struct {
	Actions, Fight, Played, End bool
	// Counters are those that the hooks keep.
	Counters []ruleset.Counter
}

// Name returns a point's name.
func (g *Program) Name(p Point) string { return g.Info.Board.Points[p].Name }

// Enemies reports whether two sides are in different teams.
func (g *Program) Enemies(a, b int) bool { return !g.Allies[a].Has(b) }

// Offset returns how many files and ranks lie from one point to another.
func (g *Program) Offset(from, to Point) (dx, dy int) {
	points := g.Info.Board.Points
	return points[to].X - points[from].X, points[to].Y - points[from].Y
}

// Distance is in files or in ranks, whichever is more.
func (g *Program) Distance(from, to Point) int {
	dx, dy := g.Offset(from, to)
	return max(dx, -dx, dy, -dy)
}

// Reach lists the points that a face-up piece could move to or attack, if nothing hindered it.
func (g *Program) Reach(side, kind int, from core.Point) []core.Point {
	reached := make(board.Area, g.Grid.Size())
	for _, r := range g.Kinds[kind].Rules {
		if !r.Applies(side, from, false) || g.Locks[from] || r.OnlyThreatens(g) {
			continue
		}
		for _, route := range r.Routes(g.Grid, side, from) {
			for _, to := range route.Path[route.First:] {
				reached[to] = reached[to] || r.Landing[side][to]
			}
		}
	}
	return reached.Points()
}
