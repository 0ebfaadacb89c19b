package pgn

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/qipan-go/qipan/games/internal/lines"
	"github.com/qipan-go/qipan/games/tree"
)

// A Game is a game as far as it was sound, and how the file has it.
type Game struct {
	tree.Game
	// Line is where it starts.
	Line int
	// Tagged tells PGN and WXF from a plain list of moves.
	Tagged, WXF bool
	// Unclosed reports that the text ends without the closing result that was to be expected.
	Unclosed bool
	Damage   *tree.Damage
}

// A Reader reads the games of a text one at a time. Damage to one does not harm the next.
type Reader struct {
	lines *lines.Reader
	draft draft
	// done is set when the game has ended. What follows a result is advertising, until something starts a game.
	done, afterResult bool
	// named holds the tags of this game, and gap is set by a blank line after them.
	named map[string]bool
	gap   bool
}

// NewReader returns a reader of the games in a text.
func NewReader(text *lines.Reader) *Reader {
	return &Reader{lines: text, draft: draft{open: make([]openLine, 1)}, named: map[string]bool{}}
}

// Next returns the next game, or false at the end of the text.
func (r *Reader) Next() (Game, bool) {
	for {
		clear(r.named)
		more := true
		for r.done = false; more && !r.done; {
			var line string
			if line, more = r.lines.Next(); more {
				r.line(line)
			}
		}
		r.judgeEnd(!more)
		empty := r.draft.empty()
		if game := r.draft.finish(); !empty || !more {
			return game, !empty
		}
	}
}

// leave ends the game, and keeps some text for the next.
func (r *Reader) leave(text string) {
	r.lines.Unread(text)
	r.done = true
}

func (r *Reader) begin() {
	if r.afterResult = false; r.draft.Line == 0 {
		r.draft.Line = r.lines.Number()
	}
}

func (r *Reader) line(line string) {
	d, text := &r.draft, strings.TrimLeftFunc(line, isBlank)
	if d.Tagged && d.moves == 0 && strings.HasPrefix(text, "[") {
		text = quoted(text)
	}
	switch {
	case text == "":
		r.gap = true
	case line[0] == '%', r.wxfLine(text):
	case startsTag(text):
		r.words(text)
	case d.Tagged && d.moves > 0 && isRule(text):
		r.done, r.afterResult = true, true
	case d.Tagged && !startsProse(text):
		r.words(text)
	case d.Tagged:
		d.prose(r.lines.Number(), text)
	default:
		r.plainLine(text)
	}
}

// words reads a line of moves, comments, brackets and tags.
func (r *Reader) words(text string) {
	for d := &r.draft; text != "" && !r.done; {
		if text = r.coordinates(text); text == "" {
			return
		}
		first, size := utf8.DecodeRuneInString(text)
		switch line := r.lines.Number(); {
		case isBlank(first) || isComma(first):
			text = text[size:]
		case first == '{' || first == '｛':
			text = r.comment(text[size:], first)
		case first == '}' && d.part == wxfMoves:
			r.wxfEnd(text[size:])
		case d.part == wxfMoves && strings.HasPrefix(text, "DIAGRAM"):
			text = text[len("DIAGRAM"):] // What it says in braces is a comment.
		case first == ';':
			d.comment(line, text[size:])
			return
		case first == '(' || first == '（':
			d.openVariation(line)
			text = text[size:]
		case first == ')' || first == '）':
			d.closeVariation(line)
			text = text[size:]
		case (first == '[' || first == '［') && startsTag(text):
			text = r.tag(text)
		default:
			text = r.word(text)
		}
	}
}

// coordinates is the quick way through "2. h2e2 h9g7 ", of which large collections are made. It returns what follows.
func (r *Reader) coordinates(text string) string {
	for line := r.lines.Number(); len(text) >= len("h2e2 "); {
		if text[4] == ' ' && isPoints(text) {
			r.begin()
			r.draft.move(line, text[:4])
			text = text[5:]
			continue
		}
		digits := 0
		for digits < 3 && text[digits]-'0' < 10 {
			digits++
		}
		if digits == 0 || text[digits] != '.' || text[digits+1] != ' ' || text[:2] == "1." {
			break
		}
		text, r.draft.bareNumber = text[digits+2:], line
	}
	return text
}

// comment reads to the closing brace, over any number of lines, and returns what follows it.
func (r *Reader) comment(text string, opening rune) string {
	closers := "}"
	if opening != '{' {
		closers = "}｝"
	}
	var body strings.Builder
	for first := r.lines.Number(); ; {
		if end := strings.IndexAny(text, closers); end >= 0 {
			r.draft.comment(first, body.String()+text[:end])
			_, size := utf8.DecodeRuneInString(text[end:])
			return text[end+size:]
		}
		if body.Len() <= maxSize {
			body.WriteString(text + "\n")
		}
		var more bool
		if text, more = r.lines.Next(); !more || opensGame(text) {
			if !r.draft.empty() {
				r.draft.fail(first, "comment")
			}
			r.leave(text)
			return ""
		}
	}
}

func (r *Reader) word(text string) (rest string) {
	w, rest := cutWord(text)
	switch d, line := &r.draft, r.lines.Number(); w.kind {
	case moveWord:
		r.begin()
		d.move(line, w.text)
	case markWord:
		d.mark(line, w.number)
	case proseWord:
		d.prose(line, w.text)
	case numberWord:
		// A plain list has nothing else to say that the next game has begun.
		if w.number == 1 && !d.Tagged && len(d.open) == 1 && len(d.open[0].moves) > 2 {
			r.leave(text)
		} else if d.Tagged || strings.HasSuffix(w.text, ".") {
			d.bareNumber = line
		}
	case resultWord:
		// In a plain list a star marks a move that has a comment.
		if result, _ := tree.ParseResult(w.text); len(d.open) == 1 && (d.Tagged || result != "") {
			if d.result(result); d.part != wxfMoves {
				r.end(rest)
			}
		}
	}
	return rest
}

// end finishes the game at its result, with the comment that may follow that.
func (r *Reader) end(rest string) {
	r.draft.closed = true
	if after, ok := strings.CutPrefix(strings.TrimLeftFunc(rest, isBlank), "{"); ok {
		rest = r.comment(after, '{')
	}
	if r.afterResult = true; !r.done {
		r.leave(rest)
	}
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\uFEFF' || r == '\u200B' }

func isComma(r rune) bool { return r == ',' || r == '，' || r == '、' || r == '；' || r == '。' }

// isRule reports a line such as "======", under which programs put their advertising.
func isRule(text string) bool {
	return len(strings.TrimSpace(text)) > 3 && strings.Trim(text, "=-_*~ \t") == ""
}
