package server_test

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/cmd/qipan/internal/roster"
	"github.com/qipan-go/qipan/cmd/qipan/internal/server"
	"github.com/qipan-go/qipan/cmd/qipan/internal/server/matches"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/arena"
)

// withEngines offers this program as three engines, of which one ends as soon as it starts.
func withEngines(t *testing.T) server.Config {
	self, err := os.Executable()
	require.NoError(t, err)
	t.Setenv("QIPAN_CONFIG_DIR", t.TempDir())
	path := filepath.Join(t.TempDir(), "engines.toml")
	require.NoError(t, os.WriteFile(path, fmt.Appendf(nil, `
		ours = { protocol = "ucci", command = %[1]q, arg = "engine", depth = 2 }
		dark = { protocol = "mgtp", command = %[1]q, arg = ["engine", "--bot=easy"] }
		broken = { protocol = "uci", command = %[1]q, arg = "games", games = ["xiangqi", "jieqi"] }`, self), 0o600))
	var r roster.Roster
	require.NoError(t, r.Load(path))
	engines, err := r.Engines()
	require.NoError(t, err)
	return server.Config{Engines: engines}
}

func atPly(ply int) func(matches.State) bool {
	return func(state matches.State) bool { return state.View.Ply == ply }
}

func TestAVisitorPlaysTheOperatorsEngines(t *testing.T) {
	c := start(t, withEngines(t))
	offered := map[string][]string{}
	for _, game := range as[struct {
		Games []struct {
			Name    string
			Engines []string
		}
	}](c.call("/api/games", nil)).Games {
		offered[game.Name] = game.Engines
	}
	assert.Equal(t, [][]string{{"broken", "ours"}, {"ours"}, {"dark"}, nil},
		[][]string{offered["xiangqi"], offered["xiangqi-cxa"], offered["banqi"], offered["jieqi"]})

	for _, game := range []struct{ ruleset, engine, first, second string }{
		{"xiangqi", "ours", "h2e2", "b2e2"}, {"banqi", "dark", "a1+", "h4+"},
	} {
		visitor := c.seated(object{"ruleset": game.ruleset, "players": []string{"human", game.engine}})[1]
		news := visitor.follow("")
		visitor.play(game.first)
		assert.Equal(t, game.engine, news.until(atPly(2)).Players[1].Bot)
		visitor.offer("takeback")
		news.until(atPly(0))
		visitor.play(game.second)
		assert.False(t, isOver(news.until(atPly(2))), "it plays on after a take-back")
	}

	mate := as[analysed](c.call("/api/analyse", object{"ruleset": "xiangqi", "position": "4k4/R8/9/8p/9/9/9/9/9/1R1K5 w", "analyst": "ours"}))
	assert.Equal(t, []any{"b0b9", 1}, []any{mate.Plies[0].Best, mate.Plies[0].Mate})
}

func TestAVisitorCanNameNoProgram(t *testing.T) {
	c := start(t, withEngines(t))
	for _, player := range []string{"uci:./engine", "ours,arg=--help", "ours,command=./engine", "hard,nodes=999999999", " ours"} {
		c.call("/api/matches", object{"ruleset": "xiangqi", "players": []string{"human", player}}).fails(http.StatusUnprocessableEntity, "bad-request")
		c.call("/api/analyse", object{"ruleset": "xiangqi", "analyst": player}).fails(http.StatusUnprocessableEntity, "bad-request")
	}
	for _, request := range []object{
		{"ruleset": "jieqi", "players": []string{"human", "ours"}},
		{"source": "name = \"xiangqi-mine\"\nextends = \"xiangqi\"", "players": []string{"human", "ours"}},
		{"ruleset": "xiangqi", "with": []string{"free-horse"}, "players": []string{"human", "ours"}},
		{"ruleset": "banqi", "position": "Kp6/8/8/7k w", "players": []string{"human", "dark"}},
	} {
		assert.Contains(t, c.call("/api/matches", request).fails(http.StatusUnprocessableEntity, "bad-request").Message["en"], "cannot be used")
	}
}

func TestAnEngineThatFailsForfeits(t *testing.T) {
	visitor := start(t, withEngines(t)).seated(object{"ruleset": "xiangqi", "players": []string{"broken", "human"}})[1]
	outcome := visitor.follow("").until(isOver).View.Outcome
	assert.Equal(t, []string{"black", core.Forfeit}, []string{outcome.Result, outcome.Reason})
}

func TestAnEngineThatCannotGoBackDeclinesToTakeBack(t *testing.T) {
	entrant := arena.Bot("random", arena.Limits{})
	entrant.Name, entrant.OwnMovesOnly = "onward", true
	c := start(t, server.Config{Engines: []roster.Engine{{Entrant: entrant, Games: []string{"*"}}}})
	visitor := c.seated(object{"ruleset": "junqi-hidden", "players": []string{"human", "onward"}})[1]
	news := visitor.follow("")
	news.until(atPly(25))
	visitor.play(visitor.play("random").View.Legal[0])
	news.until(atPly(52))
	visitor.offer("takeback")
	state := news.until(func(s matches.State) bool {
		return len(s.Events) > 0 && s.Events[len(s.Events)-1].Type == core.EventDecline
	})
	assert.Equal(t, 52, state.View.Ply)
}
