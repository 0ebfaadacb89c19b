package matches

import (
	"context"

	"github.com/qipan-go/qipan/cmd/qipan/internal/store"
	"github.com/qipan-go/qipan/core"
)

// Revealed returns a finished match with nothing hidden in its view or its events.
func (m *Manager) Revealed(ctx context.Context, who Caller) (state State, err error) {
	err = m.look(ctx, who, func(r *replica, seat core.Seat) (err error) {
		if r.status() != store.Over || !r.started() {
			return ErrNotOver
		}
		state, err = r.state(core.Referee, 0)
		state.Seat, state.View.Seat = seat, seat
		return err
	})
	return state, err
}
