package ruleset

import (
	"slices"

	"github.com/qipan-go/qipan/core/ruleset/internal/suggest"
	"github.com/qipan-go/qipan/core/ruleset/internal/tree"
	"github.com/qipan-go/qipan/internal/message"
)

// A Draft is a file to be checked, which may be a ruleset or a mixin.
type Draft struct {
	// Mixin is nil for a ruleset.
	Mixin *Mixin

	loader  Loader
	address address
	data    []byte
	layer   *layer
	faults  []tree.Fault
}

// Draft reads a ruleset or a mixin from the catalogue or from a file.
func (l Loader) Draft(nameOrPath string) (*Draft, error) {
	a, err := l.locate(nameOrPath)
	if err != nil {
		var ok bool
		if a, ok = (&loading{Loader: l}).findMixin(nameOrPath, nil); !ok {
			return nil, err
		}
	}
	data, err := readTop(a)
	if err != nil {
		return nil, err
	}
	return l.draft(a, data), nil
}

// DraftBytes takes a ruleset or a mixin as if it were a file of that name.
func (l Loader) DraftBytes(name string, data []byte) *Draft {
	return l.draft(address{path: name, origin: OriginFile}, data)
}

func (l Loader) draft(a address, data []byte) *Draft {
	r := &loading{Loader: l}
	d := &Draft{loader: l, address: a, data: data, layer: r.parse(a, data)}
	if d.layer.declaresMixin() && d.layer.root.Get("extends") == nil {
		d.Mixin = new(d.layer.describe())
	}
	d.faults = r.faults
	return d
}

// Load resolves a draft that is a ruleset.
func (d *Draft) Load() (*Resolved, error) { return d.loader.load(d.address, d.data, nil) }

// LoadOver resolves a ruleset with a draft that is a mixin laid over it.
func (d *Draft) LoadOver(nameOrPath string) (*Resolved, error) {
	a, data, err := d.base(nameOrPath)
	if err != nil {
		return nil, err
	}
	return d.loader.load(a, data, d)
}

// LoadUnder resolves the same ruleset as LoadOver, but without the mixin, even if it is one of the ruleset's own.
func (d *Draft) LoadUnder(nameOrPath string) (*Resolved, error) {
	a, data, err := d.base(nameOrPath)
	if err != nil {
		return nil, err
	}
	resolved, err := d.loader.load(a, data, nil)
	if err != nil || !resolved.Has(d.Mixin.Name) {
		return resolved, err
	}
	without := d.loader
	without.Without = append(slices.Clip(without.Without), d.Mixin.Name)
	return without.load(a, data, nil)
}

func (d *Draft) base(nameOrPath string) (address, []byte, error) {
	a, err := d.loader.locate(nameOrPath)
	if err != nil {
		return a, nil, err
	}
	if IsPath(nameOrPath) {
		if a = d.address.beside(nameOrPath); !a.exists() || !hasExtension(nameOrPath) {
			return a, nil, notFound("there is no ruleset %s", a)
		}
	}
	data, err := readTop(a)
	return a, data, err
}

// Diagnostics returns what is wrong with the file by itself.
func (d *Draft) Diagnostics() Diagnostics { return diagnose(d.faults) }

// A MixinTest is a mixin's example, and the ruleset that it asks to be played on, if any.
type MixinTest struct {
	Test
	On string
}

// Tests returns the file's examples.
func (d *Draft) Tests() []MixinTest {
	var tests []MixinTest
	for _, node := range d.layer.root.Get("test").List() {
		test := MixinTest{On: node.Get("on").Text()}
		language().Field("test").Elem.Bind(node, &test.Test)
		tests = append(tests, test)
	}
	return tests
}

// Locate places problems in the file by itself.
func (d *Draft) Locate(problems Problems) Diagnostics {
	var faults []tree.Fault
	for _, problem := range problems {
		at, _ := nearest(d.layer.root, problem)
		fault, suggestion := problem.phrases()
		suggestion = message.First(suggestion, suggest.Hint(problem.Got, problem.Choices))
		faults = append(faults, tree.Fault{Place: at, Message: fault, Suggestion: suggestion, Warning: problem.Warning})
	}
	return diagnose(faults)
}
