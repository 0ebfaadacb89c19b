// Package fault says what went wrong with a plugin. It may import core and internal/message.
package fault

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/internal/message"
)

// The kinds of fault.
const (
	Unfit    = "unfit"    // it cannot be started, or speaks another protocol
	Crash    = "crash"    // its process ended
	Hang     = "hang"     // it did not answer in time
	Flood    = "flood"    // it wrote or sent too much
	Failure  = "failure"  // it answered with an error
	Nonsense = "nonsense" // its answer breaks the contract
)

// A Fault is a plugin's failure to answer.
type Fault struct {
	Plugin string
	// Kind is unfit, crash, hang, flood, failure or nonsense.
	Kind string
	// Cause is in the host's words.
	Cause string
	// Detail is in the plugin's: its error, or its last line of output.
	Detail string
	// Secret keeps Detail out of the error's text, because the plugin has seen a game's secrets and may repeat them.
	Secret bool

	// These are Cause, and a Detail in the host's words, in any language.
	cause, detail *message.Phrase
}

func (f *Fault) Error() string { return f.In(core.English) }

// In is Error in a language. The plugin's own words stay as they are.
func (f *Fault) In(language string) string {
	if f.Detail == "" || f.Secret {
		return say("plugin %s: %s", f.Plugin, phraseOf(f.cause, f.Cause)).In(language)
	}
	return say("plugin %s: %s: %.300q", f.Plugin, phraseOf(f.cause, f.Cause), Detail(f)).In(language)
}

func phraseOf(phrase *message.Phrase, english string) message.Phrase {
	if phrase == nil {
		return message.Verbatim(english)
	}
	return message.Among(english, *phrase)
}

// Detail returns a fault's Detail as a phrase.
func Detail(f *Fault) message.Phrase { return phraseOf(f.detail, f.Detail) }

// New returns a fault without detail.
func New(plugin, kind string, cause message.Phrase) *Fault {
	return &Fault{Plugin: plugin, Kind: kind, Cause: cause.String(), cause: &cause}
}

// Senseless returns the fault of an answer that breaks the contract.
func Senseless(plugin, call string, wrong error) *Fault {
	f, detail := New(plugin, Nonsense, say("answered %s with nonsense", call)), message.OfError(wrong)
	f.Detail, f.detail = detail.String(), &detail
	return f
}

// Repeated returns a copy for the last attempt at a call.
func Repeated(f *Fault) *Fault {
	repeated, cause := *f, say("%s, the third failure in a row", phraseOf(f.cause, f.Cause))
	repeated.Cause, repeated.cause = cause.String(), &cause
	return &repeated
}

// With returns a copy that holds the plugin's own words.
func (f *Fault) With(detail string) *Fault {
	detailed := *f
	detailed.Detail = detail
	return &detailed
}
