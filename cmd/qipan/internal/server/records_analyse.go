package server

import (
	"context"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server/rulecache"
	"github.com/qipan-go/qipan/core/bot"
	"github.com/qipan-go/qipan/games/records"
)

type recordAnalysisRequest struct {
	RecordLine
	AnalysisWanted
}

func (s *Server) analyseRecord(ctx context.Context, in *struct{ Body recordAnalysisRequest }) (*reply[analysed], error) {
	game, _, err := s.line(ctx, in.Body.RecordLine)
	if err != nil {
		return nil, err
	}
	line, err := game.Record()
	if err != nil {
		return nil, recordFailure(err)
	}
	return answer(s.analysePlies(ctx, s.rulesOf(ctx, game), line, in.Body.AnalysisWanted))
}

// rulesOf takes the rules that a record holds for a stranger's, whatever their name, unless they are the catalogue's own.
func (s *Server) rulesOf(ctx context.Context, game *records.Game) rulecache.Opened {
	own, err := s.rulecache.Open(ctx, rulecache.Rules{Ruleset: game.Rules.Info().Name})
	if err == nil && sourceOf(own.Game).Rules == sourceOf(game.Rules).Rules {
		return own
	}
	return rulecache.Opened{Game: game.Rules, Changed: true}
}

// analystsFor names the bots and the engines that can analyse a game.
func (s *Server) analystsFor(ctx context.Context, game *records.Game) []string {
	switch {
	case game.Position == "":
		return []string{}
	case s.rulesOf(ctx, game).Changed:
		return bot.Names()
	}
	return append(bot.Names(), s.enginesFor(game.Rules.Info())...)
}
