package server_test

import (
	"bytes"
	"image/gif"
	"image/png"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server"
)

func framesOf(t *testing.T, r response) int {
	require.Equal(t, "image/gif", r.header.Get("Content-Type"), "%s", r.body)
	animation, err := gif.DecodeAll(bytes.NewReader(r.body))
	require.NoError(t, err)
	return len(animation.Image)
}

func TestAMatchsPictureShowsOnlyWhatItsViewerKnows(t *testing.T) {
	c := start(t, server.Config{})
	twins := [2][]client{c.seated(object{"ruleset": "junqi-hidden"}), c.seated(object{"ruleset": "junqi-hidden"})}
	for _, seats := range twins {
		seats[1].play("random")
		seats[2].play("random")
	}
	for _, format := range []string{"svg", "text", "png", "gif"} {
		path := "/picture?language=zh&scale=0.5&format=" + format
		seen := func(twin, seat int) []byte {
			r := twins[twin][seat].call(path, nil)
			require.Equal(t, http.StatusOK, r.status, "%s", r.body)
			return r.body
		}
		assert.Equal(t, seen(0, 0), seen(1, 0), format)
		assert.NotEqual(t, seen(0, 1), seen(1, 1), format)
	}
	twins[0][1].play(as[struct{ Legal []string }](twins[0][1].call("/legal", nil)).Legal[0])
	assert.Equal(t, 2, framesOf(t, twins[0][2].call("/picture?format=gif&scale=0.25", nil)))
	twins[0][1].call("/picture?format=jpg", nil).fails(http.StatusUnprocessableEntity, "bad-request")
	twins[0][1].call("/picture?scale=50", nil).fails(http.StatusUnprocessableEntity, "bad-request")
}

func TestPositionsAndRecordsAreDrawnAndConverted(t *testing.T) {
	c, file := start(t, server.Config{}), []byte("1. 炮二平五 马８进７ 2. 马二进三")
	fromRules := c.call("/api/picture?format=png", object{"ruleset": "xiangqi", "moves": []string{"h2e2"}})
	size, err := png.DecodeConfig(bytes.NewReader(fromRules.body))
	require.NoError(t, err)
	assert.Equal(t, 600, size.Width)
	assert.Equal(t, fromRules.body, c.call("/api/records/picture?format=png", object{"file": file, "ply": 1}).body)
	assert.Equal(t, 4, framesOf(t, c.call("/api/records/picture?format=gif&scale=0.25", object{"file": file})))
	c.call("/api/picture", object{"ruleset": "xiangqi", "moves": []string{"b0d1"}}).fails(http.StatusUnprocessableEntity, "blocked")

	converted := as[struct{ File []byte }](c.call("/api/records/convert", object{"file": file, "notation": "wxf"}))
	assert.Contains(t, string(converted.File), "C2.5")
	c.call("/api/records/convert", object{"file": file, "format": "jql"}).fails(http.StatusUnprocessableEntity, "bad-record")
}

func TestLegalActionsComeInAnyNotation(t *testing.T) {
	type listed struct{ Legal []string }
	seats := start(t, server.Config{}).seated(object{"ruleset": "xiangqi"})
	assert.Equal(t, seats[1].state().View.Legal, as[listed](seats[1].call("/legal", nil)).Legal)
	assert.Contains(t, as[listed](seats[1].call("/legal?notation=chinese&language=zh-TW", nil)).Legal, "馬二進三")
	assert.Empty(t, as[listed](seats[0].call("/legal", nil)).Legal)
	seats[1].call("/legal?notation=san", nil).fails(http.StatusUnprocessableEntity, "not-allowed")
}
