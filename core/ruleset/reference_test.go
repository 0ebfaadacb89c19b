package ruleset

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/ruleset/internal/shape"
	"github.com/qipan-go/qipan/core/ruleset/internal/tree"
	"github.com/qipan-go/qipan/rulesets"
)

var update = flag.Bool("update", false, "rewrite the documents that are made from the Spec's tags")

const (
	stale        = "%s is out of date: run go test ./core/ruleset -update"
	mixinsMarker = "<!-- What follows is made from rulesets/mixins: go test ./core/ruleset -update -->\n"
	keysMarker   = "<!-- What follows is made from the tags in core/ruleset: go test ./core/ruleset -update -->\n"
)

func TestTheCataloguesAgree(t *testing.T) { require.NoError(t, messages.Check()) }

func keepCurrent(t *testing.T, path, want string) {
	t.Helper()
	if *update {
		require.NoError(t, os.WriteFile(path, []byte(want), 0o644))
	}
	got, err := os.ReadFile(path)
	require.NoError(t, err)
	require.True(t, string(got) == want, stale, path)
}

func TestThePublishedSchemaIsCurrent(t *testing.T) {
	keepCurrent(t, "../../docs/ruleset.schema.json", string(JSONSchema()))
}

func TestTheReferenceListsEveryKey(t *testing.T) {
	const path = "../../docs/ruleset-reference.md"
	page, err := os.ReadFile(path)
	require.NoError(t, err)
	prose, _, found := strings.Cut(string(page), keysMarker)
	require.True(t, found)
	keepCurrent(t, path, prose+keysMarker+section(t, language(), "Top level", "", nil)+parts(t))
}

func TestTheMixinsPageListsEveryMixin(t *testing.T) {
	const path = "../../docs/mixins.md"
	page, err := os.ReadFile(path)
	require.NoError(t, err)
	prose, _, found := strings.Cut(string(page), mixinsMarker)
	require.True(t, found)
	tables := map[string]string{}
	for _, m := range (Loader{Shipped: rulesets.FS()}).Mixins() {
		names := slices.DeleteFunc(m.Names(), func(name string) bool { return name == m.Name || name == m.Title[core.English] })
		tables[m.Scope()] += fmt.Sprintf("| `%s` | %s | %s |\n", m.Name, strings.Join(names, " "), m.Summary[core.English])
	}
	prose += mixinsMarker
	for _, scope := range slices.Sorted(maps.Keys(tables)) {
		prose += "\n### For " + scope + "\n\n| Mixin | Chinese | Rule |\n| --- | --- | --- |\n" + tables[scope]
	}
	keepCurrent(t, path, prose)
}

// section writes a table's keys, and then the sections of the tables in it.
func section(t *testing.T, s *shape.Shape, heading, doc string, keys []string) string {
	var rows, below string
	for _, f := range s.Fields {
		require.NotEmpty(t, f.Doc, "%s %s has no doc tag", heading, f.Key)
		path := append(slices.Clip(keys), f.Key)
		switch {
		case f.Scalar().Name != "":
			rows += fmt.Sprintf("| `%s` | %s | | %s |\n", f.Key, takes(f), f.Doc)
		case f.Kind == shape.Struct && f.Optional:
			below += section(t, f, "`["+strings.Join(path, ".")+"]`", f.Doc+" Off unless it is set, if only to `true`.", path)
		case f.Kind == shape.Struct:
			below += section(t, f, "`["+strings.Join(path, ".")+"]`", f.Doc, path)
		case f.Kind == shape.Entries && f.Elem.Kind == shape.Struct:
			below += section(t, f.Elem, "`["+strings.Join(path, ".")+".NAME]`", f.Doc, append(path, "NAME"))
		case f.Kind == shape.List && f.Elem.Kind == shape.Struct:
			below += section(t, f.Elem, "`[["+strings.Join(path, ".")+"]]`", f.Doc, path)
		default:
			rows += fmt.Sprintf("| `%s` | %s | %s | %s |\n", f.Key, takes(f), byDefault(f), f.Doc)
		}
	}
	if doc != "" {
		doc += "\n\n"
	}
	return "\n### " + heading + "\n\n" + doc + "| Key | Takes | Default | Meaning |\n| --- | --- | --- | --- |\n" + rows + below
}

// parts writes the tables from which sentences are made.
func parts(t *testing.T) (text string) {
	for _, part := range language().Parts() {
		var plain []string
		for _, f := range part.Fields {
			if f.Short {
				plain = append(plain, "the value of `"+f.Key+"`")
			} else if f.Word != "" {
				plain = append(plain, "`\""+f.Word+"\"`")
			}
		}
		doc := "A table."
		if plain != nil {
			doc = "A table, or for short " + strings.Join(plain, ", or ") + "."
		}
		text += section(t, part, part.Name, doc, nil)
	}
	return text
}

func takes(s *shape.Shape) string {
	switch {
	case s.Name != "":
		return "[" + s.Name + "](#" + strings.ToLower(s.Name) + ")"
	case s.Kind == shape.List && s.Lone:
		return "one or a list: " + takes(s.Elem)
	case s.Kind == shape.List:
		return "list: " + takes(s.Elem)
	case s.Kind == shape.Entries:
		return "table of named " + takes(s.Elem)
	case s.Enum != nil:
		return "`" + strings.Join(s.Enum, "`, `") + "`"
	case s.Range != nil:
		return fmt.Sprintf("%d to %d", s.Range[0], s.Range[1])
	case s.Ref != "":
		return s.Ref
	}
	return map[shape.Kind]string{shape.String: "text", shape.Int: "number", shape.Bool: "`true`, `false`", shape.Text: "phrase", shape.Free: "table"}[s.Kind]
}

func byDefault(s *shape.Shape) string {
	if n := effective(s, nil); n.Kind == tree.Scalar || n.Kind == tree.List || s.Kind == shape.Bool {
		return "`" + n.Inline() + "`"
	}
	return ""
}
