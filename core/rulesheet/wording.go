package rulesheet

import (
	"embed"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/diagram"
	"github.com/qipan-go/qipan/internal/message"
)

//go:embed messages
var messageFiles embed.FS

var messages = message.New(messageFiles)

// say returns a sentence of the catalogue. Whatever a ruleset has put into it stays on one line.
func (t *teller) say(key string, args ...any) string {
	return diagram.Plain(messages.In(t.language, key, args...))
}

func (t *teller) text(text core.Text) string { return diagram.Plain(text.In(t.language)) }

// word returns the title of a zone, a terrain or a kind of path.
func (t *teller) word(class, name string) string { return t.text(t.program.TitleOf(class, name)) }

func capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// join lists items, with the word "and" or "or" before the last.
func (t *teller) join(items []string, word string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return strings.Join(items[:last], t.say("list.comma")) + t.say("list."+word) + items[last]
}

func each[T any](items []T, describe func(T) string) []string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = describe(item)
	}
	return words
}

func (t *teller) pieceName(name string) string {
	if kind := t.info.KindNamed(name); kind != core.NoKind {
		return t.text(t.info.Kind(kind).Title)
	}
	return name
}

// anyOf names pieces as alternatives. No names mean any piece.
func (t *teller) anyOf(pieces []string) string {
	if len(pieces) == 0 {
		return t.say("piece.any")
	}
	return t.say("piece.some", "pieces", t.join(each(pieces, t.pieceName), "or"))
}

func (t *teller) sideName(name string) string {
	return t.text(t.info.Side(t.info.SideNamed(name)).Title)
}

func (t *teller) area(text string) string { return t.text(t.words.Area(text)) }

func (t *teller) directions(words []string) string {
	return t.join(each(words, func(word string) string { return t.text(t.words.Direction(word)) }), "or")
}
