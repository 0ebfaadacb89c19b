package analysis

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/record"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/internal/pasted"
	"github.com/qipan-go/qipan/internal/refused"
)

// Line returns the record of a question's moves, for [Plies]. Play may go on past a draw that nobody claimed.
// An illegal move gives a [*referee.ReplayError].
func Line(game core.Game, q referee.Question) (*record.Record, error) {
	start, err := pasted.Read(game, core.Setup{Position: q.Position, Seed: core.SeedOf(q.Seed), Told: q.Told}, q.Moves...)
	if err != nil {
		return nil, err
	}
	q.Position, q.Moves = start.Position, start.Moves
	r, err := playLine(game, q)
	if refused.For(err, core.GameOver) {
		return playLine(game, q, referee.Unclaimed())
	}
	return r, err
}

func playLine(game core.Game, q referee.Question, options ...referee.Option) (*record.Record, error) {
	if options = append(options, referee.WithSeed(core.SeedOf(q.Seed)), referee.WithPosition(q.Position)); q.Told {
		options = append(options, referee.Told())
	}
	match, err := referee.New(game, options...)
	if err != nil {
		return nil, err
	}
	for i, move := range q.Moves {
		if err := playForAnyone(match, move); err != nil {
			return nil, &referee.ReplayError{Number: i + 1, Entry: record.Entry{Action: move}, Err: err}
		}
	}
	return match.Record(), nil
}

// playForAnyone allows for a set-up, in which several seats may act.
func playForAnyone(match *referee.Match, move string) error {
	turn := match.Turn()
	err := match.Replay(record.Entry{Action: move})
	for _, seat := range turn.List() {
		if seat != turn.First() && refused.For(err, core.NotYours) {
			err = match.Replay(record.Entry{Seat: seat, Action: move})
		}
	}
	return err
}

// standing reports, for each entry, whether it is an action that was not taken back.
func standing(game core.Game, r *record.Record) ([]bool, error) {
	whole, err := referee.Restore(game, r)
	if err != nil {
		return nil, err
	}
	var actions []int
	for i, event := range whole.Events(core.Spectator, 0) {
		if r.Entries[i].Type == "" {
			actions = append(actions, i)
		}
		actions = actions[:min(event.Ply, len(actions))]
	}
	stands := make([]bool, len(r.Entries))
	for _, i := range actions {
		stands[i] = true
	}
	return stands, nil
}

func startOf(game core.Game, r *record.Record) (*referee.Match, error) {
	head := *r
	head.Entries, head.Outcome = nil, core.Outcome{}
	return referee.Restore(game, &head)
}
