package matches

import (
	"context"
	"errors"
	"slices"

	"github.com/qipan-go/qipan/cmd/qipan/internal/store"
	"github.com/qipan-go/qipan/core"
)

// cancellable reports a match in which nobody has a game to lose: one that has not begun, or one of bots alone.
func (r *replica) cancellable() bool {
	return !r.started() || r.status() == store.Playing && !slices.ContainsFunc(r.seats(), func(seat core.Seat) bool { return r.bot(seat) == "" })
}

// Cancel deletes such a match. The caller's token is the key that its creator was given, or a seat's.
func (m *Manager) Cancel(ctx context.Context, who Caller) error {
	t := m.hold(who.Match)
	defer m.release(t)
	return t.run(ctx, step{decide: func(r *replica) (change, error) {
		if !r.head.Cancel.matches(digestOf(who.Token)) {
			if seat, err := r.viewer(who.Token); err != nil {
				return change{}, err
			} else if seat == core.Spectator {
				return change{}, ErrSeatsOnly
			}
		}
		if !r.cancellable() {
			return change{}, ErrBegun
		}
		return change{deletes: true}, nil
	}})
}

func (t *table) remove(ctx context.Context) error {
	r := t.copy
	err := t.manager.ask(ctx, func(ctx context.Context) error { return t.manager.Store.Delete(ctx, t.id, r.revision) })
	if t.copy = nil; errors.Is(err, store.ErrConflict) {
		return errBehind
	} else if err != nil {
		return stored(err)
	}
	t.manager.Log.Info("match cancelled", "match", t.id)
	t.dismissEngines(r)
	t.manager.gone(t.id)
	return nil
}

func (m *Manager) expireUnjoined(ctx context.Context) error {
	if m.KeepUnjoined <= 0 {
		return nil
	}
	deleted, err := m.Store.ExpireUnjoined(ctx, m.Now().Add(-m.KeepUnjoined))
	if deleted > 0 {
		m.Log.Info("unjoined matches deleted", "count", deleted)
	}
	return err
}
