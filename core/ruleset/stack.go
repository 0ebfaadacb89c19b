package ruleset

import (
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core/ruleset/internal/suggest"
	"github.com/qipan-go/qipan/core/ruleset/internal/tree"
	"github.com/qipan-go/qipan/internal/message"
)

// A stack is layers in the order in which they merge.
type stack []*layer

// stackOf returns a ruleset's layers: its parent's, its mixins, and itself. Trail holds the files that led to it.
func (r *loading) stackOf(file *layer, trail stack) stack {
	trail = append(slices.Clip(trail), file)
	if file.declaresMixin() && file.root.Get("extends") == nil {
		r.stop(file.root.Key, say("%s is a mixin, not a whole game", file.name()), say("lay it over a ruleset: with = [%q]", file.address.stem()))
		return trail
	}
	if file.address.origin == OriginPlugin {
		file.root.Set("played_by", file.root.With(file.address.stem()))
	}
	r.forbid(file, say("a ruleset that extends another is no mixin, so it"), "applies_to", "aliases")
	for _, test := range file.root.Get("test").List() {
		if on := test.Get("on"); on != nil {
			r.fault(on.Key, say(`only a mixin's test can have "on"`), say("remove it: this test is played on this ruleset"))
		}
	}
	var below stack
	if extends := file.root.Get("extends"); extends.Present() {
		if parent := r.parent(file, extends, trail); parent != nil {
			below = r.stackOf(parent, trail)
		}
	}
	return r.switched(below, file, append(slices.Clip(below), file).target(), trail)
}

// switched returns the stack with a layer's without and with carried out, and that layer on top.
func (r *loading) switched(below stack, top *layer, target []string, trail stack) stack {
	for _, asked := range top.root.Get("without").List() {
		below = r.drop(below, top, asked)
	}
	for _, asked := range top.root.Get("with").List() {
		mixin := r.mixin(top, asked, target, trail)
		if mixin == nil {
			continue
		}
		if on := below.satisfies(mixin); on != nil {
			if mixin = on; top.askedBy == nil {
				on.askedBy, on.askedAt = top, asked.At
			}
		} else {
			below = r.switched(below, mixin, target, append(slices.Clip(trail), mixin))
		}
		for _, used := range append([]*layer{mixin}, mixin.uses...) {
			if !top.buildsOn(used) {
				top.uses = append(top.uses, used)
			}
		}
	}
	return append(below, top)
}

// satisfies finds a mixin that is on already. Laying it down again would undo the mixins that refine it,
// which only a ruleset that names its parent's mixin can mean.
func (s stack) satisfies(mixin *layer) *layer {
	for _, l := range slices.Backward(s) {
		if l.askedBy != nil && l.address.identity() == mixin.address.identity() && (mixin.askedBy.askedBy != nil || l.ruleset() == mixin.askedBy) {
			return l
		}
	}
	return nil
}

// target returns the names that a mixin's applies_to may match: the family, and the rulesets from the top down to
// the nearest shipped one. Those further down do not count, as a shipped game may be built on one that it is unlike.
func (s stack) target() []string {
	var names []string
	family, shipped := "", false
	for _, l := range slices.Backward(s) {
		if family == "" {
			family = l.root.Get("family").Text()
		}
		if l.askedBy == nil && l.address.path != "" && !shipped {
			names, shipped = append(names, l.name()), l.address.origin == OriginShipped || l.address.origin == OriginPlugin
		}
	}
	return append(names, family)
}

func (r *loading) parent(child *layer, asked *tree.Node, trail stack) *layer {
	name := asked.Text()
	if IsPath(name) {
		return r.follow(child, asked, "extends", trail)
	}
	if a, ok := r.findRuleset(name); ok {
		return r.open(a, asked, "extends", trail)
	}
	if _, err := r.findPlugin(name); err != nil {
		r.stop(asked.At, message.OfError(err), message.Phrase{})
		return nil
	}
	suggestion := suggest.Hint(name, r.Rulesets())
	if _, ok := r.find(mixinDir, name); ok {
		suggestion = say("that is a mixin: extend a game, and add with = [%q]", name)
	}
	r.stop(asked.At, say("unknown ruleset %s in extends", tree.Quote(name)), r.orFile(child, name, suggestion, say("qipan games lists them, but a plugin that is all code has no ruleset to extend")))
	return nil
}

func (r *loading) mixin(asker *layer, asked *tree.Node, target []string, trail stack) *layer {
	name := asked.Text()
	var mixin *layer
	if IsPath(name) {
		mixin = r.follow(asker, asked, "with", trail)
	} else if a, ok := r.findMixin(name, target); ok {
		mixin = r.open(a, asked, "with", trail)
	} else {
		r.stop(asked.At, say("unknown mixin %s", tree.Quote(name)), r.orFile(asker, name, r.mixinHint(name, target), say("qipan rules mixins lists them")))
	}
	if mixin == nil || !r.admit(mixin, asker, asked.At, target) {
		return nil
	}
	return mixin
}

