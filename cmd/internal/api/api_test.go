package api

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/internal/testenv"
)

var update = flag.Bool("update", false, "add what is new to api.txt")

func without(lines, others []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(others, line) })
}

func TestTheExportedAPIKeepsItsPromises(t *testing.T) {
	text, err := os.ReadFile("api.txt")
	require.NoError(t, err)
	promised := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
	exported, err := list(os.DirFS(testenv.Root(t)))
	require.NoError(t, err)

	require.Empty(t, without(promised, exported), "these have changed or gone, which breaks programs that use them")
	if *update {
		require.NoError(t, os.WriteFile("api.txt", []byte(strings.Join(exported, "\n")+"\n"), 0o644))
		return
	}
	assert.Empty(t, without(exported, promised), "these are new: unexport them, or run go test ./cmd/internal/api -update")
}

func TestTheListingHoldsWhatAProgramCanDependOn(t *testing.T) {
	lines, err := list(fstest.MapFS{
		"p/internal/q/q.go": {Data: []byte("package q; func Hidden() {}")},
		"p/p.go": {Data: []byte(`package p
			const Limit, small = 3, 2
			type T struct { A, b int ` + "`json:\"a\" doc:\"words\"`" + ` }
			type I interface { M(n int) (err error) }
			func (t *T) Do(a, b int) {}
			func (t hidden) Do() {}`)},
	})
	require.NoError(t, err)
	assert.Equal(t, []string{
		"p: const Limit = 3",
		`p: field T.A int json:"a"`,
		"p: func (*T) Do(int, int)",
		"p: type I interface{M(int) error}",
		"p: type T struct",
	}, lines)
}
