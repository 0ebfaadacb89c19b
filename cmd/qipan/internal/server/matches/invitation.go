package matches

import (
	"context"
	"slices"

	"github.com/qipan-go/qipan/core"
)

// Invited returns the seat that an invitation is for, and whether it has gone to a client without this retry key.
func (m *Manager) Invited(ctx context.Context, id, invite, retryKey string) (seat core.Seat, taken bool, err error) {
	err = m.look(ctx, Caller{Match: id}, func(r *replica, _ core.Seat) error {
		given := digestOf(invite)
		if seat = core.Seat(1 + slices.IndexFunc(r.head.Places, func(p place) bool { return p.Invite.matches(given) })); seat == core.Spectator {
			return ErrInvite
		}
		sitter := r.players[seat]
		taken = sitter.joins > 0 && (retryKey == "" || !sitter.Retry.matches(digestOf(invite+retryKey)))
		return nil
	})
	return seat, taken, err
}
