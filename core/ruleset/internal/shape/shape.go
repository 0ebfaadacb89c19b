// Package shape reads a language from struct tags, and holds a TOML tree to it: checking, binding, and
// describing it as a JSON Schema. It may import core and the other packages internal to core/ruleset.
package shape

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/internal/message"
)

// A Kind is a type of value.
type Kind int

// The kinds of value.
const (
	String Kind = iota
	Int
	Bool
	Text    // a phrase in several languages
	List    // of Elem
	Struct  // with Fields
	Entries // named, each an Elem
	Free    // a table of anything
)

// A Shape says what one key takes.
type Shape struct {
	Key, Doc string
	Kind     Kind
	Fields   []*Shape
	Elem     *Shape

	// Default is the tag as written: the items of a list are joined by commas.
	Default string
	// Enum, Range and Ref bear on scalars; a list hands them to its items.
	Enum  []string
	Range []int64
	Ref   string

	// Optional marks a table that true switches on, and that is absent otherwise.
	Optional bool
	// Lone lets one value stand for a list of one, and Words one string for the list of its words.
	Lone, Words bool
	// Numeral lets a number stand for a string. Verbatim keeps full-width characters as they are.
	Numeral, Verbatim bool
	// Long lets a text pass MaxText.
	Long bool

	// Name is set on a part of a sentence: a table that may hold its like, and that replaces another whole.
	Name string
	// Short marks the key that a plain value in place of its table stands for. Word is a value that switches it on.
	Short bool
	Word  string
	// Adds marks a key whose values from two mixins are joined.
	Adds bool

	// index is the Go field that a key fills. name and value are those that an entry fills.
	// each is the one for a list, where the key's own holds a single number.
	index, name, value, each []int
}

// Of reads the shape of a tagged struct. Tags are the program's own, so it panics on a type that it cannot read.
// The parts are the structs from which sentences are made.
func Of[T any](parts ...reflect.Type) *Shape {
	r := reader{}
	for _, part := range parts { // Each use of a part shares these fields, which are filled in below.
		r[part] = make([]*Shape, len(keyed(part)))
	}
	for _, part := range parts {
		copy(r[part], r.readStruct(part).Fields)
	}
	return r.read(reflect.TypeFor[T](), "")
}

// A reader holds the fields of each part.
type reader map[reflect.Type][]*Shape

func (r reader) read(t reflect.Type, tag reflect.StructTag) *Shape {
	switch {
	case t == reflect.TypeFor[core.Text]():
		return textShape()
	case r[t] != nil:
		return &Shape{Kind: Struct, Name: t.Name(), Fields: r[t]}
	case t.Kind() == reflect.Map:
		return &Shape{Kind: Free}
	case t.Kind() == reflect.Pointer:
		s := r.read(t.Elem(), tag)
		s.Optional = s.Kind == Struct
		return s
	case t.Kind() == reflect.Struct:
		return r.readStruct(t)
	case t.Kind() == reflect.Slice && tag.Get("as") == "entries":
		return r.readEntries(t.Elem())
	case t.Kind() == reflect.Slice:
		return &Shape{Kind: List, Elem: r.read(t.Elem(), tag), Lone: tag.Get("as") == "list"}
	}
	return readScalar(t, tag)
}

func textShape() *Shape {
	s := &Shape{Kind: Text}
	for _, language := range []string{core.English, core.Simplified, core.Traditional} {
		s.Fields = append(s.Fields, &Shape{Key: language, Verbatim: true})
	}
	return s
}

// keyed lists the fields that are keys, with those of an embedded struct.
func keyed(t reflect.Type) []reflect.StructField {
	return slices.DeleteFunc(reflect.VisibleFields(t), func(field reflect.StructField) bool {
		return slices.Contains([]string{"", "-", ",name"}, field.Tag.Get("toml"))
	})
}

func (r reader) readStruct(t reflect.Type) *Shape {
	s := &Shape{Kind: Struct}
	for _, field := range keyed(t) {
		f := r.read(field.Type, field.Tag)
		if each, ok := t.FieldByName(field.Tag.Get("each")); ok {
			f = &Shape{Kind: List, Elem: f, Lone: true, each: each.Index}
		}
		f.Short, f.Word, f.Adds = field.Tag.Get("short") != "", field.Tag.Get("word"), field.Tag.Get("adds") != ""
		f.Key, f.Doc, f.Default, f.index = field.Tag.Get("toml"), field.Tag.Get("doc"), field.Tag.Get("default"), field.Index
		s.Fields = append(s.Fields, f)
	}
	return s
}

func (r reader) readEntries(t reflect.Type) *Shape {
	s := &Shape{Kind: Entries, Elem: r.readStruct(t)}
	s.Elem.Optional = true
	if value := s.Elem.Field(",value"); value != nil {
		s.Elem, s.value, value.Key = value, value.index, ""
	}
	for field := range t.Fields() {
		if field.Tag.Get("toml") == ",name" {
			s.name = field.Index
		}
	}
	return s
}

func readScalar(t reflect.Type, tag reflect.StructTag) *Shape {
	s := &Shape{Enum: split(tag.Get("enum")), Ref: tag.Get("ref")}
	s.Numeral = s.Ref == "side" || tag.Get("numeral") != ""
	for _, bound := range split(tag.Get("range")) {
		n, _ := strconv.ParseInt(bound, 10, 64)
		s.Range = append(s.Range, n)
	}
	switch t.Kind() {
	case reflect.String:
		s.Kind = String
	case reflect.Int, reflect.Int64:
		s.Kind = Int
	case reflect.Bool:
		s.Kind = Bool
	default:
		panic("shape: cannot read a " + t.String())
	}
	return s
}

func split(list string) []string {
	if list == "" {
		return nil
	}
	return strings.Split(list, ",")
}

// Field returns the shape of a key in a table, or nil.
func (s *Shape) Field(key string) *Shape {
	if s.Kind == Entries {
		return s.Elem
	}
	if at := slices.IndexFunc(s.Fields, func(f *Shape) bool { return f.Key == key }); at >= 0 {
		return s.Fields[at]
	}
	return nil
}

// At follows keys down through tables, and returns nil where there is nothing.
func (s *Shape) At(keys ...string) *Shape {
	for _, key := range keys {
		if s = s.Field(key); s == nil {
			return nil
		}
	}
	return s
}

// Keys returns the keys of a table's fields.
func (s *Shape) Keys() []string {
	keys := make([]string, len(s.Fields))
	for i, f := range s.Fields {
		keys[i] = f.Key
	}
	return keys
}

// Scalar returns the shape at the bottom of any lists.
func (s *Shape) Scalar() *Shape {
	for s.Kind == List {
		s = s.Elem
	}
	return s
}

// Wants says what the key takes, to follow "must be".
func (s *Shape) Wants() message.Phrase {
	switch s.Kind {
	case String:
		return say("text in quotes")
	case Int:
		return say("a whole number")
	case Bool:
		return say("true or false")
	case Text:
		return say("text in quotes, or a table of languages")
	case List:
		if s.Lone {
			return say("%s, or a list of those", s.Elem.Wants())
		}
		return say("a list in [brackets]")
	default:
		if s.Name != "" {
			return say("a table in { braces }")
		}
		if s.Optional {
			return say("a table, true or false")
		}
		return say("a table")
	}
}
