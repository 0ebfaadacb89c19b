package server_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server"
	"github.com/qipan-go/qipan/internal/testenv"
)

func TestOpenAPIDescribesTheRoutesOfTheManual(t *testing.T) {
	answer := start(t, server.Config{}).call("/openapi.json", nil)
	spec := as[struct {
		Paths      map[string]map[string]struct{ Responses map[string]object }
		Components struct{ Schemas object }
	}](answer)
	require.GreaterOrEqual(t, len(spec.Paths), 25)
	for path, methods := range spec.Paths {
		assert.Regexp(t, "[` /]"+regexp.QuoteMeta(strings.TrimPrefix(path, "/api/matches/{id}/"))+"[`?]", manual(t, "http-api.md")+manual(t, "server.md"))
		for _, operation := range methods {
			assert.Len(t, operation.Responses, 2, "%s has a success and a failure", path)
		}
	}
	for _, reference := range regexp.MustCompile(`"#/components/schemas/(\w+)"`).FindAllSubmatch(answer.body, -1) {
		assert.Contains(t, spec.Components.Schemas, string(reference[1]))
	}
	for schema, field := range map[string]string{"View": "held", "Piece": "marks", "Event": "changes", "Change": "counter", "Outcome": "rule"} {
		assert.Contains(t, spec.Components.Schemas[schema].(map[string]any)["properties"], field, schema)
	}
	assert.NotContains(t, spec.Components.Schemas, "ErrorModel", "every failure has one shape")
}

func TestTheManualsSessionRuns(t *testing.T) {
	bash := testenv.Program(t, "bash")
	testenv.Program(t, "curl")
	testenv.Program(t, "jq")
	self, err := os.Executable()
	require.NoError(t, err)
	session := regexp.MustCompile("(?s)```sh\n(.*?)```").FindStringSubmatch(manual(t, "http-api.md"))[1]
	shell := exec.Command(bash, "-euo", "pipefail", "-c", `qipan() { "$QIPAN" "$@"; }; `+session)
	shell.Dir = t.TempDir()
	shell.Env = append(os.Environ(), "URL="+start(t, server.Config{}).url, "QIPAN="+self, "QIPAN_CONFIG_DIR="+shell.Dir, "no_proxy=*")
	output, err := shell.CombinedOutput()
	require.NoError(t, err, "%s", output)
	assert.Regexp(t, `(?s)"kind":.*\nresignation\n.*commitment`, string(output))
}

func manual(t *testing.T, page string) string {
	text, err := os.ReadFile(filepath.Join(testenv.Root(t), "docs", page))
	require.NoError(t, err)
	return string(text)
}
