package serve

import (
	"context"
	"errors"
	"reflect"
	"slices"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/plugins/internal/wire"
	pb "github.com/qipan-go/qipan/plugins/proto/qipan/plugin/v1"
)

var errUnimplemented = status.Error(codes.Unimplemented, "the game has no such ability")

type service struct {
	pb.UnimplementedGameServiceServer
	game     core.Game
	variants variants
	recent   Recent[*kept]
}

// Game returns the function that registers a game's services.
func Game(version string, game core.Game) func(grpc.ServiceRegistrar) {
	return func(server grpc.ServiceRegistrar) {
		role := &pb.GameRole{Info: wire.FromInfo(game.Info())}
		state, _ := game.Start(core.Setup{}) // The host will hear of an error when it starts a game.
		_, role.Samples = game.(core.Sampler)
		_, role.Intervenes = state.(core.Steward)
		base := extensible(game)
		if base != nil {
			role.Ruleset = base.Ruleset()
		}
		Describe(server, &pb.DescribeResponse{Name: game.Info().Name, Version: version, Role: &pb.DescribeResponse_Game{Game: role}})
		pb.RegisterGameServiceServer(server, &service{game: game, variants: variants{base: base}})
	}
}

// snapshot describes a state and keeps it. The caller must not use it afterwards.
func (s *service) snapshot(t trail, state core.State) *pb.Snapshot {
	info := s.infoOf(t)
	m := &pb.Snapshot{State: t, Position: state.Position(), Outcome: wire.FromOutcome(state.Outcome()), Key: new(state.Key()), Sides: sides(info, state)}
	if arranger, ok := state.(core.Arranger); ok {
		m.SettingUp = arranger.SettingUp()
	}
	if keeper, ok := state.(core.TurnKeeper); ok {
		m.MidTurn = new(keeper.MidTurn())
	}
	teller, tells := state.(core.Teller)
	for _, seat := range state.Turn().List() {
		legal := state.Legal(seat, nil)
		turn := &pb.Turn{Seat: int32(seat), Actions: wire.Each(legal, state.Format)}
		for i := 0; tells && info.Hidden && i < len(legal); i++ {
			if untold := teller.Untold(legal[i]); untold > 0 {
				if turn.Untold == nil {
					turn.Untold = map[string]int32{}
				}
				turn.Untold[turn.Actions[i]] = int32(untold)
			}
		}
		m.Turns = append(m.Turns, turn)
	}
	s.keep(t, state)
	return m
}

func sides(info *core.Info, state core.State) []int32 {
	sides := make([]int32, info.Seats())
	for i := range sides {
		sides[i] = int32(state.SideOf(core.Seat(i + 1)))
	}
	return sides
}

func (s *service) Start(_ context.Context, request *pb.StartRequest) (*pb.StartResponse, error) {
	state, err := s.do(nil, request.GetSetup())
	if malformed, ok := errors.AsType[*core.PositionError](err); ok {
		return &pb.StartResponse{Result: &pb.StartResponse_Malformed{Malformed: &pb.Malformed{Place: malformed.Place, Cause: malformed.Cause}}}, nil
	} else if err != nil {
		return nil, err
	}
	return &pb.StartResponse{Result: &pb.StartResponse_Snapshot{Snapshot: s.snapshot(trail{}.then(stepStart, request.GetSetup()), state)}}, nil
}

func (s *service) Play(_ context.Context, request *pb.PlayRequest) (*pb.PlayResponse, error) {
	state, err := s.restore(request.GetState())
	if err != nil {
		return nil, err
	}
	seat := core.Seat(request.GetSeat())
	action, err := state.Parse(seat, request.GetAction())
	if err != nil {
		return nil, err
	}
	info := s.infoOf(request.GetState())
	response := &pb.PlayResponse{Written: wire.Each(info.Notations, func(n core.Notation) string { return n.Format(state, action) })}
	report, err := state.Play(seat, action)
	if err != nil {
		return nil, err
	}
	tellViewers(info, response, report)
	response.Snapshot = s.snapshot(trail(request.GetState()).played(seat, action), state)
	return response, nil
}

func (s *service) Stream(stream pb.GameService_StreamServer) error {
	for {
		request, err := stream.Recv()
		if err != nil {
			return nil // The host has hung up.
		}
		response, err := s.Play(stream.Context(), request.GetPlay())
		if err == nil {
			err = stream.Send(&pb.StreamResponse{Play: response})
		}
		if err != nil {
			return err
		}
	}
}

func tellViewers(info *core.Info, response *pb.PlayResponse, report core.Report) {
	public := report.SeenBy(core.Spectator)
	if response.Event = wire.FromEvent(public); !info.Hidden && !info.Private {
		return
	}
	response.SeenBy = map[int32]*pb.Event{}
	for _, viewer := range []core.Seat{core.Referee, 1, 2, 3, 4}[:info.Seats()+1] {
		if seen := report.SeenBy(viewer); !reflect.DeepEqual(seen, public) {
			response.SeenBy[int32(viewer)] = wire.FromEvent(seen)
		}
	}
}

func (s *service) View(_ context.Context, request *pb.ViewRequest) (*pb.ViewResponse, error) {
	state, err := s.restore(request.GetState())
	if err != nil {
		return nil, err
	}
	view, err := state.View(core.Seat(request.GetViewer()))
	view.Legal = nil // The host has them.
	return &pb.ViewResponse{View: wire.FromView(view)}, err
}

func (s *service) Parse(_ context.Context, request *pb.ParseRequest) (*pb.ParseResponse, error) {
	state, err := s.restore(request.GetState())
	if err != nil {
		return nil, err
	}
	var action core.Action
	seat, recognised, notations := core.Seat(request.GetSeat()), true, s.infoOf(request.GetState()).Notations
	if i := slices.IndexFunc(notations, func(n core.Notation) bool { return n.Name() == request.GetNotation() }); i >= 0 {
		action, recognised, err = notations[i].Parse(state, seat, request.GetText())
	} else {
		action, err = state.Parse(seat, request.GetText())
	}
	switch refusal := refusalIn(err); {
	case !recognised:
		return &pb.ParseResponse{}, nil
	case refusal != nil:
		return &pb.ParseResponse{Result: &pb.ParseResponse_Refusal{Refusal: refusal}}, nil
	case err != nil:
		return nil, err
	}
	return &pb.ParseResponse{Result: &pb.ParseResponse_Action{Action: state.Format(action)}}, nil
}

// refusalIn returns the refusal that an error is, or nil.
func refusalIn(err error) *pb.Refusal {
	if refusal, ok := errors.AsType[*core.Refusal](err); ok {
		return wire.FromRefusal(refusal)
	}
	return nil
}
