// Package tree reads TOML into a tree that keeps the order of keys and the place of every value.
// It forgives what a Chinese keyboard types, and may import internal/textfile and internal/message.
package tree

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/qipan-go/qipan/internal/message"
)

// A File is a named text.
type File struct {
	Name, Text string
}

// A Place is a run of bytes in a file.
type Place struct {
	File       *File
	Start, End int
}

// Text returns what is written there.
func (p Place) Text() string { return p.File.Text[p.Start:p.End] }

// Line returns the number of the place's first line, its text, and the column in characters, both from 1.
func (p Place) Line() (line int, text string, column int) {
	before := p.File.Text[:p.Start]
	start := strings.LastIndexByte(before, '\n') + 1
	text, _, _ = strings.Cut(p.File.Text[start:], "\n")
	return strings.Count(before, "\n") + 1, text, utf8.RuneCountInString(before[start:]) + 1
}

// A Fault is something wrong at a place.
type Fault struct {
	Place               Place
	Message, Suggestion message.Phrase
	Warning             bool
	// Unquoted marks words that the tree holds as a string, although they had no quotes.
	Unquoted bool
}

// A Kind is a type of node.
type Kind int

// The kinds of node. Parse never makes a Removed one: it is what false becomes where it takes something away.
const (
	Table Kind = iota
	List
	Scalar
	Removed
)

// A Node is a value.
type Node struct {
	Kind Kind
	// Key is where it is named, and At where it is written.
	Key, At Place
	// Value is a scalar's string, int64, bool, float64 or time.Time.
	Value any
	Items []*Node
	// Whole marks a table that replaces another instead of merging into it.
	Whole bool

	keys   []string
	fields map[string]*Node
}

// Keys returns a table's keys in the order of their declaration. A nil node has none.
func (n *Node) Keys() []string {
	if n == nil {
		return nil
	}
	return slices.Clone(n.keys)
}

// Get follows keys down through tables, and returns nil where there is nothing.
func (n *Node) Get(keys ...string) *Node {
	for _, key := range keys {
		if n == nil {
			return nil
		}
		n = n.fields[key]
	}
	return n
}

// Set puts a value into a table. A new key goes last.
func (n *Node) Set(key string, value *Node) {
	if n.fields == nil {
		n.fields = map[string]*Node{}
	}
	if n.fields[key] == nil {
		n.keys = append(n.keys, key)
	}
	n.fields[key] = value
}

// Take removes a key from a table and returns its value, if any.
func (n *Node) Take(key string) *Node {
	value := n.fields[key]
	if value != nil {
		delete(n.fields, key)
		at := slices.Index(n.keys, key)
		n.keys = slices.Delete(n.keys, at, at+1)
	}
	return value
}

// Present reports that the node exists and is not a removal.
func (n *Node) Present() bool { return n != nil && n.Kind != Removed }

// Text returns a string's value, and "" for anything else.
func (n *Node) Text() string {
	if n == nil {
		return ""
	}
	text, _ := n.Value.(string)
	return text
}

// List returns a list's items, and nothing for anything else.
func (n *Node) List() []*Node {
	if n == nil {
		return nil
	}
	return n.Items
}

// Texts returns a list's strings.
func (n *Node) Texts() []string {
	var texts []string
	for _, item := range n.List() {
		texts = append(texts, item.Text())
	}
	return texts
}

// Like returns an empty node of a kind, in the same place.
func (n *Node) Like(kind Kind) *Node { return &Node{Kind: kind, Key: n.Key, At: n.At} }

// With returns a scalar in the same place.
func (n *Node) With(value any) *Node { return &Node{Kind: Scalar, Key: n.Key, At: n.At, Value: value} }

// Plain returns the value as maps, slices and scalars.
func (n *Node) Plain() any {
	switch n.Kind {
	case Table:
		table := make(map[string]any, len(n.keys))
		for key, field := range n.fields {
			if field.Present() {
				table[key] = field.Plain()
			}
		}
		return table
	case List:
		list := make([]any, len(n.Items))
		for i, item := range n.Items {
			list[i] = item.Plain()
		}
		return list
	default:
		return n.Value
	}
}

// Files returns the files that set the values in a node, in order.
func (n *Node) Files() []*File {
	if len(n.keys) == 0 {
		return []*File{n.Key.File}
	}
	var files []*File
	for _, key := range n.keys {
		for _, file := range n.fields[key].Files() {
			if !slices.Contains(files, file) {
				files = append(files, file)
			}
		}
	}
	return files
}
