// Package sdk is what the author of a plugin imports. A plugin's main is one call:
//
//	func main() { sdk.ServeGame("1.0.0", game) }
//
// The package keeps the protocol out of sight. It may import core, the packages under it, games and plugins/internal.
package sdk

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"

	"github.com/hashicorp/go-hclog"
	"github.com/hashicorp/go-plugin"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/engine"
	"github.com/qipan-go/qipan/core/ruleset"
	"github.com/qipan-go/qipan/games"
	"github.com/qipan-go/qipan/plugins/internal/serve"
	"github.com/qipan-go/qipan/plugins/internal/wire"
)

// ServeGame serves a game, under the name in its [core.Info], until the host lets it go. Records store the version.
//
// A seed and the actions must decide the game. The host uses whichever optional interfaces of core the game and its states have.
func ServeGame(version string, game core.Game) {
	if rule := game.Info().Repetition; rule.ChaseLimit > 0 || rule.ChaseRepeats > 0 {
		fmt.Fprintln(os.Stderr, "a game plugin cannot ban chases: remove repetition.ban, or write a rule plugin for that ruleset")
		os.Exit(1)
	}
	serveAll(serve.Game(version, game))
}

// ServeRule serves a rule until the host lets it go. Records store the version.
func ServeRule(version string, rule Rule) { serveAll(rule.register(version)) }

// Compile makes a game of a TOML ruleset, which may extend a shipped one, and of hooks for what TOML cannot say.
// Served as it is, it can be extended in turn, and the hooks then run on the changed rules.
func Compile(rules string, hooks ...engine.Hooks) (core.Game, error) {
	catalog := games.Catalog()
	catalog.Loader.NoFiles = true
	resolved, err := catalog.Vetting().LoadBytes("rules.toml", []byte(rules))
	if err != nil {
		return nil, err
	}
	game, err := engine.Compile(resolved.Spec, engine.Options{Hooks: hooks, Notations: catalog.Notations, Ruleset: resolved.TOML()})
	if problems, ok := errors.AsType[ruleset.Problems](err); ok {
		return nil, resolved.Locate(problems)
	} else if err != nil {
		return nil, err
	}
	return game, nil
}

func serveAll(register func(grpc.ServiceRegistrar)) {
	handshake := wire.Handshake()
	if os.Getenv(handshake.MagicCookieKey) != handshake.MagicCookieValue {
		fmt.Fprintf(os.Stderr, "This is a plugin for qipan, which starts it when needed. Install it with: qipan plugin install %s\n", os.Args[0])
		os.Exit(2)
	}
	go func() { // The host writes nothing, and the pipe ends when the host does, however that is.
		_, _ = io.Copy(io.Discard, os.Stdin)
		os.Exit(0)
	}()
	debug.SetGCPercent(400) // The heap is small, and nearly all that a call allocates is garbage when it returns.
	plugin.Serve(&plugin.ServeConfig{
		HandshakeConfig: handshake, Plugins: wire.Plugins(register), Logger: hclog.New(&hclog.LoggerOptions{Level: hclog.Error}),
		GRPCServer: func(options []grpc.ServerOption) *grpc.Server {
			return grpc.NewServer(append(options,
				grpc.UnaryInterceptor(surviveCall), grpc.StreamInterceptor(surviveStream),
				grpc.NumStreamWorkers(8), // A goroutine that has served a call has grown the stack for the next.
				grpc.StaticStreamWindowSize(wire.MaxMessage), grpc.StaticConnWindowSize(wire.MaxMessage),
			)...)
		},
	})
}

// survive turns a panic into the failure of one call, so that other matches go on.
func survive(err *error) {
	if cause := recover(); cause != nil {
		fmt.Fprintf(os.Stderr, "panic: %v\n\n%s", cause, debug.Stack())
		*err = status.Errorf(codes.Internal, "panic: %v", cause)
	}
}

func surviveCall(ctx context.Context, request any, _ *grpc.UnaryServerInfo, handle grpc.UnaryHandler) (response any, err error) {
	defer survive(&err)
	return handle(ctx, request)
}

func surviveStream(service any, stream grpc.ServerStream, _ *grpc.StreamServerInfo, handle grpc.StreamHandler) (err error) {
	defer survive(&err)
	return handle(service, stream)
}
