// Package wording puts a program's pieces, places and sentences into words, in every language.
// Refusals, events, views and the rule sheet all speak through it, so a sentence needs no wording of its own.
//
// It may import core, internal/message, and program beside it.
package wording

import (
	"embed"
	"maps"
	"regexp"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
	"github.com/qipan-go/qipan/internal/message"
)

//go:embed messages
var messageFiles embed.FS

var messages = message.New(messageFiles)

// Say returns a sentence of the catalogue. The arguments are pairs of a name and a value.
func Say(key string, args ...any) core.Text { return messages.Text(key, args...) }

// Refuse builds a refusal from a sentence of the catalogue.
func Refuse(code, key string, args ...any) *core.Refusal {
	return &core.Refusal{Code: code, Message: Say(key, args...)}
}

// Because names the ruleset key that is responsible for a refusal.
func Because(refusal *core.Refusal, key ...string) *core.Refusal {
	refusal.Rule = strings.Join(key, ".")
	return refusal
}

// Words speaks of one program.
type Words struct {
	g *program.Program
	// now, if set, gives the present value of a quantity, which is then told beside each comparison.
	now func(*program.Quantity) int32
	// about holds the types of action that are being told, for their piece may not be one that moves.
	about program.ActionTypes
	// actor is the one side that is spoken to, from 1, whose points can then be named as they are.
	actor int
}

// Of returns the words for a program.
func Of(g *program.Program) Words { return Words{g: g} }

// To returns the same words, spoken to one side.
func (w Words) To(side int) Words {
	w.actor = side + 1
	return w
}

// Join lists items, with a word such as "and" before the last. It is nil for none.
func Join(word string, items ...core.Text) (list core.Text) {
	for i, item := range items {
		switch {
		case i == 0:
			list = item
		case i < len(items)-1 && (word == "and" || word == "or"):
			list = Say("list.comma", "first", list, "second", item)
		case i < len(items)-1 && word == "both":
			list = Say("list.part", "first", list, "second", item)
		default:
			list = Say("list."+word, "first", list, "second", item)
		}
	}
	return list
}

func textsOf[T any](items []T, describe func(T) core.Text) []core.Text {
	texts := make([]core.Text, len(items))
	for i, item := range items {
		texts[i] = describe(item)
	}
	return texts
}

var (
	beforeVowel  = regexp.MustCompile(`\b([Aa]) ([aeiouAEIOU])`)
	hanThenLatin = regexp.MustCompile(`(\p{Han})([0-9a-zA-Z])`)
	latinThenHan = regexp.MustCompile(`([0-9a-zA-Z])(\p{Han})`)
	spacedHan    = regexp.MustCompile(`(\p{Han}) +(\p{Han})`)
	hissing      = regexp.MustCompile(`(s|x|ch|sh)$`)
)

// Polished mends what the templates cannot know: English articles, and the spaces between Chinese and digits or letters.
func Polished(text core.Text) core.Text {
	text = maps.Clone(text)
	text[core.English] = beforeVowel.ReplaceAllString(text[core.English], "${1}n $2")
	text[core.English] = strings.NewReplacer("next 1 turn(s)", "next turn", "turn(s)", "turns").Replace(text[core.English])
	for _, language := range []string{core.Simplified, core.Traditional} {
		spaced := latinThenHan.ReplaceAllString(hanThenLatin.ReplaceAllString(text[language], "$1 $2"), "$1 $2")
		text[language] = spacedHan.ReplaceAllString(spaced, "$1$2")
	}
	return text
}

func plural(noun core.Text) core.Text {
	noun = maps.Clone(noun)
	noun[core.English] = hissing.ReplaceAllString(noun.In(core.English), "${1}e") + "s"
	return noun
}

// Title is what a piece is called: in Chinese, by its own side's glyph.
func (w Words) Title(c program.Code) core.Text {
	k, info := &w.g.Kinds[c.Kind()], w.g.Info.Kind(core.Kind(c.Kind()))
	title := maps.Clone(info.Title)
	if len(k.Glyphs) > 0 {
		maps.Copy(title, info.Glyphs[c.Side()])
		maps.Copy(title, k.Title)
	}
	return title
}

// PieceOn names the piece on a point as far as the viewer knows it, as in "the horse on b0".
func (w Words) PieceOn(p program.Point, c program.Code, known bool) core.Text {
	switch {
	case c.Down():
		return Say("piece.face-down", "point", w.g.Name(p))
	case c == 0 || !known:
		return Say("piece.unknown", "point", w.g.Name(p))
	}
	return Say("piece.known", "piece", w.Title(c), "point", w.g.Name(p))
}

