package ruleset_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core/ruleset"
	"github.com/qipan-go/qipan/internal/testenv"
)

func faults(t *testing.T, loader ruleset.Loader, text string) ruleset.Diagnostics {
	t.Helper()
	_, err := loader.LoadBytes("house.toml", []byte(text))
	var found ruleset.Diagnostics
	require.ErrorAs(t, err, &found, text)
	testenv.Chinese(t, found)
	return found
}

func TestAFaultIsToldInEitherScript(t *testing.T) {
	const text = "extends = 'base'\npieces.\"炮\".vaule = 1"
	found := faults(t, fixtures(), text)
	assert.Equal(t, `house.toml:2:12: [pieces."炮"] 下面沒有 "vaule" 這個鍵
   2 | pieces."炮".vaule = 1
     |             ^^^^^
  你是想寫 "value" 嗎？`, found.In("zh-TW"))
	assert.Equal(t, ruleset.Diagnostics{{
		File: "house.toml", Line: 2, Column: 12, Length: 5, Source: `pieces."炮".vaule = 1`,
		Message: `[pieces."炮"] 下面没有 "vaule" 这个键`, Suggestion: `你是想写 "value" 吗？`,
	}}, found.Translate("zh"))
	assert.True(t, found[0] == faults(t, fixtures(), text)[0], "the same fault compares equal")
}

func TestAFaultShowsItsLine(t *testing.T) {
	assert.Equal(t, `house.toml:2:12: unknown key "vaule" in [pieces."炮"]
   2 | pieces."炮".vaule = 1
     |             ^^^^^
  did you mean "value"?`, faults(t, fixtures(), "extends = 'base'\npieces.\"炮\".vaule = 1").Error())
}

