package web_test

import (
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/traditionalchinese"

	"github.com/qipan-go/qipan/cmd/internal/browsertest"
	"github.com/qipan-go/qipan/cmd/qipan/internal/server"
	"github.com/qipan-go/qipan/cmd/qipan/internal/server/servertest"
)

func houseRules(t *testing.T, c club) {
	p := c.lobby(desktop, "banqi").startFrom("Rnc5/8/8/K6k w")
	p.Press(`.switches [value="chain"]`)
	p.Choose("#seat-2", "random")
	p.Press("#start")
	p.play("a4b4")
	p.Expect("#headline", "capture again")
	assert.Equal(t, []string{"c4"}, p.pointsWith("legal target"))
	p.Press(`[data-action="pass"]`)
	p.awaitPly(3)

	p.Go(c.url + "/#game=banqi")
	p.Expect(".recent", "Banqi")
	p.Press(`.switches [value="pile"]`)
	p.Choose("#seat-2", "random")
	p.Press("#start")
	p.Press(`[data-action="+"]`)
	p.Expect("#headline", "Place this piece")
	held := p.Text("#headline title")
	p.play("d2")
	p.sees("d2", held)
}

func offersAndRepetition(t *testing.T, c club) {
	red, black := c.pair(c.lobby(desktop, "xiangqi"))
	red.play("h2e2")
	red.Press("#takeback")
	black.Expect(".offer", "Mei asks to take back")
	black.Press("#accept")
	red.awaitPly(0)
	assert.Empty(t, red.Texts(".move-list li"))

	alternate("a0a1 a9a8 a1a0", red, black)
	black.awaitTurn()
	black.tap("a8")
	assert.Equal(t, []string{"a9"}, black.pointsWith("repetition"))
	black.tap("a9")
	red.Expect("#notice", "repetition")

	red.Press("#draw")
	black.Press("#decline")
	red.Expect("#detail", "Black declines the draw")
	black.Press("#resign")
	black.Press("#confirm")
	red.Expect("#headline", "Red wins")
	red.Press("#again")
	red.Wait(".match[data-status=waiting] .invitation")
}

func aRulingLabelsItsCycle(_ *testing.T, c club) {
	red, black := c.pair(c.lobby(desktop, "xiangqi").startFrom("4k4/9/9/1c7/9/9/R8/9/9/3K5 w"))
	alternate("a3b3 b6a6 b3a3 a6b6 a3b3 b6a6 b3a3 a6b6", red, black)
	red.Expect("#headline", "perpetual chase")
	red.Expect("#detail", "b3a3 chase: it threatens the cannon on a6")
	black.Expect("#detail", "b6a6 idle")
}

func pluginsAndBots(_ *testing.T, c club) {
	p := c.lobby(desktop, "chess").startFrom("7k/P7/7p/8/8/8/8/K7 w - - 0 1")
	p.Choose("#seat-2", "greedy")
	p.Press("#start")
	p.Press("#hint")
	p.Expect("#notice", "Try ")
	p.tap("a7", "a8")
	p.Press(`dialog [data-action="a7a8n"]`)
	p.awaitPly(2)
	p.sees("a8", "White knight")

	p.Go(c.url + "/#game=junqi-dice")
	p.Choose("#seat-2", "random")
	p.Press("#start")
	p.Wait(".boardless:not(:empty)")
	p.Press(`[data-action="throw"]`)
	p.Wait(".move-list li")
}

func keyboardAndLanguages(t *testing.T, c club) {
	p := c.lobby(browsertest.Device{Width: 1000, Height: 700, Language: "zh-TW"}, "xiangqi")
	p.Choose("#seat-2", "random")
	p.Focus("#start")
	p.Keys(kb.Enter)
	p.Expect("#headline", "輪到你走")

	p.Focus("#language")
	p.Keys(kb.Tab)
	assert.Equal(t, "e0，紅方帥", p.Text(":focus"))
	p.Keys(kb.ArrowLeft, kb.ArrowLeft, kb.ArrowLeft, kb.Enter, kb.ArrowUp, kb.ArrowUp, kb.ArrowRight, kb.Enter)
	p.Expect(".move-list", "馬八進七")
	assert.Contains(t, p.Text(":focus"), "c2", "the focus stays on the board")

	p.Choose("#language", "zh-Hans")
	p.Expect(".move-list", "马八进七")
	p.awaitPly(2)
	p.Type("#typed-move", "e0e5")
	p.Keys(kb.Enter)
	p.Expect("#notice.fault", "帅五进五：五路的帅")
	assert.Equal(t, "e0e5", p.Text("#typed-move"), "a refused move can be mended")
}

func serverRestarts(t *testing.T, c club) {
	config := server.Config{Database: filepath.Join(t.TempDir(), "matches.db")}
	first := servertest.Start(t, config)
	var current atomic.Pointer[httptest.Server]
	current.Store(first.Server)
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if behind := current.Load(); behind != nil {
			behind.Config.Handler.ServeHTTP(w, r)
		} else {
			w.WriteHeader(http.StatusBadGateway)
		}
	}))
	t.Cleanup(front.Close)
	c.url = front.URL

	red, black := c.pair(c.lobby(desktop, "xiangqi"))
	red.play("h2e2")
	black.awaitTurn()
	current.Store(nil)
	first.Stop()
	red.Expect("#headline", "Reconnecting")

	current.Store(servertest.Start(t, config).Server)
	alternate("h9g7 h0g2", black, red)
	black.awaitPly(3)
	assert.Len(t, red.Texts(".move-list li"), 3)
}

func editor(t *testing.T, c club) {
	p := c.visit(desktop, c.url+"/#editor=xiangqi")
	p.Wait(".findings .sound")
	assert.Contains(t, p.Text("#source"), `extends = "xiangqi"`)

	p.Type("#source", "extends = \"banqi\"\n[draw]\nquiet_plys = 40\n")
	p.Expect(".findings .faulty", `did you mean "quiet_plies"?`)
	assert.Equal(t, "quiet_plys", p.Text(".sheet mark"))
	p.Wait("#start:disabled")
	p.Reload()
	p.Press(".findings button")
	p.Keys("quiet_plies")
	p.Wait(".findings .sound")

	const source = "title = \"<b>阿公的規則</b>\"\r\nextends = \"minixiangqi\"\r\npieces.chariot.glyphs = \"龍\"\r\n"
	big5, err := traditionalchinese.Big5.NewEncoder().Bytes([]byte(source))
	require.NoError(t, err)
	p.Upload("input[type=file]", "house.toml", big5)
	p.Expect("#remark", "Big5")
	p.Expect(".result .board", "龍")
	p.Choose("#seat-2", "random")
	p.Press("#start")
	p.Expect(".match h1", "<b>阿公的規則</b>")
	assert.Len(t, p.Texts("[data-point]"), 49)
}
