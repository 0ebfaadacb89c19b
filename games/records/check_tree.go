package records

import (
	"cmp"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/games/tree"
	"github.com/qipan-go/qipan/internal/pasted"
)

// An attempt is what came of one reading.
type attempt struct {
	walker
	position string
	outcome  core.Outcome
	// mainFault is what stopped the main line.
	mainFault *Fault
}

func try(r reading, moves tree.Line) *attempt {
	a := &attempt{walker: walker{reading: r, steps: make([]step, 0, len(moves))}}
	state, err := r.start()
	if err != nil {
		a.mainFault = faultOf(err)
		return a
	}
	a.startKey = state.Key()
	_, a.mainFault = a.walk(state, moves, 1, true)
	if a.position, a.outcome = state.Position(), state.Outcome(); r.position == "" && a.probed == len(a.steps) {
		r.rules.recycle(state, len(a.steps))
	}
	return a
}

// outdoes reports that an attempt is to be believed before an earlier one, which failed.
func (a *attempt) outdoes(failed *attempt, moves tree.Line) bool {
	if a.doubt == fromOneDoubt {
		texts := make([]string, len(moves))
		for i := range moves {
			texts[i] = moves[i].Text
		}
		return pasted.CountsFromOne(texts, len(a.steps), len(failed.steps))
	}
	if a.doubt != "" {
		return len(a.steps) >= len(failed.steps)+convincing
	}
	return a.mainFault == nil || len(a.steps) > len(failed.steps)
}

func (g *Game) checkTree() {
	g.Tags, g.Notes = g.tree.Tags, slices.Clip(g.tree.Oddities)
	first, err := g.firstReading()
	if err != nil {
		g.Fault = faultOf(err)
		return
	}
	best := try(first, g.tree.Moves)
	if best.mainFault != nil {
		for _, r := range g.otherReadings(first) {
			if other := try(r, g.tree.Moves); best.mainFault != nil && other.outdoes(best, g.tree.Moves) {
				best = other
			}
		}
	}
	if fault := best.mainFault; fault != nil {
		if guessed, ok := settle(best, g.tree.Moves); ok {
			settled := *g.tree
			best, settled.Moves, g.tree = guessed.attempt, guessed.moves, &settled
			g.note("note.settled", "why", fault.Message, "move", guessed.moves[fault.Ply-1].Text)
		}
	}
	g.adopt(best.unbanned(g.tree.Moves))
}

func (g *Game) adopt(a *attempt) {
	g.Rules, g.reading, g.steps, g.Plies, g.Position = a.rules.game, a.reading, a.steps, len(a.steps), a.position
	// Editors leave stale side lines in files whose games are sound. In a text, a variation is as much written as the rest.
	if g.Fault = a.mainFault; g.typed() {
		g.Fault = cmp.Or(a.mainFault, a.astray)
	} else if a.astray != nil {
		g.note("note.astray", "count", a.strays, "first", a.astray.Message, "code", a.astray.Code)
	}
	if a.doubt != "" {
		g.note(a.doubt, "name", a.rules.info.Name)
	}
	outcome := a.outcome
	if a.claimable || outcome.Claim != "" {
		outcome = g.claim(a)
	}
	if g.unclosed && g.err == nil && a.mainFault == nil && !outcome.Over() {
		g.note("note.no-result")
	}
	if g.Result, g.Reason = outcome.Result, outcome.Reason; a.mainFault != nil {
		g.Result, g.Reason = "", ""
	} else if written := g.writtenResult(); !outcome.Over() {
		g.Result = written
	} else if written != core.Ongoing && written != outcome.Result {
		g.note("note.result", "written", g.tree.Result, "reason", outcome.Reason)
	}
}

func (g *Game) writtenResult() string {
	switch sides := g.Rules.Info().Sides; {
	case g.tree.Result == tree.Drawn:
		return core.Draw
	case g.tree.Result == tree.FirstWins && len(sides) == 2:
		return sides[0].Name
	case g.tree.Result == tree.SecondWins && len(sides) == 2:
		return sides[1].Name
	}
	return core.Ongoing
}
