package table

import (
	"context"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/catalog"
	"github.com/qipan-go/qipan/games"
	"github.com/qipan-go/qipan/internal/message"
)

const soundLayout = "ABCCD/D1E1E/FF1GG/G1H1I/KKIIJ/JLJHH"

func configOf(game, players string) Config {
	return Config{Catalog: games.Catalog(), Game: game, Players: strings.Fields(players), Seed: new(core.SeedOf(1))}
}

func open(t *testing.T, config Config) *Table {
	t.Helper()
	table, err := Open(config)
	require.NoError(t, err)
	return table
}

// do types lines that must be accepted, letting bots answer and taking each hand-over.
func do(t *testing.T, table *Table, lines ...string) {
	t.Helper()
	for _, line := range lines {
		letOthersPlay(t, table)
		reply, err := table.Do(line)
		require.NoError(t, err)
		require.False(t, reply.Refused, "%s: %s", line, reply.Text)
	}
	letOthersPlay(t, table)
}

func letOthersPlay(t *testing.T, table *Table) {
	for table.BotToAct() {
		require.NoError(t, table.Follow(table.Ponder()(context.Background())))
	}
	if to, due := table.HandOver(); due {
		table.Hand(to)
	}
}

func refusalOf(t *testing.T, table *Table, line string) string {
	t.Helper()
	reply, err := table.Do(line)
	require.NoError(t, err)
	require.True(t, reply.Refused, line)
	return reply.Text
}

func sceneOf(t *testing.T, table *Table) Scene {
	t.Helper()
	scene, err := table.Scene()
	require.NoError(t, err)
	return scene
}

func TestEveryCommandHasItsOwnWordsAndHelp(t *testing.T) {
	require.NoError(t, messages.Check())
	table := open(t, configOf("xiangqi", ""))
	for _, c := range table.commands() {
		assert.True(t, messages.Has("help."+c.name), c.name)
		for _, language := range message.Languages() {
			for word := range strings.FieldsSeq(messages.In(language, "word."+c.name)) {
				assert.Equal(t, c.name, table.CommandIn(word))
			}
		}
	}
	assert.Equal(t, "undo", table.CommandIn(" ＵＮＤＯ "))
	assert.Empty(t, table.CommandIn("resign later"))
}

func TestAPersonCanPlayEveryGame(t *testing.T) {
	for _, name := range games.Catalog().Names() {
		t.Run(name, func(t *testing.T) {
			game, err := games.Open(name)
			require.NoError(t, err)
			table := open(t, configOf(name, Human+strings.Repeat(" random", game.Info().Seats()-1)))
			rng := core.SeedOf(1).Rand()
			if do(t, table); table.laidOut {
				do(t, table, "random")
			}
			for turns := 0; turns < 8 && !table.Outcome().Over(); turns++ {
				scene := sceneOf(t, table)
				require.Equal(t, core.Seat(1), scene.View.Seat)
				require.NotContains(t, scene.Question+strings.Join(table.News(), ""), "{")
				do(t, table, scene.View.Legal[rng.IntN(len(scene.View.Legal))])
			}
			do(t, table, "help", "pieces", "history", "position")
		})
	}
}

func TestUndoGoesBackToThePersonsTurn(t *testing.T) {
	table := open(t, configOf("xiangqi", "human random"))
	assert.Equal(t, "you have no move to take back", refusalOf(t, table, "undo"))
	do(t, table, "h2e2", "b0c2", "undo")
	moves := sceneOf(t, table).Moves
	require.Len(t, moves, 2)
	assert.Equal(t, "h2e2", moves[0].Action)

	do(t, table, "takeback")
	assert.Empty(t, sceneOf(t, table).Moves, "a bot grants a take-back")
}

func TestUndoNeedsConsentWhereItCouldSpy(t *testing.T) {
	table := open(t, configOf("junqi-hidden", "human human"))
	do(t, table, soundLayout, soundLayout, "a6a7")
	table.Hand(1)
	_, err := table.Do("undo")
	require.NoError(t, err)
	assert.Equal(t, "black: red asks to take back a move; accept or decline?", sceneOf(t, table).Question)
	do(t, table, "no")
	assert.Len(t, sceneOf(t, table).Moves, 1)
}

