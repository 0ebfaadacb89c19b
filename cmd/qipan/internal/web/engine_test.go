package web_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/qipan-go/qipan/cmd/internal/browsertest"
	"github.com/qipan-go/qipan/cmd/qipan/internal/roster"
	"github.com/qipan-go/qipan/cmd/qipan/internal/server"
	"github.com/qipan-go/qipan/cmd/qipan/internal/server/servertest"
	"github.com/qipan-go/qipan/core/arena"
)

func operatorsEngine(t *testing.T, c club) {
	entrant := arena.Bot("random", arena.Limits{})
	entrant.Name = "皮卡鱼"
	c.url = servertest.Start(t, server.Config{Engines: []roster.Engine{{Entrant: entrant, Games: []string{"xiangqi"}}}}).URL
	p := c.lobby(desktop, "xiangqi")
	p.Choose("#seat-2", "皮卡鱼")
	p.Press(`.switches [value="free-horse"]`)
	browsertest.Await[bool](p.Page, `document.querySelector("#seat-2").value === "master"`)
	assert.NotContains(t, p.Texts("#seat-2 option"), "Engine (皮卡鱼)", "an engine knows no house rules")

	p.Press(`.switches [value="free-horse"]`)
	browsertest.Await[bool](p.Page, `document.querySelector("#seat-2").textContent.includes("Engine")`)
	p.Choose("#seat-2", "皮卡鱼")
	p.Press("#start")
	p.play("h2e2")
	p.awaitPly(2)
	p.Expect(".match", "Engine (皮卡鱼)")
}
