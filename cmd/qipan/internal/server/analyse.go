package server

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server/rulecache"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/analysis"
	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/core/bot"
	"github.com/qipan-go/qipan/core/record"
	"github.com/qipan-go/qipan/core/referee"
)

const (
	// A request begins no further ply after analysisShare, and is broken off after longestAnalysis.
	analysisShare, longestAnalysis = 2 * time.Second, 10 * time.Second
	mostPliesAnalysed              = 50
)

type analyseRequest struct {
	rulecache.Rules
	Position string   `json:"position,omitempty" maxLength:"8192" doc:"The game's own start by default."`
	Seed     uint64   `json:"seed,omitempty"`
	Told     bool     `json:"told,omitempty"`
	Moves    []string `json:"moves,omitempty" maxItems:"2000"`
	AnalysisWanted
}

// AnalysisWanted is embedded in a request for an analysis.
type AnalysisWanted struct {
	Analyst string `json:"analyst,omitempty" maxLength:"100" doc:"A bot's or an engine's name; normal by default."`
	From    int    `json:"from,omitempty" minimum:"1" doc:"The first ply that is wanted. One past the last move is the position after it."`
	Count   int    `json:"count,omitempty" minimum:"1" maximum:"50" doc:"The most plies that are wanted."`
}

type analysed struct {
	Plies []analysis.Ply `json:"plies"`
	Next  int            `json:"next,omitempty" doc:"The ply to ask for next; absent when all is done."`
}

func (s *Server) analyse(ctx context.Context, in *struct{ Body analyseRequest }) (*reply[analysed], error) {
	request := in.Body
	opened, err := s.open(ctx, request.Rules)
	if err != nil {
		return nil, err
	}
	line, err := s.lineOf(ctx, opened.Game, request)
	if err != nil {
		return nil, err
	}
	return answer(s.analysePlies(ctx, opened, line, request.AnalysisWanted))
}

func (s *Server) analyst(name string, opened rulecache.Opened, position string) (analysis.Options, error) {
	if slices.Contains(bot.Names(), name) {
		return analysis.Options{Bot: name}, nil
	}
	engine, known, err := s.engineFor(name, opened, position)
	if !known {
		err = invalid("bad-request", "no-analyst", "name", clip(name, 40), "bots", strings.Join(s.playerNames(), ", "))
	}
	return analysis.Options{Engine: &engine}, err
}

func (s *Server) lineOf(ctx context.Context, game core.Game, request analyseRequest) (*record.Record, error) {
	line, err := analysis.Line(game, referee.Question{Position: request.Position, Seed: request.Seed, Told: request.Told, Moves: request.Moves})
	if stopped, ok := errors.AsType[*referee.ReplayError](err); ok {
		failure := s.failure(ctx, stopped.Err)
		failure.Message = messages.Text("bad-move", "number", stopped.Number, "move", clip(stopped.Entry.Action, 40), "cause", failure.Message)
		return nil, failure
	}
	return line, err
}

func (s *Server) analysePlies(ctx context.Context, opened rulecache.Opened, line *record.Record, request AnalysisWanted) (done analysed, err error) {
	options, err := s.analyst(cmp.Or(request.Analyst, "normal"), opened, line.Position)
	if err != nil {
		return done, err
	}
	if options.From, options.Final = request.From, true; options.Engine == nil {
		return s.judgePlies(ctx, opened.Game, line, request, options)
	}
	err = s.matches.WithEngine(ctx, longestQueue, func() error {
		done, err = s.judgePlies(ctx, opened.Game, line, request, options)
		return err
	})
	return done, err
}

func (s *Server) judgePlies(ctx context.Context, game core.Game, line *record.Record, request AnalysisWanted, options analysis.Options) (analysed, error) {
	done := analysed{Plies: []analysis.Ply{}}
	ctx, cancel := context.WithTimeout(ctx, longestAnalysis)
	defer cancel()
	began := time.Now()
	for ply, err := range analysis.Plies(ctx, game, line, options) {
		switch {
		case err == nil:
		case errors.Is(ctx.Err(), context.DeadlineExceeded) && len(done.Plies) > 0:
			return done, nil
		case errors.Is(ctx.Err(), context.DeadlineExceeded):
			return done, invalid("bad-request", "slow-analysis", "seconds", longestAnalysis.Seconds())
		case errors.Is(err, arena.ErrUnfit): // Its text may name the operator's files.
			s.config.Log.Warn("an engine cannot analyse", "engine", request.Analyst, "error", err)
			return done, invalid("bad-request", "unfit-engine", "name", request.Analyst)
		default:
			return done, err
		}
		done.Plies, done.Next = append(done.Plies, ply), ply.Ply+1
		enough := len(done.Plies) >= cmp.Or(request.Count, mostPliesAnalysed) || time.Since(began) >= analysisShare
		if enough && ply.Played != "" {
			return done, nil
		}
	}
	done.Next = 0
	return done, nil
}
