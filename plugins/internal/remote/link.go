// Package remote makes a plugin's calls into a [core.Game], or into hooks on a ruleset. It believes no answer
// until it has checked it. It may import core, the packages under it and the other packages of plugins/internal.
package remote

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"strings"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/internal/message"
	"github.com/qipan-go/qipan/internal/pace"
	"github.com/qipan-go/qipan/plugins/internal/fault"
)

//go:embed messages
var messageFiles embed.FS

var messages = message.New(messageFiles)

// A link is what games and rules share: the plugin's name for faults, and the game that answers are checked against.
type link struct {
	name string
	vocabulary
	// ctx is nil for a link that nothing stops.
	ctx context.Context
}

// errUnimplemented is for a call that the plugin does not serve. It never leaves the package.
var errUnimplemented = phrases.Errorf("unimplemented")

// ask makes a call that the plugin need not serve.
func ask[Q, A any](l *link, call func(context.Context, Q, ...grpc.CallOption) (A, error), request Q) (A, error) {
	ctx := cmp.Or(l.ctx, context.Background())
	if err := pace.Check(ctx); err != nil {
		return *new(A), err
	}
	answer, err := call(ctx, request) // The connection sets the deadlines.
	if err == nil {
		return answer, nil
	}
	if status.Code(err) == codes.Unimplemented {
		return answer, errUnimplemented
	}
	f, ok := errors.AsType[*fault.Fault](err)
	if !ok {
		f = fault.New(l.name, fault.Failure, say("failed")).With(status.Convert(err).Message())
	}
	f.Secret = l.info.Hidden
	return answer, f
}

// demand makes a call that the plugin must serve.
func demand[Q, A any](l *link, name string, call func(context.Context, Q, ...grpc.CallOption) (A, error), request Q) (A, error) {
	answer, err := ask(l, call, request)
	if errors.Is(err, errUnimplemented) {
		return answer, fault.New(l.name, fault.Nonsense, say("does not serve %s", name))
	}
	return answer, err
}

// nonsense turns what is wrong with an answer into a fault, and nil into nil.
func (l *link) nonsense(call string, wrong error) error {
	if wrong == nil {
		return nil
	}
	f := fault.Senseless(l.name, call, wrong)
	f.Secret = l.info.Hidden
	return f
}

// clean makes a user's text fit for protobuf, which takes only UTF-8.
func clean(text string) string { return strings.ToValidUTF8(text, "\uFFFD") }

func refuse(code, key string, args ...any) *core.Refusal {
	return &core.Refusal{Code: code, Message: messages.Text(key, args...)}
}
