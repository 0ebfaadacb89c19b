package python_test

import (
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/cmd/internal/bridge"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/record"
	"github.com/qipan-go/qipan/core/ruleset"
	"github.com/qipan-go/qipan/games/records"
	"github.com/qipan-go/qipan/games/sitting"
)

var update = flag.Bool("update", false, "rewrite src/qipan/types.py")

// typedDicts writes Go's types as Python's, each after those that it holds.
type typedDicts struct {
	strings.Builder
	begun, written []reflect.Type
}

func (d *typedDicts) name(of reflect.Type) string {
	switch of.Kind() {
	case reflect.Pointer:
		return d.name(of.Elem())
	case reflect.Slice:
		return "list[" + d.name(of.Elem()) + "]"
	case reflect.Map:
		return "dict[str, " + d.name(of.Elem()) + "]"
	case reflect.String:
		return "str"
	case reflect.Bool:
		return "bool"
	case reflect.Float64:
		return "float"
	case reflect.Struct:
		if d.declare(of); !slices.Contains(d.written, of) {
			return fmt.Sprintf("%q", of.Name())
		}
		return of.Name()
	}
	return "int"
}

func (d *typedDicts) declare(of reflect.Type) {
	if slices.Contains(d.begun, of) {
		return
	}
	d.begun = append(d.begun, of)
	var attributes, items string
	for _, field := range reflect.VisibleFields(of) {
		key, option, _ := strings.Cut(field.Tag.Get("json"), ",")
		if key == "-" || key == "" {
			continue
		}
		name := d.name(field.Type)
		if strings.HasPrefix(option, "omit") {
			name = "NotRequired[" + name + "]"
		}
		attributes, items = attributes+fmt.Sprintf("    %s: %s\n", key, name), items+fmt.Sprintf("        %q: %s,\n", key, name)
	}
	if d.written = append(d.written, of); strings.Contains(attributes, " from:") { // That is a keyword.
		fmt.Fprintf(d, "\n\n%s = TypedDict(\n    %[1]q,\n    {\n%s    },\n)\n", of.Name(), items)
	} else {
		fmt.Fprintf(d, "\n\nclass %s(TypedDict):\n%s", of.Name(), attributes)
	}
}

func TestPythonsTypesAreGos(t *testing.T) {
	var d typedDicts
	d.WriteString("\"\"\"The dictionaries that the referee returns. `go test ./cmd/qipan-py -update` writes this file from Go's types.\"\"\"\n\n" +
		"from typing import NotRequired, TypedDict\n")
	for _, value := range []any{
		core.Info{}, core.View{}, core.Event{}, core.Encoding{}, ruleset.Diagnostic{}, ruleset.Mixin{}, record.Entry{}, records.Report{},
		sitting.Telling{}, bridge.Answer{}, bridge.Heading{}, bridge.Sheet{}, bridge.Thought{},
	} {
		d.declare(reflect.TypeOf(value))
	}
	const path = "src/qipan/types.py"
	if *update {
		require.NoError(t, os.WriteFile(path, []byte(d.String()), 0o644))
	}
	written, err := os.ReadFile(path)
	require.NoError(t, err)
	require.Equal(t, d.String(), strings.ReplaceAll(string(written), "\r", ""), "run go test ./cmd/qipan-py -update")
}
