package remote_test

import (
	"context"
	"path"
	"testing"

	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/plugins/internal/remote"
	"github.com/qipan-go/qipan/plugins/internal/serve"
	pb "github.com/qipan-go/qipan/plugins/proto/qipan/plugin/v1"
)

// A loopback carries calls to the SDK's service as bytes, without a process between.
type loopback struct {
	grpc.ClientConnInterface
	game     core.Game
	handlers map[string]func(request []byte) (any, error)
	// calls counts them by name. With forget, each goes to a service that is new.
	calls  map[string]int
	forget bool
	// answers, if set, keeps each request's response, so that it is worked out once.
	answers map[string][]byte
	// tamper, if set, may change each response.
	tamper func(call string, response []byte) []byte
}

func (l *loopback) RegisterService(service *grpc.ServiceDesc, implementation any) {
	for _, method := range service.Methods {
		l.handlers[method.MethodName] = func(request []byte) (any, error) {
			return method.Handler(implementation, context.Background(), func(into any) error { return proto.Unmarshal(request, into.(proto.Message)) }, nil)
		}
	}
}

func (l *loopback) Invoke(_ context.Context, method string, request, response any, _ ...grpc.CallOption) error {
	call := path.Base(method)
	if l.calls[call]++; l.forget || len(l.handlers) == 0 {
		serve.Game("1", l.game)(l)
	}
	sent, err := proto.Marshal(request.(proto.Message))
	if err != nil {
		return err
	}
	received, err := l.answer(call, sent)
	if err != nil {
		return err
	}
	if l.tamper != nil {
		received = l.tamper(call, received)
	}
	return proto.Unmarshal(received, response.(proto.Message))
}

func (l *loopback) answer(call string, request []byte) ([]byte, error) {
	if response, ok := l.answers[call+string(request)]; ok {
		return response, nil
	}
	answer, err := l.handlers[call](request)
	if err != nil {
		return nil, err
	}
	response, err := proto.MarshalOptions{Deterministic: true}.Marshal(answer.(proto.Message))
	if err == nil && l.answers != nil {
		l.answers[call+string(request)] = response
	}
	return response, err
}

func newLoopback(game core.Game) *loopback {
	return &loopback{game: game, handlers: map[string]func([]byte) (any, error){}, calls: map[string]int{}}
}

func (l *loopback) open() (core.Game, error) {
	described, err := pb.NewPluginServiceClient(l).Describe(context.Background(), &pb.DescribeRequest{})
	if err != nil {
		return nil, err
	}
	return remote.NewGame(l, described, nil)
}

func (l *loopback) mustOpen(t *testing.T) core.Game {
	game, err := l.open()
	require.NoError(t, err)
	return game
}
