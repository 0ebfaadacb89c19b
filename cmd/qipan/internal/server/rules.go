package server

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"
	"sync"

	"github.com/danielgtaylor/huma/v2"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server/rulecache"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/core/ruleset"
	"github.com/qipan-go/qipan/internal/message"
)

func (s *Server) ruleRoutes(api huma.API) {
	list := sync.OnceValue(s.listGames)
	handle(s, api, route{id: "listGames", at: "GET /api/games", summary: "List the games and the bots", cost: cheap},
		func(context.Context, *struct{}) (*reply[catalogue], error) { return answer(list(), nil) })
	handle(s, api, route{id: "getGame", at: "GET /api/games/{name}", summary: "Describe a game and its mixins", cost: costly}, s.game)
	handle(s, api, route{id: "checkRules", at: "POST /api/check", summary: "Find the faults of a ruleset", cost: costly, large: true}, s.check)
	handle(s, api, route{id: "judge", at: "POST /api/judge", summary: "Judge moves without a match", cost: cheap, large: true, longest: longestJudgement}, s.judge)
	handle(s, api, route{
		id: "analyse", at: "POST /api/analyse", summary: "Find the best moves and the mistakes of a line", cost: costly, large: true, longest: 2 * longestAnalysis,
	}, s.analyse)
	handle(s, api, route{id: "decodeFile", at: "POST /api/decode", summary: "Read a text file in any usual encoding", cost: costly, large: true}, s.decode)
	handle(s, api, route{id: "drawQR", at: "POST /api/qr", summary: "Draw a link as a QR code", cost: costly}, s.qr)
}

// open returns the game that a client chose, or a failure that says what is wrong with the choice.
func (s *Server) open(ctx context.Context, rules rulecache.Rules) (rulecache.Opened, error) {
	opened, err := s.rulecache.Open(ctx, rules)
	if err != nil {
		return opened, badRules(err)
	}
	return opened, nil
}

func badRules(err error) *Failure {
	if errors.Is(err, rulecache.ErrChoice) {
		return invalid("bad-request", "no-choice")
	}
	diagnostics, ok := errors.AsType[ruleset.Diagnostics](err)
	if !ok {
		return invalid("bad-ruleset", "bad-ruleset", "cause", causeOf(err))
	}
	failure := invalid("bad-ruleset", "bad-ruleset", "cause", firstFault(diagnostics))
	failure.Diagnostics = diagnostics
	return failure
}

func firstFault(diagnostics ruleset.Diagnostics) core.Text {
	text, at := core.Text{}, slices.IndexFunc(diagnostics, func(d ruleset.Diagnostic) bool { return !d.Warning })
	for _, language := range message.Languages() {
		if at >= 0 {
			text[language], _, _ = strings.Cut(diagnostics[at].In(language), "\n")
		}
	}
	return text
}

type catalogue struct {
	Games []listing `json:"games"`
	Bots  []string  `json:"bots" doc:"Weakest first."`
}

type listing struct {
	Name    string    `json:"name"`
	Family  string    `json:"family,omitempty"`
	Title   core.Text `json:"title"`
	Summary core.Text `json:"summary,omitempty"`
	Seats   int       `json:"seats"`
	Engines []string  `json:"engines,omitempty" doc:"The operator's engines that play it."`
}

func (s *Server) listGames() catalogue {
	ctx := s.closing // The list is kept, so no client may stop it.
	list := catalogue{Bots: bot.Names()}
	for _, name := range s.rulecache.Catalog(ctx).Names() {
		opened, err := s.open(ctx, rulecache.Rules{Ruleset: name})
		if err != nil {
			s.config.Log.Warn("a game cannot be opened, and is not listed", "game", name, "error", err)
			continue
		}
		info := opened.Game.Info()
		list.Games = append(list.Games, listing{name, info.Family, info.Title, info.Summary, info.Seats(), s.enginesFor(info)})
	}
	return list
}

type gameDetails struct {
	Info    *core.Info `json:"info"`
	View    core.View  `json:"view" doc:"A spectator's view of the start."`
	Mixins  []mixin    `json:"mixins"`
	Source  string     `json:"source" doc:"The ruleset's TOML; empty for a plugin."`
	Starter string     `json:"starter" doc:"A short file that extends it."`
}

type mixin struct {
	Name    string    `json:"name"`
	Title   core.Text `json:"title,omitempty"`
	Summary core.Text `json:"summary,omitempty"`
	On      bool      `json:"on" doc:"The ruleset has it already."`
	Topic   string    `json:"topic" enum:"start,setup,turn,secrets,moves,combat,end,other" doc:"What it changes. A given position replaces the start."`
	Aliases []string  `json:"aliases,omitempty"`
}

type gameQuery struct {
	Name     string `path:"name" maxLength:"100"`
	Language string `query:"language" maxLength:"35" doc:"The language in which the starter names the mixins."`
}

func (s *Server) game(ctx context.Context, in *gameQuery) (*reply[gameDetails], error) {
	opened, err := s.rulecache.Open(ctx, rulecache.Rules{Ruleset: in.Name})
	if errors.Is(err, ruleset.ErrNotFound) {
		return nil, fail(http.StatusNotFound, "not-found", "no-game", "cause", causeOf(err))
	} else if err != nil {
		return nil, badRules(err)
	}
	details := gameDetails{Info: opened.Game.Info(), Mixins: []mixin{}, Source: sourceOf(opened.Game).Rules}
	if resolved, err := s.rulecache.Catalog(ctx).Resolve(in.Name); err == nil { // A plugin has no ruleset.
		mixins, topics := s.rulecache.Catalog(ctx).Loader.Mixins(), s.rulecache.Topics(in.Name, resolved)
		for _, m := range mixins {
			if resolved.Suits(m) {
				details.Mixins = append(details.Mixins, mixin{m.Name, m.Title, m.Summary, resolved.Has(m.Name), topics[m.Name], m.Aliases})
			}
		}
		language, _ := message.Match(in.Language)
		details.Starter = resolved.Starter(ruleset.Start{File: rulecache.PostedName, Extends: in.Name, Mixins: mixins, Language: language})
	}
	details.View, err = preview(opened.Game)
	return answer(details, err)
}

func sourceOf(game core.Game) core.Source {
	if sourced, ok := game.(core.Sourced); ok {
		return sourced.Source()
	}
	return core.Source{}
}

func preview(game core.Game) (core.View, error) {
	start, err := referee.Judge(game, referee.Question{Seat: "spectator"})
	return start.View, err
}
