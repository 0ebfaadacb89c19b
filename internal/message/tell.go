package message

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/qipan-go/qipan/core"
)

// Tell returns an error's text in a language. It asks the error's method In, if it has one. Otherwise it translates
// the errors within, and the words that it knows from the system and from libraries.
func Tell(err error, language string) string {
	if speaker, ok := err.(Speaker); ok {
		return speaker.In(language)
	}
	text := err.Error()
	if language, _ = core.Language(language); language == core.English {
		return text
	}
	within := []error{errors.Unwrap(err)}
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		within = joined.Unwrap()
	}
	if said, ok := recognize(text, language, within); ok {
		return said
	}
	for _, part := range within {
		if part != nil {
			text = strings.Replace(text, part.Error(), Tell(part, language), 1)
		}
	}
	return text
}

// Foreign returns what the system or a library has said as a phrase. Words that are not known stay English.
func Foreign(text string) Phrase { return OfError(told(text)) }

//go:embed foreign.toml
var foreignFile string

// A pattern is a sentence of foreign.toml, cut at its blanks.
type pattern struct {
	words []string
	// nested marks the blanks that hold another error.
	nested  []bool
	chinese [2]string
}

// patterns puts the longest first, so that the most particular one fits.
var patterns = sync.OnceValue(func() (all []pattern) {
	table, _ := NewPhrases(foreignFile).table() // A test reports a damaged file.
	for _, english := range slices.SortedFunc(maps.Keys(table), func(a, b string) int { return cmp.Or(len(b)-len(a), cmp.Compare(a, b)) }) {
		p := pattern{words: strings.Split(english, "%"), chinese: table[english]}
		for i := 1; i < len(p.words); i++ {
			p.nested, p.words[i] = append(p.nested, p.words[i][0] == 'w'), p.words[i][1:]
		}
		all = append(all, p)
	}
	return all
})

// longestForeign bounds the work on a text that a stranger may have had a hand in.
const longestForeign = 2000

func recognize(text, language string, within []error) (string, bool) {
	if len(text) > longestForeign {
		return "", false
	}
	for _, p := range patterns() {
		blanks, ok := p.match(text)
		if !ok {
			continue
		}
		args := make([]any, len(blanks))
		for i, blank := range blanks {
			var cause error = told(blank)
			if at := slices.IndexFunc(within, func(err error) bool { return err != nil && err.Error() == blank }); at >= 0 {
				cause = within[at]
			}
			if args[i] = told(blank); p.nested[i] {
				args[i] = told(Tell(cause, language))
			}
		}
		return fmt.Errorf(inScript(p.chinese, language), args...).Error(), true
	}
	return "", false
}

// match returns what a text has in the pattern's blanks. None of them spans lines.
func (p pattern) match(text string) (blanks []string, ok bool) {
	last := len(p.words) - 1
	if text, ok = strings.CutPrefix(text, p.words[0]); !ok || last == 0 || strings.Contains(text, "\n") {
		return nil, ok && text == ""
	}
	if text, ok = strings.CutSuffix(text, p.words[last]); !ok {
		return nil, false
	}
	for _, word := range p.words[1:last] {
		var blank string
		if blank, text, ok = strings.Cut(text, word); !ok {
			return nil, false
		}
		blanks = append(blanks, blank)
	}
	return append(blanks, text), true
}
