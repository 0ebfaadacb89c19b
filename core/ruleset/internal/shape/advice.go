package shape

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/ruleset/internal/suggest"
	"github.com/qipan-go/qipan/core/ruleset/internal/tree"
	"github.com/qipan-go/qipan/internal/message"
	"github.com/qipan-go/qipan/internal/textfile"
)

// anyName stands for an entry's name in a key that is described.
const anyName = "NAME"

// strayed reports a top-level key typed below a table of entries, where any name would pass for an entry's.
func (c *checker) strayed(entries *Shape, key string, value *tree.Node) bool {
	top := c.root.Field(key)
	if top == nil || value.Kind == tree.Table || value.Value == false || value.Value == true {
		return false
	}
	return entries.Elem.Kind == Struct || value.Kind == tree.List || !top.Bound()
}

func (c *checker) unknownKey(s *Shape, keys []string, key string, value *tree.Node) (unknown, suggestion message.Phrase) {
	table := tree.Dotted(keys...)
	unknown = say("unknown key %s", tree.Quote(key))
	if len(keys) > 0 {
		unknown = say("unknown key %s in [%s]", tree.Quote(key), table)
	}
	if s.Name != "" {
		return unknown, message.First(suggest.Hint(key, s.Keys()), s.listKeys())
	}
	top, homes := c.root.Field(key), c.nearestHomes(key, keys)
	switch {
	case top != nil && homes == nil:
		return say("%s is a top-level key, but here it is inside [%s]", tree.Quote(key), table),
			say("every line below a [table] belongs to it; move this one above the first [table]")
	case top != nil && top.takes(value):
		return unknown, say("%s, or above the first [table] if it is about the whole game", belongs(homes))
	case top != nil:
		return unknown, belongs(homes)
	case homes == nil:
		homes = c.root.homesOf(key, nil)
	}
	if closest := suggest.Closest(key, s.Keys()); len(homes) > 0 && (closest == "" || len(key) <= 6) {
		return unknown, belongs(homes)
	}
	return unknown, message.First(suggest.Hint(key, s.Keys()), say("docs/ruleset-reference.md lists every key"))
}

func (s *Shape) listKeys() message.Phrase { return say("its keys are %s", message.List(s.Keys())) }

// meaning says what a key is for. That is written in English alone, so other languages say where to read it.
func (s *Shape) meaning() message.Phrase {
	if s.Doc == "" {
		return message.Phrase{}
	}
	text := say("docs/ruleset-reference.md lists every key").Text()
	text[core.English] = s.Doc
	return message.Of(text)
}

// A home is a table that has a certain key, and what the key takes there.
type home struct {
	table []string
	field *Shape
}

func belongs(homes []home) message.Phrase {
	tables := make([]string, len(homes))
	for i, h := range homes {
		tables[i] = "[" + tree.Dotted(h.table...) + "]"
	}
	return say("it belongs in %s", message.Either(tables))
}

// homesOf lists the tables that have a key.
func (s *Shape) homesOf(key string, keys []string) []home {
	if s.Kind == Entries {
		return s.Elem.homesOf(key, append(slices.Clip(keys), anyName))
	}
	var homes []home
	if s.Name != "" {
		return nil
	}
	for _, f := range s.Fields {
		if f.Key == key && s.Kind == Struct {
			homes = append(homes, home{keys, f})
		}
		homes = append(homes, f.homesOf(key, append(slices.Clip(keys), f.Key))...)
	}
	return homes
}

// nearestHomes looks for a key within a table, then within each table around it, short of the whole file.
func (c *checker) nearestHomes(key string, keys []string) (homes []home) {
	for depth := len(keys); depth > 0 && homes == nil; depth-- {
		if s := c.root.At(keys[:depth]...); s != nil {
			homes = s.homesOf(key, keys[:depth])
		}
	}
	return homes
}

// orElsewhere adds to a cure the other keys of the same name that would take a value which a top-level key refuses.
func (c *checker) orElsewhere(cure message.Phrase, n *tree.Node, keys []string) message.Phrase {
	if len(keys) != 1 {
		return cure
	}
	homes := slices.DeleteFunc(c.root.homesOf(keys[0], nil), func(h home) bool { return h.table == nil || !h.field.takes(n) })
	if len(homes) == 0 {
		return cure
	}
	return say("%s; or else %s", cure, belongs(homes))
}

// takes reports that a value other than a table fits.
func (s *Shape) takes(n *tree.Node) bool {
	trial := checker{root: &Shape{}}
	return n.Kind != tree.Table && trial.field(s, n, []string{s.Key}) != nil
}

func describe(n *tree.Node) message.Phrase {
	switch n.Kind {
	case tree.Table:
		return say("a table")
	case tree.List:
		return say("a list")
	default:
		return message.Verbatim(brief(n))
	}
}

func brief(n *tree.Node) string {
	const most = 40
	if text := []rune(n.Text()); len(text) > most {
		return tree.Quote(string(text[:most]) + "...")
	}
	return n.Inline()
}

// retype suggests how to write a value of the wrong type.
func retype(s *Shape, n *tree.Node, keys []string) message.Phrase {
	text := textfile.Fold(n.Text())
	_, notNumber := strconv.Atoi(text)
	switch {
	case s.Kind == Int && notNumber == nil, s.Kind == Bool && (text == "true" || text == "false"), text == "false":
		return say("write %s without quotes", text)
	case (s.Kind == Bool || s.Optional) && truth(n) != "":
		return say("write %s", truth(n))
	case s.Name != "":
		return s.listKeys()
	case s.Kind == List && s.Elem.Kind == Struct:
		return say("start each one with [[%s]], in double brackets", tree.Dotted(keys...))
	case s.Kind == List && n.Kind == tree.Scalar:
		return say("write [%s]", brief(n))
	case s.Kind == Struct && n.Kind == tree.List:
		return say("write [%s] in single brackets", tree.Dotted(keys...))
	case s.Kind == Struct:
		for _, f := range s.Fields {
			if slices.Contains(f.Scalar().Enum, text) {
				return say("write %s.%s = %s", typedKey(n), f.Key, brief(n))
			}
		}
		return s.listKeys()
	case s.Enum != nil:
		return suggest.Hint(text, s.Enum)
	case s.Kind == Int:
		return say("write it in digits, without quotes")
	case s.Kind == String && n.Kind == tree.Scalar && n.Value != true:
		return say("write %s", tree.Quote(n.Inline()))
	}
	return s.meaning()
}

// typedKey returns a value's key with the dotted keys that stand before it, but not its [table].
func typedKey(n *tree.Node) string {
	before := n.Key.File.Text[:n.Key.Start]
	return strings.TrimSpace(before[strings.LastIndexAny(before, "\n{,")+1:] + n.Key.Text())
}

// truth returns the true or the false that a value says in other words, or "".
func truth(n *tree.Node) string {
	switch strings.ToLower(textfile.Fold(fmt.Sprint(n.Value))) {
	case "true", "yes", "y", "on", "1", "是", "开", "開":
		return "true"
	case "false", "no", "n", "off", "0", "否", "关", "關":
		return "false"
	}
	return ""
}
