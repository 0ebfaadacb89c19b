package web_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/cmd/internal/browsertest"
	"github.com/qipan-go/qipan/core/rulecheck"
	"github.com/qipan-go/qipan/games"
)

func familyRule(t *testing.T, c club) {
	const sentence = "炮不打马："
	author := c.lobby(small, "xiangqi")
	author.Press(`.switches [value="free-horse"]`)
	author.Expect(".differences", "马")
	author.look("01-lobby")
	author.Press("#edit")
	author.Wait(".findings .sound")
	assert.Contains(t, author.Text("#source"), `with = ["free-horse"]`)
	author.Type("#title", "外公的象棋")
	author.Expect("#own", "外公的象棋")
	author.look("02-editor")

	author.Press("#add-rule")
	author.Type("#rule-title", "炮不打马")
	author.look("03-builder-empty")
	author.Choose("#rule-verb", "forbid")
	author.Choose("#rule-forbid-0-action-0", "capture")
	author.Choose("#rule-forbid-0-piece-kind-0", "cannon")
	author.Choose("#rule-forbid-0-more", "victim")
	author.Choose("#rule-forbid-0-victim-kind-0", "horse")
	author.Wait("#rule-done:enabled")
	author.Expect("#reading", sentence)
	author.look("04-builder")
	author.Press("#rule-done")
	author.Expect("#sentences", sentence)
	assert.Contains(t, author.Text("#source"), `forbid = { action = "capture", piece = "cannon", victim = "horse" }`)
	author.look("05-sentence")

	author.Wait("#share:enabled")
	author.tap("a0", "a1")
	author.sees("a1", "车")
	author.tap("h7", "h0")
	author.Expect("#trial-status", "炮不打马")
	author.look("06-trial")
	author.Press("#trial-keep")
	author.look("07-keep")
	author.Press("#test-done")
	author.Expect("#tests", "炮不打马")
	author.Press("#ask-fair")
	author.Expect("#fairness", "象棋")
	author.holds(`(document.querySelector("#fairness").scrollIntoView(), true)`)
	author.look("08-fair")

	report, err := rulecheck.Checker{Catalog: games.Catalog()}.CheckBytes(t.Context(), "house.toml", author.Download("#save"))
	require.NoError(t, err)
	assert.False(t, report.Diagnostics.Failed(), report.Diagnostics)
	assert.Equal(t, 1, report.Tests)

	author.Press("#share")
	link := author.Text("dialog input")
	author.look("09-share")
	friend := c.visit(small, link[:len(link)-8])
	friend.Expect("[role=alert]", "链接不完整")
	friend.Go(link)
	friend.Expect("h1", "外公的象棋")
	friend.Expect(".differences", sentence)
	friend.look("10-shared")
	friend.Press("#whole-sheet")
	friend.holds(`document.querySelector("dialog img")?.naturalWidth`)
	friend.look("11-sheet")
	friend.Press("dialog .cancel")
	friend.Press("#play-shared")
	friend.Expect(".showcase h1", "外公的象棋")
	friend.Expect("#game optgroup", "外公的象棋")
	friend.look("12-own-game")
	friend.Type("#name", "小军")
	friend.Press("#start")
	invitation := friend.Text(".invitation input")
	friend.look("13-waiting")

	author.Go(invitation)
	author.Expect(".differences", sentence)
	author.look("14-invitation")
	author.Press("#join")
	friend.awaitTurn()
	friend.tap("b2", "b9")
	friend.Expect("#notice", "炮八进七")
	friend.Expect("#notice", "炮不打马")
	friend.look("15-refused")
	friend.play("b0d1")
	author.Expect("#detail", "马八进六")
	author.look("16-match")
	author.Press("#rules")
	author.Expect("dialog .differences", sentence)
	author.look("17-rules")
}

func menusChangeARule(t *testing.T, c club) {
	p := c.visit(small, c.url+"/#editor=banqi")
	p.Wait(".findings .sound")
	p.Type("#source", "# 爷爷教的\nextends = 'banqi'\n\n[rules.veteran]\nafter = { action = 'capture', piece = 'soldier' }\ndo = [{ become = 'horse' }, 'act-again']\n\n[draw]\nquiet_plies = 40\n")
	p.Press("#sentences .change")
	p.Choose("#rule-do-0-become", "chariot")
	p.Choose("#rule-more", "unless")
	p.Expect("#reading", "还有一项没有选")
	p.Choose("#rule-unless-0-more", "lost")
	p.Choose("#rule-unless-0-lost-side-0", "own")
	p.Choose("#rule-unless-0-more", "at_least")
	p.Type("#rule-unless-0-at_least-number-0", "3")
	p.Expect("#reading", "3")
	p.Focus("#rule-unless-0-at_least-number-0")
	p.look("18-builder-condition")
	p.Press("#rule-done")
	p.Expect("#sentences", "车")
	assert.Equal(t, `# 爷爷教的
extends = 'banqi'

[rules.veteran]
after = { action = "capture", piece = "soldier" }
do = [{ become = "chariot" }, "act-again"]
unless = { lost = { side = "own" }, at_least = 3 }

[draw]
quiet_plies = 40
`, p.Text("#source"))
	p.Press("#sentences .delete")
	p.Press("#confirm")
	assert.Equal(t, "# 爷爷教的\nextends = 'banqi'\n\n[draw]\nquiet_plies = 40\n", p.Text("#source"))
}

