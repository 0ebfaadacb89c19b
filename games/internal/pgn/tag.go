package pgn

import (
	"strings"
	"unicode"

	"github.com/qipan-go/qipan/games/tree"
	"github.com/qipan-go/qipan/internal/pasted"
	"github.com/qipan-go/qipan/internal/textfile"
)

// cutTagName takes `[Name ` and the opening quote off a text. Chinese keyboards type their own brackets and quotes.
func cutTagName(text string) (name, rest string, ok bool) {
	if rest, ok = strings.CutPrefix(text, "["); !ok {
		rest, ok = strings.CutPrefix(text, "［")
	}
	rest = strings.TrimLeftFunc(rest, isBlank)
	end := strings.IndexFunc(rest, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' && r != '-' })
	if !ok || end <= 0 {
		return "", "", false
	}
	name, rest = rest[:end], strings.TrimLeftFunc(rest[end:], isBlank)
	for _, quote := range [...]string{`"`, "“", "”", "＂"} {
		if value, ok := strings.CutPrefix(rest, quote); ok {
			return name, value, true
		}
	}
	return "", "", false
}

func startsTag(text string) bool {
	_, _, ok := cutTagName(text)
	return ok
}

// opensGame reports a line that is surely the start of another game, even inside a comment.
func opensGame(line string) bool {
	name, _, _ := cutTagName(line)
	return name == "Event" || name == "Game"
}

// cutTagValue ends a value at a quote before a bracket, since real files leave other quotes unescaped, or else at a last bracket.
func cutTagValue(text string) (value, rest string, ok bool) {
	escaped := false
	for at, r := range text {
		if r == '"' || r == '”' || r == '“' || r == '＂' {
			after := strings.TrimLeft(text[at+len(string(r)):], " \t")
			for _, bracket := range [...]string{"]", "］"} {
				// A value may end in a backslash that escapes nothing.
				if rest, ok = strings.CutPrefix(after, bracket); ok && (strings.TrimSpace(rest) == "" || r == '"' && !escaped) {
					return unescape(text[:at]), rest, true
				}
			}
		}
		escaped = r == '\\' && !escaped
	}
	value, ok = strings.CutSuffix(strings.TrimSpace(text), "]")
	return unescape(value), "", ok
}

// quoted puts the quotes into a line such as [Round 3], or returns it as it is.
func quoted(line string) string {
	name, value, _ := strings.Cut(strings.TrimSpace(line), " ")
	value, closed := strings.CutSuffix(value, "]")
	if repaired := name + ` "` + value + `"]`; closed && !startsTag(line) && startsTag(repaired) {
		return repaired
	}
	return line
}

func unescape(value string) string {
	if strings.Contains(value, `\`) {
		value = strings.NewReplacer(`\\`, `\`, `\"`, `"`).Replace(value)
	}
	return strings.TrimSpace(value)
}

// tag reads one tag pair, unless it belongs to the next game, and returns what follows it.
func (r *Reader) tag(text string) string {
	d := &r.draft
	name, rest, _ := cutTagName(text)
	if d.moves > 0 || r.named[name] && (r.gap || opensGame(text)) {
		r.leave(text)
		return ""
	}
	if !d.Tagged && d.Position == "" {
		// A heading above the first tag is the file's, not the game's.
		d.finish()
	}
	r.begin()
	if d.Tagged, r.gap = true, false; len(r.named) <= maxTags {
		r.named[name] = true
	}
	line := r.lines.Number()
	value, after, ok := cutTagValue(rest)
	if !ok {
		value, after, ok = r.brokenValue(rest)
	}
	if !ok {
		d.fail(line, "tag")
	}
	if d.grow(line, len(name)+len(value)) {
		r.setTag(name, value)
	}
	return after
}

// brokenValue reads a value that runs on to the next line.
func (r *Reader) brokenValue(start string) (value, rest string, ok bool) {
	next, more := r.lines.Next()
	if value, rest, ok = cutTagValue(start + " " + next); ok && !startsTag(next) {
		return value, rest, true
	}
	if more {
		r.lines.Unread(next)
	}
	return "", "", false
}

func (r *Reader) setTag(name, value string) {
	d := &r.draft
	switch result, known := tree.ParseResult(textfile.Fold(value)); {
	case strings.EqualFold(name, "FEN"):
		r.position(value)
	case strings.EqualFold(name, "Result") && known:
		d.Result = result
	case strings.EqualFold(name, "Result"):
		d.Tags.Set("ResultText", value)
	default:
		d.Tags.Set(name, value)
	}
}

// position reads a start as engines are told it: a FEN or "startpos", and then perhaps "moves" and some moves.
func (r *Reader) position(text string) {
	position, moves := pasted.Split(text)
	r.draft.Position = position
	for _, move := range moves {
		r.draft.move(r.lines.Number(), move)
	}
}
