package server

import (
	"context"
	"strings"
	"time"

	"github.com/BurntSushi/toml"
	"github.com/danielgtaylor/huma/v2"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server/menus"
	"github.com/qipan-go/qipan/cmd/qipan/internal/server/rulecache"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/core/rulesheet"
)

const (
	// A request for a balance plays for longestBalance, or until each ruleset has had balanceGames.
	longestBalance, balanceGames = 3 * time.Second, 200
	// balancePlies stops a game between bots that neither can end.
	balancePlies = 1000
	balanceBot   = "greedy"
)

// workshopRoutes serve whoever builds a ruleset without writing it.
func (s *Server) workshopRoutes(api huma.API) {
	handle(s, api, route{id: "getMenus", at: "GET /api/menus", summary: "List what a sentence can say", cost: cheap}, s.menus)
	handle(s, api, route{id: "outline", at: "POST /api/outline", summary: "Check a ruleset, and say what it holds", cost: costly, large: true}, s.outline)
	handle(s, api, route{id: "balance", at: "POST /api/balance", summary: "Have bots play rules and their parent", cost: costly, large: true}, s.balance)
}

type menuList struct {
	Parts map[string][]menus.MenuKey `json:"parts" doc:"The keys of a Rule, and of each part that can stand in one."`
}

func (s *Server) menus(_ context.Context, in *struct{ Asked }) (*reply[menuList], error) {
	return answer(menuList{menus.Parts(in.Language)}, nil)
}

type outline struct {
	Check checked                     `json:"check"`
	Sheet *ruleSheet                  `json:"sheet,omitempty" doc:"Absent, like names and file, if the rules do not compile."`
	Names map[string][]rulesheet.Name `json:"names,omitempty" doc:"The ruleset's own, by piece, side, place, move and counter; under rule, each sentence in words."`
	File  map[string]any              `json:"file,omitempty" doc:"The posted text as data, if it is plain TOML."`
	Page  string                      `json:"page" doc:"The address at which other devices reach the web board."`
}

func (s *Server) outline(ctx context.Context, in *struct {
	Asked
	Body rulecache.Rules
}) (*reply[outline], error) {
	check, err := s.check(ctx, &checkRequest{in.Asked, in.Body})
	if err != nil {
		return nil, err
	}
	made := outline{Check: check.Body}
	made.Page, _, _ = strings.Cut(s.link(in.host, ""), "#")
	opened, err := s.rulecache.Open(ctx, in.Body) // A failing test leaves the rules sound.
	if err != nil {
		return answer(made, nil)
	}
	// The loader has held the text to its limits. It also mends marks that TOML refuses, and then there is no file.
	_, _ = toml.Decode(in.Body.Source, &made.File)
	sheet, err := rulesheet.ForGame(s.rulecache.Catalog(ctx), opened.Game, opened.Parent, in.Language)
	if err != nil {
		return nil, badRules(err)
	}
	made.Sheet, made.Names = new(ruleSheet(sheet.Content())), sheet.Names()
	return answer(made, nil)
}

type balanceRequest struct {
	rulecache.Rules
	Seed uint64 `json:"seed,omitempty" doc:"Ask again with another for more games."`
}

type balances struct {
	Rules  *arena.Balance `json:"rules"`
	Parent *arena.Balance `json:"parent,omitempty" doc:"The same for the ruleset that these rules change."`
}

func (s *Server) balance(ctx context.Context, in *struct{ Body balanceRequest }) (*reply[balances], error) {
	opened, err := s.open(ctx, in.Body.Rules)
	if err != nil {
		return nil, err
	}
	games := []core.Game{opened.Game}
	if parent, err := s.rulecache.Open(ctx, rulecache.Rules{Ruleset: opened.Parent}); err == nil {
		games = append(games, parent.Game)
	}
	ctx, cancel := context.WithTimeout(ctx, longestBalance)
	defer cancel()
	simulation := arena.Simulation{Games: balanceGames, Seed: core.SeedOf(in.Body.Seed), Players: []string{balanceBot}, MaxPlies: balancePlies, Threads: 1}
	played, err := simulation.Run(ctx, games...)
	if err != nil {
		return nil, err
	}
	found := balances{Rules: played[0]}
	if len(played) > 1 {
		found.Parent = played[1]
	}
	return answer(found, nil)
}
