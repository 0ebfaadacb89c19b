package shape

import (
	"slices"
	"strconv"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/ruleset/internal/suggest"
	"github.com/qipan-go/qipan/core/ruleset/internal/tree"
	"github.com/qipan-go/qipan/internal/message"
	"github.com/qipan-go/qipan/internal/textfile"
)

// The limits on one table of entries, one list, and the bytes of one text.
const (
	MaxEntries = 64
	MaxItems   = 1000
	MaxText    = 4096
)

// maxMisfits bounds the work of explaining a file that is wrong throughout.
const maxMisfits = 200

// A Misfit is a value that does not fit its shape, with the keys that lead to it.
type Misfit struct {
	tree.Fault
	Keys []string
	// Foreign marks a key that no table has.
	Foreign bool
}

// Check returns a file's tree in its standard form, with every shorthand written out and without its misfits.
func (s *Shape) Check(file *tree.Node) (*tree.Node, []Misfit) {
	c := checker{root: s}
	return c.table(s, file, nil), c.misfits
}

type checker struct {
	root    *Shape
	misfits []Misfit
}

func (c *checker) refuse(place tree.Place, keys []string, wrong, suggestion message.Phrase) *tree.Node {
	fault := tree.Fault{Place: place, Message: wrong, Suggestion: suggestion}
	c.misfits = append(c.misfits, Misfit{Fault: fault, Keys: keys})
	return nil
}

// field checks the value of a key, where false takes away whatever is not itself true or false.
func (c *checker) field(s *Shape, n *tree.Node, keys []string) *tree.Node {
	switch {
	case n.Value == false && s.Kind != Bool:
		return n.Like(tree.Removed)
	case n.Value == true && s.Optional:
		return n.Like(tree.Table)
	}
	return c.value(s, n, keys)
}

func (c *checker) value(s *Shape, n *tree.Node, keys []string) *tree.Node {
	text, isText := n.Value.(string)
	number, isNumber := n.Value.(int64)
	fraction, isFraction := n.Value.(float64)
	_, isBool := n.Value.(bool)
	switch {
	case len(c.misfits) >= maxMisfits:
		return nil
	case s.Kind == String && isText:
		return c.text(s, n, keys, text)
	case s.Kind == String && isNumber && s.Numeral:
		return n.With(strconv.FormatInt(number, 10))
	case s.Kind == String && isFraction && s.Numeral && s.Ref == "":
		return n.With(strconv.FormatFloat(fraction, 'g', -1, 64))
	case s.Kind == Int && isNumber:
		return c.number(s, n, keys, number)
	case s.Kind == Bool && isBool, s.Kind == Free && n.Kind == tree.Table:
		return n
	case s.Kind == Text && isText:
		phrase := n.Like(tree.Table)
		phrase.Whole = true
		phrase.Set(core.English, n)
		return phrase
	case s.Kind == List && n.Kind == tree.List:
		return c.list(s, n, keys, n.Items)
	case s.Words && isText:
		return c.list(s, n, keys, words(n))
	case s.Name != "" && n.Kind != tree.Table:
		return c.shorthand(s, n, keys)
	case s.Lone && (n.Kind == tree.Scalar || s.Elem.Name != ""):
		return c.list(s, n, keys, []*tree.Node{n})
	case n.Kind == tree.Table && (s.Kind == Struct || s.Kind == Text || s.Kind == Entries):
		return c.table(s, n, keys)
	}
	return c.mistyped(s, n, keys)
}

func (c *checker) mistyped(s *Shape, n *tree.Node, keys []string) *tree.Node {
	return c.refuse(n.At, keys, say("%s must be %s, not %s", tree.Dotted(keys...), s.Wants(), describe(n)), c.orElsewhere(retype(s, n, keys), n, keys))
}

