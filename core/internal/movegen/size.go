package movegen

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
	"github.com/qipan-go/qipan/core/ruleset"
)

const (
	// mostSteps bounds the entries of a game's move tables, and so the time to build them. mostBytes bounds all its tables.
	mostSteps = 2_000_000
	mostBytes = 64 << 20
	// A game with no more than fewSteps can build its attack tables in the middle of a ply.
	fewSteps = 60_000
)

// The sizes of the tables' parts, in bytes.
const (
	sliceBytes    = 24
	movesetBytes  = 40
	leapBytes     = 16
	rayBytes      = 32
	runBytes      = 64
	approachBytes = 40
	lineBytes     = 48
)

// size is how large a game's tables are.
type size struct {
	// Lenient keeps to the first release's one limit, on the entries, and counts no more of them than that did.
	Lenient      bool
	steps, bytes int
	// mostEntries is the most leaps and rays of one piece on one point.
	mostEntries int
}

// Bytes returns about how much memory the tables take, with those that are yet to be built.
func (g *Tables) Bytes() int { return g.bytes }

// Leeway returns the factor for every limit on work.
func (g *Tables) Leeway() int64 {
	if g.Lenient {
		return 10_000
	}
	return 1
}

// overhead is what the first release did not count among the entries.
func (c *builder) overhead(steps int) int {
	if c.Lenient {
		return 0
	}
	return steps
}

// PieceSteps returns the most work that listing one piece's moves takes, besides what that counts by itself.
func (g *Tables) PieceSteps() int { return 4 + g.mostEntries }

func (c *builder) weigh(m *moveset) {
	c.mostEntries = max(c.mostEntries, int(m.leapCount)+2*int(m.rayCount))
	if c.bytes += leapBytes*int(m.leapCount) + rayBytes*int(m.rayCount); m.rare != nil {
		c.bytes += runBytes*(1+cap(m.rare.runs)+cap(m.rare.roams)) + 4*m.rare.steps
	}
}

// tooLarge names the move that adds most to the tables.
func (c *builder) tooLarge() ruleset.Problems {
	var largest *program.MoveRule
	most := -1
	for _, k := range c.Kinds[1:] {
		for _, r := range k.Rules {
			if n := c.routeSteps(r, 0, c.Grid.Size()/3+1); n > most {
				largest, most = r, n
			}
		}
	}
	key := []string{"pieces"}
	fault := say("these pieces have too many moves for this board: the tables would pass %d entries or %d MiB", mostSteps, mostBytes>>20)
	if largest != nil {
		key, fault = largest.Key, say("%s, and no move adds more than this one", fault)
	}
	cure := say("use a smaller board, or fewer sides, kinds or ways to move; give a slide a max, and a roam or anywhere an inside")
	return ruleset.Problems{ruleset.Problem{Key: key}.Saying(fault).Suggesting(cure)}
}

// routeSteps counts the entries that a rule gives a side, from every nth point.
func (c *builder) routeSteps(r *program.MoveRule, side, nth int) (steps int) {
	for from := 0; from < c.Grid.Size(); from += nth {
		if r.Origins[side][from] {
			steps += len(r.Walks) * len(r.Path)
			for _, route := range r.Routes(c.Grid, side, core.Point(from)) {
				steps += len(route.Path) + 2
			}
		}
	}
	return steps
}
