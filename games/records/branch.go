package records

import (
	"github.com/qipan-go/qipan/core/record"
	"github.com/qipan-go/qipan/core/referee"
)

// Branch returns the game whose main line takes the next variation at a ply, counted from 1.
// After the last variation comes the old main line again. Without any it returns the game itself.
func (g *Game) Branch(ply int) *Game { return g.Follow(ply) }

// Follow is [Game.Branch] at each of some plies in turn.
func (g *Game) Follow(plies ...int) *Game {
	if g.tree == nil || g.reading.rules == nil {
		return g
	}
	branched, changed := *g.tree, false
	for _, ply := range plies {
		if moves := branched.Moves; ply >= 1 && ply <= len(moves) && len(moves[ply-1].Notes().Variations) > 0 {
			branched.Moves, branched.Result, changed = moves.Branch(ply-1), "", true
		}
	}
	if !changed {
		return g
	}
	other := &Game{Entry: g.Entry, Tags: g.Tags, checker: g.checker}
	other.tree, other.unclosed = &branched, false
	other.adopt(try(g.reading, branched.Moves))
	return other
}

// Try returns the game that leaves this one at one of its [Game.Frames], counted from 0, and goes on with other moves
// in any notation. An illegal one gives a [*core.Refusal].
func (g *Game) Try(frame int, moves ...string) (*Game, error) {
	r, err := g.Record()
	if err != nil {
		return nil, err
	}
	_, setUp, err := afterSetUp(g.Rules, r)
	if err != nil {
		return nil, err
	}
	if frame < 0 || frame > len(r.Entries)-setUp {
		return nil, faultOf(damage("fault.no-play"))
	}
	match, err := restoreTo(g.Rules, r, setUp+frame)
	for i := 0; err == nil && i < len(moves); i++ {
		err = match.Replay(record.Entry{Action: moves[i]})
	}
	if err != nil {
		return nil, err
	}
	return g.playedAs(match), nil
}

func (g *Game) playedAs(match *referee.Match) *Game {
	outcome := match.Outcome()
	return &Game{
		Entry: Entry{Format: Native, Number: g.Number}, Rules: g.Rules, Tags: g.Tags,
		Plies: match.Ply() - setUpPlies(match), Position: match.State().Position(), Result: outcome.Result, Reason: outcome.Reason,
		checker: g.checker, reading: reading{rules: g.reading.rules}, match: match,
	}
}