// shorthand writes out the table that a plain value stands for.
func (c *checker) shorthand(s *Shape, n *tree.Node, keys []string) *tree.Node {
	table, word := n.Like(tree.Table), textfile.Fold(n.Text())
	var short *Shape
	var words []string
	for _, f := range s.Fields {
		switch {
		case f.Word != "" && f.Word == word:
			if table.Set(f.Key, n.With(true)); f.Kind == List {
				table.Set(f.Key, n.With("own"))
			}
			return c.table(s, table, keys)
		case f.Word != "":
			words = append(words, f.Word)
		case f.Short && (short == nil || !slices.Contains(short.Enum, word)):
			short = f
		}
	}
	switch {
	case short == nil && words != nil && word != "":
		return c.refuse(n.At, keys, say("unknown value %s for %s", brief(n), tree.Dotted(keys...)), suggest.Hint(word, words))
	case short == nil:
		return c.mistyped(s, n, keys)
	}
	value := c.value(short, n, keys)
	if value == nil {
		return nil
	}
	table.Set(short.Key, value)
	table.Whole = true
	return table
}

func words(n *tree.Node) []*tree.Node {
	var items []*tree.Node
	for word := range strings.FieldsSeq(n.Text()) {
		items = append(items, n.With(word))
	}
	return items
}

func (c *checker) text(s *Shape, n *tree.Node, keys []string, text string) *tree.Node {
	if len(text) > MaxText && !s.Long {
		return c.refuse(n.Key, keys, say("%s is too long: the limit is %d bytes", tree.Dotted(keys...), MaxText), message.Phrase{})
	}
	if !s.Verbatim {
		text = textfile.Fold(text)
	}
	if s.Enum != nil && !slices.Contains(s.Enum, text) {
		return c.refuse(n.At, keys, say("unknown value %s for %s", brief(n), tree.Dotted(keys...)), suggest.Hint(text, s.Enum))
	}
	return n.With(text)
}

func (c *checker) number(s *Shape, n *tree.Node, keys []string, number int64) *tree.Node {
	key := tree.Dotted(keys...)
	switch {
	case s.Enum != nil && !slices.Contains(s.Enum, strconv.FormatInt(number, 10)):
		return c.refuse(n.At, keys, say("%s cannot be %d", key, number), suggest.Hint("", s.Enum))
	case s.Range != nil && s.Range[0] == s.Range[1] && number != s.Range[0]:
		return c.refuse(n.At, keys, say("%s must be %d in this version of qipan, not %d", key, s.Range[0], number), message.Phrase{})
	case s.Range != nil && (number < s.Range[0] || number > s.Range[1]):
		return c.refuse(n.At, keys, say("%s must be from %d to %d, not %d", key, s.Range[0], s.Range[1], number), s.meaning())
	}
	return n
}

func (c *checker) list(s *Shape, n *tree.Node, keys []string, items []*tree.Node) *tree.Node {
	if len(items) > MaxItems {
		return c.refuse(n.Key, keys, say("%s has %d items: the limit is %d", tree.Dotted(keys...), len(items), MaxItems), message.Phrase{})
	}
	list := n.Like(tree.List)
	for _, item := range items {
		if item = c.value(s.Elem, item, keys); item != nil {
			list.Items = append(list.Items, item)
		}
	}
	if len(list.Items) < len(items) {
		return nil
	}
	return list
}

func (c *checker) table(s *Shape, n *tree.Node, keys []string) *tree.Node {
	names := n.Keys()
	if s.Kind == Entries && len(names) > MaxEntries {
		return c.refuse(n.Key, keys, say("%s has %d entries: the limit is %d", tree.Dotted(keys...), len(names), MaxEntries), message.Phrase{})
	}
	table, faults := n.Like(tree.Table), len(c.misfits)
	table.Whole = s.Name != ""
	for _, name := range names {
		value, key := n.Get(name), textfile.Fold(name)
		path := append(slices.Clip(keys), key)
		switch field := s.Field(key); {
		case len(c.misfits) >= maxMisfits:
		case key == "":
			c.refuse(value.Key, path, say("a key cannot be empty"), say("give it a name"))
		case field == nil || s.Kind == Entries && c.strayed(s, key, value):
			unknown, suggestion := c.unknownKey(s, keys, key, value)
			c.refuse(value.Key, path, unknown, suggestion)
			c.misfits[len(c.misfits)-1].Foreign = c.root.homesOf(key, nil) == nil
		default:
			if value = c.field(field, value, path); value != nil {
				table.Set(key, value)
			}
		}
	}
	if table.Whole && len(c.misfits) > faults { // What is left of a part would say something else.
		return nil
	}
	return table
}