// TerrainOn names a point's terrain.
func (w Words) TerrainOn(p program.Point) core.Text {
	at := w.g.Info.Board.Points[p]
	title := core.Text{core.English: at.Terrain}
	for _, language := range []string{core.Simplified, core.Traditional} {
		title[language] = at.Title.In(language)
	}
	return title
}

// SideTitle returns what players call a side.
func (w Words) SideTitle(side int) core.Text { return w.g.Info.Sides[side].Title }

func (w Words) sideTitles(sides program.SideSet) (titles []core.Text) {
	for side := range w.g.Sides {
		if sides.Has(side) {
			titles = append(titles, w.SideTitle(side))
		}
	}
	return titles
}

// Area puts an area's terms into words.
func (w Words) Area(text string) core.Text {
	var with, without []core.Text
	whole := false
	for i, term := range strings.Fields(strings.ReplaceAll(text, ",", " ")) {
		term, minus := strings.CutPrefix(term, "-")
		switch {
		case minus:
			without, whole = append(without, w.term(term)), whole || i == 0
		case term == "all":
			whole = true
		default:
			with = append(with, w.term(term))
		}
	}
	switch whole = whole || with == nil; {
	case whole && without == nil:
		return Say("area.all")
	case whole:
		return Say("area.outside", "except", Join("and", without...))
	case without == nil:
		return Join("and", with...)
	}
	return Say("area.except", "area", Join("and", with...), "except", Join("and", without...))
}

func (w Words) term(term string) core.Text {
	whose := "area.own"
	for _, prefix := range []string{"enemy", "partner", "every"} {
		if rest, ok := strings.CutPrefix(term, prefix+"."); ok {
			term, whose = rest, "area."+prefix
		}
	}
	side := w.actor - 1
	if whose == "area.enemy" && w.g.Sides == 2 {
		side = 1 - side
	}
	if w.actor > 0 && !w.g.IsZone(term) && (whose == "area.own" || whose == "area.enemy" && w.g.Sides == 2) {
		if turned, ok := w.g.Grid.TurnedTerm(term, side); ok {
			term, whose = turned, "area.own"
		}
	}
	switch points := strings.Replace(term, ":", "-", 1); {
	case w.g.IsZone(term):
		return Say(whose, "area", w.g.TitleOf("zone", term))
	case term == "all":
		return Say("area.all")
	case whose == "area.own":
		return Say("area.points", "points", points)
	default:
		return Say(whose, "area", Say("area.points", "points", points))
	}
}

func (w Words) placeText(p *program.Place) core.Text {
	if p.Spot == program.InArea {
		return w.Area(p.Text)
	}
	return Say("place." + p.Text)
}

// Direction words one direction of a move, or a kind of path.
func (w Words) Direction(word string) core.Text {
	if messages.Has("direction." + word) {
		return Say("direction." + word)
	}
	return Say("direction.along", "path", w.g.TitleOf("path", word))
}

// RefuseAt is a refusal about one point.
func RefuseAt(g *program.Program, code, key string, p program.Point) *core.Refusal {
	refusal := Refuse(code, key, "point", g.Name(p))
	refusal.Points = []string{g.Name(p)}
	return refusal
}

// RefuseStart refuses a piece on a point where it may not be set up.
func RefuseStart(g *program.Program, c program.Code, p program.Point) *core.Refusal {
	var allowed []string
	for _, q := range g.Limits[c.Side()].Points {
		if g.Starts[c.Side()][q].Has(c.Kind()) {
			allowed = append(allowed, g.Name(q))
		}
	}
	refusal := Refuse(core.SetupLimit, "setup.limit", "piece", Of(g).Title(c), "point", g.Name(p), "allowed", strings.Join(allowed, " "))
	refusal.Points = []string{g.Name(p)}
	return Because(refusal, "pieces", g.Kinds[c.Kind()].Name, "starts_in")
}

// RefuseGroup refuses a piece on a point whose group has no more of its kind.
func RefuseGroup(g *program.Program, c program.Code, p program.Point) *core.Refusal {
	var names []string
	for _, q := range g.Groups[p] {
		names = append(names, g.Name(q))
	}
	refusal := Refuse(core.SetupLimit, "setup.group", "piece", Of(g).Title(c), "point", g.Name(p), "allowed", strings.Join(names, " "))
	refusal.Points = []string{g.Name(p)}
	return Because(refusal, "setup", "groups")
}
