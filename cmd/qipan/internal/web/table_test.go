package web_test

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"

	"github.com/qipan-go/qipan/cmd/internal/browsertest"
)

// junqiEnding has the red commander two steps from the black flag.
const junqiEnding = "1l3/A4/5/5/4a/5/5/5/5/5/5/1L3 w"

func replayShowsEveryPiece(t *testing.T, c club) {
	p := c.alone(small, 2, map[string]any{"ruleset": "junqi-hidden", "position": "1l3/A4/5/5/5/5/5/5/5/5/1L3/4a w"})
	p.play("a11b11")
	p.play("b11b12")
	p.Wait(`#open[aria-pressed=true]`)
	p.Press("#replay-back")
	p.awaitPly(2)
	p.sees("b12", "军旗")
	p.Expect("#detail", "黑方司令")
	assert.Empty(t, p.pointsWith("黑方棋子"))
	p.look("30-replay")
	p.Press("#open")
	p.sees("b12", "黑方棋子")
}

func threePlayers(t *testing.T, c club) {
	p := c.alone(small, 3, map[string]any{"ruleset": "banqi-three", "position": "[R1][P2]7/9/9/9/8[P3] 1"})
	names := p.Texts(".far .name")
	assert.NotEqual(t, names[0], names[1])
	p.play("a5b5")
	p.awaitPly(2)
	p.Press("#takeback")
	p.Expect("#notice", "已有玩家出局")
	p.awaitPly(2)
	p.Press("#resign")
	p.Press("#confirm")
	p.Wait(".match[data-status=over]")
	winner := browsertest.Await[string](p.Page, `[...document.querySelectorAll(".plate small")].find((facts) => facts.textContent.includes("胜"))?.textContent.split(" ")[0]`)
	assert.Contains(t, p.Text("#headline"), winner+"胜")
	p.look("31-three")
}

func doubleTaps(t *testing.T, c club) {
	p := c.alone(small, 2, map[string]any{"ruleset": "junqi-dice"})
	place := `JSON.stringify(["#hint", "#draw", "#replay-back"].map((id) => document.querySelector(id).getBoundingClientRect().top + scrollY))`
	p.Wait(`[data-action="throw"]`)
	before := browsertest.Await[string](p.Page, place)
	p.Drum(`[data-action="throw"]`, 2)
	p.awaitPly(2)
	assert.Equal(t, before, browsertest.Await[string](p.Page, place))
	assert.Len(t, p.Texts(".move-list li"), 2)
	p.look("32-dice")

	p = c.alone(small, 2, map[string]any{"ruleset": "xiangqi"})
	alternate("a0a1 i0i1 e0e1", p)
	p.awaitPly(6)
	p.Drum("#takeback", 2)
	p.Expect("#detail", "同意悔棋")
	p.Press("#replay-first")
	p.awaitPly(0)
	assert.Len(t, p.Texts(".move-list li"), 4)
	p.Drum("#replay-forward", 4)
	p.awaitPly(4)

	p.Press("#resign")
	p.Press("#confirm")
	p.Wait("#again")
	p.Drum("#again", 2)
	p.Wait(`.match[data-status=playing][data-ply="0"]`)
	assert.Equal(t, 2, browsertest.Await[int](p.Page, `JSON.parse(localStorage["qipan.1.seats"]).length`))
	assert.Empty(t, p.Texts(".offer p, dialog"))
}

func aFallenFlag(t *testing.T, c club) {
	p := c.alone(small, 2, map[string]any{"ruleset": "xiangqi", "clock": "move=1s"})
	p.Expect("#headline", "超时")
	assert.Equal(t, "0:00", p.Text(".near .clock"))

	p = c.alone(small, 2, map[string]any{"ruleset": "junqi-hidden", "clock": "1s"})
	p.Wait(".match[data-status=over]")
	assert.Empty(t, p.Texts("#headline .icon"))
	p.look("33-time")
}

func boardIsPlainToSee(t *testing.T, c club) {
	p := c.alone(small, 2, map[string]any{"ruleset": "banqi-dark", "position": "R~n5~p/8/8/K6k w"})
	p.awaitTurn()
	p.tap("a4")
	p.sees("b4", "可走")
	assert.Equal(t, "rgb(255, 255, 255)", p.style(":has(+ .light.target:not(.dot))", "stroke"), "a rim parts the ring from the piece")
	p.look("34-dark-capture")
	p.tap("h4")
	p.Expect(".move-list", "翻h4")

	p = c.alone(small, 2, map[string]any{"ruleset": "chess", "position": "7k/8/8/8/8/8/p7/K7 w - - 0 1"})
	p.play("a1a2")
	p.Scheme("dark")
	assert.Equal(t, "rgb(255, 250, 240)", p.style(".tally .chessman", "stroke"))
	p.holds(`(document.querySelector(".tally").scrollIntoView(), true)`)
	p.look("35-chess")

	p = c.alone(small, 2, map[string]any{"source": "title = '白方'\nextends = 'xiangqi'\ncolors = ['white', 'black']"})
	assert.Equal(t, "rgb(42, 35, 28)", p.style(`.piece[data-color=white] .face`, "fill"))
	assert.Equal(t, "rgb(36, 40, 46)", p.style(`.piece[data-color=black] .body`, "fill"))
	p.look("36-white")
}

func (p player) style(selector, property string) string {
	p.t.Helper()
	p.Wait(selector)
	return browsertest.Await[string](p.Page, "getComputedStyle(document.querySelector(`"+selector+"`))."+property)
}

// enter types an action.
func (p player) enter(action string) {
	p.t.Helper()
	p.Type("#typed-move", action)
	p.Keys(kb.Enter)
}

func wordsSayWhatHappened(t *testing.T, c club) {
	links := c.create(map[string]any{"ruleset": "chess", "position": "7k/8/8/3pP3/8/8/8/K7 w - d6 0 2"})
	white, black := c.join(small, links[0], "小梅"), c.join(small, links[1], "小军")
	white.play("e5d6")
	black.Expect("#detail", "吃掉 d5 的")
	white.Press("#takeback")
	black.Wait("#accept")
	black.look("37-offer")
	black.Press("#accept")
	white.Expect("#detail", "黑方同意悔棋，白方的上一步已撤回")
	white.Press("#draw")
	black.Press("#decline")
	white.Expect("#detail", "黑方拒绝和棋")

	p := c.alone(small, 2, map[string]any{"ruleset": "banqi-chain", "position": "Rnc5/8/8/K5~pk w"})
	p.play("a4b4")
	p.Press(`[data-action="pass"]`)
	p.Expect(".move-list", "停着")
	p.look("38-pass")

	p = c.alone(small, 2, map[string]any{"ruleset": "xiangqi"})
	p.Press("#hint")
	p.Expect("#notice", "可以试试")
	assert.Regexp(t, "^可以试试 ..[进退平].。$", p.Text("#notice"))

	p = c.alone(small, 2, map[string]any{"ruleset": "shogi", "position": "4k4/9/9/P8/9/9/9/9/4K4 w"})
	p.awaitTurn()
	p.tap("a6", "a7")
	p.Expect(`dialog [data-action="a6a7"]`, "不升变")
	assert.NotRegexp(t, "[a-z]", p.Text("dialog"))
	p.look("39-promotion")
}
