package rulecheck_test

import (
	"io"
	"io/fs"
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/rulecheck"
	"github.com/qipan-go/qipan/core/rulesheet"
	"github.com/qipan-go/qipan/games"
	"github.com/qipan-go/qipan/rulesets"
)

// FuzzRuleset takes a stranger's text through the loader, the compiler, its tests, its sheet and a short game.
func FuzzRuleset(f *testing.F) {
	for _, name := range []string{"banqi.toml", "banqi-three.toml", "jieqi.toml", "junqi-ten.toml", "junqi-open.toml", "mixins/dark-rush.toml"} {
		data, err := fs.ReadFile(rulesets.FS(), name)
		require.NoError(f, err)
		f.Add(data)
	}
	data, err := os.ReadFile("testdata/format-1.toml")
	require.NoError(f, err)
	f.Add(data)
	f.Fuzz(func(t *testing.T, data []byte) { tryRuleset(t, data) })
}

// tryRuleset reports whether the text is a game. If it is, nothing may go wrong with it.
func tryRuleset(t *testing.T, data []byte) bool {
	c := games.Catalog()
	c.Loader.NoFiles = true
	report, err := rulecheck.Checker{Catalog: c}.CheckBytes(t.Context(), "house.toml", data)
	require.NoError(t, err)
	require.NotContains(t, report.Diagnostics.Error(), "\x1b")
	game, err := c.OpenBytes("house.toml", data)
	if err != nil {
		return false
	}
	playShortly(t, game, string(data))
	resolved, err := c.Loader.LoadBytes("house.toml", data)
	require.NoError(t, err)
	sheet, err := rulesheet.New(c, resolved, core.English)
	require.NoError(t, err)
	require.NotContains(t, sheet.Text(), "\x1b")
	require.NoError(t, sheet.WriteHTML(io.Discard))
	return true
}
