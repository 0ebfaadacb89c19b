package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/internal/testenv"
)

// TestPlayersPages runs the commands that the pages show. A ruleset is saved under the name that introduces it.
func TestPlayersPages(t *testing.T) {
	shell := testenv.Program(t, "sh")
	rulesets, commands := regexp.MustCompile("(?s)`([^`]+\\.toml)`[^`]*```toml\n(.*?)```"), regexp.MustCompile("(?s)```sh\n(.*?)```")
	for _, name := range []string{"playing.md", "analysis.md", "quickstart.zh-Hans.md", "quickstart.zh-Hant.md", "records.md", "notation.md"} {
		t.Run(name, func(t *testing.T) {
			page, err := os.ReadFile(filepath.Join(testenv.Root(t), "docs", name))
			require.NoError(t, err)
			dir := t.TempDir()
			for _, found := range rulesets.FindAllSubmatch(page, -1) {
				require.NoError(t, os.WriteFile(filepath.Join(dir, string(found[1])), found[2], 0o600))
			}
			blocks := commands.FindAllSubmatch(page, -1)
			require.NotEmpty(t, blocks)
			for _, block := range blocks {
				run := exec.CommandContext(t.Context(), shell, "-ec", string(block[1]))
				run.Dir, run.Env = dir, append(os.Environ(), "QIPAN_CONFIG_DIR="+dir, "QIPAN_LANG=en")
				output, err := run.CombinedOutput()
				require.NoError(t, err, "%s\n%s", block[1], output)
				require.NotContains(t, string(output), "illegal:")
			}
		})
	}
}
