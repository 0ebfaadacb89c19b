// Package wire turns the vocabulary of core into the messages of the protocol and back, for the host and the SDK alike.
// It trusts nothing and checks nothing: any message converts. It may import core and plugins/proto.
package wire

import (
	"context"

	"github.com/hashicorp/go-plugin"
	"google.golang.org/grpc"

	"github.com/qipan-go/qipan/core"
	pb "github.com/qipan-go/qipan/plugins/proto/qipan/plugin/v1"
)

// Version is the protocol's. It changes only with a change that an old plugin cannot follow.
const Version = 1

// MaxMessage bounds a message in either direction, in bytes.
const MaxMessage = 4 << 20

// Handshake is what both ends give go-plugin.
func Handshake() plugin.HandshakeConfig {
	return plugin.HandshakeConfig{ProtocolVersion: Version, MagicCookieKey: "QIPAN_PLUGIN", MagicCookieValue: "qipan"}
}

// Plugins returns the one plugin of a process. The host needs no register function.
func Plugins(register func(grpc.ServiceRegistrar)) plugin.PluginSet {
	return plugin.PluginSet{"qipan": services{register: register}}
}

type services struct {
	plugin.NetRPCUnsupportedPlugin
	register func(grpc.ServiceRegistrar)
}

func (s services) GRPCServer(_ *plugin.GRPCBroker, server *grpc.Server) error {
	s.register(server)
	return nil
}

func (services) GRPCClient(_ context.Context, _ *plugin.GRPCBroker, conn *grpc.ClientConn) (any, error) {
	return conn, nil
}

// Each converts a list. An empty one becomes nil.
func Each[A, B any](list []A, convert func(A) B) []B {
	if len(list) == 0 {
		return nil
	}
	converted := make([]B, len(list))
	for i := range list {
		converted[i] = convert(list[i])
	}
	return converted
}

// fromOptional and optional convert what may be nil.
func fromOptional[V, M any](value *V, convert func(V) *M) *M {
	if value == nil {
		return nil
	}
	return convert(*value)
}

func optional[M, V any](m *M, convert func(*M) V) *V {
	if m == nil {
		return nil
	}
	return new(convert(m))
}

// Numbers converts a list of numbers.
func Numbers[B, A ~int | ~int32](list []A) []B { return Each(list, func(n A) B { return B(n) }) }

// listed keeps a list that JSON always shows from being null.
func listed[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}

// FromText converts a phrase.
func FromText(text core.Text) *pb.Text {
	if len(text) == 0 {
		return nil
	}
	return &pb.Text{En: text[core.English], ZhHans: text[core.Simplified], ZhHant: text[core.Traditional]}
}

// Text converts a phrase. One in no language is nil.
func Text(m *pb.Text) (text core.Text) {
	for _, phrase := range [...][2]string{{core.English, m.GetEn()}, {core.Simplified, m.GetZhHans()}, {core.Traditional, m.GetZhHant()}} {
		if phrase[1] == "" {
			continue
		}
		if text == nil {
			text = core.Text{}
		}
		text[phrase[0]] = phrase[1]
	}
	return text
}

// Seed converts a seed, whatever its length.
func Seed(bytes []byte) (seed core.Seed) {
	copy(seed[:], bytes)
	return seed
}

// FromSetup converts the way in which a game begins.
func FromSetup(setup core.Setup) *pb.Setup {
	return &pb.Setup{Position: setup.Position, Seed: setup.Seed[:], Told: setup.Told, Unclaimed: setup.Unclaimed, Rulings: int32(setup.Rulings)}
}

// Setup converts the way in which a game begins.
func Setup(m *pb.Setup) core.Setup {
	return core.Setup{Position: m.GetPosition(), Seed: Seed(m.GetSeed()), Told: m.GetTold(), Unclaimed: m.GetUnclaimed(), Rulings: int(m.GetRulings())}
}
