package ruleset

import (
	"errors"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/ruleset/internal/suggest"
	"github.com/qipan-go/qipan/internal/message"
)

// ErrNotFound is wrapped by the error for a name that is not in the catalogue, or a file that is not there.
var ErrNotFound = phrases.Errorf("not found")

// An unknownError is the error for a name that nothing in the catalogue has.
type unknownError struct {
	name  string
	known []string
}

func (unknownError) Is(target error) bool { return target == ErrNotFound }

func (e unknownError) Error() string { return e.In(core.English) }

func (e unknownError) In(language string) string {
	if guess := suggest.Guess(e.name, e.known); !guess.Empty() {
		return say("unknown ruleset %q; %s", e.name, guess).In(language)
	}
	return say("unknown ruleset %q; qipan games lists them", clip(e.name, longestLine)).In(language)
}

// Reconsider lets the error for an unknown name suggest other names too. It returns any other error as it is.
func Reconsider(err error, others []string) error {
	if unknown, ok := errors.AsType[unknownError](err); ok {
		return unknownError{unknown.name, slices.Concat(unknown.known, others)}
	}
	return err
}

type notFoundError struct{ error }

func (notFoundError) Is(target error) bool { return target == ErrNotFound }

func (e notFoundError) In(language string) string { return message.Tell(e.error, language) }

func (e notFoundError) Unwrap() error { return e.error }

func notFound(format string, args ...any) error {
	return notFoundError{phrases.Errorf(format, args...)}
}