func TestEachSlipHasItsPlaceAndItsCure(t *testing.T) {
	for _, slip := range []struct{ text, place, message, cure string }{
		{"[draw]\nwith = ['chain']", "3:1", "top-level key, but here it is inside [draw]", "move this one above"},
		{"[board.zones]\nwith = 'chain'", "3:1", "top-level key", "move this one above"},
		{"[[test]]\ncombat.equal = 'both'", "3:1", "top-level key", "move this one above"},
		{"quiet_plies = 4", "2:1", "unknown key", "belongs in [draw]"},
		{"pieces.gun.screens = 2", "2:12", "unknown key", "belongs in [pieces.gun.moves.NAME]"},
		{"[Draw]", "2:2", "unknown key", `"draw"`},
		{"draw.quiet-plies = 4", "2:6", "unknown key", `"quiet_plies"`},
		{"draw.quiet_plies = '4'", "2:20", "whole number", "write 4 without quotes"},
		{"draw.quiet_plies = 4.5", "2:20", "not 4.5", ""},
		{"draw.quiet_plies = -1", "2:20", "from 0 to", ""},
		{"draw.reset_by = [\n  'flip',\n  'captrue',\n]", "4:3", "unknown value", `"capture"`},
		{"format = 2", "2:10", "must be 1 in this version", ""},
		{"turn.pass = 'yes'", "2:13", "true or false", ""},
		{"end.no-moves = 'draw'", "2:16", "must be a table", `no-moves.result = "draw"`},
		{"[test]", "2:2", "must be a list", "[[test]]"},
		{"[[test]]\n[[test]]\nexpect.reslt = 'x'", "4:8", "unknown key", `"result"`},
		{"title.zh = 'x'", "2:7", "unknown key", "zh-Hans"},
		{"pieces.gun.moves.jmup = false", "2:18", "to remove", `"jump"`},
		{"with = ['chain', 'cartz']", "2:18", "unknown mixin", `"carts"`},
		{"with = 'alien'", "2:8", "unknown mixin", "extends"},
		{"with = 'gone.toml'", "2:8", "no such file", ""},
		{"without = 'chain'", "2:11", "no such mixin is on", ""},
		{"with = ['carts', 'guns']", "2:18", `"carts" and "guns" set chain.pieces differently`, "settle"},
		{"with = ['carts', 'never']", "2:18", `set chain differently`, "settle"},
		{"family = 'alien'\nwith = 'chain'", "3:8", `"chain" does not apply to`, "toy"},
		{"combat.equal = both", "2:16", "text needs quotes", `"both"`},
		{"board.grid = 9x10", "2:14", "text needs quotes", `"9x10"`},
		{"turn.pass = True", "2:13", "lower case", "true"},
		{"name = \"ours", "2:8", "no closing quote", ""},
		{"name = “ours", "2:8", "no closing quote", ""},
		{"with = ['chain'\n[draw]", "2:8", "never closed", "]"},
		{"with = ['chain' 'carts']", "2:17", "comma", ""},
		{"name： 'ours'", "2:1", "no =", "= instead of ："},
		{"我们的规则", "2:1", "no =", "#"},
		{"name =", "2:6", "no value", ""},
		{"```toml", "2:1", "'`'", "around the text"},
		{"// ours", "2:1", "'/'", "#"},
		{"name = 'a'；", "2:11", "'；' (U+FF1B)", "remove"},
		{"name = 'a'\nname = 'b'", "3:1", "already been defined", "only once"},
		{"[draw]\n[draw]", "3:1", "already been defined", "only once"},
		{`name = "C:\Users"`, "2:8", "", `instead of \`},
		{"name = 'a\xff'", "2:10", "0xFF", ""},
	} {
		found := faults(t, fixtures(), "extends = 'base'\n"+slip.text)
		last := found[len(found)-1]
		for _, d := range found {
			if !d.Warning {
				last = d
				assert.Equal(t, slip.place, fmt.Sprintf("%d:%d", d.Line, d.Column), "%s", found)
			}
		}
		assert.Contains(t, last.Message, slip.message, slip.text)
		assert.Contains(t, last.Suggestion, slip.cure, slip.text)
	}
}

func TestAMixinForOneRulesetSuitsItsHouseRulesButNotItsShippedChildren(t *testing.T) {
	assert.True(t, resolve(t, "extends = 'base'\nwith = 'only'").Spec.Turn.Pass)
	assert.ErrorContains(t, faults(t, fixtures(), "extends = 'chained'\nwith = 'only'"), "does not apply to chained")
}

func TestEveryFaultIsToldAtOnce(t *testing.T) {
	found := faults(t, fixtures(), "extends = 'bsae'\nname = ours\nfen = 1\nfamily 'x'\n[draw]\nquiet = 1\n")
	var lines []int
	for _, d := range found {
		lines = append(lines, d.Line)
	}
	assert.Equal(t, []int{1, 2, 3, 4, 6}, lines)
}

func TestAChineseKeyboardLoadsTheSameWithWarnings(t *testing.T) {
	want := resolve(t, "extends = 'base'\nwith = ['连吃', 'carts']\ntitle = '家规，“一”'\n[pieces.gun]\nmoves.jump = { screens = 2, to = 'any' }")
	got := resolve(t, "ｅｘｔｅｎｄｓ　＝　“base“\u200b ＃ 注\nwith = 【连吃，\"carts”】\ntitle = '家规，“一”'\n［pieces。炮］\nmoves.jump＝｛screens＝２、to＝「ａｎｙ」｝")
	assert.Equal(t, want.Spec, got.Spec)
	assert.Empty(t, want.Warnings)
	assert.False(t, got.Warnings.Failed())
	assert.Contains(t, got.Warnings.Error(), `'＝' is read as '='`)
	assert.Contains(t, got.Warnings.Error(), `write "连吃"`)
}

func TestLimits(t *testing.T) {
	repeat := func(format string, times int) string {
		var b strings.Builder
		for i := range times {
			fmt.Fprintf(&b, format, i)
		}
		return b.String()
	}
	chain := map[string]string{"loop.toml": "extends = 'loop'", "mixins/m.toml": "", "mixins/wide.toml": "with = [" + strings.Repeat("'m',", 120) + "]"}
	for i := range 30 {
		chain[fmt.Sprintf("r%d.toml", i)] = fmt.Sprintf("extends = 'r%d'", i+1)
	}
	for text, want := range map[string]string{
		strings.Repeat("#", ruleset.MaxFileSize+1):             "too large",
		"a = " + strings.Repeat("[", 20000):                    "nested too deeply",
		"a = " + strings.Repeat("{a=", 10000):                  "nested too deeply",
		"[" + strings.Repeat("a.", 20000) + "a]":               "nested too deeply",
		strings.Repeat("k", 5000) + " = 1":                     "key is too long",
		"a = [" + strings.Repeat("1,", 100000) + "]":           "holds too much",
		repeat("pieces.p%d = {}\n", 100):                       "the limit is 64",
		repeat("k%d = 1\n", 5000):                              "more faults follow",
		"board.points = '" + strings.Repeat("a1 ", 2000) + "'": "the limit is 4096 bytes",
		"extends = 'r0'":                                       "too deep",
		"extends = 'loop'":                                     "in a circle",
		"with = 'wide'":                                        "too many files",
	} {
		found := faults(t, ruleset.Loader{Shipped: filesOf(chain)}, text)
		assert.ErrorContains(t, found, want)
		assert.Less(t, len(found.Error()), 20000)
	}
}

func TestAFaultCannotDriveTheTerminal(t *testing.T) {
	for _, text := range []string{"\x1b[2J = 1", `"\u001b[2J" = 1`, `extends = "\u001b[2J.toml"`} {
		assert.NotContains(t, faults(t, fixtures(), text).Error(), "\x1b")
	}
}

func TestProblemsAreLocated(t *testing.T) {
	resolved := resolve(t, "extends = 'base'\npieces.gun.within = 'home -plaace'\npieces.carts.value = 1\npieces.cart = false")
	found := resolved.Locate(ruleset.Problems{
		{Key: []string{"pieces", "gun", "within"}, Message: "unknown zone", Got: "plaace", Choices: []string{"palace"}},
		{Key: []string{"pieces", "carts", "letter"}, Message: "is missing"},
		{Key: []string{"combat", "order"}, Message: "unknown piece", Got: "cart"},
	})
	require.Len(t, found, 3)
	assert.Equal(t, []any{2, 28, `did you mean "palace"?`}, []any{found[0].Line, found[0].Column, found[0].Suggestion})
	assert.Equal(t, []any{3, "pieces.carts.letter: is missing"}, []any{found[1].Line, found[1].Message})
	assert.Equal(t, "rulesets/base.toml", found[2].File)
	assert.Contains(t, found[2].Suggestion, "house.toml:4 removes that piece")
}

func FuzzLoad(f *testing.F) {
	for _, seed := range []string{
		"extends = 'base'\nwith = ['chain', 'bundle']\n[pieces.'炮']\nmoves.jump = false\n[[test]]\nexpect.legal = 'a b'",
		"title ＝ “x”\n【draw】\nquiet_plies＝４", "a = \"\"\"\n\\\"\"\"\"\nb = [{c = 1979-05-27 07:32:00}]",
		"[plugins.p.settings]\nx = [1.5, {y = 'z'}]\nw.v = false", "[[test]]\n[test.expect]\nturn = 1",
	} {
		f.Add([]byte(seed), "chain.max=2")
	}
	f.Fuzz(func(t *testing.T, data []byte, setting string) {
		loader := fixtures()
		loader.NoFiles, loader.Set = true, []string{setting}
		resolved, err := loader.LoadBytes("house.toml", data)
		if err != nil {
			var found ruleset.Diagnostics
			require.ErrorAs(t, err, &found)
			require.True(t, found.Failed())
			require.NotContains(t, found.Error(), "\x1b")
			return
		}
		again, err := ruleset.Loader{NoFiles: true}.LoadBytes("again.toml", []byte(resolved.Annotated()))
		require.NoError(t, err)
		require.Empty(t, ruleset.Diff(resolved, again))
	})
}
