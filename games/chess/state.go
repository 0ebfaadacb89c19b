package chess

import (
	"fmt"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/engine"
)

// A state is the engine's, but for what it reads as a move and how it tells the special ones.
type state struct{ *engine.State }

func wrap(s core.State, err error) (core.State, error) {
	if err != nil {
		return nil, err
	}
	return state{s.(*engine.State)}, nil
}

func (s state) Clone() core.State { return state{s.State.Clone().(*engine.State)} }

// Parse leaves to SAN what the engine would misread: "e4+" is no flip, and "B1d3" no move from b1.
func (s state) Parse(seat core.Seat, text string) (core.Action, error) {
	lower := strings.ToLower(text)
	coordinates := len(text) >= len("e2e4") && square(lower[:2]) != core.NoPoint && !strings.ContainsAny(text, "+#!?")
	if isBishop := strings.HasPrefix(text, "B") && text != strings.ToUpper(text); s.Turn() != 0 && (!coordinates || isBishop) {
		return 0, refuse(core.Malformed, "malformed", "text", fmt.Sprintf("%.40q", text))
	}
	return s.State.Parse(seat, text)
}

func (s state) Play(seat core.Seat, a core.Action) (core.Report, error) {
	from, to := engine.Ends(a)
	mover, passed := s.At(from), rights(s.Extra()).passed()
	report, err := s.State.Play(seat, a)
	if err == nil && mover.Kind == pawn && to == passed {
		return enPassantReport{report, opponent(mover.Side)}, nil
	}
	return report, err
}

// An enPassantReport adds the pawn that fell, which did not stand on the move's target.
type enPassantReport struct {
	core.Report
	loser core.Side
}

func (r enPassantReport) SeenBy(viewer core.Seat) core.Event {
	event := r.Report.SeenBy(viewer)
	side := [...]string{white: "white", black: "black"}[r.loser]
	event.Target = &core.Piece{Point: nameOf(beside(square(event.From), square(event.To))), Side: side, Kind: "pawn"}
	event.Fight, event.Message = core.DefenderFalls.String(), nil
	return event
}
