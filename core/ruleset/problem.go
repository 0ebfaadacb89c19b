package ruleset

import (
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/internal/message"
)

// A Problem is a fault in the meaning of a [Spec], found after loading. It names a key, from which
// the loader finds the file and the line.
type Problem struct {
	// Key is the path to the value at fault, such as {"pieces", "horse", "within"}.
	Key     []string
	Message string
	// Got is the word at fault, and Choices the words from which to suggest another. Both may be empty.
	Got     string
	Choices []string
	// Suggestion, if given, is the cure. A Warning does not stop the ruleset being used.
	Suggestion string
	Warning    bool

	message, suggestion message.Phrase
}

// Saying returns the problem with a Message that can be told in any language, such as a [core.Text].
func (p Problem) Saying(text interface{ In(language string) string }) Problem {
	p.message = message.Of(text)
	p.Message = p.message.String()
	return p
}

// Suggesting does the same for its Suggestion.
func (p Problem) Suggesting(text interface{ In(language string) string }) Problem {
	p.suggestion = message.Of(text)
	p.Suggestion = p.suggestion.String()
	return p
}

// phrases returns the Message and the Suggestion with their translations, unless those are out of date.
func (p Problem) phrases() (fault, suggestion message.Phrase) {
	return message.Among(p.Message, p.message), message.Among(p.Suggestion, p.suggestion)
}

// Problems is every fault found in one spec.
type Problems []Problem

func (p Problems) Error() string { return p.In(core.English) }

// In is Error in a language.
func (p Problems) In(language string) string {
	lines := make([]string, len(p))
	for i, problem := range p {
		fault, _ := problem.phrases()
		lines[i] = say("%s: %s", strings.Join(problem.Key, "."), fault).In(language)
	}
	return strings.Join(lines, "\n")
}
