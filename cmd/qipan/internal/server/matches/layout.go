package matches

import (
	"context"
	"errors"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/games/sitting"
)

// A Layout is a seat's set-up, checked and not played.
type Layout struct {
	Layout string       `json:"layout" doc:"The text to send as an action."`
	Pieces []core.Piece `json:"pieces" doc:"Where the seat's pieces would stand."`
}

// Layout checks a layout's rows or a list of placements. Empty text, or "random", draws a layout.
func (m *Manager) Layout(ctx context.Context, who Caller, text string) (layout Layout, err error) {
	err = m.look(ctx, who, func(r *replica, seat core.Seat) error {
		if seat == core.Spectator {
			return ErrSeatsOnly
		} else if r.frozen {
			return ErrFrozen
		}
		draft, err := sitting.NewDraft(r.match, seat, text, core.NewSeed().Rand())
		if err != nil {
			return setupFault(err)
		}
		view, err := r.match.View(seat)
		placed := slices.DeleteFunc(view.Pieces, func(p core.Piece) bool { return p.Side != view.Sides[seat-1] })
		layout = Layout{Layout: draft.Layout, Pieces: append(placed, draft.Pieces...)}
		return err
	})
	return layout, err
}

// play plays an action, or in a set-up a list of placements, whole or not at all.
func (r *replica) play(seat core.Seat, text string) error {
	_, err := sitting.Play(r.match, seat, text)
	return setupFault(err)
}

func setupFault(err error) error {
	if errors.Is(err, sitting.ErrNoSetup) {
		return ErrNoSetup
	}
	return err
}
