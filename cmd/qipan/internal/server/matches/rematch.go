package matches

import (
	"context"
	"crypto/sha256"
	"encoding/base32"
	"errors"
	"strings"

	"github.com/qipan-go/qipan/cmd/qipan/internal/store"
	"github.com/qipan-go/qipan/core"
)

// rematchOf names the match that follows one. Since that can be worked out, nothing needs to remember it.
func rematchOf(id string) string {
	sum := sha256.Sum256([]byte("rematch " + id))
	return strings.ToLower(base32.StdEncoding.EncodeToString(sum[:])[:26])
}

// Rematch returns the state of the match that follows a finished one, or false if nobody has asked for it.
func (m *Manager) Rematch(ctx context.Context, who Caller) (next State, offered bool, err error) {
	if _, err := m.Rules(ctx, who); err != nil {
		return next, false, err
	}
	next, err = m.State(ctx, Caller{Match: rematchOf(who.Match)}, MaxEvents)
	if errors.Is(err, ErrNoMatch) {
		return next, false, nil
	}
	return next, err == nil, err
}

// RematchPlan plans a finished match again, with the same rules, clock, start and seats.
// Each player's token is their invitation to it, so only they can sit down.
func (m *Manager) RematchPlan(ctx context.Context, who Caller) (plan Plan, err error) {
	err = m.look(ctx, who, func(r *replica, seat core.Seat) error {
		switch {
		case seat == core.Spectator:
			return ErrSeatsOnly
		case r.status() != store.Over || !r.started():
			return ErrUnfinished
		case r.frozen:
			return ErrFrozen
		}
		plan = Plan{Game: r.game, House: r.head.House, Parent: r.head.Parent, Position: r.head.Record.Position, Clock: r.head.Record.Clock, id: rematchOf(r.id)}
		for _, seat := range r.seats() {
			plan.Bots, plan.invites = append(plan.Bots, r.bot(seat)), append(plan.invites, r.players[seat].Token)
		}
		return nil
	})
	return plan, err
}

// ErrUnfinished denies a rematch of a match that goes on.
const ErrUnfinished Denial = "unfinished"
