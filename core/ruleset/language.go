package ruleset

import (
	"reflect"
	"slices"
	"sync"

	"github.com/qipan-go/qipan/core/ruleset/internal/shape"
)

// The limits on what is read to open one ruleset.
const (
	// MaxFileSize is the most bytes in one file.
	MaxFileSize = 256 << 10
	// maxTotalSize and maxFiles count the file, its parents and all their mixins.
	maxTotalSize = 512 << 10
	maxFiles     = 100
	// maxAncestry is how many files may lead to one another by extends and with.
	maxAncestry = 16
)

// The keys that say where rules come from. They are used up in loading, so no [Spec] has them.
type (
	parentKeys struct {
		Extends string `toml:"extends" doc:"The ruleset to start from: a name, or the path of a .toml file relative to this one."`
	}
	switchKeys struct {
		With    []string `toml:"with" as:"list" doc:"Mixins to switch on, each by its name, Chinese name or path."`
		Without []string `toml:"without" as:"list" doc:"Mixins of the parent to switch off."`
	}
	mixinKeys struct {
		AppliesTo []string `toml:"applies_to" as:"list" doc:"In a mixin: the families or rulesets that it suits; any by default. A - before a name leaves that one out."`
		Aliases   []string `toml:"aliases" as:"list" doc:"In a mixin: other names by which it can be asked for."`
	}
	mixinTestKeys struct {
		On string `toml:"on" doc:"In a mixin: the ruleset that the example is played on; by default the first that the mixin applies to."`
	}
)

// ownKeys returns the keys that describe one file, and that nothing inherits.
func ownKeys() []string { return []string{"name", "title", "summary", "test"} }

// language is the shape of every file, ruleset or mixin. It never changes once it is made.
var language = sync.OnceValue(func() *shape.Shape {
	s := shape.Of[Spec](reflect.TypeFor[Action](), reflect.TypeFor[Pieces](), reflect.TypeFor[Condition](), reflect.TypeFor[Proviso](),
		reflect.TypeFor[Amount](), reflect.TypeFor[Range](), reflect.TypeFor[Effect]())
	after := slices.Index(s.Keys(), "summary") + 1
	s.Extend(after, shape.Of[mixinKeys]())
	s.Extend(after, shape.Of[switchKeys]())
	s.Extend(after, shape.Of[parentKeys]())
	test := s.Field("test").Elem
	test.Extend(1, shape.Of[mixinTestKeys]())

	for _, actions := range []string{"legal", "allows", "refuses"} {
		test.At("expect", actions).Words = true
	}
	test.At("expect", "result").Numeral = true
	test.Field("seat").Numeral = true
	test.Field("moves").Long = true
	s.Field("sides").Elem.Numeral = true
	for _, asTyped := range []*shape.Shape{
		s.Field("name"), s.Field("extends"), s.Field("with"), s.Field("without"), test.Field("name"), test.Field("on"),
		s.Field("pieces").Elem.Field("glyphs"), s.Field("pieces").Elem.Field("simplified"),
	} {
		asTyped.Scalar().Verbatim = true
	}
	return s
})
