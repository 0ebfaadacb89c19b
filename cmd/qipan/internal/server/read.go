package server

import (
	"context"
	"mime"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server/matches"
	"github.com/qipan-go/qipan/core"
)

// Since is embedded in a request that may have seen some of the events.
type Since struct {
	Since int `query:"since" minimum:"0" doc:"How many events to leave out."`
}

func (s *Server) state(ctx context.Context, in *struct {
	AtMatch
	Since
}) (*reply[matches.State], error) {
	state, err := s.matches.State(ctx, in.caller(), in.Since.Since)
	return answer(s.stated(in.Asked, state), err)
}

func (s *Server) viewAt(ctx context.Context, in *struct {
	AtMatch
	Ply  int  `path:"ply" minimum:"0"`
	Open bool `query:"open" doc:"Show every piece, once the match is over."`
}) (*reply[core.View], error) {
	return answer(s.matches.ViewAt(ctx, in.caller(), in.Ply, in.Open))
}

type resolvedRules struct {
	Source string `json:"source" doc:"TOML; empty for a game that is a plugin."`
}

func (s *Server) rules(ctx context.Context, in *AtMatch) (*reply[resolvedRules], error) {
	rules, err := s.matches.Rules(ctx, in.caller())
	return answer(resolvedRules{sourceOf(rules.Game).Rules}, err)
}

type download struct {
	Type        string `header:"Content-Type"`
	Disposition string `header:"Content-Disposition"`
	Body        []byte
}

func (s *Server) record(ctx context.Context, in *AtMatch) (*download, error) {
	record, err := s.matches.Record(ctx, in.caller())
	if err != nil {
		return nil, err
	}
	body, err := record.Encode()
	// A posted ruleset's name is no name for a file.
	return &download{"application/json", mime.FormatMediaType("attachment", map[string]string{"filename": "qipan-" + in.ID + ".json"}), body}, err
}
