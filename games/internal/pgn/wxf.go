package pgn

import (
	"regexp"
	"strings"
	"sync"
	"unicode"

	"github.com/qipan-go/qipan/internal/textfile"
)

// A WXF file, as PlayOK and XieXie write it, has lines such as "RED name ; 1500 ;;" and then its moves in START{ and }END.
type wxfPart uint8

const (
	outsideWXF wxfPart = iota
	wxfHeader
	wxfMoves
)

var (
	wxfFormat = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?i:FORMAT\s+(?:WXF|AXF|ICCS|[LS]ALG)\b)`) })
	wxfBlock  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^([A-Za-z]+)\s*\{`) })
)

// wxfLine reads a line if it belongs to the header of a WXF file.
func (r *Reader) wxfLine(text string) bool {
	d := &r.draft
	if opens := text[0]|0x20 == 'f' && wxfFormat().MatchString(text); opens && !d.empty() {
		r.leave(text)
		return true
	} else if opens {
		d.finish() // A heading above it is the file's, not the game's.
		r.begin()
		d.WXF, d.Tagged, d.part = true, true, wxfHeader
		return true
	}
	if d.part != wxfHeader && (d.moves > 0 || !strings.HasPrefix(text, "START")) {
		return false
	}
	switch block := wxfBlock().FindStringSubmatch(text); {
	case block != nil && strings.EqualFold(block[1], "START"):
		r.begin()
		d.WXF, d.Tagged, d.part = true, true, wxfMoves
		r.words(text[len(block[0]):])
	case d.part != wxfHeader || startsTag(text):
		return false
	case block != nil && strings.EqualFold(block[1], "SETUP"):
		d.fail(r.lines.Number(), "setup")
	case block != nil:
		r.comment(text[len(block[0]):], '{')
	case text[0] == '{':
		r.comment(text[1:], '{')
	default:
		r.wxfField(text)
	}
	return true
}

// wxfField reads a keyword and its values, which have semicolons between them.
func (r *Reader) wxfField(text string) {
	key, rest := text, ""
	if at := strings.IndexFunc(text, isBlank); at >= 0 {
		key, rest = text[:at], text[at:]
	}
	d, line := &r.draft, r.lines.Number()
	if key = strings.ToUpper(key); strings.ContainsFunc(key, func(r rune) bool { return r < 'A' || r > 'Z' }) {
		d.prose(line, text)
		return
	}
	if !d.grow(line, len(text)) {
		return
	}
	name := key[:1] + strings.ToLower(key[1:])
	if name == "Game" {
		name = "Title"
	}
	first, rest, _ := strings.Cut(rest, ";")
	r.setTag(name, strings.TrimSpace(first))
	var others []string
	for value := range strings.SplitSeq(rest, ";") {
		switch value = strings.TrimSpace(value); {
		case value == "":
		case (name == "Red" || name == "Black") && strings.TrimFunc(value, unicode.IsDigit) == "":
			r.setTag(name+"Elo", value)
		case name == "Event" && unicode.IsDigit(rune(value[0])) && strings.Contains(value, "+"):
			r.setTag("TimeControl", value)
		default:
			others = append(others, value)
		}
	}
	d.Tags.Set(name+"Details", strings.Join(others, "; "))
}

// wxfEnd reads the brace that closes the moves, and the word after it.
func (r *Reader) wxfEnd(rest string) {
	rest = strings.TrimLeftFunc(rest, isBlank)
	if end, _ := wordEnd(rest); strings.HasPrefix(strings.ToUpper(textfile.Fold(rest[:end])), "END") {
		rest = rest[offsetOf(rest, len("END")):]
	}
	r.draft.part, r.draft.closed, r.afterResult = outsideWXF, true, true
	r.leave(rest)
}
