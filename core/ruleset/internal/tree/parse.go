package tree

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
)

// maxSyntaxFaults bounds how often one file is parsed again to find its next fault.
const maxSyntaxFaults = 8

// Parse reads a file. After a fault it supplies the quotes or leaves that line out, and reads on, so the tree,
// if there is one, holds what could be read. Characters that were taken for others give warnings.
func Parse(file *File) (*Node, []Fault) {
	tokens, excess := tokenize(file)
	if excess != nil {
		return nil, []Fault{*excess}
	}
	o := outliner{file: file, tokens: tokens}
	outline := o.outline()
	if o.excess != nil {
		return nil, []Fault{*o.excess}
	}
	faults := keyboardWarnings(file, tokens)
	for range maxSyntaxFaults {
		var data any
		_, err := toml.Decode(join(tokens), &data)
		if err == nil {
			return fill(outline, data), faults
		}
		syntax, _ := errors.AsType[toml.ParseError](err)
		at := tokenAt(tokens, syntax.Position.Start)
		line := o.statementAt(at)
		fault := o.explain(syntax, line, at)
		if faults = append(faults, fault); fault.Unquoted {
			o.quote(fault.Place)
			continue
		}
		if line.header || line.first == line.last {
			break
		}
		for i := line.first; i < line.last; i++ {
			tokens[i].toml = ""
		}
	}
	return nil, faults
}

func tokenize(file *File) ([]token, *Fault) {
	s := scanner{text: file.Text}
	tokens := make([]token, 0, min(len(file.Text)/3, MaxTokens))
	for len(tokens) < MaxTokens {
		t := s.next()
		if tokens = append(tokens, t); t.class == end {
			return tokens, nil
		}
	}
	return nil, &Fault{
		Place:   Place{file, s.at, s.at},
		Message: say("the file holds too much: the limit is %d words, marks and spaces", MaxTokens),
	}
}

func join(tokens []token) string {
	var b strings.Builder
	for _, t := range tokens {
		b.WriteString(t.toml)
	}
	return b.String()
}

// tokenAt finds the token at an offset in the joined text.
func tokenAt(tokens []token, offset int) int {
	for i, t := range tokens {
		if offset -= len(t.toml); offset < 0 {
			return i
		}
	}
	return len(tokens) - 1
}

// statementAt returns the last statement still in the text that starts at or before a token.
func (o *outliner) statementAt(at int) statement {
	for _, s := range slices.Backward(o.statements) {
		if s.first <= at && o.tokens[s.first].toml != "" {
			return s
		}
	}
	return statement{first: at, last: at}
}

// fill gives the outline the values that the library read.
func fill(outline *Node, data any) *Node {
	switch data := data.(type) {
	case map[string]any:
		return fillTable(outline, data)
	case []map[string]any:
		return fillList(outline, data)
	case []any:
		return fillList(outline, data)
	}
	return outline.With(data)
}

func fillTable(outline *Node, data map[string]any) *Node {
	table := outline.Like(Table)
	for _, key := range outline.keys {
		if value, ok := data[key]; ok {
			table.Set(key, fill(outline.fields[key], value))
		}
	}
	if len(table.keys) < len(data) {
		for _, key := range slices.Sorted(maps.Keys(data)) {
			if table.fields[key] == nil {
				table.Set(key, fill(outline.Like(Table), data[key]))
			}
		}
	}
	return table
}

func fillList[T any](outline *Node, data []T) *Node {
	list := outline.Like(List)
	for i, value := range data {
		item := outline.Like(Table)
		if i < len(outline.Items) {
			item = outline.Items[i]
		}
		list.Items = append(list.Items, fill(item, value))
	}
	return list
}
