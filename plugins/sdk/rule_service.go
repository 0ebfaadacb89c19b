package sdk

import (
	"context"
	"math"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/plugins/internal/serve"
	"github.com/qipan-go/qipan/plugins/internal/wire"
	pb "github.com/qipan-go/qipan/plugins/proto/qipan/plugin/v1"
)

type ruleService struct {
	pb.UnimplementedRuleServiceServer
	rule   Rule
	opened serve.Recent[Hooks]
}

func (r Rule) register(version string) func(grpc.ServiceRegistrar) {
	return func(server grpc.ServiceRegistrar) {
		role := &pb.DescribeResponse_Rule{Rule: &pb.RuleRole{Summary: wire.FromText(r.Summary), Example: r.Example}}
		serve.Describe(server, &pb.DescribeResponse{Name: r.Name, Version: version, Role: role})
		pb.RegisterRuleServiceServer(server, &ruleService{rule: r})
	}
}

func (s *ruleService) Open(_ context.Context, request *pb.OpenRequest) (*pb.OpenResponse, error) {
	hooks, problem := s.rule.Open(wire.Info(request.GetInfo()), Settings(request.GetSettings()))
	if problem != nil {
		return &pb.OpenResponse{Problem: problem.Error()}, nil
	}
	s.opened.Put(request.GetRuleset(), hooks)
	return &pb.OpenResponse{
		Vetoes: hooks.Veto != nil, Fights: hooks.Fight != nil, Ends: hooks.End != nil, Watches: hooks.Played != nil,
		State: wire.Each(hooks.State, func(s State) *pb.Declaration {
			return &pb.Declaration{Name: s.Name, Title: wire.FromText(s.Title), PerSide: s.PerSide, Max: int32(min(s.Max, math.MaxInt32)), SeenBy: s.SeenBy}
		}),
	}, nil
}

func (s *ruleService) hooks(ruleset string) (Hooks, error) {
	hooks, ok := s.opened.Get(ruleset)
	if !ok {
		return hooks, status.Error(codes.NotFound, "the ruleset is not open")
	}
	return hooks, nil
}

func (s *ruleService) Veto(_ context.Context, request *pb.VetoRequest) (*pb.VetoResponse, error) {
	hooks, err := s.hooks(request.GetRuleset())
	if err != nil {
		return nil, err
	}
	view, refusals := wire.View(request.GetView()), map[string]*pb.Refusal{}
	for _, a := range request.GetActions() {
		if refusal := hooks.Veto(view, Action{Text: a.GetText(), Type: a.GetType(), From: a.GetFrom(), To: a.GetTo()}); refusal != nil {
			refusals[a.GetText()] = wire.FromRefusal(refusal)
		}
	}
	return &pb.VetoResponse{Refusals: refusals}, nil
}

func (s *ruleService) Fight(_ context.Context, request *pb.FightRequest) (*pb.FightResponse, error) {
	hooks, err := s.hooks(request.GetRuleset())
	if err != nil {
		return nil, err
	}
	attack := Attack{Attacker: wire.Piece(request.GetAttacker()), Defender: wire.Piece(request.GetDefender())}
	attack.Falls, _ = core.ParseFight(request.GetFalls())
	return &pb.FightResponse{Falls: hooks.Fight(wire.View(request.GetView()), attack).String()}, nil
}

func (s *ruleService) Played(_ context.Context, request *pb.PlayedRequest) (*pb.PlayedResponse, error) {
	hooks, err := s.hooks(request.GetRuleset())
	if err != nil {
		return nil, err
	}
	event := wire.Event(request.GetEvent())
	event.Seat = core.Seat(request.GetSeat())
	return &pb.PlayedResponse{State: wire.Each(hooks.Played(wire.View(request.GetView()), event), wire.FromCounter)}, nil
}

func (s *ruleService) End(_ context.Context, request *pb.EndRequest) (*pb.EndResponse, error) {
	hooks, err := s.hooks(request.GetRuleset())
	if err != nil {
		return nil, err
	}
	return &pb.EndResponse{Outcome: wire.FromOutcome(hooks.End(wire.View(request.GetView())))}, nil
}
