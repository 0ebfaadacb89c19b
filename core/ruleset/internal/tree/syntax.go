package tree

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/BurntSushi/toml"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/internal/message"
)

// explain words a syntax error for someone who does not know TOML, where it is one of the usual slips.
func (o *outliner) explain(syntax toml.ParseError, line statement, at int) Fault {
	var marks []int
	for i := line.first; i < line.last; i++ {
		if class := o.tokens[i].class; class != blank && class != newline {
			marks = append(marks, i)
		}
	}
	if len(marks) == 0 {
		return Fault{Place: o.place(at, at), Message: message.Foreign(syntax.Message)}
	}
	for _, slip := range []func([]int) *Fault{o.strayMark, o.openQuote, o.openBracket, o.noEquals, o.noValue, o.noQuotes, o.noComma} {
		if fault := slip(marks); fault != nil {
			return *fault
		}
	}
	if strings.Contains(syntax.Message, "already been defined") || strings.Contains(syntax.Message, "already created") {
		twice := message.Foreign(syntax.Message).Text()
		twice[core.English] = strings.TrimSuffix(strings.Replace(syntax.Message, "Key", "key", 1), ".")
		return Fault{
			Place:      o.place(marks[0], marks[len(marks)-1]),
			Message:    message.Of(twice),
			Suggestion: say("write each key, and each [table], only once"),
		}
	}
	fault := Fault{Place: o.place(min(at, line.last), min(at, line.last)), Message: message.Foreign(syntax.Message)}
	if strings.Contains(syntax.Message, "escape") || strings.Contains(syntax.Message, "hexadecimal digits") {
		fault.Suggestion = say(`write / or \\ instead of \`)
	}
	return fault
}

func (o *outliner) slip(first, last int, fault, suggestion message.Phrase) *Fault {
	return &Fault{Place: o.place(first, last), Message: fault, Suggestion: suggestion}
}

func (o *outliner) strayMark(marks []int) *Fault {
	for n, i := range marks {
		if o.tokens[i].class != stray {
			continue
		}
		r, _ := utf8.DecodeRuneInString(o.tokens[i].toml)
		suggestion := say(`remove it, or put the text between "quotes"`)
		if n == 0 && r == '`' {
			suggestion = say("remove the ``` lines that a chat or a web page puts around the text")
		} else if n == 0 {
			suggestion = say("a comment starts with #")
		}
		return o.slip(i, i, say("the character %q (%U) has no meaning here", r, r), suggestion)
	}
	return nil
}

func (o *outliner) openQuote(marks []int) *Fault {
	for _, i := range marks {
		if t := o.tokens[i]; t.class == quoted {
			if _, closed := plainString(t.toml); !closed {
				return o.slip(i, i, say("this text has no closing quote"), say(`end it with "`))
			}
		}
	}
	return nil
}

func (o *outliner) openBracket(marks []int) *Fault {
	var open []int
	for _, i := range marks {
		switch class := o.tokens[i].class; {
		case class == '[' || class == '{':
			open = append(open, i)
		case len(open) > 0 && class == closerOf(o.tokens[open[len(open)-1]].class):
			open = open[:len(open)-1]
		}
	}
	if len(open) == 0 {
		return nil
	}
	opener := o.tokens[open[0]].class
	return o.slip(open[0], open[0], say("this %c is never closed", opener), say("add a %c", closerOf(opener)))
}

func closerOf(opener byte) byte {
	if opener == '[' {
		return ']'
	}
	return '}'
}

func (o *outliner) equalsIn(marks []int) int {
	return slices.IndexFunc(marks, func(i int) bool { return o.tokens[i].class == '=' })
}

func (o *outliner) noEquals(marks []int) *Fault {
	if o.tokens[marks[0]].class == '[' || o.equalsIn(marks) >= 0 {
		return nil
	}
	fault := o.slip(marks[0], marks[len(marks)-1], say("this line has no ="), say("write key = value, or start a comment with #"))
	if text := fault.Place.Text(); strings.ContainsAny(text, ":：") {
		colon, _ := utf8.DecodeRuneInString(text[strings.IndexAny(text, ":："):])
		fault.Suggestion = say("write = instead of %c, or start a comment with #", colon)
	}
	return fault
}

