package server_test

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/cmd/qipan/internal/roster"
	"github.com/qipan-go/qipan/cmd/qipan/internal/server"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/analysis"
	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/games"
	"github.com/qipan-go/qipan/games/records"
	"github.com/qipan-go/qipan/internal/testenv"
)

const library = `[Red "甲"] [Result "0-1"]
1. h2e2 {中炮} (1. g0e2 h7e7) h9g7 2. e2e6 0-1
[Red "乙"]
1. b2e2 a9a5 *`

type listed struct {
	ID           string
	Total, Found int
	Games        []records.Summary
}

type replayed struct {
	Report   records.Report
	Ending   string
	Analysts []string
	Frames   []struct {
		Ply           int
		Move, Comment string
		Alternatives  []string
		View          core.View
	}
}

func (r replayed) moves() (moves []string) {
	for _, frame := range r.Frames {
		moves = append(moves, frame.Move)
	}
	return moves
}

func TestAFileIsListedReplayedAndAnalysed(t *testing.T) {
	c := start(t, server.Config{})
	list := as[listed](c.call("/api/records", object{"file": []byte(library), "search": "乙"}))
	require.Equal(t, [3]int{2, 1, 2}, [3]int{list.Total, list.Found, list.Games[0].Game})
	replay := func(request object) response {
		request["id"], request["language"] = list.ID, "zh-CN"
		return c.call("/api/records/replay", request)
	}

	main := as[replayed](replay(object{}))
	assert.Equal(t, []string{"", "炮二平五", "马８进７", "炮五进四"}, main.moves())
	assert.Equal(t, [2]any{"中炮", []string{"相三进五"}}, [2]any{main.Frames[1].Comment, main.Frames[1].Alternatives})
	assert.Contains(t, main.Ending, "记录的结果")

	tried := as[replayed](replay(object{"branches": []int{1}, "leave": 1, "moves": []string{"H8+7"}, "from": 1}))
	assert.Equal(t, []string{"相三进五", "马８进７"}, tried.moves())
	assert.Contains(t, replay(object{"moves": []string{"b0d1"}}).fails(422, core.Blocked).Points, "c0")

	faulty := as[replayed](replay(object{"game": 2}))
	assert.Len(t, faulty.Frames, 2)
	assert.Equal(t, core.Blocked, faulty.Report.Code)
	replay(object{"game": 3}).fails(422, "bad-request")
	replay(object{"leave": 9, "moves": []string{"a0a1"}}).fails(422, "bad-record")

	judged := as[struct{ Plies []analysis.Ply }](c.call("/api/records/analyse", object{"id": list.ID, "from": 3, "count": 1}))
	assert.Equal(t, [2]string{"e2e6", analysis.Blunder}, [2]string{judged.Plies[0].Played, judged.Plies[0].Mistake})
}

func TestAFileThatCannotBeShownSaysWhy(t *testing.T) {
	c := start(t, server.Config{})
	c.call("/api/records", object{"id": "forgotten"}).fails(http.StatusNotFound, "not-found")
	assert.Contains(t, c.call("/api/records", object{"file": []byte("PK\x03\x04")}).fails(422, "bad-record").Message[core.Simplified], "解压")
	c.call("/api/records", object{"file": make([]byte, 8<<20+1)}).fails(http.StatusRequestEntityTooLarge, "too-large")
	long := c.call("/api/records/replay", object{"file": []byte(strings.Repeat("h2e2 ", 60_000))})
	assert.Contains(t, long.fails(422, "bad-record").Message[core.English], "50000")
}

func TestFaceDownPiecesStayDownButCanBeTurnedUp(t *testing.T) {
	game, err := games.Open("banqi")
	require.NoError(t, err)
	match, err := referee.New(game)
	require.NoError(t, err)
	file, err := match.Save()
	require.NoError(t, err)
	view := as[replayed](start(t, server.Config{}).call("/api/records/replay", object{"file": file, "moves": []string{"a1+"}})).Frames[1].View
	assert.Equal(t, [2]int{31, 31}, [2]int{strings.Count(view.Position, "x"), len(view.Legal)})
}

func TestAnEngineAnalysesNoRulesThatARecordBringsItself(t *testing.T) {
	entrant := arena.Bot("greedy", arena.Limits{})
	entrant.Name = "ours"
	c := start(t, server.Config{Engines: []roster.Engine{{Entrant: entrant, Games: []string{"xiangqi"}}}})
	house, err := games.OpenBytes("xiangqi.toml", []byte("name = \"xiangqi\"\nextends = \"xiangqi-casual\""))
	require.NoError(t, err)
	match, err := referee.New(house)
	require.NoError(t, err)
	file, err := match.Save()
	require.NoError(t, err)

	assert.Contains(t, as[replayed](c.call("/api/records/replay", object{"file": []byte(library)})).Analysts, "ours")
	assert.Contains(t, string(c.call("/api/records/analyse", object{"file": []byte(library), "analyst": "ours"}).body), `"played":"e2e6"`)
	assert.NotContains(t, as[replayed](c.call("/api/records/replay", object{"file": file})).Analysts, "ours")
	c.call("/api/records/analyse", object{"file": file, "analyst": "ours"}).fails(422, "bad-request")
}

func TestEveryPublicFileOpens(t *testing.T) {
	c := start(t, server.Config{})
	for _, folder := range []string{"xiangqi/records", "junqi/files"} {
		table, err := os.ReadFile(testenv.Reference(t, folder+"/expected.tsv"))
		require.NoError(t, err)
		for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
			name, _, _ := strings.Cut(row, "\t")
			file, err := os.ReadFile(filepath.Join(testenv.Reference(t, folder), name))
			require.NoError(t, err)
			replay := as[replayed](c.call("/api/records/replay", object{"file": file}))
			last := replay.Frames[len(replay.Frames)-1]
			if assert.NotEmpty(t, last.View.Pieces, name); replay.Report.Plies != nil {
				assert.Equal(t, *replay.Report.Plies, last.Ply, name)
			}
		}
	}
}
