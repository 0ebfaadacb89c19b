package web_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/cmd/internal/browsertest"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot"
	"github.com/qipan-go/qipan/core/record"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/games"
)

func xiangqiToTheEnd(t *testing.T, c club) {
	const markup = `<img src=x onerror="alert(1)">`
	red := c.lobby(desktop, "xiangqi")
	red.Choose("#clock", "30m+10s")
	red.Press("#start")
	red.Wait(`.invitation img[src^="data:image/png"]`)
	black := c.invite(red, 2, phone, markup)
	red.Expect(".far .name", markup)
	red.Expect(".far .clock", "30:00")

	red.awaitTurn()
	red.tap("b0")
	assert.Equal(t, []string{"a2", "c2"}, red.pointsWith("legal target"))
	red.tap("d1")
	red.Expect("#notice", "蹩马腿")

	red.Drag(point("h2"), point("e2"))
	black.awaitTurn()
	black.Drag(point("h7"), point("e7"))
	red.play("e2e6")
	black.Reload()
	alternate("e7e3 b2b4 a6a5 b4e4", black, red)
	for _, p := range []player{red, black} {
		p.Expect("#headline", "Red wins: checkmate")
		p.sees("e9", "in check")
		assert.Len(t, p.Texts(".move-list li"), 7)
		assert.Equal(t, []string{"Red soldier", "Black soldier"}, p.Texts(".tally title"))
	}

	black.Press("#replay-first")
	black.sees("h2", "Red cannon")
	black.Keys(kb.ArrowRight)
	black.sees("e2", "Red cannon")

	match, err := games.Restore(red.Download("#download"))
	require.NoError(t, err)
	assert.Equal(t, core.Checkmate, match.Outcome().Reason)
}

// shortGame has bots play whole games, and returns the shortest that one of them won.
func shortGame(t *testing.T, name string) (shortest *record.Record) {
	game, err := games.Open(name)
	require.NoError(t, err)
	for seed := range uint64(5) {
		match, err := referee.New(game, referee.WithSeed(core.SeedOf(seed)))
		require.NoError(t, err)
		for !match.Outcome().Over() {
			seat := match.Turn().First()
			adviser, err := bot.New([]string{"easy", "random"}[seat-1], game, core.SeedOf(seed))
			require.NoError(t, err)
			view, err := match.View(seat)
			require.NoError(t, err)
			action, err := adviser.Choose(t.Context(), view)
			require.NoError(t, err)
			_, err = match.Play(seat, action)
			require.NoError(t, err)
		}
		if r := match.Record(); r.Outcome.Result != core.Draw && (shortest == nil || len(r.Entries) < len(shortest.Entries)) {
			shortest = r
		}
	}
	require.NotNil(t, shortest)
	return shortest
}

func banqiToTheEnd(t *testing.T, c club) {
	script := shortGame(t, "banqi")
	first, second := c.pair(c.lobby(desktop, "banqi").startFrom(script.Deal))
	assert.Len(t, second.pointsWith("face-down piece"), 32)
	second.Expect(".about", "knows its hidden pieces")

	for _, entry := range script.Entries {
		[]player{first, second}[entry.Seat-1].play(entry.Action)
	}
	for _, p := range []player{first, second} {
		p.awaitPly(len(script.Entries))
		assert.Equal(t, strings.ToLower(script.Outcome.Message.In(core.English)), strings.ToLower(p.Text("#headline")))
		assert.Len(t, p.Texts(".move-list li"), len(script.Entries))
	}
}

// Each army has its commander at the front on the left, and its flag behind weak pieces on the right.
const layout = "ABCDH/C1D1H/EE1KH/K1F1G/JJFII/JGGLI"

func (p player) layOut() {
	p.Wait("#save-layout:enabled")
	p.Press("#load-layout")
	p.Type("#layout-text", strings.ReplaceAll(layout, "/", "\r\n"))
	p.Press("#use-layout")
	p.awaitLayout()
}

func (p player) awaitLayout() {
	browsertest.Await[bool](p.Page, `JSON.parse(localStorage["qipan.1.seats"])[0].draft === "`+layout+`"`)
}

func hiddenJunqiToTheEnd(t *testing.T, c club) {
	red, black := c.pair(c.lobby(desktop, "junqi-hidden"))
	red.layOut()
	red.tap("a2", "a6")
	red.Expect("#notice", "mine")
	red.tap("b6", "c6")
	red.sees("c6", "Red general")
	red.Reload()
	red.sees("c6", "Red general")
	assert.Equal(t, "ACBDH\nC1D1H\nEE1KH\nK1F1G\nJJFII\nJGGLI\n", string(red.Download("#save-layout")))
	red.Press("#ready")
	red.Expect("#headline", "Still setting up: Jun")

	black.Press("#load-layout")
	black.Upload("dialog input[type=file]", "layout.txt", []byte(layout))
	black.awaitLayout()
	black.Press("#ready")
	red.awaitTurn()
	assert.Len(t, red.pointsWith("Black piece"), 25, "no kind is shown")

	red.tap("e7")
	red.Press(`[data-mark="general"]`)
	alternate("a6a7 e7d8", red, black)
	red.sees("d8", "Black piece, marked general")
	black.Expect("#detail", "e7d8 (black commander)")
	assert.Empty(t, black.pointsWith("marked"))

	alternate("a7a8 d8e7 a8a9 e7d8 a9a10 d8e7 a10a11 e7d8 a11b11 d8e7 b11b12", red, black)
	red.Expect("#headline", "Red wins")
	black.Expect("#headline", "Red wins")
	red.Press("#replay-first")
	red.sees("e7", "Black commander")
}

func roundOfJunqiForFour(t *testing.T, c club) {
	host := c.lobby(phone, "junqi-four")
	host.Press("#start")
	players := []player{host, c.invite(host, 2, phone, "East"), c.invite(host, 3, desktop, "North"), c.invite(host, 4, phone, "West")}
	for _, p := range players {
		p.layOut()
		p.Press("#ready")
	}
	alternate("g6g7 l7k7 k12k11 f11g11", players...)

	host.Press("#watch")
	spectator := c.visit(desktop, host.Text("dialog input"))
	for seat, p := range append(players, spectator) {
		p.awaitPly(104)
		for mover, name := range []string{"g7", "k7", "k11", "g11"} {
			assert.Equal(t, mover == seat, strings.Contains(p.Text(point(name)), "commander"), "seat %d looks at %s", seat+1, name)
		}
	}
	assert.EqualValues(t, phone.Width, browsertest.Await[int](host.Page, "document.documentElement.scrollWidth"), "nothing sticks out")
	assert.Equal(t, "q7", pointNames.FindString(players[1].Text(`[role=row]:last-child [data-point]`)), "east sits at the bottom of its own board")
}
