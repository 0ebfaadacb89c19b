package tree

import "strconv"

// The limits that keep the TOML library, whose work grows with the square of the nesting, quick and small.
const (
	MaxDepth     = 32
	MaxKeyLength = 64
	MaxTokens    = 60000
)

// A statement is the run of tokens of one header, or of one key and its value.
type statement struct {
	first, last int
	header      bool
}

// outliner finds the order and the places of keys, which the library does not tell. It runs before the
// library does, to hold the limits, so it takes anything and leaves syntax errors to the library.
type outliner struct {
	file       *File
	tokens     []token
	at         int
	statements []statement
	excess     *Fault
}

func (o *outliner) outline() *Node {
	root := &Node{Key: Place{File: o.file}, At: Place{File: o.file}}
	section, depth := root, 0
	for o.skip(true) != end {
		first := o.at
		header := o.tokens[first].class == '['
		if header {
			section, depth = o.header(root)
		} else {
			o.pair(section, depth)
		}
		for class := o.skip(false); class != newline && class != end; class = o.skip(false) {
			o.at++
		}
		o.statements = append(o.statements, statement{first, o.at, header})
	}
	return root
}

// skip passes blanks, and returns the class of the next token. Past a limit the file seems to end.
func (o *outliner) skip(lines bool) byte {
	if o.excess != nil {
		return end
	}
	for o.tokens[o.at].class == blank || lines && o.tokens[o.at].class == newline {
		o.at++
	}
	return o.tokens[o.at].class
}

func (o *outliner) accept(class byte) bool {
	found := o.skip(false) == class
	if found {
		o.at++
	}
	return found
}

func (o *outliner) place(first, last int) Place {
	return Place{o.file, int(o.tokens[first].start), int(o.tokens[last].end)}
}

func (o *outliner) exceed(format string, limit int) {
	if o.excess == nil {
		o.excess = &Fault{Place: o.place(o.at, o.at), Message: say(format, limit)}
	}
}

func (o *outliner) header(root *Node) (*Node, int) {
	o.accept('[')
	repeated := o.accept('[')
	node, depth := o.key(root, 0)
	if repeated {
		item := node.Like(Table)
		item.Key = o.place(o.at-1, o.at-1)
		item.At = item.Key
		node.Items = append(node.Items, item)
		node = item
	}
	return node, depth
}

// key reads a dotted key and returns its node.
func (o *outliner) key(node *Node, depth int) (*Node, int) {
	for class := o.skip(false); class == word || class == quoted; class = o.skip(false) {
		name := keyName(o.tokens[o.at])
		if len(name) > MaxKeyLength {
			o.exceed("this key is too long: the limit is %d bytes", MaxKeyLength)
		}
		depth = o.deeper(depth)
		if len(node.Items) > 0 {
			node = node.Items[len(node.Items)-1]
		}
		if node.Get(name) == nil {
			here := o.place(o.at, o.at)
			node.Set(name, &Node{Key: here, At: here})
		}
		node = node.Get(name)
		o.at++
		if !o.accept('.') {
			break
		}
	}
	return node, depth
}

func (o *outliner) deeper(depth int) int {
	if depth >= MaxDepth {
		o.exceed("this is nested too deeply: the limit is %d levels", MaxDepth)
	}
	return depth + 1
}

func keyName(t token) string {
	if t.class == word || len(t.toml) < 2 {
		return t.toml
	}
	if name, err := strconv.Unquote(t.toml); err == nil && t.toml[0] == '"' {
		return name
	}
	return t.toml[1 : len(t.toml)-1]
}

func (o *outliner) pair(table *Node, depth int) {
	node, deeper := o.key(table, depth)
	if node != table && o.accept('=') {
		o.value(node, deeper)
	}
}

func (o *outliner) value(node *Node, depth int) {
	class := o.skip(false)
	first := o.at
	switch class {
	case '[':
		depth = o.deeper(depth)
		o.members(']', func() {
			item := node.Like(Table)
			o.value(item, depth)
			node.Items = append(node.Items, item)
		})
	case '{':
		o.members('}', func() { o.pair(node, depth) })
	case word, quoted:
		o.at++
		for o.tokens[o.at].class == word || o.tokens[o.at].class == '.' {
			o.at++
		}
	}
	node.At = o.place(first, max(first, o.at-1))
}

// members reads what lies between brackets.
func (o *outliner) members(closer byte, member func()) {
	o.at++
	for class := o.skip(true); class != end && !o.accept(closer); class = o.skip(true) {
		before := o.at
		if class != ',' {
			member()
		}
		o.at = max(o.at, before+1)
	}
}
