package server

import (
	"context"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server/shelf"
	"github.com/qipan-go/qipan/core/bot"
	"github.com/qipan-go/qipan/games/records"
)

type recordAnalysisRequest struct {
	RecordLine
	AnalysisWanted
}

func (s *Server) analyseRecord(ctx context.Context, in *struct{ Body recordAnalysisRequest }) (*reply[analysed], error) {
	return answer(labouring(ctx, s, func() (analysed, error) {
		game, _, err := s.line(in.Body.RecordLine)
		if err != nil {
			return analysed{}, err
		}
		line, err := game.Record()
		if err != nil {
			return analysed{}, recordFailure(err)
		}
		return s.analysePlies(ctx, s.rulesOf(game), line, in.Body.AnalysisWanted)
	}))
}

// rulesOf takes the rules that a record holds for a stranger's, whatever their name, unless they are the catalogue's own.
func (s *Server) rulesOf(game *records.Game) shelf.Opened {
	own, err := s.shelf.Open(shelf.Rules{Ruleset: game.Rules.Info().Name})
	if err == nil && sourceOf(own.Game).Rules == sourceOf(game.Rules).Rules {
		return own
	}
	return shelf.Opened{Game: game.Rules, Changed: true}
}

// analystsFor names the bots and the engines that can analyse a game.
func (s *Server) analystsFor(game *records.Game) []string {
	switch {
	case game.Position == "":
		return []string{}
	case s.rulesOf(game).Changed:
		return bot.Names()
	}
	return append(bot.Names(), s.enginesFor(game.Rules.Info())...)
}