// admit checks that a file is a mixin that applies, and notes who asked for it.
func (r *loading) admit(mixin, asker *layer, at tree.Place, target []string) bool {
	mixin.askedBy, mixin.askedAt = asker, at
	if mixin.root.Get("extends") != nil {
		r.stop(at, say("%s is a whole ruleset, not a mixin: it has extends", mixin.address), say("name it in extends instead"))
		return false
	}
	if m := mixin.describe(); !r.incomplete && !m.AppliesToAny(target...) {
		r.stop(at, say("the mixin %q does not apply to %s", m.Name, target[max(0, len(target)-2)]), say("it applies to %s", m.scope()))
		return false
	}
	return true
}

func (r *loading) mixinHint(name string, target []string) message.Phrase {
	if _, ok := r.find("", name); ok {
		return say("that is a whole ruleset: write extends = %q", name)
	}
	var names []string
	for _, m := range r.mixins() {
		if m.AppliesToAny(target...) || r.incomplete {
			names = append(names, m.Names()...)
		}
	}
	if suggest.Closest(name, names) == "" {
		return message.Phrase{}
	}
	return suggest.Hint(name, names)
}

// orFile suggests a file of that name if there is one, and otherwise the first suggestion that says anything.
func (r *loading) orFile(asker *layer, name string, suggestions ...message.Phrase) message.Phrase {
	if r.mayFollow(asker) && asker.address.beside(name+extension).exists() {
		return say("did you mean the file %q?", name+extension)
	}
	return message.First(suggestions...)
}

// mayFollow reports that a layer may name files. The catalogue's own files are trusted.
func (r *loading) mayFollow(asker *layer) bool {
	return !r.NoFiles && asker.address.origin != OriginPlugin || asker.address.origin == OriginShipped || asker.address.origin == OriginUser
}

// follow opens a path that a layer names.
func (r *loading) follow(asker *layer, asked *tree.Node, key string, trail stack) *layer {
	name := asked.Text()
	a := asker.address.beside(name)
	switch {
	case !r.mayFollow(asker):
		r.stop(asked.At, say("%s cannot name a file here", key), say("use a name from the catalogue, or the whole ruleset as qipan rules show prints it"))
	case !hasExtension(name):
		r.stop(asked.At, say("a file in %s must end in %s", key, extension), message.Phrase{})
	case !a.exists():
		suggestion := say("the path is relative to this file")
		if closest := suggest.Closest(a.stem(), stems(a.siblings())); closest != "" && closest != asker.address.stem() {
			suggestion = say("did you mean %q?", closest+extension)
		}
		r.stop(asked.At, say("%s names %s, but there is no such file", key, a), suggestion)
	default:
		return r.open(a, asked, key, trail)
	}
	return nil
}

// open reads a parent or a mixin, unless that would go round in a circle or past a limit.
func (r *loading) open(a address, asked *tree.Node, key string, trail stack) *layer {
	if at := slices.IndexFunc(trail, func(l *layer) bool { return l.address.identity() == a.identity() }); at >= 0 {
		var circle []string
		for _, l := range trail[at:] {
			circle = append(circle, l.address.String())
		}
		r.stop(asked.At, say("%s goes round in a circle: %s -> %s", key, strings.Join(circle, " -> "), a), say("name a ruleset that does not lead back here"))
		return nil
	}
	if len(trail) >= maxAncestry {
		r.stop(asked.At, say("%s goes too deep: the limit is %d files", key, maxAncestry), message.Phrase{})
		return nil
	}
	if r.files++; r.files >= maxFiles {
		r.stop(asked.At, say("the ruleset is made of too many files: the limit is %d", maxFiles), message.Phrase{})
		return nil
	}
	data, err := a.read()
	if err != nil {
		r.stop(asked.At, message.OfError(err), message.Phrase{})
		return nil
	}
	return r.parse(a, data)
}

// drop takes a mixin off the stack, with those that build on it, and those that only they had asked for.
func (r *loading) drop(below stack, asker *layer, asked *tree.Node) stack {
	name := asked.Text()
	var dropped stack
	var names []string
	for _, l := range below {
		if l.askedBy == nil {
			continue
		}
		names = append(names, l.name())
		if l.describe().answersTo(name) || l.address.stem() == name || l.address.identity() == asker.address.beside(name).identity() {
			dropped = append(dropped, l)
		}
	}
	// A mixin may clear away another that it cannot live with, whether or not that one is on.
	if dropped == nil && asker.askedBy == nil && !r.incomplete {
		suggestion := suggest.Hint(name, names)
		if names == nil {
			suggestion = say("the ruleset has no mixins")
		}
		r.fault(asked.At, say("cannot do without %s: no such mixin is on", tree.Quote(name)), suggestion)
	}
	kept := slices.DeleteFunc(slices.Clone(below), func(l *layer) bool {
		return slices.Contains(dropped, l) || l.askedBy != nil && slices.ContainsFunc(dropped, l.buildsOn)
	})
	return slices.DeleteFunc(slices.Clone(kept), func(l *layer) bool { return !kept.wants(l, below) })
}

// wants reports that a layer is still asked for, after others of the whole stack have been dropped.
func (s stack) wants(l *layer, whole stack) bool {
	direct := func(mixin *layer) bool { return mixin.askedBy.askedBy == nil || !slices.Contains(whole, mixin.askedBy) }
	return l.askedBy == nil || direct(l) ||
		slices.ContainsFunc(s, func(user *layer) bool { return user.askedBy != nil && direct(user) && user.buildsOn(l) })
}
