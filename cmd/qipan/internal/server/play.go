package server

import (
	"context"
	"errors"
	"strings"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server/matches"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/games/sitting"
	"github.com/qipan-go/qipan/games/tree"
	"github.com/qipan-go/qipan/internal/pasted"
)

type actionRequest struct {
	Action string `json:"action" maxLength:"4096" doc:"In any of the game's notations. In a set-up also random, a layout's rows, or a list of placements."`
	Ply    int    `json:"ply" minimum:"0" doc:"That of the view on which the player decided."`
	Events *int   `json:"events,omitempty" minimum:"0" doc:"That of the same view. It may be left out until the first take-back."`
}

func (s *Server) act(ctx context.Context, in *struct {
	AtMatch
	Body actionRequest
}) (*reply[matches.State], error) {
	state, err := s.matches.Act(ctx, in.caller(), pasted.Move(in.Body.Action), in.Body.Ply, in.Body.Events)
	return answer(s.stated(in.Asked, state), err)
}

type offerRequest struct {
	Type   string `json:"type" enum:"draw,takeback,accept,decline"`
	Events int    `json:"events" minimum:"0" doc:"That of the view on which the player decided."`
}

func (s *Server) offer(ctx context.Context, in *struct {
	AtMatch
	Body offerRequest
}) (*reply[matches.State], error) {
	state, err := s.matches.Offer(ctx, in.caller(), in.Body.Type, in.Body.Events)
	return answer(s.stated(in.Asked, state), err)
}

func (s *Server) resign(ctx context.Context, in *AtMatch) (*reply[matches.State], error) {
	state, err := s.matches.Resign(ctx, in.caller())
	return answer(s.stated(in.Asked, state), err)
}

type hint struct {
	Action string `json:"action"`
	Move   string `json:"move,omitempty" doc:"The action as its readers write it, if a language was asked for."`
}

func (s *Server) hint(ctx context.Context, in *AtMatch) (*reply[hint], error) {
	action, err := s.matches.Hint(ctx, in.caller())
	if err != nil || in.Language == "" {
		return answer(hint{Action: action}, err)
	}
	move, err := s.matches.Write(ctx, in.caller(), action, in.Language)
	return answer(hint{action, move}, err)
}

type layoutRequest struct {
	Layout string `json:"layout,omitempty" maxLength:"4096" doc:"A layout's rows, or a list of placements. With neither field, a random layout."`
	File   []byte `json:"file,omitempty" doc:"A .jql file, or a text file of rows."`
}

func (s *Server) layout(ctx context.Context, in *struct {
	AtMatch
	Body *layoutRequest
}) (*reply[matches.Layout], error) {
	rules, err := s.matches.Rules(ctx, in.caller())
	if err != nil {
		return nil, err
	}
	text, err := in.Body.text(rules.Game.Info())
	if err != nil {
		return nil, err
	}
	return answer(s.matches.Layout(ctx, in.caller(), text))
}

func (r *layoutRequest) text(info *core.Info) (string, error) {
	switch {
	case r == nil:
		return "", nil
	case r.File != nil && r.Layout != "":
		return "", invalid("bad-request", "layout-or-file")
	case r.File == nil:
		// Rows may have been typed on lines of their own. What is not rows is the referee's to judge.
		if rows, err := sitting.ReadLayout(info, []byte(r.Layout)); err == nil && !strings.Contains(r.Layout, "@") {
			return rows, nil
		}
		return r.Layout, nil
	}
	rows, err := sitting.ReadLayout(info, r.File)
	if damage, ok := errors.AsType[*tree.Damage](err); ok {
		return "", invalid("bad-layout", "bad-layout", "cause", damage.Message)
	} else if err != nil {
		return "", invalid("bad-layout", "bad-layout", "cause", causeOf(err))
	}
	return rows, nil
}
