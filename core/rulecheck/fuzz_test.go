package rulecheck_test

import (
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/catalog"
	"github.com/qipan-go/qipan/core/rulecheck"
	"github.com/qipan-go/qipan/core/ruleset"
	"github.com/qipan-go/qipan/core/rulesheet"
	"github.com/qipan-go/qipan/games"
	"github.com/qipan-go/qipan/rulesets"
)

// small returns a catalogue of three games that are quick to load: a face-down one, a royal one and a hidden one.
func small(t testing.TB) (catalog.Catalog, fstest.MapFS) {
	files := fstest.MapFS{}
	for _, name := range []string{"dark.toml", "royal.toml", "hidden.toml"} {
		data, err := os.ReadFile("testdata/small/" + name)
		require.NoError(t, err)
		files[name] = &fstest.MapFile{Data: data}
	}
	return catalog.Catalog{Loader: ruleset.Loader{Shipped: files, NoFiles: true}, Strict: true}, files
}

var smallHouseRules = []string{
	"extends = 'dark'\nchain.max = 2\n[[test]]\nname = 't'\nposition = 'Kp3/5/5/4k w'\nmoves = 'a4b4'\nexpect.result = 'ongoing'",
	"extends = 'royal'\nrules.r = { after = 'capture', do = { mark = 'm', on = 'mover', turns = 2 } }\nrules.s.forbid.piece.marked = 'm'",
	"extends = 'hidden'\ntitle = { en = 'Fog', zh-Hans = '雾' }\nboard.terrain.camp = { at = 'c2', shelters = 'anyone' }\nview.fog = true",
}

func forStrangers() catalog.Catalog {
	c := games.Catalog()
	c.Loader.NoFiles, c.Strict = true, true
	return c
}

func TestSoundRulesPassAllThatIsAskedOfAStrangers(t *testing.T) {
	for _, name := range []string{"banqi.toml", "banqi-three.toml", "jieqi.toml", "junqi-ten.toml", "junqi-open.toml"} {
		data, err := fs.ReadFile(rulesets.FS(), name)
		require.NoError(t, err)
		require.True(t, tryRuleset(t, forStrangers(), data), name)
	}
	c, files := small(t)
	for name, file := range files {
		require.True(t, tryRuleset(t, c, file.Data), name)
	}
	for _, text := range smallHouseRules {
		require.True(t, tryRuleset(t, c, []byte(text)), text)
	}
}

// FuzzRuleset takes a stranger's text through the loader, the compiler and a few plies.
func FuzzRuleset(f *testing.F) {
	c, files := small(f)
	for _, file := range files {
		f.Add(file.Data)
	}
	for _, text := range smallHouseRules {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) { tryBriefly(t, c, data) })
}

// tryBriefly gives one text in 32 the whole of tryRuleset.
func tryBriefly(t *testing.T, c catalog.Catalog, data []byte) {
	if crc32.ChecksumIEEE(data)%32 == 0 {
		tryRuleset(t, c, data)
	} else if game, err := c.OpenBytes("house.toml", data); err != nil {
		require.NotContains(t, err.Error(), "\x1b")
	} else {
		playFor(t, game, string(data), 12)
	}
}

// tryRuleset reports whether the text is a game. If it is, nothing may go wrong with its tests, its sheet or a game of it.
func tryRuleset(t *testing.T, c catalog.Catalog, data []byte) bool {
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