func TestDrawOffers(t *testing.T) {
	table := open(t, configOf("xiangqi", "human human"))
	do(t, table, "draw")
	assert.Contains(t, refusalOf(t, table, "h2e2"), "answer the offer first")
	do(t, table, "同意")
	assert.Equal(t, core.Agreement, table.Outcome().Reason)

	for position, takes := range map[string]bool{"3k5/9/9/9/9/9/9/9/9/R3K4 w": true, "3k4r/9/9/9/9/9/9/9/P8/4K4 w": false} {
		config := configOf("xiangqi", "human normal")
		config.Position = position
		table = open(t, config)
		do(t, table, "e0e1", "draw")
		assert.Equal(t, takes, table.Outcome().Over(), "a bot takes a draw when it is behind: %s", position)
	}
}

func TestAChoiceIsDroppedIfTheMatchHasMovedOn(t *testing.T) {
	table := open(t, configOf("xiangqi", "human random"))
	_, err := table.Do("h2e2")
	require.NoError(t, err)
	choice := table.Ponder()(context.Background())
	for _, line := range []string{"undo", "b2e2"} {
		_, err = table.Do(line)
		require.NoError(t, err)
	}
	require.NoError(t, table.Follow(choice))
	assert.True(t, table.BotToAct())
}

func TestAPersonTellsWhatABotTurnedUp(t *testing.T) {
	config := configOf("banqi", "random human")
	config.Told = true
	table := open(t, config)
	do(t, table)
	assert.Contains(t, sceneOf(t, table).Question, "type the letter")
	refusalOf(t, table, "Z")
	do(t, table, "ｎ")
	assert.Equal(t, "horse", sceneOf(t, table).Moves[0].Piece.Kind)
}

func TestClockFaces(t *testing.T) {
	for want, clock := range map[string]core.Clock{
		"0:01":        {MainMs: 1, LeftMs: 1},
		"1:00:00":     {MainMs: 3_600_000, LeftMs: 3_600_000},
		"0:30":        {LeftMs: 30_000},
		"5:00 / 0:30": {MainMs: 300_000, LeftMs: 30_000},
		"5:00 +3x":    {MainMs: 300_000, Periods: 3, LeftMs: 360_000},
		"0:40 (2x)":   {Periods: 2, LeftMs: 40_000},
		"-:--":        {LeftMs: 1 << 52},
	} {
		assert.Equal(t, want, clockFace(clock))
	}
}

// A shelf hands out games that are compiled already.
type shelf struct {
	catalog.Plugins
	games map[string]core.Game
}

func (s shelf) Games() []string                         { return slices.Collect(maps.Keys(s.games)) }
func (s shelf) OpenGame(name string) (core.Game, error) { return s.games[name], nil }

// FuzzDo holds that no line is a fault, that a refused one changes nothing, and that no reply can steer a terminal.
func FuzzDo(f *testing.F) {
	for _, line := range []string{"h2e2", "炮二平五", "a1+K", "a1+", "L@b1", soundLayout, "undo", "\x1b[2J", "draw\nyes"} {
		for game := range uint8(3) {
			f.Add(game, line)
		}
	}
	compiled := shelf{games: map[string]core.Game{}}
	for _, name := range []string{"xiangqi", "banqi", "junqi-hidden"} {
		game, err := games.Open(name)
		require.NoError(f, err)
		compiled.games[name] = game
	}
	names := slices.Sorted(maps.Keys(compiled.games))
	f.Fuzz(func(t *testing.T, which uint8, lines string) {
		game := names[int(which)%len(names)]
		config := configOf(game, "human human")
		config.Catalog = catalog.Catalog{Plugins: compiled}
		config.Told, config.Drafting = game == "banqi", len(lines)%2 == 0
		table := open(t, config)
		for line := range strings.Lines(lines) {
			if name := table.CommandIn(line); name == "layout" || name == "hint" {
				continue // One reads the machine's files, and the other is slow.
			}
			do(t, table)
			before := sceneOf(t, table).View
			reply, err := table.Do(line)
			require.NoError(t, err)
			require.NotContains(t, reply.Text, "\x1b")
			if reply.Refused {
				require.Equal(t, before, sceneOf(t, table).View)
			}
		}
	})
}
