package matches

import (
	"context"
	"errors"

	"github.com/qipan-go/qipan/cmd/qipan/internal/store"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/record"
	"github.com/qipan-go/qipan/internal/pace"
	"github.com/qipan-go/qipan/internal/refused"
)

// The first release had no limits on work. A match of its time that is past them is read again by a game that is
// spared them, and is then frozen: its clocks and bots stand still, and its players can only resign.

// ErrFrozen denies whatever would play on by the rules of a frozen match.
const ErrFrozen Denial = "frozen"

var (
	// errPastLimits asks for the copy to be made again, frozen.
	errPastLimits = errors.New("the stored match is past a limit on work")
	// errUnread leaves a sound copy, which has yet to catch up.
	errUnread = errors.New("the stored match has been read only in part")
)

// mayFreeze reports a match of the first release that is still held to the limits.
func (r *replica) mayFreeze() bool { return !r.frozen && r.head.Record.Rulings <= core.FirstRulings }

// enter replays an entry. A ruling that ran out of steps is no error, but it may not be the one that was given.
func (r *replica) enter(entry record.Entry) error {
	most := r.match.Work() + core.PlyWork
	if r.game.Info().Repetition.Exchanges {
		most += 50 * core.PlyWork
	}
	err := r.match.Replay(entry)
	if r.mayFreeze() && (refused.For(err, core.TooCostly) || r.head.House && r.match.Work() > most) {
		return errPastLimits
	}
	return err
}

// giveWay lets others work while a match is read back that no limit has kept short. If the caller cannot wait,
// the table's worker reads the rest.
func (t *table) giveWay(ctx context.Context) error {
	r := t.copy
	if !r.frozen && (!r.mayFreeze() || r.match.Work() < MaxWork) {
		return nil
	}
	r.match.Events(core.Spectator, r.events-1) // Writing the moves in their notations is a second replay, which must keep up.
	if pace.Check(ctx) != nil {
		t.manager.tend(t.id)
		return errUnread
	}
	return nil
}

// rest returns the change after which a frozen match is never due again.
func (r *replica) rest() change { return change{rests: r.status() == store.Playing} }
