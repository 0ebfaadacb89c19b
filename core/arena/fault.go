package arena

import (
	"errors"

	"github.com/qipan-go/qipan/internal/message"
)

// The kinds of [Fault].
const (
	Crash   = "crash"   // it stopped, or never started
	Hang    = "hang"    // it did not answer
	Flood   = "flood"   // it wrote too much
	Illegal = "illegal" // its answer was no legal action
	Late    = "late"    // its clock ran out
)

// A Fault is what loses a player the game without the rules having a say.
type Fault struct {
	Kind, Detail string

	// cause is the detail in every language.
	cause error
}

// Faultf returns a [*Fault].
func Faultf(kind, format string, args ...any) error {
	cause := phrases.Errorf(format, args...)
	return &Fault{Kind: kind, Detail: cause.Error(), cause: cause}
}

func (f *Fault) Error() string { return f.Kind + ": " + f.Detail }

// In returns the fault in a language.
func (f *Fault) In(language string) string {
	kind := message.Among(f.Kind, phrases.Sprintf("crash"), phrases.Sprintf("hang"), phrases.Sprintf("flood"), phrases.Sprintf("illegal"), phrases.Sprintf("late"))
	return phrases.Sprintf("%s: %s", kind, f.detailIn(language)).In(language)
}

func (f *Fault) detailIn(language string) string {
	if f.cause == nil || f.cause.Error() != f.Detail {
		return f.Detail
	}
	return message.Tell(f.cause, language)
}

// ErrUnfit marks a mistake in what was asked for, such as a protocol that cannot express the game. No player is to blame.
var ErrUnfit = errors.New("unfit")

// Unfit returns an error that wraps [ErrUnfit].
func Unfit(format string, args ...any) error { return unfitError{phrases.Errorf(format, args...)} }

type unfitError struct{ error }

func (e unfitError) Unwrap() []error { return []error{e.error, ErrUnfit} }
