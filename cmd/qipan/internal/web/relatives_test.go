package web_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/qipan-go/qipan/cmd/internal/browsertest"
)

// smallWindow is a phone's size, with a mouse.
var smallWindow = browsertest.Device{Width: small.Width, Height: small.Height, Language: "zh-TW"}

// relative seats one player who taps and one who has a mouse.
func (c club) relative(game string) (first, second player) {
	links := c.create(map[string]any{"ruleset": game})
	return c.join(small, links[0], "小梅"), c.join(smallWindow, links[1], "小军")
}

func fog(t *testing.T, c club) {
	red, black := c.relative("xiangqi-fog")
	red.sees("e9", "在迷雾中")
	red.sees("b9", "黑方马")
	red.sees("e4", "空")
	assert.Equal(t, "rgb(85, 96, 110)", red.style(".fog", "fill"))
	red.play("h2e2")
	black.awaitTurn()
	black.Drag(point("b7"), point("b8"))
	red.Expect(".move-list", "炮２退１")
	red.look("50-fog")
	red.enter("炮五进四")
	black.Expect("#detail", "吃掉")
	assert.NotRegexp(t, `[a-i]\d`, black.Text("#detail")+black.Text(".move-list"))
	black.look("51-fog")
	black.Press("#resign")
	black.Press("#confirm")
	red.sees("e9", "黑方将")
	red.Wait("#open[aria-pressed=true]")
	red.Press("#replay-first")
	red.awaitPly(0)
	assert.Empty(t, red.Texts(".fog"))
}

func janggi(_ *testing.T, c club) {
	cho, han := c.relative("janggi")
	cho.play("e2d3")
	han.play("a7b7")
	cho.awaitTurn()
	cho.look("52-janggi")
	cho.enter("停着")
	han.Press(`[data-action="pass"]`)
	cho.Wait(".match[data-status=over]")
	cho.look("53-janggi-end")
}

func gamesWithHands(t *testing.T, c club) {
	sente, gote := c.relative("shogi")
	alternate("c3c4 g7g6", sente, gote)
	sente.awaitTurn()
	sente.tap("b2", "h8")
	sente.Press(`dialog [data-action="b2h8+"]`)
	gote.awaitTurn()
	gote.Drag(point("g9"), point("h8"))
	sente.awaitTurn()
	sente.Press("#held-B")
	sente.sees("e5", "可走")
	sente.look("54-shogi")
	sente.tap("e5")
	gote.awaitTurn()
	gote.enter("角@e4")
	sente.sees("e4", "角")
	gote.look("55-shogi")

	sente, gote = c.relative("minishogi")
	sente.enter("e1e4")
	gote.awaitTurn()
	gote.tap("e5", "e4")
	sente.awaitTurn()
	sente.tap("c3")
	sente.Press(`dialog [data-action="P@c3"]`)
	gote.awaitTurn()
	gote.Press("#held-R")
	gote.look("56-minishogi")
	gote.tap("d3")
	sente.awaitPly(4)

	red, black := c.relative("xiangqihouse")
	red.enter("炮二进七")
	black.play("i9h9")
	red.awaitTurn()
	red.Press("#held-N")
	red.look("57-xiangqihouse")
	red.tap("e1")
	black.awaitTurn()
	black.Press("#held-C")
	black.tap("e8")
	red.awaitPly(4)
	assert.NotRegexp(t, `[a-zA-Z]`, red.Text("#detail")+red.Text(".move-list"))
	red.look("58-xiangqihouse")
}
