package server

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server/rulecache"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/rulesheet"
)

func (s *Server) sheetRoutes(api huma.API) {
	handle(s, api, route{id: "writeSheet", at: "POST /api/sheet", summary: "Tell rules in players' words", cost: costly, large: true}, s.sheet)
	handle(s, api, route{id: "getSheet", at: "GET /api/matches/{id}/sheet", summary: "Read a match's rule sheet", cost: costly, access: seatOrSpectator},
		s.matchSheet)
}

// A ruleSheet gives the type a name of its own in the API's description.
type ruleSheet rulesheet.Content

func (s *Server) sheet(ctx context.Context, in *struct {
	Asked
	Body rulecache.Rules
}) (*reply[ruleSheet], error) {
	opened, err := s.open(ctx, in.Body)
	if err != nil {
		return nil, err
	}
	return answer(s.sheetOf(ctx, opened.Game, opened.Parent, in.Language))
}

func (s *Server) matchSheet(ctx context.Context, in *AtMatch) (*reply[ruleSheet], error) {
	rules, err := s.matches.Rules(ctx, in.caller())
	if err != nil {
		return nil, err
	}
	// A match of the first release kept no parent. Mixins leave a ruleset its name, which then says what they changed.
	if name := rules.Game.Info().Name; rules.Parent == "" {
		if named, err := s.rulecache.Open(ctx, rulecache.Rules{Ruleset: name}); err == nil && sourceOf(named.Game).Rules == sourceOf(rules.Game).Rules {
			rules.Parent = named.Parent
		} else if err == nil && rules.House {
			rules.Parent = name
		}
	}
	return answer(s.sheetOf(ctx, rules.Game, rules.Parent, in.Language))
}

func (s *Server) sheetOf(ctx context.Context, game core.Game, parent, language string) (ruleSheet, error) {
	sheet, err := rulesheet.ForGame(s.rulecache.Catalog(ctx), game, parent, language)
	if err != nil {
		return ruleSheet{}, badRules(err)
	}
	return ruleSheet(sheet.Content()), nil
}
