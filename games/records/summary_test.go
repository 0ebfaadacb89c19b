package records_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/games/records"
)

const collection = `[Event "五羊杯"] [Date "2001-05-02"] [Red "胡荣华"] [Black "Lu Qin"]
1. h2e2 0-1
[Event "?"] [Date "????.??.??"] [White "Lu Qin"] [Black "胡荣华"]
1. h2e2 h9g7 1-0
`

func TestAReportNamesPlayersEventAndDate(t *testing.T) {
	checked := checkAll([]byte(collection))
	assert.Equal(t, records.Heading{Players: []string{"胡荣华", "Lu Qin"}, Event: "五羊杯", Date: "2001-05-02"}, checked[0].Report("f", "en").Heading)
	assert.Equal(t, records.Heading{Players: []string{"Lu Qin", "胡荣华"}}, checked[1].Report("f", "en").Heading)

	four := played(t, "junqi-four", "", referee.WithPlayers("甲", "", "丙", "丁"))
	assert.Equal(t, []string{"甲", "", "丙", "丁"}, report(t, save(t, four)).Players)
}

func TestASearchLooksInTagsAndResults(t *testing.T) {
	for search, want := range map[string][]int{
		"": {1, 2}, "胡荣华": {1, 2}, "ＬＵ 五羊": {1}, "black：胡": {2}, "1-0": {2}, "黑胜 2001": {1}, "red:胡 1-0": nil, "王": nil,
	} {
		var found []int
		for entry := range records.Read(strings.NewReader(collection)) {
			if summary := checker().Summary(entry); summary.Matches(search) {
				found = append(found, summary.Game)
			}
		}
		assert.Equal(t, want, found, search)
	}
}

func TestMovesCanBeTriedFromAnyFrameOfAVariation(t *testing.T) {
	game := checkOne(t, annotated).Follow(1, 2)
	assert.Contains(t, game.Position, "/p1p1p3p/6p2/")

	tried, err := game.Try(1, "马８进７", "h0g2")
	require.NoError(t, err)
	assert.Contains(t, asPGN(t, tried), "2. 马二进三\n*")

	_, err = game.Try(1, "a9a5")
	var refusal *core.Refusal
	require.ErrorAs(t, err, &refusal)
	assert.Equal(t, core.Blocked, refusal.Code)
	_, err = game.Try(3)
	assert.EqualError(t, err, "no game can be played from here")
}
