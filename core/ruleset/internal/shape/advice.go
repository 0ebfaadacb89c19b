package shape

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/qipan-go/qipan/core/ruleset/internal/suggest"
	"github.com/qipan-go/qipan/core/ruleset/internal/tree"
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

func (c *checker) unknownKey(s *Shape, keys []string, key string, value *tree.Node) (message, suggestion string) {
	table := tree.Dotted(keys...)
	message = "unknown key " + tree.Quote(key)
	if len(keys) > 0 {
		message += " in [" + table + "]"
	}
	if s.Name != "" {
		return message, cmp.Or(suggest.Hint(key, s.Keys()), "its keys are "+strings.Join(s.Keys(), ", "))
	}
	top, homes := c.root.Field(key), c.nearestHomes(key, keys)
	switch {
	case top != nil && homes == nil:
		return fmt.Sprintf("%s is a top-level key, but here it is inside [%s]", tree.Quote(key), table),
			"every line below a [table] belongs to it; move this one above the first [table]"
	case top != nil && top.takes(value):
		return message, belongs(homes) + ", or above the first [table] if it is about the whole game"
	case top != nil:
		return message, belongs(homes)
	case homes == nil:
		homes = c.root.homesOf(key, nil)
	}
	if closest := suggest.Closest(key, s.Keys()); len(homes) > 0 && (closest == "" || len(key) <= 6) {
		return message, belongs(homes)
	}
	return message, cmp.Or(suggest.Hint(key, s.Keys()), "docs/ruleset-reference.md lists every key")
}

// A home is a table that has a certain key, and what the key takes there.
type home struct {
	table []string
	field *Shape
}

func belongs(homes []home) string {
	tables := make([]string, len(homes))
	for i, h := range homes {
		tables[i] = "[" + tree.Dotted(h.table...) + "]"
	}
	return "it belongs in " + strings.Join(tables, " or ")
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

// namesakes points to other keys of the same name that would take a value which a top-level key refuses.
func (c *checker) namesakes(n *tree.Node, keys []string) string {
	if len(keys) != 1 {
		return ""
	}
	homes := slices.DeleteFunc(c.root.homesOf(keys[0], nil), func(h home) bool { return h.table == nil || !h.field.takes(n) })
	if len(homes) == 0 {
		return ""
	}
	return "; or else " + belongs(homes)
}

// takes reports that a value other than a table fits.
func (s *Shape) takes(n *tree.Node) bool {
	trial := checker{root: &Shape{}}
	return n.Kind != tree.Table && trial.field(s, n, []string{s.Key}) != nil
}

func describe(n *tree.Node) string {
	switch n.Kind {
	case tree.Table:
		return "a table"
	case tree.List:
		return "a list"
	default:
		return brief(n)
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
func retype(s *Shape, n *tree.Node, keys []string) string {
	text := textfile.Fold(n.Text())
	_, notNumber := strconv.Atoi(text)
	switch {
	case s.Kind == Int && notNumber == nil, s.Kind == Bool && (text == "true" || text == "false"), text == "false":
		return "write " + text + " without quotes"
	case (s.Kind == Bool || s.Optional) && truth(n) != "":
		return "write " + truth(n)
	case s.Name != "":
		return "its keys are " + strings.Join(s.Keys(), ", ")
	case s.Kind == List && s.Elem.Kind == Struct:
		return "start each one with [[" + tree.Dotted(keys...) + "]], in double brackets"
	case s.Kind == List && n.Kind == tree.Scalar:
		return "write [" + brief(n) + "]"
	case s.Kind == Struct && n.Kind == tree.List:
		return "write [" + tree.Dotted(keys...) + "] in single brackets"
	case s.Kind == Struct:
		for _, f := range s.Fields {
			if slices.Contains(f.Scalar().Enum, text) {
				return fmt.Sprintf("write %s.%s = %s", typedKey(n), f.Key, brief(n))
			}
		}
		return "its keys are " + strings.Join(s.Keys(), ", ")
	case s.Enum != nil:
		return suggest.Hint(text, s.Enum)
	case s.Kind == Int:
		return "write it in digits, without quotes"
	case s.Kind == String && n.Kind == tree.Scalar && n.Value != true:
		return "write " + tree.Quote(n.Inline())
	}
	return s.Doc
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
