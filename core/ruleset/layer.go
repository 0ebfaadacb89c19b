package ruleset

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core/ruleset/internal/suggest"
	"github.com/qipan-go/qipan/core/ruleset/internal/tree"
	"github.com/qipan-go/qipan/internal/message"
	"github.com/qipan-go/qipan/internal/textfile"
)

// A layer is one file, or one setting from outside, checked and ready to merge.
type layer struct {
	address address
	root    *tree.Node

	// For a mixin: the layer whose with asked for it, and where.
	askedBy *layer
	askedAt tree.Place
	// uses holds the mixins that this layer's with names, and theirs, whoever laid them down.
	uses []*layer
}

func (l *layer) name() string { return cmp.Or(l.root.Get("name").Text(), l.address.stem()) }

// declaresMixin reports a file that says, by its keys or its folder, that it is a mixin.
func (l *layer) declaresMixin() bool {
	return l.root.Get("applies_to") != nil || l.root.Get("aliases") != nil || l.address.amongMixins() && l.root.Get("extends") == nil
}

// buildsOn reports that this layer asked for a mixin, directly or through other mixins.
func (l *layer) buildsOn(mixin *layer) bool { return slices.Contains(l.uses, mixin) }

func (l *layer) describe() Mixin {
	m := Mixin{Name: l.name(), Aliases: l.root.Get("aliases").Texts(), AppliesTo: l.root.Get("applies_to").Texts(), Origin: l.address.origin}
	language().Field("title").Bind(l.root.Get("title"), &m.Title)
	language().Field("summary").Bind(l.root.Get("summary"), &m.Summary)
	return m
}

// parse makes a layer of a file's bytes. One that cannot be read gives an empty layer, and faults.
func (r *loading) parse(a address, data []byte) *layer {
	file := &tree.File{Name: a.String()}
	start := tree.Place{File: file}
	empty := &layer{address: a, root: &tree.Node{Key: start, At: start}}
	if r.size += len(data); len(data) > MaxFileSize {
		r.stop(start, say("the file is too large: the limit is %d KiB", MaxFileSize>>10), message.Phrase{})
		return empty
	}
	if r.size > maxTotalSize {
		r.stop(start, say("the ruleset's files are too large together: the limit is %d KiB", maxTotalSize>>10), message.Phrase{})
		return empty
	}
	var err error
	if file.Text, _, err = textfile.Decode(data); err != nil {
		r.undecodable(file, err)
		return empty
	}
	root, faults := tree.Parse(file)
	r.faults = append(r.faults, faults...)
	r.incomplete = r.incomplete || failed(faults)
	if root == nil {
		return empty
	}
	return &layer{address: a, root: r.check(root)}
}

// undecodable reports bytes that are not text, on a blank stand-in for the lines before them.
func (r *loading) undecodable(file *tree.File, err error) {
	cause := message.OfError(err)
	if bad, ok := errors.AsType[*textfile.EncodingError](err); ok {
		file.Text, cause = strings.Repeat("\n", bad.Line-1)+strings.Repeat(" ", bad.Column-1), bad.Reason
	}
	r.stop(tree.Place{File: file, Start: len(file.Text), End: len(file.Text)}, cause, message.Phrase{})
}

// check holds a tree to the language.
func (r *loading) check(root *tree.Node) *tree.Node {
	root, misfits := language().Check(root)
	for _, misfit := range misfits {
		key := misfit.Keys[len(misfit.Keys)-1]
		if misfit.Foreign {
			misfit.Suggestion = message.First(r.mixinForKey(key), misfit.Suggestion)
		}
		// Quotes are no cure for a value that is refused with them too.
		r.faults = slices.DeleteFunc(r.faults, func(f tree.Fault) bool {
			return f.Unquoted && f.Place.File == misfit.Place.File && f.Place.Start == misfit.Place.Start
		})
		r.faults = append(r.faults, misfit.Fault)
		r.dropped = append(r.dropped, misfit.Keys)
		if suggest.Closest(key, []string{"extends", "with"}) != "" {
			r.incomplete = true
		}
	}
	return root
}

// mixinForKey suggests the mixin that an unknown key names, if there is one.
func (r *loading) mixinForKey(key string) message.Phrase {
	for _, m := range r.mixins() {
		if m.answersTo(key) || m.answersTo(strings.ReplaceAll(key, "_", "-")) || m.answersTo(strings.ReplaceAll(key, "_", " ")) {
			return say("did you mean the mixin %q, for %s? Write with = [%[1]q] at the top", m.Name, m.scope())
		}
	}
	return message.Phrase{}
}

// flag makes a layer of the mixins that were asked for from outside any file.
func (r *loading) flag(key string, names []string) *tree.Node {
	file := &tree.File{Name: "--" + key, Text: strings.Join(names, " ")}
	list := &tree.Node{Kind: tree.List}
	start := 0
	for _, name := range names {
		at := tree.Place{File: file, Start: start, End: start + len(name)}
		list.Items = append(list.Items, &tree.Node{Kind: tree.Scalar, Key: at, At: at, Value: name})
		start = at.End + 1
	}
	return list
}

// setting makes a layer of key=value. A shell eats quotes, so the value needs none.
func (r *loading) setting(text string) *layer {
	file := &tree.File{Name: "--set", Text: text}
	whole := tree.Place{File: file, End: len(text)}
	l := &layer{root: &tree.Node{Key: whole, At: whole}}
	key, value, ok := strings.Cut(strings.Replace(text, "＝", "=", 1), "=")
	if r.size += len(text); !ok || r.size > maxTotalSize {
		r.stop(whole, say("a setting is a key, = and a short value"), say("for example draw.quiet_plies=40"))
		return l
	}
	root, faults := tree.Parse(file)
	if failed(faults) {
		root, faults = tree.Parse(&tree.File{Name: file.Name, Text: key + "=" + quoteSetting(key, strings.TrimSpace(value))})
	}
	if failed(faults) {
		r.faults, r.incomplete = append(r.faults, faults...), true
		return l
	}
	l.root = r.check(root)
	r.forbid(l, say("a setting"), "extends", "with", "without", "applies_to", "aliases")
	return l
}

func quoteSetting(key, value string) string {
	s := language().At(strings.Split(strings.TrimSpace(key), ".")...)
	if s == nil || s.Scalar() == s {
		return tree.Quote(value)
	}
	items := strings.FieldsFunc(strings.Trim(value, "[]"), func(r rune) bool { return strings.ContainsRune(",，、 ", r) })
	for i, item := range items {
		if strings.Trim(item, "0123456789") != "" {
			items[i] = tree.Quote(item)
		}
	}
	return "[" + strings.Join(items, ", ") + "]"
}

// forbid refuses keys that belong in another kind of file.
func (r *loading) forbid(l *layer, kind message.Phrase, keys ...string) {
	for _, key := range l.root.Keys() {
		if slices.Contains(keys, key) {
			r.stop(l.root.Take(key).Key, say("%s cannot have %q", kind, key), message.Phrase{})
		}
	}
}
