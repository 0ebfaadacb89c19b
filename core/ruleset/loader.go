package ruleset

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/qipan-go/qipan/core/ruleset/internal/suggest"
	"github.com/qipan-go/qipan/core/ruleset/internal/tree"
	"github.com/qipan-go/qipan/internal/message"
)

// A Loader finds and resolves rulesets. It reads only the files that the one asked for needs.
// A faulty ruleset gives [Diagnostics].
type Loader struct {
	// Shipped and the folder UserDir make the catalogue. Each holds rulesets, and mixins under mixins/.
	// The user's may also keep all that under rulesets/.
	Shipped fs.FS
	UserDir string
	// NoFiles allows only names from the catalogue, for input that is not trusted.
	NoFiles bool
	// With, Without and Set ("key=value") change the ruleset that is loaded, as a file that extends it would.
	With, Without, Set []string
	// Plugin, if set, returns the ruleset that the game plugin of some name is built on, or "". Such a name comes after the catalogue's.
	Plugin func(name string) (string, error)
	// Vet, if set, is asked for the problems in what could be read of a faulty file, so that all are told at once.
	Vet func(*Spec) Problems
}

// Changes reports that With, Without or Set has something to change.
func (l Loader) Changes() bool { return len(l.With)+len(l.Without)+len(l.Set) > 0 }

// Unchanged returns the loader without its With, Without and Set.
func (l Loader) Unchanged() Loader {
	l.With, l.Without, l.Set = nil, nil, nil
	return l
}

// Load resolves a ruleset from the catalogue or from a file.
func (l Loader) Load(nameOrPath string) (*Resolved, error) {
	a, err := l.locate(nameOrPath)
	if err != nil {
		return nil, err
	}
	return l.loadAt(a)
}

// LoadBytes resolves a ruleset as if it were a file of that name.
func (l Loader) LoadBytes(name string, data []byte) (*Resolved, error) {
	return l.load(address{path: name, origin: OriginFile}, data, nil)
}

// LoadFS resolves a ruleset in a file system, within which the paths that it names must stay.
func (l Loader) LoadFS(files fs.FS, path string) (*Resolved, error) {
	return l.loadAt(address{files: files, path: path, origin: OriginFile})
}

func (l Loader) locate(nameOrPath string) (address, error) {
	if IsPath(nameOrPath) && l.NoFiles {
		return address{}, notFound("unknown ruleset %q: only names from the catalogue can be used here", nameOrPath)
	}
	if IsPath(nameOrPath) {
		return address{path: nameOrPath, origin: OriginFile}, nil
	}
	if a, ok := l.findRuleset(nameOrPath); ok {
		return a, nil
	}
	if _, err := l.findPlugin(nameOrPath); err != nil {
		return address{}, err
	}
	if _, ok := l.find(mixinDir, nameOrPath); ok {
		return address{}, notFound("%q is a mixin, not a whole game: name a ruleset, and add --with %[1]s", nameOrPath)
	}
	if !l.NoFiles && (address{path: nameOrPath + extension}).exists() {
		return address{}, notFound("unknown ruleset %q; did you mean the file %q?", nameOrPath, nameOrPath+extension)
	}
	return address{}, unknownError{nameOrPath, l.Rulesets()}
}

func (l Loader) loadAt(a address) (*Resolved, error) {
	data, err := readTop(a)
	if err != nil {
		return nil, err
	}
	return l.load(a, data, nil)
}

func readTop(a address) ([]byte, error) {
	data, err := a.read()
	if err == nil {
		return data, nil
	}
	if notepad := a.beside(filepath.Base(a.path) + ".txt"); errors.Is(err, fs.ErrNotExist) && notepad.exists() {
		return nil, notFound("%w; the editor has saved it as %q, so take the .txt off its name", err, notepad.path)
	}
	if closest := suggest.Closest(a.stem(), stems(a.siblings())); errors.Is(err, fs.ErrNotExist) && closest != "" {
		return nil, notFound("%w; did you mean %q?", err, a.beside(closest+extension).path)
	}
	return nil, notFound("%w", err)
}

// A loading is the work of one load.
type loading struct {
	Loader
	faults []tree.Fault
	// incomplete is set once a part of the rules is missing, after which more faults would only be echoes.
	incomplete bool
	// dropped holds the keys whose values were refused, and conflicts those on which mixins disagree.
	dropped   [][]string
	conflicts []string

	files, size int
	catalogue   []Mixin
}

func (r *loading) fault(at tree.Place, fault, suggestion message.Phrase) {
	r.faults = append(r.faults, tree.Fault{Place: at, Message: fault, Suggestion: suggestion})
}

// stop reports a fault that leaves the rules incomplete.
func (r *loading) stop(at tree.Place, fault, suggestion message.Phrase) {
	r.fault(at, fault, suggestion)
	r.incomplete = true
}

// load resolves a file. A mixin that is being tried goes on with those of With.
func (l Loader) load(a address, data []byte, tried *Draft) (*Resolved, error) {
	r := &loading{Loader: l}
	file := r.parse(a, data)
	layers := r.changed(r.stackOf(file, nil), tried)
	resolved := r.resolve(layers, file, tried != nil)
	if !failed(r.faults) {
		return resolved, nil
	}
	if l.Vet != nil && !r.incomplete {
		problems := slices.DeleteFunc(l.Vet(resolved.Spec), r.echoes)
		r.faults = append(r.faults, resolved.faults(problems)...)
	}
	return nil, diagnose(r.faults)
}

// changed adds the layers that were asked for from outside any file.
func (r *loading) changed(layers stack, tried *Draft) stack {
	flags := &layer{root: layers[len(layers)-1].root.Like(tree.Table)}
	flags.address.origin = OriginFile
	flags.root.Set("with", r.flag("with", r.With))
	flags.root.Set("without", r.flag("without", r.Without))
	target := layers.target()
	if tried != nil {
		if mixin := r.parse(tried.address, tried.data); r.admit(mixin, flags, mixin.root.Key, target) {
			layers = r.switched(layers, mixin, target, stack{mixin})
		}
	}
	layers = r.switched(layers, flags, target, nil)
	for _, setting := range r.Set {
		layers = append(layers, r.setting(setting))
	}
	return layers
}

// echoes reports a problem that may only follow from a value having been refused: one in the same entry or table.
func (r *loading) echoes(problem Problem) bool {
	return slices.ContainsFunc(r.dropped, func(keys []string) bool {
		shared := min(len(keys), len(problem.Key))
		return slices.Equal(keys[:shared], problem.Key[:shared]) ||
			problem.Got == "" && len(keys) > 1 && len(keys) == len(problem.Key) && slices.Equal(keys[:shared-1], problem.Key[:shared-1]) ||
			problem.Got == keys[len(keys)-1]
	})
}
