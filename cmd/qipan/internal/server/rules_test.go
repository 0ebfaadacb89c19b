package server_test

import (
	"encoding/base64"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server"
	"github.com/qipan-go/qipan/cmd/qipan/internal/server/servertest"
	"github.com/qipan-go/qipan/cmd/qipan/internal/store/storetest"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/ruleset"
	"github.com/qipan-go/qipan/games"
	"github.com/qipan-go/qipan/internal/testenv"
)

type checked struct {
	OK          bool
	Diagnostics ruleset.Diagnostics
	Info        *core.Info
}

func TestAGameDescribesItselfAndOffersAStarter(t *testing.T) {
	c := start(t, server.Config{})
	game := as[struct {
		Source, Starter string
		View            core.View
		Mixins          []object
	}](c.call("/api/games/banqi-chain", nil))
	assert.Equal(t, "xxxxxxxx/xxxxxxxx/xxxxxxxx/xxxxxxxx", strings.Fields(game.View.Position)[0])
	on := map[any]any{}
	for _, mixin := range game.Mixins {
		on[mixin["name"]] = mixin["on"]
	}
	assert.Subset(t, on, map[any]any{"chain": true, "rush": false})
	for _, source := range []string{game.Source, game.Starter} {
		assert.True(t, as[checked](c.call("/api/check", object{"source": source})).OK)
	}
	assert.Contains(t, c.call("/api/games/banqii", nil).fails(404, "not-found").Message["en"], `"banqi"`)
}

func TestCheckPlacesFaultsAndPlaysExamples(t *testing.T) {
	c := start(t, server.Config{})
	for source, line := range map[string]int{
		"extends = \"banqi\"\n[draw]\nquiet_plys = 40":                                              3,
		"extends = \"xiangqi\"\n[[test]]\nname = \"no\"\nmoves = \"h2e2\"\nexpect.result = \"red\"": 5,
	} {
		report := as[checked](c.call("/api/check", object{"source": source}))
		require.NotEmpty(t, report.Diagnostics)
		assert.False(t, report.OK)
		assert.Nil(t, report.Info)
		assert.Equal(t, "house.toml", report.Diagnostics[0].File)
		assert.Equal(t, line, report.Diagnostics[0].Line)
	}
	assert.Len(t, c.call("/api/matches", object{"source": "extends = 3"}).fails(422, "bad-ruleset").Diagnostics, 1)
}

func TestFaultsComeInChinese(t *testing.T) {
	c := start(t, server.Config{})
	faulty := object{"source": "extends = 'banqu'"}
	assert.Equal(t, `你是想寫 "banqi" 嗎？`, as[checked](c.call("/api/check?language=zh-TW", faulty)).Diagnostics[0].Suggestion)
	assert.Equal(t, `你是想写 "banqi" 吗？`, c.call("/api/matches?language=zh", faulty).fails(422, "bad-ruleset").Diagnostics[0].Suggestion)
	assert.Equal(t, `did you mean "banqi"?`, as[checked](c.call("/api/check", faulty)).Diagnostics[0].Suggestion)
	for code, bodies := range map[string][]object{
		"bad-ruleset":  {faulty, {"ruleset": "banqu"}, {"ruleset": "banqi", "with": []string{"nope"}}},
		"bad-position": {{"ruleset": "banqi", "position": "Q7/8/8/8 w"}},
		"bad-request":  {{"ruleset": 3}, {"rulset": "banqi"}, {"ruleset": "banqi", "seat": "blue"}},
	} {
		for _, body := range bodies {
			testenv.Chinese(t, &core.Refusal{Message: c.call("/api/judge", body).fails(422, code).Message})
		}
	}
}

func TestJudge(t *testing.T) {
	c := start(t, server.Config{})
	answer := as[object](c.call("/api/judge", object{"ruleset": "xiangqi", "moves": []string{"h2e2", "b9d8"}, "language": "zh-TW"}))
	assert.Subset(t, answer, object{"result": "illegal", "reason": "blocked", "plies": 1.0})
	assert.Contains(t, answer["message"], "馬")
	answer = as[object](c.call("/api/judge", object{
		"ruleset": "banqi", "set": []string{"combat.equal=both"}, "position": "Rr6/8/8/~K6~k w", "moves": []string{"a4b4"}, "seat": "red",
	}))
	assert.Contains(t, answer["position"], "8/8/8/x6x b")
	assert.Equal(t, answer["position"], answer["view"].(object)["position"])
}

func TestPostedRulesReachNoFileAndNoProgram(t *testing.T) {
	const secret = "the-operators-own"
	dir := t.TempDir()
	t.Chdir(dir)
	path := filepath.Join(dir, "private.toml")
	require.NoError(t, os.WriteFile(path, []byte("extends = \"banqi\"\nname = \""+secret+"\"\n"), 0o600))
	catalog := games.Catalog()
	catalog.Loader.UserDir = filepath.Join(dir, "config")
	c := start(t, server.Config{Catalog: catalog})
	for _, name := range []string{path, "private.toml", "./private.toml", "../private", "private", "../../private", `..\private`} {
		for _, request := range []object{
			{"ruleset": name}, {"ruleset": "banqi", "with": []string{name}}, {"source": "extends = '" + name + "'"},
			{"source": "extends = 'banqi'\nwith = ['" + name + "']"}, {"ruleset": "banqi", "set": []string{"extends=" + name}},
			{"source": "extends = 'banqi'\n[plugins.'" + name + "']"},
		} {
			if len(name) > 100 && request["ruleset"] == name {
				continue // It is refused for its length.
			}
			refusal := c.call("/api/matches", request)
			refusal.fails(422, "bad-ruleset")
			assert.NotContains(t, string(refusal.body), secret)
			assert.NotContains(t, string(refusal.body), "did you mean the file")
		}
	}
}

func TestAMatchKeepsItsRulesWhenTheirFileHasGone(t *testing.T) {
	catalog := games.Catalog()
	catalog.Loader.UserDir = t.TempDir()
	path := filepath.Join(catalog.Loader.UserDir, "grandpa.toml")
	require.NoError(t, os.WriteFile(path, []byte("extends = 'banqi'\ncombat.equal = 'both'"), 0o600))
	config := server.Config{Catalog: catalog, Database: storetest.SQLite(t)}
	first := servertest.Start(t, config)
	red := client{t: t, url: first.URL}.seated(object{"ruleset": "grandpa", "position": "Rr6/8/8/K6k w"})[1]
	first.Stop()
	require.NoError(t, os.Remove(path))

	state := red.on(servertest.Start(t, config).URL).play("a4b4")
	assert.Equal(t, "both", state.Events[0].Fight)
	assert.True(t, state.HouseRules && state.GivenPosition)
}

func TestAQRCodeIsAPicture(t *testing.T) {
	c := start(t, server.Config{})
	for _, text := range []string{"http://192.168.1.2:8080/#match=a", strings.Repeat("🀄", 500)} {
		data, ok := strings.CutPrefix(as[map[string]string](c.call("/api/qr", object{"text": text}))["image"], "data:image/png;base64,")
		require.True(t, ok)
		picture, err := png.Decode(base64.NewDecoder(base64.StdEncoding, strings.NewReader(data)))
		require.NoError(t, err)
		assert.Greater(t, picture.Bounds().Dx(), 200)
	}
}
