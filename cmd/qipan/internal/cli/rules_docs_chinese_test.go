package cli_test

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/rulecheck"
	"github.com/qipan-go/qipan/games"
)

func TestTheChineseTutorialsDoWhatTheyShow(t *testing.T) {
	t.Parallel()
	for _, language := range []string{core.Simplified, core.Traditional} {
		dir, page := t.TempDir(), rulesPage(t, "house-rules."+language+".md")
		assert.Greater(t, runBlocks(t, dir, page, " --lang "+language), 12)
		recipes := regexp.MustCompile("(?m)^\\| `([a-z-]+)` \\| [^|]+ \\| `([a-z_.-]+ = .*)` \\|$").FindAllStringSubmatch(page, -1)
		require.Greater(t, len(recipes), 8)
		for _, recipe := range recipes {
			text := "extends = '" + recipe[1] + "'\n" + recipe[2]
			report, err := rulecheck.Checker{Catalog: games.Catalog(), Games: 1}.CheckBytes(t.Context(), "recipe.toml", []byte(text))
			require.NoError(t, err)
			assert.False(t, report.Diagnostics.Failed(), "%s\n%v", text, report.Diagnostics)
		}
	}
}
