package web_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/qipan-go/qipan/cmd/internal/browsertest"
)

func anInvitationTellsTheRules(t *testing.T, c club) {
	links := c.create(map[string]any{"ruleset": "banqi-chain", "without": []string{"chain"}, "with": []string{"both-fall"}, "clock": "5m+3s", "position": "Rnc5/8/8/K6k w"})
	p := c.visit(small, links[1])
	p.Expect(".differences", "同归于尽")
	p.Expect(".terms", "5 分钟，每步加 3 秒")
	p.Expect(".terms", "从下图的局面开始")
	assert.Len(t, p.Texts(".board .piece"), 5)
	assert.Empty(t, p.Texts(".join > p.muted"), "the summary would promise chains")
	p.look("20-invitation-position")

	c.join(desktop, links[1], "Jun")
	p.Reload()
	p.Expect("#greeting", "已经用过，Jun 已入座")
	assert.Empty(t, p.Texts("#join"))
}

func aKnownDealAndACancelledMatch(t *testing.T, c club) {
	links := c.create(map[string]any{"source": "title = '三人'\nextends = 'banqi-three'\nsetup = { method = 'position', position = '~[R1]~[P2]7/9/9/9/8~[P3] -' }"})
	guest := c.visit(small, links[1])
	guest.Expect("#known-deal", "创建者知道")
	guest.look("29-known-deal")
	guest.Press("#join")
	guest.Wait(".match")
	host := c.join(small, links[0], "小梅")
	host.Press("#cancel-match")
	host.Press("#confirm")
	host.Wait(".lobby .recent[hidden]")
	guest.Expect("#headline", "已经取消")
	assert.Empty(t, guest.Texts("#cancel-match"))
	guest.Press(".masthead nav a")
	guest.Expect(".recent", "已没有此局")
}

func rulesAreSearchedAndClash(t *testing.T, c club) {
	shown := `.switches fieldset:not([hidden]) label:not([hidden])`
	p := c.lobby(small, "banqi")
	for _, words := range []string{"同歸於盡", "BOTH fall", "同归于尽"} {
		p.Type("#rule-search", words)
		assert.Contains(t, strings.Join(p.Texts(shown), "\n"), "同归于尽")
		assert.Less(t, len(p.Texts(shown)), 5)
	}
	p.Press(`.switches [value="both-fall"]`)
	p.Type("#rule-search", " ")
	p.Choose("#rule-topic", "combat")
	assert.Empty(t, p.Texts(shown+" [value=chain]"), "a chain is about turns")
	p.Press(`.switches [value="no-equal-capture"]`)
	p.Expect(`label:has([value="no-equal-capture"]) + #clash`, "和“同归于尽”不能同时使用")
	p.Wait("#start:disabled")
	p.look("21-clash")
	p.Press(`.switches [value="no-equal-capture"]`)
	p.Wait("#start:enabled")
}

func lobbyKeepsItsChoices(t *testing.T, c club) {
	p := c.lobby(desktop, "banqi")
	p.Press(`.switches [value="chain"]`)
	p.Choose("#seat-1", "easy")
	p.Type("#name", "Mei")
	kept := func() {
		p.Wait(`.switches [value="chain"]:checked`)
		p.holds(`document.querySelector("#seat-1")?.value === "easy"`)
		assert.Equal(t, "Mei", p.Text("#name"))
	}
	p.Choose("#language", "zh-Hant")
	p.Expect("#start", "開始")
	kept()
	p.Press("#edit")
	p.Wait("#source")
	p.Press(".masthead nav a")
	kept()
}

func positionIsJudgedInPlace(t *testing.T, c club) {
	p := c.lobby(small, "xiangqi")
	p.Press(`.switches [value="odds-horse"]`)
	p.Wait(".differences")
	p.startFrom("3k5/9/9/9/9/9/9/9/R8/4K4 w")
	p.Expect("#position-remarks", "“让单马”对开局的改动不起作用")
	p.holds(`document.querySelectorAll(".showcase .piece").length === 3`)
	p.look("22-position")
	p.Type("#position", "3k5/9/9/9/9/9/9/9/3R5/4K4 b")
	p.Expect("#position-remarks", "已经结束")
	p.Wait("#start:disabled")

	p.Press("summary")
	p.Choose("#game", "minixiangqi")
	p.Wait("#start:enabled")
	assert.Empty(t, p.Text("#position"))
	p.Press("summary")
	p.Press("#arrange")
	p.Press("#clear-board")
	for name, tool := range map[string]string{"d0": "red-general", "c6": "black-general", "a3": "red-chariot"} {
		p.Press("#tool-" + tool)
		p.tap(name)
	}
	p.look("23-arrange")
	p.Press("#arranged")
	p.holds(`document.querySelector("#position").value === "2k4/7/7/R6/7/7/3K3 w"`)
	p.Choose("#seat-2", "random")
	p.Press("#start")
	p.sees("a3", "车")
}

func yourGamesAndARematch(t *testing.T, c club) {
	red, black := c.pair(c.lobby(desktop, "xiangqi"))
	match := browsertest.Await[string](black.Page, "location.href")
	red.play("h2e2")
	for range 6 {
		black.Go(c.create(map[string]any{"ruleset": "banqi"})[0])
		black.Press("#join")
		black.Wait(".match")
	}
	black.Go(c.url)
	black.Expect(".lobby > :first-child li:last-child", "with Mei")
	black.Expect(".recent li:last-child", "Your move")
	assert.Len(t, black.Texts(".recent li"), 7)
	red.Press("#resign")
	red.Press("#confirm")
	red.Wait("#again")
	black.Reload()
	black.Expect(".recent li:last-child", "You won")
	black.Screenshot("24-your-games")

	black.Go(match)
	red.Press("#again")
	black.Expect(".offer", "Mei would like to play again")
	black.Screenshot("25-rematch")
	black.Press("#rematch")
	red.play("b2e2")
	black.sees("e2", "Red cannon")
	black.Expect(".near .name", "Jun")
}

func twoPeopleAtOneDevice(t *testing.T, c club) {
	p := c.lobby(small, "xiangqi")
	p.Choose("#seat-2", "here")
	p.Type("#name", "小梅")
	p.Type("#name-2", "外公")
	p.look("26-two-people")
	p.Press("#start")
	p.play("h2e2")
	p.Expect("#headline", "轮到 外公")
	p.play("h9g7")
	p.awaitTurn()
	p.Press("#takeback")
	p.Expect(".offer", "外公 请求悔棋")
	p.Press("#accept")
	p.awaitPly(1)

	p.Go(c.url + "/#game=junqi-hidden")
	p.Expect(".recent", "小梅、外公")
	p.Press("#start")
	for _, name := range []string{"小梅", "外公"} {
		p.Expect(".curtain", name)
		assert.Empty(t, p.Texts(".board"))
		p.look("27-curtain")
		p.Press("#lift")
		p.Press("#ready")
		p.Wait("#hand-over")
		p.look("28-hand-over")
		p.Press("#hand-over")
	}
	p.Press("#lift")
	p.awaitTurn()
	assert.Len(t, p.pointsWith("黑方棋子"), 25)
}
