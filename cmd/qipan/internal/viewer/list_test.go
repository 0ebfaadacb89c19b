package viewer

import (
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/games"
	"github.com/qipan-go/qipan/games/records"
)

func TestKeysStepBetweenGamesAndSearchThem(t *testing.T) {
	const text = "[Red \"甲\"]\n1. h2e2 *\n[FEN \"9/9 w\"]\n*\n[Red \"乙\x1b[2J\"]\n1. b2e2 *\n[Red \"甲\"]\n1. c3c4 a9a5 *"
	checker, entries := records.NewChecker(games.Catalog(), nil), slices.Collect(records.Read(strings.NewReader(text)))
	s, err := newScreen(Replay{Game: checker.Check(entries[0])}, 0)
	require.NoError(t, err)
	s.library = Library{
		Summaries: func(yield func(records.Summary, error) bool) {
			for i := 0; i < len(entries) && yield(checker.Summary(entries[i]), nil); {
				i++
			}
		},
		Open: func(number int) (Replay, error) { return Replay{Game: checker.Check(entries[number-1])}, nil },
	}
	typed := func(r rune) tea.KeyPressMsg { return tea.KeyPressMsg{Code: r, Text: string(r)} }
	for i, c := range []struct {
		key   tea.KeyPressMsg
		game  int
		shows string
	}{
		{typed('p'), 1, "no further game"}, {typed('n'), 3, "Red: 乙"}, {typed('/'), 3, "4 of 4 games"}, {typed('甲'), 3, "2 of 4 games"},
		{tea.KeyPressMsg{Code: tea.KeyDown}, 3, "甲 - ?  2 plies"}, {tea.KeyPressMsg{Code: tea.KeyEnter}, 4, "ply 2 (1... a9a5)"},
		{typed('p'), 1, "#1 0/1"},
	} {
		s.Update(c.key)
		assert.Equal(t, c.game, s.Game.Number, i)
		assert.Contains(t, s.View().Content, c.shows, i)
		assert.NotContains(t, s.View().Content, "\x1b[2J")
	}
}
