package shape

import (
	"reflect"
	"slices"
	"strconv"

	"github.com/qipan-go/qipan/core/ruleset/internal/tree"
)

// Bind fills the struct that target points to from a checked tree, and from defaults where the tree is silent.
func (s *Shape) Bind(n *tree.Node, target any) { s.bind(n, reflect.ValueOf(target).Elem()) }

func (s *Shape) bind(n *tree.Node, v reflect.Value) {
	if !n.Present() {
		if n = s.Absent(); n == nil {
			return
		}
	}
	if v.Kind() == reflect.Pointer {
		v.Set(reflect.New(v.Type().Elem()))
		v = v.Elem()
	}
	switch s.Kind {
	case Struct:
		for _, f := range s.Fields {
			if f.each != nil {
				f.bindEach(n.Get(f.Key), v)
			} else if f.Bound() {
				f.bind(n.Get(f.Key), v.FieldByIndex(f.index))
			}
		}
	case Entries:
		s.bindEntries(n, v)
	case List:
		v.Set(reflect.MakeSlice(v.Type(), len(n.Items), len(n.Items)))
		for i, item := range n.Items {
			s.Elem.bind(item, v.Index(i))
		}
	case Text:
		v.Set(reflect.MakeMap(v.Type()))
		for _, language := range n.Keys() {
			if phrase := n.Get(language); phrase.Present() {
				v.SetMapIndex(reflect.ValueOf(language), reflect.ValueOf(phrase.Text()))
			}
		}
	default:
		v.Set(reflect.ValueOf(n.Plain()).Convert(v.Type()))
	}
}

// bindEach gives the key's own field the greatest of its numbers, and the other field the list if there are several.
func (s *Shape) bindEach(n *tree.Node, table reflect.Value) {
	var numbers []int
	if s.bind(n, reflect.ValueOf(&numbers).Elem()); len(numbers) == 0 {
		s.bind(nil, reflect.ValueOf(&numbers).Elem())
	}
	if table.FieldByIndex(s.index).SetInt(int64(slices.Max(append(numbers, 0)))); len(numbers) > 1 {
		table.FieldByIndex(s.each).Set(reflect.ValueOf(numbers))
	}
}

func (s *Shape) bindEntries(n *tree.Node, v reflect.Value) {
	for _, name := range n.Keys() {
		if value := n.Get(name); value.Present() {
			entry := reflect.New(v.Type().Elem()).Elem()
			entry.FieldByIndex(s.name).SetString(name)
			s.Elem.bind(value, entry.FieldByIndex(s.value))
			v.Set(reflect.Append(v, entry))
		}
	}
}

// Absent returns what stands for a key that is left out, or nil if that is nothing.
func (s *Shape) Absent() *tree.Node {
	switch {
	case s.Kind == Struct && !s.Optional:
		return &tree.Node{Kind: tree.Table}
	case s.Default == "":
		return nil
	}
	return s.parse(s.Default)
}

func (s *Shape) parse(text string) *tree.Node {
	switch s.Kind {
	case List:
		list := &tree.Node{Kind: tree.List}
		for _, item := range split(text) {
			list.Items = append(list.Items, s.Elem.parse(item))
		}
		return list
	case Int:
		number, _ := strconv.ParseInt(text, 10, 64)
		return &tree.Node{Kind: tree.Scalar, Value: number}
	case Bool:
		return &tree.Node{Kind: tree.Scalar, Value: text == "true"}
	default:
		return &tree.Node{Kind: tree.Scalar, Value: text}
	}
}

// Extend adds another struct's keys to a table, after the first so many of its own. Bind passes over them.
func (s *Shape) Extend(after int, more *Shape) {
	for _, f := range more.Fields {
		f.index = nil
	}
	s.Fields = append(s.Fields[:after:after], append(more.Fields, s.Fields[after:]...)...)
}

// Walk visits every value of a checked tree with its shape, a table before what it holds.
func (s *Shape) Walk(n *tree.Node, keys []string, visit func(s *Shape, n *tree.Node, keys []string)) {
	visit(s, n, keys)
	for _, item := range n.Items {
		s.Elem.Walk(item, keys, visit)
	}
	for _, key := range n.Keys() {
		if f := s.Field(key); f != nil {
			f.Walk(n.Get(key), append(keys[:len(keys):len(keys)], key), visit)
		}
	}
}

// Bound reports a key that Bind fills in, as against one that Extend added.
func (s *Shape) Bound() bool { return s.index != nil }
