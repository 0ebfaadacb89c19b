package ruleset

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/width"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/ruleset/internal/tree"
	"github.com/qipan-go/qipan/internal/message"
	"github.com/qipan-go/qipan/internal/textfile"
)

// A Diagnostic is a fault, or a warning, at a place in a file.
type Diagnostic struct {
	File string `json:"file"`
	// Line and Column count from 1, the column in characters. Length is how many characters are at fault.
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Length  int    `json:"length,omitempty"`
	Message string `json:"message"`
	// Source is the line, cut short if it is very long.
	Source     string `json:"source,omitempty"`
	Suggestion string `json:"suggestion,omitempty"`
	Warning    bool   `json:"warning,omitempty"`

	// These hold text, not phrases, so that the same fault found twice compares equal.
	simplified, traditional wording
}

type wording struct{ message, suggestion string }

// Diagnostics is everything found wrong with a ruleset.
type Diagnostics []Diagnostic

const (
	maxDiagnostics = 50
	// longestLine and longestMessage are in characters.
	longestLine    = 240
	longestMessage = 600
)

// Error shows each diagnostic with its line.
func (d Diagnostics) Error() string { return d.In(core.English) }

// In is Error in a language.
func (d Diagnostics) In(language string) string {
	parts := make([]string, len(d))
	for i := range d {
		parts[i] = d[i].In(language)
	}
	return strings.Join(parts, "\n")
}

// Translate returns a copy whose messages and suggestions are in a language, and in that alone.
func (d Diagnostics) Translate(language string) Diagnostics {
	translated := slices.Clone(d)
	for i := range d {
		translated[i] = d[i].translate(language)
	}
	return translated
}

func (d Diagnostic) translate(language string) Diagnostic {
	language, _ = core.Language(language)
	if w := (map[string]wording{core.Simplified: d.simplified, core.Traditional: d.traditional})[language]; w.message != "" {
		d.Message, d.Suggestion = w.message, w.suggestion
	}
	d.simplified, d.traditional = wording{}, wording{}
	return d
}

// Failed reports that some diagnostic is more than a warning.
func (d Diagnostics) Failed() bool {
	return slices.ContainsFunc(d, func(d Diagnostic) bool { return !d.Warning })
}

// String shows the place, the message, the line and the suggestion, in a form that is safe for a terminal.
func (d Diagnostic) String() string { return d.In(core.English) }

// In is String in a language.
func (d Diagnostic) In(language string) string {
	d = d.translate(language)
	var b strings.Builder
	fmt.Fprintf(&b, "%s:%d:%d: ", textfile.Printable(fileName(d.File).In(language)), d.Line, d.Column)
	if d.Warning {
		b.WriteString(say("warning: ").In(language))
	}
	b.WriteString(textfile.Printable(d.Message))
	if line := []rune(textfile.Printable(d.Source)); len(line) > 0 {
		fmt.Fprintf(&b, "\n%4d | %s", d.Line, string(line))
		if start := d.Column - 1; start >= 0 && start <= len(line) {
			marked := line[start:min(start+max(d.Length, 0), len(line))]
			gutter := strings.Repeat(" ", len(fmt.Sprintf("%4d", d.Line)))
			fmt.Fprintf(&b, "\n%s | %s%s", gutter, strings.Repeat(" ", cells(line[:start])), strings.Repeat("^", max(1, cells(marked))))
		}
	}
	if d.Suggestion != "" {
		b.WriteString("\n  " + textfile.Printable(d.Suggestion))
	}
	return b.String()
}

// fileName translates the names by which texts that are no files go.
func fileName(name string) message.Phrase {
	return message.Among(name, say("the record's rules"), say("the game's rules"), say("its example"))
}

// cells returns the width of a text in a terminal.
func cells(text []rune) int {
	total := len(text)
	for _, r := range text {
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			total++
		}
	}
	return total
}

func clip(text string, most int) string {
	if utf8.RuneCountInString(text) <= most {
		return text
	}
	return string([]rune(text)[:most]) + "..."
}

// diagnose puts faults in the order of their files' lines, without repeats.
func diagnose(faults []tree.Fault) Diagnostics {
	firstSeen := map[string]int{}
	for i, fault := range slices.Backward(faults) {
		firstSeen[fault.Place.File.Name] = i
	}
	faults = slices.Clone(faults)
	slices.SortStableFunc(faults, func(a, b tree.Fault) int {
		return cmp.Or(firstSeen[a.Place.File.Name]-firstSeen[b.Place.File.Name], a.Place.Start-b.Place.Start)
	})
	var all Diagnostics
	for i, fault := range faults {
		if len(all) == maxDiagnostics {
			left := faults[i:]
			fault = tree.Fault{Place: fault.Place, Message: say("more faults follow; mend those above first"), Warning: !failed(left)}
			return append(all, place(fault))
		}
		if d := place(fault); !slices.Contains(all, d) {
			all = append(all, d)
		}
	}
	return all
}

func failed(faults []tree.Fault) bool {
	return slices.ContainsFunc(faults, func(f tree.Fault) bool { return !f.Warning })
}

func place(fault tree.Fault) Diagnostic {
	line, source, column := fault.Place.Line()
	marked, _, _ := strings.Cut(fault.Place.Text(), "\n")
	in := func(language string) wording {
		return wording{clip(fault.Message.In(language), longestMessage), clip(fault.Suggestion.In(language), longestMessage)}
	}
	english := in(core.English)
	return Diagnostic{
		File: fault.Place.File.Name, Line: line, Column: column, Length: utf8.RuneCountInString(marked),
		Message: english.message, Source: clip(source, longestLine), Suggestion: english.suggestion, Warning: fault.Warning,
		simplified: in(core.Simplified), traditional: in(core.Traditional),
	}
}
