package server

import (
	"context"
	"errors"
	"time"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server/matches"
	"github.com/qipan-go/qipan/cmd/qipan/internal/server/rulecache"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/core/ruleset"
	"github.com/qipan-go/qipan/internal/message"
)

// longestCheck bounds the playing of a posted ruleset's examples, and longestJudgement that of some moves.
const longestCheck, longestJudgement = 5 * time.Second, 5 * time.Second

type checked struct {
	OK          bool                `json:"ok"`
	Diagnostics ruleset.Diagnostics `json:"diagnostics"`
	Info        *core.Info          `json:"info,omitempty"`
	View        *core.View          `json:"view,omitempty" doc:"A spectator's view of the start."`
}

type checkRequest struct {
	Asked
	Body rulecache.Rules
}

func (s *Server) check(ctx context.Context, in *checkRequest) (*reply[checked], error) {
	opened, err := s.open(ctx, in.Body)
	if failure, ok := errors.AsType[*Failure](err); ok && failure.Diagnostics != nil {
		return answer(checked{Diagnostics: failure.Diagnostics.Translate(in.Language)}, nil)
	} else if err != nil {
		return nil, err
	}
	found := opened.Warnings
	if in.Body.Source != "" {
		ctx, cancel := context.WithTimeout(ctx, longestCheck)
		defer cancel()
		if found, err = s.rulecache.Test(ctx, in.Body); ctx.Err() != nil {
			return nil, invalid("bad-ruleset", "slow-tests", "seconds", longestCheck.Seconds())
		} else if err != nil || found.Failed() {
			return answer(checked{Diagnostics: found.Translate(in.Language)}, err)
		}
	}
	view, err := preview(opened.Game)
	return answer(checked{true, append(ruleset.Diagnostics{}, found.Translate(in.Language)...), opened.Game.Info(), &view}, err)
}

type judgeRequest struct {
	rulecache.Rules
	referee.Question
}

type judgement struct {
	referee.Answer
	View core.View `json:"view"`
}

func (s *Server) judge(ctx context.Context, in *struct{ Body judgeRequest }) (*reply[judgement], error) {
	question := in.Body.Question
	if len(question.Moves) > matches.MaxEvents {
		return nil, invalid("bad-request", "many-moves", "limit", matches.MaxEvents)
	}
	question.Language, _ = message.Match(clip(question.Language, 35))
	opened, err := s.open(ctx, in.Body.Rules)
	if err != nil {
		return nil, err
	}
	verdict, err := referee.Judge(opened.Game, question)
	if errors.Is(err, referee.ErrNoSeat) {
		err = invalid("bad-request", "bad-request", "cause", causeOf(err))
	}
	return answer(judgement{verdict, verdict.View}, err)
}
