package review

import (
	"encoding/xml"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/analysis"
)

func TestMessages(t *testing.T) { assert.NoError(t, messages.Check()) }

func TestAChartKeepsARulesetsWordsAsText(t *testing.T) {
	const title = "<script>&\x1b"
	info := &core.Info{Title: core.Text{core.English: title}, Sides: make([]core.SideInfo, 2)}
	var out strings.Builder
	require.NoError(t, Review{Info: info}.Chart(&out, []analysis.Ply{
		{Ply: 1, Seat: 1, Played: "a1a2", Balance: new(0.0)},
		{Ply: 2, Seat: 2, Played: "<b>", Best: "b1b2", Mistake: analysis.Blunder, Balance: new(1.0)},
	}))
	var chart struct {
		Title    string `xml:"title"`
		Polyline struct {
			Points string `xml:"points,attr"`
		} `xml:"polyline"`
		Dots []string `xml:"circle>title"`
	}
	require.NoError(t, xml.Unmarshal([]byte(out.String()), &chart))
	assert.Contains(t, chart.Title, "<script>&")
	assert.Equal(t, "20.0,150.0 780.0,40.0", chart.Polyline.Points)
	require.Len(t, chart.Dots, 1)
	assert.Contains(t, chart.Dots[0], "2. <b>??")
}
