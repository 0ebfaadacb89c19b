package analysis

import (
	"context"
	"fmt"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/internal/quote"
)

// An engineAnalyst scores the played action by the position that it leads to, since not every engine can be held to one
// action. That search then serves for the next ply.
type engineAnalyst struct {
	entrant arena.Entrant
	// Where seats know different things, each has a session of its own. Otherwise all share the first.
	sessions [core.MaxSeats + 1]*arena.Session
}

func newEngineAnalyst(entrant arena.Entrant) (*engineAnalyst, error) {
	if entrant.OwnMovesOnly {
		return nil, arena.Unfit("%w", phrases.Errorf("%s cannot analyse: its protocol cannot tell it of moves that it did not choose", entrant.Name))
	}
	return &engineAnalyst{entrant: entrant}, nil
}

func (e *engineAnalyst) best(ctx context.Context, match *referee.Match, view core.View) (arena.Choice, error) {
	request, err := arena.NewRequest(match, view.Seat)
	if err != nil {
		return arena.Choice{}, err
	}
	request.View = view
	choice, err := e.session(match.Game().Info(), view.Seat).Choose(ctx, request)
	switch {
	case err != nil:
		return choice, fmt.Errorf("%s: %w", e.entrant.Name, err)
	case slices.Contains(view.Legal, choice.Action):
	case choice.Resign:
		choice.Action = ""
	default:
		return choice, fmt.Errorf("%s: %w", e.entrant.Name,
			arena.Faultf(arena.Illegal, "%s", phrases.Sprintf("%s is no legal action after %d plies", quote.Short(choice.Action), view.Ply)))
	}
	return choice, nil
}

func (e *engineAnalyst) session(info *core.Info, seat core.Seat) *arena.Session {
	if !info.Private {
		seat = core.Spectator
	}
	if e.sessions[seat] == nil {
		e.sessions[seat] = arena.NewSession(e.entrant, core.Seed{})
	}
	return e.sessions[seat]
}

func (e *engineAnalyst) played(ctx context.Context, match *referee.Match, view core.View, _ string, best *arena.Choice) (*int, error) {
	// Where there are secrets, the next position shows what the mover could not know.
	if info := match.Game().Info(); info.Hidden || info.Seats() != 2 || best.Score == nil {
		return nil, nil
	}
	next, err := match.View(match.Turn().First())
	if err != nil {
		return nil, err
	}
	next.Clocks = nil
	reply, err := e.best(ctx, match, next)
	switch {
	case err != nil || reply.Score == nil || next.Seat == view.Seat:
		return reply.Score, err
	case MateIn(reply.Score) < 0:
		return new(-*reply.Score - 1), nil // The played move is one more on the way to mate.
	}
	return new(-*reply.Score), nil
}

func (e *engineAnalyst) close() {
	for _, session := range e.sessions {
		if session != nil {
			session.Close()
		}
	}
}
