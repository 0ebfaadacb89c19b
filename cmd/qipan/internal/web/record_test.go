package web_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/simplifiedchinese"

	"github.com/qipan-go/qipan/cmd/internal/browsertest"
)

func recordFile(t *testing.T, c club) {
	const markup = `<img src=x onerror="alert(1)">`
	file, err := simplifiedchinese.GBK.NewEncoder().String(`[Red "甲"] [Black "乙"] [Event "一杯"]
1. 炮二平五 {` + markup + `} (1. 相三进五 炮８平５) (1. 兵七进一) 马８进７ 2. 炮五进四 马７进５ 0-1
[Red "丙"]
1. 炮八平五 车１进４ *`)
	require.NoError(t, err)
	p := c.visit(browsertest.Device{Width: 360, Height: 700, Touch: true, Language: "zh-CN"}, c.url+"/#record")
	p.Upload("input[type=file]", "a.zip", []byte("PK\x03\x04"))
	p.Expect("[role=alert]", "请先解压")
	p.Upload("input[type=file]", "a.pgn", []byte(file))
	p.Expect("h1", "甲 – 乙")
	assert.Equal(t, 360, browsertest.Await[int](p.Page, "document.documentElement.scrollWidth"))

	p.Press("#replay-forward")
	p.Expect(".comment", markup)
	p.Press("#variation-1")
	p.Expect("#story", "兵七进一")
	p.Press("#variation-1")
	p.Expect("#story", "相三进五")
	p.Press("#main-line")
	p.Expect("#story", "炮二平五")

	p.tap("b9", "d8")
	p.Expect("#notice", "蹩马腿")
	p.tap("h7", "e7")
	p.Expect(".tried", "炮８平５")
	p.Choose("#language", "zh-Hant")
	p.Expect("#stop-trying", "結束試走")
	p.Expect(".tried", "炮８平５")
	p.Press("#stop-trying")
	p.sees("h7", "黑")

	assert.Equal(t, "normal", browsertest.Await[string](p.Page, `document.querySelector("#analyst").value`))
	p.Press("#analyse")
	p.Wait(".review[aria-busy=false] #chart .blunder")
	p.Press(".move-list li:has(.blunder) button")
	p.Expect("#judgement", "炮五進四 是敗著")
	p.Expect("#best", "馬７進５")
	p.Press("#replay-last")
	p.Expect("#ending", "記錄的結果")

	p.Type("#search", "丙")
	p.Press("#find")
	p.Expect(".library h2", "找到 1 / 2")
	p.Press("#next-game")
	p.Expect("#notes", "第 2 步")
	p.Type("#search", "一杯")
	p.Press("#find")
	p.Press(`[data-game="1"]`)
	p.Expect("h1", "甲 – 乙")

	p.Press("#another-file")
	p.Type("#pasted", "3k5/9/9/9/9/9/9/9/R8/4K4%20w moves a1a2.")
	p.Press("#open-pasted")
	p.Expect(".move-list", "車九進一")
}
