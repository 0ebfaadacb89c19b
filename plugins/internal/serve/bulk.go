package serve

import (
	"context"
	"encoding/binary"
	"errors"
	"math/rand/v2"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/internal/perft"
	"github.com/qipan-go/qipan/plugins/internal/wire"
	pb "github.com/qipan-go/qipan/plugins/proto/qipan/plugin/v1"
)

func (s *service) Perft(_ context.Context, request *pb.PerftRequest) (*pb.PerftResponse, error) {
	state, err := s.restore(request.GetState())
	if err != nil {
		return nil, err
	}
	response := &pb.PerftResponse{}
	if perfter, ok := state.(core.Perfter); ok {
		response.Count, err = perfter.Perft(int(request.GetDepth()))
	} else {
		response.Count, _, err = perft.Divide(state, int(request.GetDepth()), 1)
	}
	return response, err
}

// Playout draws its choices as a simulation in the host does, so the counts are the same either way.
func (s *service) Playout(_ context.Context, request *pb.PlayoutRequest) (*pb.PlayoutResponse, error) {
	setup, choices := wire.Setup(request.GetSetup()), wire.Seed(request.GetChoices())
	rng := rand.New(rand.NewPCG(binary.LittleEndian.Uint64(choices[:]), binary.LittleEndian.Uint64(choices[8:])))
	options := []referee.Option{referee.WithSeed(setup.Seed), referee.WithPosition(setup.Position)}
	if setup.Unclaimed {
		options = append(options, referee.Unclaimed())
	}
	game, err := s.gameBy(request.GetSetup().GetRules())
	if err != nil {
		return nil, err
	}
	match, err := referee.New(game, options...)
	if _, malformed := errors.AsType[*core.PositionError](err); malformed {
		return nil, errUnimplemented // The host falls back on Start, which can say what is wrong.
	}
	if err == nil {
		_, err = match.PlayOut(rng, int(request.GetMaxPlies()))
	}
	if err != nil {
		return nil, err
	}
	return &pb.PlayoutResponse{Outcome: wire.FromOutcome(match.Outcome()), Plies: int32(match.Ply()), Sides: sides(game.Info(), match.State())}, nil
}
