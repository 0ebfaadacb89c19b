package ruleset

import (
	"cmp"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/internal/textfile"
)

// shelves returns the addresses that a name may have in a folder of the catalogue. What is shipped comes first,
// so that a shipped name means the same on every machine.
func (l Loader) shelves(dir, name string) []address {
	var found []address
	if l.Shipped != nil {
		found = append(found, address{files: l.Shipped, path: path.Join(dir, name+extension), origin: OriginShipped})
	}
	if l.UserDir != "" {
		for _, root := range []string{filepath.Join(l.UserDir, "rulesets"), l.UserDir} {
			found = append(found, address{path: filepath.Join(root, dir, name+extension), origin: OriginUser})
		}
	}
	return found
}

func (l Loader) find(dir, name string) (address, bool) {
	for _, a := range l.shelves(dir, strings.TrimSpace(name)) {
		if name != "" && !IsPath(name) && a.exists() {
			return a, true
		}
	}
	return address{}, false
}

// list returns a folder of the catalogue, sorted by name.
func (l Loader) list(dir string) []address {
	var all []address
	for _, shelf := range l.shelves(dir, "any") {
		all = append(all, shelf.siblings()...)
	}
	slices.SortStableFunc(all, func(a, b address) int { return cmp.Compare(a.stem(), b.stem()) })
	return slices.CompactFunc(all, func(a, b address) bool { return a.stem() == b.stem() })
}

// Rulesets returns the names in the catalogue, sorted.
func (l Loader) Rulesets() []string { return stems(l.list("")) }

// Mixins describes the mixins in the catalogue, sorted by name.
func (l Loader) Mixins() []Mixin {
	all := []Mixin{}
	for _, a := range l.list(mixinDir) {
		all = append(all, describe(a))
	}
	return all
}

// describe reads what a file says about itself, passing over its faults.
func describe(a address) Mixin {
	data, _ := a.read()
	described := new(loading).parse(a, data).describe()
	described.Name = a.stem()
	return described
}

// findRuleset looks for a name, and failing that for a Chinese title.
func (l Loader) findRuleset(name string) (address, bool) {
	if a, ok := l.find("", strings.ToLower(textfile.Fold(name))); ok {
		return a, true
	}
	if a, _ := l.findPlugin(name); a.text != "" { // The caller tells a failure.
		return a, true
	}
	if a, ok := l.find("", name); ok || len(name) == len([]rune(name)) {
		return a, ok
	}
	for _, a := range l.list("") {
		if describe(a).answersTo(name) {
			return a, true
		}
	}
	return address{}, false
}

// findPlugin returns an address without a text for a name that is no plugin built on a ruleset, and the error of one that fails.
func (l Loader) findPlugin(name string) (a address, err error) {
	a = address{path: name + extension, origin: OriginPlugin}
	if l.Plugin != nil {
		a.text, err = l.Plugin(name)
	}
	return a, err
}

// findMixin looks for a name, and failing that for a title or an alias. Families may share one of those,
// so it prefers a mixin that applies.
func (r *loading) findMixin(name string, target []string) (found address, ok bool) {
	if a, ok := r.find(mixinDir, name); ok {
		return a, true
	}
	for _, m := range r.mixins() {
		if m.answersTo(name) && (!ok || m.AppliesToAny(target...)) {
			if found, ok = r.find(mixinDir, m.Name); m.AppliesToAny(target...) {
				break
			}
		}
	}
	return found, ok
}

// mixins reads the catalogue's mixins at most once in a load.
func (r *loading) mixins() []Mixin {
	if r.catalogue == nil {
		r.catalogue = r.Mixins()
	}
	return r.catalogue
}