// Each sentence of the examples is drawn as menus and written again, and must then say what it said.
func menusHoldEveryExample(t *testing.T, c club) {
	paths, err := filepath.Glob("../../../../rulesets/examples/house/*.toml")
	require.NoError(t, err)
	require.Greater(t, len(paths), 30)
	p := c.visit(desktop, c.url+"/#record")
	for _, path := range paths {
		source, err := os.ReadFile(path)
		require.NoError(t, err)
		quoted, err := json.Marshal(string(source))
		require.NoError(t, err)
		told := browsertest.Await[[]string](p.Page, `(async (source) => {
			const [{ get, post }, { SentenceMenus }, { expanded, shortened }, { hasRule, withRule }] = await Promise.all(
				["http", "editor/menus", "editor/sentence", "editor/toml"].map((name) => import("/static/" + name + ".js")));
			const [{ parts }, before] = [await get("menus"), await post("outline", { source })];
			for (const [name, written] of Object.entries(before.file.rules ?? {}).filter(([name]) => hasRule(source, name))) {
				const rule = expanded(parts, "Rule", written);
				new SentenceMenus(parts, before.names, rule, () => {});
				source = withRule(source, name, shortened(parts, "Rule", rule));
			}
			const after = await post("outline", { source });
			return [before, after].map(({ check, names }) => JSON.stringify([check.ok || check.diagnostics, names?.rule]));
		})(`+string(quoted)+`)`)
		assert.Equal(t, told[0], told[1], path)
	}
}

func shortFilesAndEncodings(t *testing.T, c club) {
	p := c.visit(small, c.url+"/#editor=banqi")
	p.Wait(".findings .sound")
	p.Upload("input[type=file]", "a.toml", []byte("extends = \"banqi\"\r\nwith = [\"\xa6\x50\xc2\x6b\xa9\xf3\xba\xc9\"]\r\n"))
	p.Expect("#remark", "Big5")
	assert.Contains(t, p.Text("#source"), "同歸於盡")
	p.Upload("input[type=file]", "b.toml", []byte("title = \"\xd2\xaf\xd2\xaf\"\nextends = \"banqi\"\n"))
	p.Expect("#own", "爷爷")
	p.Choose("#encoding", "Big5")
	p.Expect("#remark", "按 Big5")
	assert.NotContains(t, p.Text("#source"), "爷爷")
	assert.Len(t, p.Texts("#own option"), 2, "one reading of each file is kept")
}

func noWorkIsLost(t *testing.T, c club) {
	const first, second = "title = \"甲\"\nextends = \"banqi\"\n", "title = \"乙\"\nextends = \"banqi\"\n"
	hasText := func(p player, text string) {
		p.holds("document.querySelector('#source')?.value === `" + text + "`")
	}
	p := c.visit(desktop, c.url+"/#editor=banqi")
	p.Wait(".findings .sound")
	p.Upload("input[type=file]", "a.toml", []byte(first))
	hasText(p, first)
	p.Reload()
	hasText(p, first)

	other := player{p.Tab(browsertest.Await[string](p.Page, "location.href")), t}
	other.Type("#source", second)
	hasText(p, second)
	other.Go(c.url + "/#editor=xiangqi")
	other.holds(`document.querySelector("#source")?.value.includes("xiangqi")`)
	other.Type("#title", "丙")
	p.Reload()
	hasText(p, second)
	assert.Len(t, p.Texts("#own option"), 2)

	p.Go(c.create(map[string]any{"ruleset": "junqi-hidden", "position": junqiEnding, "players": []string{"human", "random"}})[0])
	p.Front()
	p.Press("#join")
	p.awaitTurn()
	other.Go(browsertest.Await[string](p.Page, "location.href"))
	for name, tab := range map[string]player{"b12": p, "e8": other} {
		tab.Front()
		tab.tap(name)
		tab.Press(`dialog .buttons button`)
	}
	for _, tab := range []player{p, other} {
		tab.sees("b12", "marked")
		tab.sees("e8", "marked")
	}
}

func faultsInChinese(t *testing.T, c club) {
	author := c.lobby(small, "xiangqi").startFrom("3k5/9/9/9/9/9/9/9/9/4Q4 w")
	author.Expect("main", `局面有误：第 0 行："Q" 不是棋子的字母`)
	author.holds(`(document.querySelector("#position").scrollIntoView({ block: "center" }), true)`)
	author.look("faulty-position")
	author.Press("#edit")
	author.Wait(".findings .sound")
	author.Type("#source", "extends = 'xiangqi'\npieces.horse.within = 'plaace'\n[draw]\nquiet_plys = 40\nmax_plies ＝ '很多'")
	author.Expect(".findings", `[draw] 下面没有 "quiet_plys" 这个键`)
	assert.Contains(t, author.Text(".findings"), `你是想写 "palace" 吗？`)
	author.holds(`(document.querySelector(".findings").scrollIntoView({ block: "end" }), true)`)
	author.look("faulty-rules")
}
