package uci

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/core/record"
	"github.com/qipan-go/qipan/games"
)

const ms = time.Millisecond

func xiangqi(t *testing.T) (core.Game, core.View) {
	game, err := games.Open("xiangqi")
	require.NoError(t, err)
	return game, core.View{Seat: 1, Sides: []string{"red", "black"}, Legal: []string{"h2e2", "b2e2"}}
}

func TestEachLimitHolds(t *testing.T) {
	game, view := xiangqi(t)
	minute := record.TimeControl{TotalMs: 60_000, IncrementMs: 400}
	for name, c := range map[string]struct {
		dialect Dialect
		limits  arena.Limits
		clock   record.TimeControl
		line    string
		stop    time.Duration
	}{
		"a depth":                 {UCCI, arena.Limits{Depth: 6}, record.TimeControl{}, "go depth 6", 0},
		"a move time":             {UCCI, arena.Limits{MoveTime: 50 * ms}, record.TimeControl{}, "go time 50 movestogo 1", 50 * ms},
		"a depth and a move time": {UCCI, arena.Limits{Depth: 6, MoveTime: 50 * ms}, record.TimeControl{}, "go depth 6", 50 * ms},
		"a depth and a clock":     {UCCI, arena.Limits{Depth: 6}, minute, "go depth 6", 2300 * ms},
		"nodes and a clock":       {UCCI, arena.Limits{Nodes: 900}, minute, "go nodes 900", 2300 * ms},
		"a depth and each turn":   {UCCI, arena.Limits{Depth: 6}, record.TimeControl{PerMoveMs: 1000}, "go depth 6", 800 * ms},
		"a clock":                 {UCCI, arena.Limits{}, minute, "go time 60000 increment 400 opptime 60000 oppincrement 400", 0},
		"UCI takes both":          {UCI, arena.Limits{Depth: 6}, minute, "go wtime 60000 btime 60000 winc 400 binc 400 depth 6", 2300 * ms},
	} {
		view.Clocks = nil
		if c.clock != (record.TimeControl{}) {
			clock := core.Clock{MainMs: c.clock.TotalMs, LeftMs: c.clock.TotalMs + c.clock.PerMoveMs}
			view.Clocks = []core.Clock{clock, clock}
		}
		engine := client{Engine: Engine{Dialect: c.dialect, Limits: c.limits, Millis: true}, info: game.Info(), clock: c.clock}
		o := engine.order(view)
		assert.Equal(t, c.line, o.line, name)
		assert.Equal(t, c.stop, o.stopAfter, name)
	}
}

func TestOurEngineUsesTheTimeThatItIsGiven(t *testing.T) {
	game, view := xiangqi(t)
	for command, want := range map[string]time.Duration{
		"ucci time 1 movestogo 1":                    900 * ms,
		"ucci time 1":                                900 * ms,
		"ucci time 60 movestogo 10 opptime 9":        6000 * ms,
		"ucci time 60 increment 0":                   2000 * ms,
		"ucci time 60 increment 4 oppincrement 9":    5000 * ms,
		"ucci time 2 increment 10":                   1000 * ms,
		"uci wtime 1000 btime 9 movestogo 1":         900 * ms,
		"uci wtime 60000 btime 9 winc 4000 binc 9":   5000 * ms,
		"uci wtime 60000 btime 60000 movetime 70":    70 * ms,
		"uci wtime -5 btime 60000 movetime 70000000": ms,
	} {
		words := strings.Fields(command)
		engine := session{Server: Server{Game: game, Bot: "hard"}, dialect: Dialect(words[0])}
		task := engine.readGo(words[1:], view)
		assert.Equal(t, want, task.time, command)
		assert.True(t, task.Infinite, "%s: the level's budget does not end it sooner", command)
	}
	weak := session{Server: Server{Game: game, Bot: "easy"}, dialect: UCI}
	assert.False(t, weak.readGo([]string{"wtime", "60000"}, view).Infinite)
}
