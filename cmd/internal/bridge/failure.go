package bridge

import (
	"encoding/json"
	"errors"
	"io/fs"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/core/ruleset"
	"github.com/qipan-go/qipan/internal/message"
)

// The types of failures, by which a client picks the class of its error.
const (
	illegal       = "illegal"
	faultyRuleset = "ruleset"
	notFound      = "not-found"
	badPosition   = "position"
	badRecord     = "record"
	argument      = "argument"
	closed        = "closed"
	unsupported   = "unsupported"
	failed        = "failed"
)

// A failure is an error as the client gets it, with whichever details it has.
type failure struct {
	Type        string              `json:"type"`
	Message     string              `json:"message"`
	Refusal     *core.Refusal       `json:"refusal,omitempty"`
	Diagnostics ruleset.Diagnostics `json:"diagnostics,omitempty"`
	// Row is the game of a vector whose action is refused.
	Row *int `json:"row,omitempty"`

	cause error
}

func (f *failure) Error() string { return f.Message }

func failf(kind, format string, args ...any) *failure {
	cause := phrases.Errorf(format, args...)
	return &failure{Type: kind, Message: cause.Error(), cause: cause}
}

// because gives a failure a fuller cause, and keeps its details.
func (f *failure) because(cause error) { f.Message, f.cause = cause.Error(), cause }

func (f *failure) In(language string) string { return message.Tell(f.cause, language) }

// toldTo returns the failure in the language that a call's options ask for, if any.
func (f failure) toldTo(c *call) *failure {
	var asked struct{ Language string }
	_ = json.Unmarshal(c.Options, &asked) // Faulty options may be the failure.
	f.Message, f.Diagnostics = f.In(asked.Language), f.Diagnostics.Translate(asked.Language)
	return &f
}

// orElse gives an error a type, unless it has one of its own.
func orElse(kind string, err error) error {
	if err == nil {
		return nil
	}
	f := failureOf(err)
	if f.Type == failed {
		f.Type = kind
	}
	return f
}

func failureOf(err error) *failure {
	if f, ok := errors.AsType[*failure](err); ok {
		return f
	}
	f := &failure{Type: failed, Message: err.Error(), cause: err}
	f.Refusal, _ = errors.AsType[*core.Refusal](err)
	f.Diagnostics, _ = errors.AsType[ruleset.Diagnostics](err)
	_, position := errors.AsType[*core.PositionError](err)
	switch {
	case f.Diagnostics != nil:
		f.Type = faultyRuleset
	case f.Refusal != nil:
		f.Type = illegal
	case position:
		f.Type = badPosition
	case errors.Is(err, ruleset.ErrNotFound), errors.Is(err, fs.ErrNotExist):
		f.Type = notFound
	case errors.Is(err, referee.ErrNoEncoding):
		f.Type = unsupported
	case errors.Is(err, bot.ErrUnknown), errors.Is(err, bot.ErrNoAction), errors.Is(err, referee.ErrNoSeat):
		f.Type = argument
	}
	return f
}
