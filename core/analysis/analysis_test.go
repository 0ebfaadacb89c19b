package analysis_test

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/analysis"
	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/core/record"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/games"
)

func open(t *testing.T, name string) core.Game {
	t.Helper()
	game, err := games.Open(name)
	require.NoError(t, err)
	return game
}

func judged(t *testing.T, game core.Game, r *record.Record, options analysis.Options) (plies []analysis.Ply) {
	t.Helper()
	options.Bot = "normal"
	for ply, err := range analysis.Plies(t.Context(), game, r, options) {
		require.NoError(t, err)
		plies = append(plies, ply)
	}
	return plies
}

func line(t *testing.T, name, position, moves string, options analysis.Options) []analysis.Ply {
	t.Helper()
	game := open(t, name)
	r, err := analysis.Line(game, referee.Question{Position: position, Moves: strings.Fields(moves)})
	require.NoError(t, err)
	return judged(t, game, r, options)
}

func TestACannonForASoldierIsABlunder(t *testing.T) {
	engine := arena.Bot("normal", arena.Limits{})
	for name, options := range map[string]analysis.Options{"a bot": {}, "an engine": {Engine: &engine}} {
		options.Final = true
		plies := line(t, "xiangqi", "", "h2e2 h9g7 e2e6 g7e6", options)
		require.Len(t, plies, 5, name)
		for _, ply := range plies {
			assert.Equal(t, ply.Ply == 3, ply.Mistake == analysis.Blunder, "%s, ply %d", name, ply.Ply)
		}
		assert.Equal(t, "炮五进四", plies[2].Written["chinese"], name)
		assert.Less(t, *plies[2].PlayedScore, -200, name)
		assert.Equal(t, "g7e6", plies[3].Best, name)
		assert.Greater(t, *plies[3].Score, 200, "a score is the mover's")
		assert.Negative(t, *plies[3].Balance, "the balance is the first seat's")
		assert.Empty(t, plies[4].Played, name)
	}
}

func TestMates(t *testing.T) {
	const mateInOne = "4k4/R8/9/8p/9/9/9/9/9/1R1K5 w"
	found := line(t, "xiangqi", mateInOne, "b0b9", analysis.Options{Final: true})
	require.Len(t, found, 1, "there is no position to judge after the end")
	assert.Equal(t, 1, found[0].Mate)
	assert.Equal(t, 1.0, *found[0].Balance)

	missed := line(t, "xiangqi", mateInOne, "a8e8", analysis.Options{})[0]
	assert.Equal(t, "b0b9", missed.Best)
	assert.Less(t, *missed.PlayedScore, *missed.Score)
}

// In each pair the mover sees the same, and the move turns out well in one deal and badly in the other.
func TestLuckIsNoMistake(t *testing.T) {
	for name, c := range map[string]struct{ lucky, unlucky, move string }{
		"banqi":        {"R~p6/8/8/~k6c w", "R~k6/8/8/~p6c w", "b4+"},
		"junqi-hidden": {"1l1a1/4b/5/5/5/h4/C4/5/5/5/4E/1L3 w", "1l1h1/4b/5/5/5/a4/C4/5/5/5/4E/1L3 w", "a6a7"},
	} {
		assert.Equal(t, line(t, name, c.lucky, c.move, analysis.Options{}), line(t, name, c.unlucky, c.move, analysis.Options{}), name)
	}
}

func TestOnlyStandingMovesCount(t *testing.T) {
	game := open(t, "junqi-hidden")
	match, err := referee.New(game, referee.WithSeed(core.SeedOf(1)), referee.WithClock(record.TimeControl{TotalMs: 3_600_000}))
	require.NoError(t, err)
	play := func(seat core.Seat, text string) string {
		_, err := match.Play(seat, text)
		require.NoError(t, err)
		return text
	}
	move := func(seat core.Seat, n int) string {
		view, err := match.View(seat)
		require.NoError(t, err)
		return play(seat, view.Legal[n])
	}
	play(1, "random")
	play(2, "random")
	move(1, 0)
	require.NoError(t, match.Undo(1))
	first, second := move(1, 1), move(2, 0)

	options := analysis.Options{Limits: arena.Limits{Nodes: 500}}
	plies := judged(t, game, match.Record(), options)
	require.Len(t, plies, 2)
	assert.Equal(t, []any{1, first, 2, second}, []any{plies[0].Ply, plies[0].Played, plies[1].Ply, plies[1].Played})
	options.From = 2
	assert.Equal(t, plies[1:], judged(t, game, match.Record(), options))
}

func TestLines(t *testing.T) {
	game := open(t, "xiangqi")
	r, err := analysis.Line(game, referee.Question{Moves: strings.Fields(strings.Repeat("b0c2 b9c7 c2b0 c7b9 ", 4))})
	require.NoError(t, err, "nobody claimed the draw")

	stopped, stop := context.WithCancel(t.Context())
	stop()
	for _, err = range analysis.Plies(stopped, game, r, analysis.Options{}) {
		break
	}
	require.ErrorIs(t, err, context.Canceled, "a search that was cut short is no judgement")

	_, err = analysis.Line(game, referee.Question{Moves: []string{"h2e2", "b9d8"}})
	assert.ErrorContains(t, err, `entry 2 ("b9d8")`)
}
