package plugins_test

import (
	"context"
	"fmt"
	"io"
	"net"
	"os"
	"path"
	"strings"
	"testing"
	"time"

	"github.com/hashicorp/go-hclog"
	"github.com/hashicorp/go-plugin"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/games/chess"
	"github.com/qipan-go/qipan/games/dice"
	"github.com/qipan-go/qipan/plugins"
	"github.com/qipan-go/qipan/plugins/internal/serve"
	"github.com/qipan-go/qipan/plugins/internal/wire"
	pb "github.com/qipan-go/qipan/plugins/proto/qipan/plugin/v1"
	"github.com/qipan-go/qipan/plugins/sdk"
)

// TestMain lets the test binary be each of the plugins that the tests need, and a host to kill.
func TestMain(m *testing.M) {
	switch args := append(os.Args[1:], "", ""); {
	case os.Getenv("QIPAN_PLUGIN") != "":
		fmt.Fprintln(os.Stderr, "pid", os.Getpid())
		bePlugin(args[0], args[1])
	case args[0] == "host":
		self, _ := os.Executable()
		host := &plugins.Host{Bundled: []plugins.Bundled{{Name: dice.Name, Path: self, Args: []string{self, "tethered", args[1]}}}}
		_, err := host.OpenGame(dice.Name)
		fmt.Println("opened", err)
		_, _ = io.Copy(io.Discard, os.Stdin)
	default:
		os.Exit(m.Run())
	}
}

func bePlugin(role, argument string) {
	switch role {
	case "":
		sdk.ServeRule("2.0", cornerRule())
	case "chess":
		sdk.ServeGame(chess.Version, chess.New())
	case "pacifist":
		sdk.ServeGame("3.0", pacifist(argument))
	case "dice":
		fmt.Println("a stray line before the handshake")
		sdk.ServeGame(dice.Version, dice.New())
	case "tethered":
		tether, _ := net.Dial("tcp", argument)
		defer tether.Close()
		sdk.ServeGame(dice.Version, dice.New())
	case "environment":
		game := dice.New()
		game.Info().Summary = core.Text{core.English: strings.Join(os.Environ(), "\n")}
		sdk.ServeGame(dice.Version, game)
	case "bans":
		game := dice.New()
		game.Info().Repetition.ChaseLimit = 3
		sdk.ServeGame(dice.Version, game)
	case "panics":
		sdk.ServeGame(dice.Version, panicking{dice.New()})
	case "says":
		fmt.Println(argument)
		time.Sleep(time.Minute)
	case "exits":
		fmt.Fprintln(os.Stderr, "no licence file")
		os.Exit(3)
	case "babbles":
		fmt.Print(strings.Repeat("x", 8<<20))
		time.Sleep(time.Minute)
	default:
		serveFaulty(role)
	}
}

type panicking struct{ core.Game }

func (g panicking) Start(setup core.Setup) (core.State, error) {
	if setup.Seed != (core.Seed{}) {
		panic("the next throw is a bridge")
	}
	return g.Game.Start(setup)
}

// serveFaulty serves the dice without the SDK, and so without its lifeline, and misbehaves in Play.
func serveFaulty(role string) {
	intercept := func(ctx context.Context, request any, call *grpc.UnaryServerInfo, handle grpc.UnaryHandler) (any, error) {
		if path.Base(call.FullMethod) == "Shutdown" && role == "stays" {
			time.Sleep(time.Minute)
		}
		return handle(ctx, request)
	}
	tamper := func(service any, stream grpc.ServerStream, _ *grpc.StreamServerInfo, handle grpc.StreamHandler) error {
		return handle(service, misplaying{stream, role})
	}
	plugin.Serve(&plugin.ServeConfig{
		HandshakeConfig: wire.Handshake(), Plugins: wire.Plugins(serve.Game(dice.Version, dice.New())), Logger: hclog.NewNullLogger(),
		GRPCServer: func([]grpc.ServerOption) *grpc.Server {
			return grpc.NewServer(grpc.UnaryInterceptor(intercept), grpc.StreamInterceptor(tamper))
		},
	})
}

type misplaying struct {
	grpc.ServerStream
	role string
}

func (m misplaying) SendMsg(message any) error {
	if response, ok := message.(*pb.StreamResponse); ok {
		misplay(m.role, response.GetPlay())
	}
	return m.ServerStream.SendMsg(message)
}

func misplay(role string, response *pb.PlayResponse) {
	snapshot := response.GetSnapshot()
	switch role {
	case "crashes":
		os.Exit(3)
	case "crashes-when-rich":
		if strings.HasPrefix(snapshot.GetPosition(), "90") {
			os.Exit(3)
		}
	case "hangs":
		time.Sleep(time.Minute)
	case "floods":
		fmt.Print(strings.Repeat("x", 64<<20))
	case "overflows":
		snapshot.State = make([]byte, 5<<20)
	case "raves":
		snapshot.Turns = []*pb.Turn{{Seat: 7}}
	case "drifts":
		snapshot.Key = new(uint64(time.Now().UnixNano()))
	case "remembers":
		response.Event.Message = &pb.Text{En: fmt.Sprint("thrown by process ", os.Getpid())}
	}
}

// hostOf returns a host whose one game is this binary, run with these arguments.
func hostOf(t testing.TB, name string, args ...string) *plugins.Host {
	self, err := os.Executable()
	require.NoError(t, err)
	host := &plugins.Host{Timeout: time.Minute, Bundled: []plugins.Bundled{{Name: name, Path: self, Args: append([]string{self}, args...)}}}
	t.Cleanup(host.Close)
	return host
}

func open(t testing.TB, host *plugins.Host) core.Game {
	game, err := host.OpenGame(host.Bundled[0].Name)
	require.NoError(t, err)
	return game
}
