package message

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"

	"github.com/qipan-go/qipan/core"
)

// Phrases translates the faults and notes that a package writes in English where they arise. Its file, phrases.toml,
// maps each English format of package fmt to the simplified and the traditional one, which may reorder with %[2]s.
// A format without words, such as "%s: %w", needs no entry.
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

// A Speaker can say itself in any language, as a [Phrase] and a [core.Text] can.
type Speaker interface{ In(language string) string }

// A Phrase prints as English, and can be told in any language. Its arguments must not change afterwards.
// The zero Phrase says nothing.
type Phrase struct {
	english string
	chinese func(language string) string
}

// Sprintf is [fmt.Sprintf] for people. An argument that is an error or a [Speaker] follows the phrase's language.
func (p Phrases) Sprintf(format string, args ...any) Phrase {
	return Phrase{fmt.Sprintf(format, args...), p.translation(format, args)}
}

// Errorf is [fmt.Errorf] for people: Error is English, and [Tell] translates it and the errors that it wraps.
func (p Phrases) Errorf(format string, args ...any) error {
	err := fmt.Errorf(format, args...)
	return &fault{err, Phrase{err.Error(), p.translation(format, args)}}
}

func (p Phrases) translation(english string, args []any) func(string) string {
	return func(language string) string {
		format := strings.NewReplacer(": ", "：", "; ", "；", ", ", "，").Replace(english)
		table, _ := p.table() // A test reports a damaged file.
		if both, ok := table[english]; ok {
			format = inScript(both, language)
		}
		said := slices.Clone(args)
		for i, arg := range args {
			switch arg := arg.(type) {
			case Speaker:
				said[i] = told(arg.In(language))
			case error:
				said[i] = told(Tell(arg, language))
			}
		}
		return fmt.Errorf(format, said...).Error() // Errorf, since a format may hold %w.
	}
}

func inScript(both [2]string, language string) string {
	if language == core.Simplified {
		return both[0]
	}
	return both[1]
}

// Verbatim returns a phrase that is the same in every language, such as a name or a line of a file.
func Verbatim(text string) Phrase { return Phrase{english: text} }

// Of returns the phrase that a speaker says. A [core.Text] needs it to be an argument.
func Of(s Speaker) Phrase { return Phrase{s.In(core.English), s.In} }

// OfError returns an error's text as a phrase.
func OfError(err error) Phrase {
	return Phrase{err.Error(), func(language string) string { return Tell(err, language) }}
}

// First returns the first of the phrases that says anything.
func First(phrases ...Phrase) Phrase {
	if at := slices.IndexFunc(phrases, func(p Phrase) bool { return !p.Empty() }); at >= 0 {
		return phrases[at]
	}
	return Phrase{}
}

// Among returns the known phrase that has this English text, or else the text as it is.
func Among(english string, known ...Phrase) Phrase {
	if at := slices.IndexFunc(known, func(p Phrase) bool { return p.english == english }); at >= 0 {
		return known[at]
	}
	return Verbatim(english)
}

// List returns words as a list: "a, b, c".
func List(words []string) Phrase { return joined(words, ", ", "、") }

// Either returns words as alternatives: "a or b or c".
func Either(words []string) Phrase { return joined(words, " or ", " 或 ") }

func joined(words []string, english, chinese string) Phrase {
	text := strings.Join(words, chinese)
	return Phrase{strings.Join(words, english), func(string) string { return text }}
}

func (p Phrase) String() string { return p.english }

// Empty reports that the phrase says nothing.
func (p Phrase) Empty() bool { return p.english == "" }

// In returns the phrase in a language.
func (p Phrase) In(language string) string {
	if language, _ = core.Language(language); language == core.English || p.chinese == nil {
		return p.english
	}
	return p.chinese(language)
}

// Text returns the phrase in every language.
func (p Phrase) Text() core.Text {
	return core.Text{core.English: p.english, core.Simplified: p.In(core.Simplified), core.Traditional: p.In(core.Traditional)}
}

// told is a translated argument, which suits %s, %v, %q and %w alike.
type told string

func (t told) Error() string { return string(t) }

type fault struct {
	error
	phrase Phrase
}

func (f *fault) In(language string) string { return f.phrase.In(language) }
func (f *fault) Unwrap() error             { return f.error }
