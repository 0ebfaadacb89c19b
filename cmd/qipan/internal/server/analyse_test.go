package server_test

import (
	"net/http"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server"
	"github.com/qipan-go/qipan/core/analysis"
)

type analysed struct {
	Plies []analysis.Ply
	Next  int
}

func TestAnAnalysisComesInParts(t *testing.T) {
	c := start(t, server.Config{})
	var plies []analysis.Ply
	for from := 1; from != 0; {
		part := as[analysed](c.call("/api/analyse", object{
			"ruleset": "xiangqi", "moves": []string{"炮二平五", "h9g7", "e2e6"}, "from": from, "count": 2,
		}))
		require.LessOrEqual(t, len(part.Plies), 2)
		plies, from = append(plies, part.Plies...), part.Next
	}
	require.Len(t, plies, 4)
	assert.Equal(t, analysis.Blunder, plies[2].Mistake)
	assert.Equal(t, []any{4, "", "g7e6"}, []any{plies[3].Ply, plies[3].Played, plies[3].Best})
}

func TestFaultyAnalyses(t *testing.T) {
	c := start(t, server.Config{})
	refused := func(code, field string, value any) string {
		return c.call("/api/analyse", object{"ruleset": "xiangqi", field: value}).fails(http.StatusUnprocessableEntity, code).Message["en"]
	}
	assert.Contains(t, refused("blocked", "moves", []string{"h2e2", "b9d8"}), "move 2, b9d8: ")
	assert.Contains(t, refused("bad-request", "moves", slices.Repeat([]string{"h2e2"}, 2001)), "2000")
	assert.Contains(t, refused("bad-request", "analyst", "uci:./engine"), "cannot analyse")
	assert.Contains(t, refused("bad-position", "position", "9/9 w"), "malformed")
}
