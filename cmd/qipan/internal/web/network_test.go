package web_test

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/cmd/internal/browsertest"
)

// A network stands before the club's server, and can lose requests.
type network struct {
	// lost is a part of each path that is lost, or nil.
	lost    atomic.Pointer[string]
	streams atomic.Int32
}

func (c *club) behindNetwork() *network {
	behind, err := url.Parse(c.url)
	require.NoError(c.t, err)
	n, proxy := &network{}, httputil.NewSingleHostReverseProxy(behind)
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if lost := n.lost.Load(); lost != nil && strings.Contains(r.URL.Path, *lost) {
			panic(http.ErrAbortHandler)
		}
		if strings.HasSuffix(r.URL.Path, "/stream") {
			n.streams.Add(1)
			defer n.streams.Add(-1)
		}
		proxy.ServeHTTP(w, r)
	}))
	c.t.Cleanup(front.Close)
	c.url = front.URL
	return n
}

func theNetworkComesBack(_ *testing.T, c club) {
	n := c.behindNetwork()
	p := c.lobby(desktop, "xiangqi")
	outage := func(during func(), notice string) {
		n.lost.Store(new("/api/"))
		during()
		p.Expect(notice, "cannot be reached")
		n.lost.Store(nil)
		p.holds(`!document.body.innerText.includes("cannot be reached")`)
	}
	p.Wait("#start:enabled")
	outage(func() { p.Press(`.switches [value="free-horse"]`) }, ".seating")
	p.Wait("#start:enabled")
	outage(func() { p.Press("#edit") }, "main")
	p.Wait("#start:enabled")
	outage(func() { p.Type("#title", "Ours") }, ".findings")
	p.Choose("#seat-2", "random")
	p.Press("#start")
	p.awaitTurn()
	outage(func() { p.tap("h2", "e2") }, "#notice")
	p.play("h2e2")
}

func aLayoutIsKept(t *testing.T, c club) {
	n := c.behindNetwork()
	p := c.alone(desktop, 2, map[string]any{"ruleset": "junqi-hidden"})
	p.layOut()
	n.lost.Store(new("/layout"))
	p.Reload()
	p.Expect("#notice", "cannot be reached")
	n.lost.Store(nil)
	p.sees("d1", "Red flag")
	p.awaitLayout()

	p.enter("L@b1")
	p.sees("b1", "Red flag")
	p.sees("d1", "Red captain")
	p.enter("司令军长师长旅长排长/师〇旅〇排/团团〇炸排/炸〇营〇连/雷雷营兵兵/雷连连旗兵")
	p.sees("d1", "Red flag")
	assert.Equal(t, 25, p.awaitTurn(), "only the bot has placed anything")
	p.Press("#ready")
	p.awaitPly(50)
}

func hiddenTabsHangUp(t *testing.T, c club) {
	n := c.behindNetwork()
	// Headless tabs are all visible, so each is told that it is not.
	const hide = `(Object.defineProperty(document, "hidden", { value: true, configurable: true }), document.dispatchEvent(new Event("visibilitychange")))`
	links := c.create(map[string]any{"ruleset": "xiangqi"})
	red := c.join(desktop, links[0], "Mei")
	tab := red
	for range 6 {
		tab.holds(hide)
		tab = player{red.Tab(strings.Split(links[0], "&")[0]), t}
		tab.Wait(".match")
	}
	assert.Eventually(t, func() bool { return n.streams.Load() == 1 }, time.Minute, 10*time.Millisecond)

	c.join(desktop, links[1], "Jun")
	red.holds(`(delete document.hidden, document.dispatchEvent(new Event("visibilitychange")))`)
	red.Front()
	red.Expect(".far .name", "Jun")
}

func anOlderPhone(t *testing.T, c club) {
	old := small
	old.Script = `for (const [owner, names] of [[AbortSignal, "timeout any"], [Object, "hasOwn groupBy"], [window, "structuredClone"], [String.prototype, "at"],
		[Array.prototype, "at findLast findLastIndex toReversed toSorted"], [HTMLDialogElement.prototype, "showModal close"]]) {
		for (const name of names.split(" ")) delete owner[name];
	}`
	p := c.lobby(old, "banqi")
	p.Choose("#seat-2", "random")
	p.Press("#start")
	p.play("a1+")
	p.Press("#resign")
	p.look("40-older-phone")
	p.Press("#confirm")
	p.Expect("#headline", "认输")

	p.Go(c.url + "/#record")
	p.Type("#pasted", "1. 炮二平五 马８进７")
	p.Press("#open-pasted")
	p.Expect(".move-list", "马８进７")
	assert.NotContains(t, browsertest.Await[string](p.Page, `[...document.styleSheets].flatMap(({ cssRules }) => [...cssRules]).map(({ cssText }) => cssText).join("")`), "color-mix")
}
