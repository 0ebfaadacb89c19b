package server

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server/matches"
	"github.com/qipan-go/qipan/core"
)

// seatRoutes serve the players before a match and after it.
func (s *Server) seatRoutes(api huma.API) {
	const match = " /api/matches/{id}"
	handle(s, api, route{id: "readInvitation", at: "POST" + match + "/invitation", summary: "Say which seat an invitation is for, without using it", cost: cheap},
		s.invitation)
	handle(s, api, route{id: "reveal", at: "GET" + match + "/revealed", summary: "Read a finished match with nothing hidden", cost: cheap, access: seatOrSpectator},
		s.revealed)
	handle(s, api, route{id: "getRematch", at: "GET" + match + "/rematch", summary: "Say whether a rematch is on offer", cost: cheap, access: seatOrSpectator},
		s.rematch)
	handle(s, api, route{id: "offerRematch", at: "POST" + match + "/rematch", summary: "Offer a rematch to the same players", cost: costly, access: seatOnly},
		s.offerRematch)
}

type invitationRequest struct {
	Invite   string `json:"invite" maxLength:"64"`
	RetryKey string `json:"retryKey,omitempty" maxLength:"64"`
}

type invitedSeat struct {
	Seat  core.Seat `json:"seat"`
	Taken bool      `json:"taken" doc:"Somebody without this retry key has used the invitation."`
}

func (s *Server) invitation(ctx context.Context, in *struct {
	AtMatch
	Body invitationRequest
}) (*reply[invitedSeat], error) {
	seat, taken, err := s.matches.Invited(ctx, in.caller().Match, in.Body.Invite, in.Body.RetryKey)
	return answer(invitedSeat{seat, taken}, err)
}

func (s *Server) revealed(ctx context.Context, in *AtMatch) (*reply[matches.State], error) {
	state, err := s.matches.Revealed(ctx, in.caller())
	return answer(s.stated(in.Asked, state), err)
}

type rematch struct {
	ID      string           `json:"id,omitempty" doc:"Absent until somebody has offered it. A player joins it with their token as the invitation."`
	Players []matches.Player `json:"players,omitempty"`
}

func (s *Server) rematch(ctx context.Context, in *AtMatch) (*reply[rematch], error) {
	next, _, err := s.matches.Rematch(ctx, in.caller())
	return answer(rematch{next.ID, next.Players}, err)
}

func (s *Server) offerRematch(ctx context.Context, in *AtMatch) (*reply[rematch], error) {
	plan, err := s.matches.RematchPlan(ctx, in.caller())
	if err != nil {
		return nil, err
	}
	next, offered, err := s.matches.Rematch(ctx, in.caller())
	if err == nil && !offered {
		_, _, failed := s.matches.Create(ctx, plan) // Another player may have been quicker.
		if next, offered, err = s.matches.Rematch(ctx, in.caller()); err == nil && !offered {
			err = failed
		}
	}
	return answer(rematch{next.ID, next.Players}, err)
}
