package matches

import (
	"context"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/catalog"
	"github.com/qipan-go/qipan/core/referee"
)

// Copy lets work read a copy of a match as the caller's seat, away from the table, where it delays no move.
// The copy holds every secret, so only what it gives that seat may leave the server.
func (m *Manager) Copy(ctx context.Context, who Caller, work func(*referee.Match, core.Seat) error) error {
	var match *referee.Match
	var seat core.Seat
	var frozen bool
	err := m.look(ctx, who, func(r *replica, viewer core.Seat) error {
		if !r.started() {
			return ErrWaiting
		}
		match, seat, frozen = r.match.Clone(), viewer, r.frozen
		return nil
	})
	if err != nil {
		return err
	}
	if game := match.Game(); frozen { // No limit bounds the work on it, so the context must.
		if match, err = referee.Restore(catalog.GameWithin(ctx, game), match.Record()); err != nil {
			return discreet(game, err)
		}
	}
	return discreet(match.Game(), work(match, seat))
}

// Legal returns the caller's actions in a notation. There are none until every seat is taken.
func (m *Manager) Legal(ctx context.Context, who Caller, notation func(*core.Info) (string, error)) (legal []string, ply int, err error) {
	err = m.look(ctx, who, func(r *replica, seat core.Seat) error {
		name, err := notation(r.game.Info())
		if legal, ply = []string{}, r.match.Ply(); err == nil && r.started() {
			legal, err = r.match.Format(name, r.match.Legal(seat, nil)...)
		}
		return err
	})
	return legal, ply, err
}
