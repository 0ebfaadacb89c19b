package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core/rulecheck"
	"github.com/qipan-go/qipan/games"
	"github.com/qipan-go/qipan/internal/testenv"
)

func rulesPage(t *testing.T, name string) string {
	page, err := os.ReadFile(filepath.Join(testenv.Root(t), "docs", name))
	require.NoError(t, err)
	return string(page)
}

// A toml block is saved under the name in its first line. A console block is run, with ... for output that is left out.
func TestTheHouseRulePagesDoWhatTheyShow(t *testing.T) {
	t.Parallel()
	pages := rulesPage(t, "../README.md") + rulesPage(t, "positions.md") + rulesPage(t, "house-rules.md") + rulesPage(t, "mixins.md") +
		rulesPage(t, "sentences.md")
	assert.Greater(t, runBlocks(t, t.TempDir(), pages, ""), 15)
}

// runBlocks gives each command some further flags, and counts them.
func runBlocks(t *testing.T, dir, pages, flags string) (commands int) {
	blocks := regexp.MustCompile("(?s)```(toml|console)\n(.*?)```")
	for _, block := range blocks.FindAllStringSubmatch(pages, -1) {
		if first, _, _ := strings.Cut(block[2], "\n"); block[1] == "toml" {
			require.NoError(t, os.WriteFile(filepath.Join(dir, strings.TrimPrefix(first, "# ")), []byte(block[2]), 0o644))
			continue
		}
		for _, session := range strings.Split("\n"+block[2], "\n$ qipan ")[1:] {
			line, shown, _ := strings.Cut(session, "\n")
			assertShownOutput(t, dir, line+flags, shown)
			commands++
		}
	}
	return commands
}

func assertShownOutput(t *testing.T, dir, line, shown string) {
	args := regexp.MustCompile(`"[^"]*"|\S+`).FindAllString(line, -1)
	for i := range args {
		args[i] = strings.Trim(args[i], `"`)
	}
	command := exec.CommandContext(t.Context(), "qipan", args...)
	command.Dir, command.Env = dir, append(os.Environ(), "QIPAN_LANG=en", "QIPAN_CONFIG_DIR="+dir)
	output, err := command.CombinedOutput()
	if shown == "" {
		assert.NoError(t, err, "%s: %s", line, output)
	}
	rest := string(output)
	for part := range strings.SplitSeq(shown, "...") {
		var found bool
		if _, rest, found = strings.Cut(rest, strings.Trim(part, "\n")); !found {
			assert.Fail(t, "the output differs", "qipan %s\nlacks:%s\nin:\n%s", line, part, output)
			return
		}
	}
}

func TestEachRecipeIsASoundHouseRule(t *testing.T) {
	t.Parallel()
	recipes := regexp.MustCompile("(?m)^\\| `([a-z-]+)` \\| [^|]+ \\| `([a-z_.-]+ = .*)` \\|$").FindAllStringSubmatch(rulesPage(t, "house-rules.md"), -1)
	require.Greater(t, len(recipes), 15)
	for _, recipe := range recipes {
		text := "extends = '" + recipe[1] + "'\n" + strings.ReplaceAll(recipe[2], "`, `", "\n")
		report, err := rulecheck.Checker{Catalog: games.Catalog(), Games: 2}.CheckBytes(t.Context(), "recipe.toml", []byte(text))
		require.NoError(t, err)
		assert.Empty(t, report.Diagnostics, text)
	}
}
