package program

import (
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/board"
	"github.com/qipan-go/qipan/core/ruleset"
)

// A compiler fills in a Program and collects every fault on the way.
type compiler struct {
	*Program
	spec     *ruleset.Spec
	problems ruleset.Problems

	// owner names the rule that is being compiled. depth counts the tables around the present one, and parts all so far.
	owner        string
	depth, parts int
	// inFollowUp: the last move is the one that earned the action.
	inFollowUp bool
	// named lists the ruleset's own counters, scoped those whose scope is settled, and taken the names in position text.
	named  []*Counter
	scoped map[*Counter]bool
	taken  map[string]bool
	// meant holds the rules that are meant to give a secret away.
	meant map[*Sentence]bool
	// trackers are the triggers that keep counts for the sentences; runs and askedMoved say what they must keep.
	trackers   []*Sentence
	runs       []*Counter
	askedMoved KindSet
	// plainWeights is shared by all moves that take any piece for a screen.
	plainWeights *[256]uint8
}

// Compile checks a spec, which must not change afterwards. Its error is a [ruleset.Problems].
func Compile(spec *ruleset.Spec, hooked Hooked) (*Program, error) {
	spec = asPlayed(spec)
	c := &compiler{
		Program: &Program{Spec: spec, hooked: hooked, Fen: spec.FEN, SideNames: spec.Sides}, spec: spec,
		scoped: map[*Counter]bool{}, taken: map[string]bool{}, meant: map[*Sentence]bool{},
	}
	stages := [][]func(){
		{c.compileSides, c.compileKinds},
		{c.compileBoard},
		{
			c.compileTitles, c.compileSecrecy, c.compileTerrain, c.compileCombat, c.compileTurns, c.compileWays, c.compileDeal,
			c.lowerTurnKeys, c.lowerGuards, c.declareCounters, c.compileLapses, c.compileWayConditions, c.compileSentences, c.compileEndings,
		},
		{c.checkCountersUsed, c.noteChanges, c.compileTrackers, c.describe, c.compileRepetition, c.checkLapses, c.checkSecrets, c.checkLoops},
		{c.fileSentences, c.placeCounters, c.foldDrops, c.compileModes, c.compileFog},
	}
	for _, stage := range stages { // A stage needs the ones before it to be sound.
		for _, part := range stage {
			part()
		}
		if len(c.problems) > 0 {
			return nil, c.problems
		}
	}
	return c.Program, nil
}

// mostProblems bounds the work on a hopeless file.
const mostProblems = 100

func (c *compiler) report(problem ruleset.Problem) {
	same := func(p ruleset.Problem) bool { return p.Message == problem.Message && slices.Equal(p.Key, problem.Key) }
	if len(c.problems) < mostProblems && !slices.ContainsFunc(c.problems, same) {
		c.problems = append(c.problems, problem)
	}
}

func (c *compiler) fault(key []string, format string, args ...any) {
	c.report(ruleset.Problem{Key: key}.Saying(say(format, args...)))
}

func key(parts ...string) []string { return parts }

// Below returns the path of a key in a table.
func Below(parent []string, name string) []string { return append(slices.Clip(parent), name) }

func (c *compiler) compileSides() {
	names := c.spec.Sides
	if c.Sides = len(names); c.Sides < 2 || c.Sides > core.MaxSeats {
		c.fault(key("sides"), "a game has 2 to %d sides, such as [\"red\", \"black\"], but this one has %d", core.MaxSeats, c.Sides)
		return
	}
	for side, name := range names {
		reserved := slices.Contains([]string{"", core.Draw, core.Ongoing, "illegal", "spectator"}, name)
		if reserved || strings.ContainsAny(name, "+ ") || slices.Index(names, name) != side {
			c.fault(key("sides"), "%q cannot name a side: names must differ, have no space or +, and not be a result", name)
		}
		c.Allies[side], c.AllSides = 1<<side, c.AllSides|1<<side
	}
	var teamed SideSet
	for _, team := range c.spec.Teams {
		var members SideSet
		for _, name := range team {
			members |= 1 << c.sideNamed(name, key("teams"))
		}
		if teamed&members != 0 || members == c.AllSides {
			c.fault(key("teams"), "a side can be in one team only, and there must be two teams at least")
		}
		teamed |= members
		for side := range c.Sides {
			if members.Has(side) {
				c.Allies[side] = members
			}
		}
	}
}

func (c *compiler) sideNamed(name string, at []string) int {
	side := slices.Index(c.spec.Sides, name)
	if side < 0 {
		c.report(ruleset.Problem{Key: at, Got: name, Choices: c.spec.Sides}.Saying(say("unknown side %q", name)))
	}
	return max(side, 0)
}

// team numbers the teams from 1, each after its first side.
func (g *Program) team(side int) int {
	return slices.Index(g.Allies[:], g.Allies[side]) + 1
}

func (c *compiler) compileBoard() {
	teams := make([]int, c.Sides)
	for side := range teams {
		teams[side] = c.team(side)
	}
	if c.Grid = board.New(&c.spec.Board, teams, c.report); c.Grid != nil {
		c.Info.Board, c.WordCount = c.Grid.Geometry, (c.Grid.Size()+63)/64
		c.Neighbours = c.Grid.Adjacent()
	}
}

// areas evaluates an area for each side. They are nil if the text is empty.
func (c *compiler) areas(text string, at []string) (areas [core.MaxSeats]board.Area) {
	for side := 0; text != "" && side < c.Sides; side++ {
		areas[side] = c.Grid.Area(text, side, at...)
	}
	return areas
}

// bySide spreads a list of one value, or of one for each side.
func bySide[T any](c *compiler, values []T, at []string) (spread [core.MaxSeats]T) {
	if len(values) > 1 && len(values) != c.Sides {
		c.fault(at, "give one value for all sides, or one for each of the %d", c.Sides)
	}
	for side := 0; len(values) > 0 && side < core.MaxSeats; side++ {
		spread[side] = values[side%len(values)]
	}
	return spread
}
