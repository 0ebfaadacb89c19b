package message

import (
	"fmt"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"

	"github.com/qipan-go/qipan/core"
)

// Phrases translates the faults and notes that a package writes in English where they arise. Its file, phrases.toml,
// maps each English format of package fmt to the simplified and the traditional one, which may reorder with %[2]s.
type Phrases struct {
	table func() (map[string][2]string, error)
}

// NewPhrases returns the phrases in the text of a phrases.toml, which is read when Chinese is first asked for.
func NewPhrases(file string) Phrases {
	return Phrases{sync.OnceValues(func() (map[string][2]string, error) {
		var table map[string][2]string
		_, err := toml.Decode(file, &table)
		return table, err
	})}
}

// A Phrase prints as English, and can be told in any language. Its arguments must not change afterwards.
type Phrase struct {
	english, format string
	args            []any
	phrases         Phrases
}

// Sprintf is [fmt.Sprintf] for people. Arguments that [Tell] can translate follow the phrase's language.
func (p Phrases) Sprintf(format string, args ...any) Phrase {
	return Phrase{fmt.Sprintf(format, args...), format, args, p}
}

// Errorf is [fmt.Errorf] for people: Error is English, and [Tell] translates it and the errors that it wraps.
func (p Phrases) Errorf(format string, args ...any) error {
	err := fmt.Errorf(format, args...)
	return &fault{err, Phrase{err.Error(), format, args, p}}
}

func (p Phrase) String() string { return p.english }

// In returns the phrase in a language.
func (p Phrase) In(language string) string {
	language, _ = core.Language(language)
	if language == core.English || p.format == "" {
		return p.english
	}
	format := p.format
	table, _ := p.phrases.table() // A test reports a damaged file.
	if both, ok := table[format]; ok && language == core.Simplified {
		format = both[0]
	} else if ok {
		format = both[1]
	}
	args := make([]any, len(p.args))
	for i, arg := range p.args {
		switch arg := arg.(type) {
		case speaker:
			args[i] = told(arg.In(language))
		case error:
			args[i] = told(Tell(arg, language))
		default:
			args[i] = arg
		}
	}
	return fmt.Errorf(format, args...).Error() // Errorf, since a format may hold %w.
}

// A speaker can say itself in any language, as a [Phrase] and a [core.Text] can.
type speaker interface{ In(language string) string }

// told is a translated argument, which suits %s, %v, %q and %w alike.
type told string

func (t told) Error() string { return string(t) }

type fault struct {
	error
	phrase Phrase
}

func (f *fault) In(language string) string { return f.phrase.In(language) }
func (f *fault) Unwrap() error             { return f.error }

// Tell returns an error's text in a language, as far as it and the errors that it joins have a method In.
func Tell(err error, language string) string {
	switch err := err.(type) { //nolint:errorlint // What wraps an error has words of its own.
	case speaker:
		return err.In(language)
	case interface{ Unwrap() []error }:
		var lines []string
		for _, part := range err.Unwrap() {
			lines = append(lines, Tell(part, language))
		}
		return strings.Join(lines, "\n")
	}
	return err.Error()
}
