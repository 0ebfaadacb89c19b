package rulesheet

import (
	"embed"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/diagram"
	"github.com/qipan-go/qipan/core/ruleset"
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

// word translates a ruleset's own word if it is a usual one.
func (t *teller) word(class, name string) string {
	if messages.Has(class + "." + name) {
		return t.say(class + "." + name)
	}
	return t.say(class, "name", strings.ReplaceAll(name, "-", " "))
}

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

// area puts an area's terms into words.
func (t *teller) area(text string) string {
	var with, without []string
	for i, term := range strings.Fields(strings.ReplaceAll(text, ",", " ")) {
		if term, minus := strings.CutPrefix(term, "-"); !minus {
			with = append(with, t.term(term))
		} else if without = append(without, t.term(term)); i == 0 {
			with = append(with, t.term("all"))
		}
	}
	if with == nil {
		return t.term("all")
	}
	if without == nil {
		return t.join(with, "and")
	}
	return t.say("area.except", "area", t.join(with, "and"), "except", t.join(without, "and"))
}

func (t *teller) term(term string) string {
	whose := "area.own"
	for _, prefix := range []string{"enemy", "every"} {
		if rest, ok := strings.CutPrefix(term, prefix+"."); ok {
			term, whose = rest, "area."+prefix
		}
	}
	board := &t.spec.Board
	switch terrain := slices.IndexFunc(board.Terrain, func(terrain ruleset.Terrain) bool { return terrain.Name == term }); {
	case slices.ContainsFunc(board.Zones, func(zone ruleset.Zone) bool { return zone.Name == term }):
		return t.say(whose, "area", t.word("zone", term))
	case terrain >= 0:
		return t.say(whose, "area", t.terrainName(board.Terrain[terrain]))
	case term == "all":
		return t.say("area.all")
	case whose == "area.own":
		return strings.Replace(term, ":", "-", 1)
	}
	return t.say(whose, "area", strings.Replace(term, ":", "-", 1))
}

func (t *teller) terrainName(terrain ruleset.Terrain) string {
	if t.language == core.English && terrain.Title[core.English] == "" || len(terrain.Title) == 0 {
		return t.word("zone", terrain.Name)
	}
	return t.text(terrain.Title)
}

func (t *teller) directions(words []string) string {
	return t.join(each(words, func(word string) string {
		if messages.Has("direction." + word) {
			return t.say("direction." + word)
		}
		return t.say("direction.along", "path", t.word("path", word))
	}), "or")
}