func (o *outliner) noValue(marks []int) *Fault {
	if last := marks[len(marks)-1]; o.tokens[last].class == '=' {
		return o.slip(last, last, say("there is no value after the ="), say("write the value on the same line"))
	}
	return nil
}

func (o *outliner) noQuotes(marks []int) *Fault {
	equals := o.equalsIn(marks)
	for n := equals + 1; equals >= 0 && n < len(marks); n++ {
		t := o.tokens[marks[n]]
		last := n
		for last+1 < len(marks) && slices.Contains([]byte{word, '.'}, o.tokens[marks[last+1]].class) {
			last++
		}
		isKey := last+1 < len(marks) && o.tokens[marks[last+1]].class == '='
		if _, err := strconv.ParseFloat(t.toml, 64); t.class != word || isKey || err == nil || t.toml == "true" || t.toml == "false" {
			continue
		}
		text := o.place(marks[n], marks[last]).Text()
		if lower := strings.ToLower(text); lower == "true" || lower == "false" {
			return o.slip(marks[n], marks[last], say("%s must be in lower case", text), say("write %s", lower))
		}
		fault := o.slip(marks[n], marks[last], say("text needs quotes"), say("write %s", Quote(text)))
		fault.Unquoted = true
		return fault
	}
	return nil
}

// quote reads the words at a place as one string.
func (o *outliner) quote(at Place) {
	for i, t := range o.tokens {
		if start := int(t.start); start == at.Start {
			o.tokens[i].class, o.tokens[i].toml = quoted, Quote(at.Text())
		} else if start > at.Start && start < at.End {
			o.tokens[i].class, o.tokens[i].toml = blank, ""
		}
	}
}

func (o *outliner) noComma(marks []int) *Fault {
	depth := 0
	for n, i := range marks {
		switch class := o.tokens[i].class; class {
		case '[', '{':
			depth++
		case ']', '}':
			depth--
		case quoted, word:
			if depth > 0 && o.tokens[marks[0]].class != '[' && slices.Contains([]byte{quoted, word}, o.tokens[marks[n-1]].class) {
				return o.slip(i, i, say("a comma is missing before this"), say("put a , between the items"))
			}
		}
	}
	return nil
}

// keyboardWarnings names, once each, the characters that were read as others.
func keyboardWarnings(file *File, tokens []token) []Fault {
	var warnings []Fault
	seen := map[rune]bool{}
	for _, t := range tokens {
		place := Place{file, int(t.start), int(t.end)}
		typed := place.Text()
		if typed == t.toml {
			continue
		}
		r, cure := oddCharacter(typed, t.class)
		if r == 0 || seen[cure] {
			continue
		}
		seen[cure] = true
		warning, suggestion := say("%q is read as %q, but other TOML tools refuse it", r, cure), say("type %q with the keyboard in English mode", cure)
		if cure == 0 {
			warning, suggestion = say("%s is read as if it had quotes, but other TOML tools refuse it", typed), say("write %s", t.toml)
		}
		warnings = append(warnings, Fault{Place: place, Message: warning, Suggestion: suggestion, Warning: true})
	}
	return warnings
}

// oddCharacter finds why a token was changed: a character and its cure, which is 0 for a word that lacks quotes.
func oddCharacter(typed string, class byte) (odd, cure rune) {
	first, _ := utf8.DecodeRuneInString(typed)
	switch {
	case class == quoted && inWord(meant(first)):
		return first, 0
	case class == quoted && first < utf8.RuneSelf:
		if last, _ := utf8.DecodeLastRuneInString(typed); last >= utf8.RuneSelf && meant(last) == first {
			return last, first
		}
		return 0, 0
	case first == '#':
		return 0, 0
	}
	for _, r := range typed {
		if r >= utf8.RuneSelf && meant(r) != r {
			return r, meant(r)
		}
	}
	return 0, 0
}
