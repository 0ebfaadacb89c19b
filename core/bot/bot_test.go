package bot_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/games"
)

func open(t testing.TB, name string) core.Game {
	t.Helper()
	game, err := games.Open(name)
	require.NoError(t, err)
	return game
}

func start(t testing.TB, game core.Game, position string, moves ...string) *referee.Match {
	t.Helper()
	match, err := referee.New(game, referee.WithSeed(core.SeedOf(1)), referee.WithPosition(position))
	require.NoError(t, err)
	for _, move := range moves {
		_, err := match.Play(match.Turn().First(), move)
		require.NoError(t, err, move)
	}
	return match
}

func viewToMove(t testing.TB, match *referee.Match) core.View {
	t.Helper()
	view, err := match.View(match.Turn().First())
	require.NoError(t, err)
	return view
}

func thinker(t testing.TB, name string, game core.Game, seed uint64) bot.Thinker {
	t.Helper()
	player, err := bot.New(name, game, core.SeedOf(seed))
	require.NoError(t, err)
	return player.(bot.Thinker)
}

func think(t testing.TB, player bot.Thinker, match *referee.Match, limits bot.Limits) bot.Thought {
	t.Helper()
	thought, err := player.Think(t.Context(), viewToMove(t, match), limits)
	require.NoError(t, err)
	return thought
}

// playOn lets one bot act for every seat, until the ply or the end.
func playOn(t testing.TB, player bot.Thinker, match *referee.Match, until int) {
	t.Helper()
	for match.Turn() != 0 && match.Ply() < until {
		action := think(t, player, match, bot.Limits{}).Action
		_, err := match.Play(match.Turn().First(), action)
		require.NoError(t, err, "%s in %s", action, match.State().Position())
	}
}

// Random play carries each game to its end, so that the bots meet every phase of it.
func TestEveryBotPlaysEveryGameLegally(t *testing.T) {
	for _, name := range games.Catalog().Names() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			game := open(t, name)
			match, random := start(t, game, ""), thinker(t, "random", game, 1)
			bots := []bot.Thinker{thinker(t, "greedy", game, 1), thinker(t, "easy", game, 1), thinker(t, "normal", game, 1)}
			for round := 0; match.Turn() != 0 && round < 8; round++ {
				for _, player := range bots {
					if match.Turn() == 0 {
						break
					}
					setUp, thought := viewToMove(t, match).Phase == core.PhaseSetup, think(t, player, match, bot.Limits{Nodes: 500})
					assert.True(t, setUp || match.Ply() < 4 || thought.Nodes > 0, "no search in %s", match.State().Position())
					_, err := match.Play(match.Turn().First(), thought.Action)
					require.NoError(t, err)
				}
				playOn(t, random, match, match.Ply()+1+10*round)
			}
		})
	}
}

func TestUnknownBot(t *testing.T) {
	_, err := bot.New("clever", open(t, "banqi"), core.Seed{})
	require.ErrorIs(t, err, bot.ErrUnknown)
	assert.ErrorContains(t, err, "random, greedy, easy, normal, hard")
}

func TestNoActionOutOfTurn(t *testing.T) {
	game := open(t, "xiangqi")
	view, err := start(t, game, "").View(2)
	require.NoError(t, err)
	_, err = thinker(t, "normal", game, 1).Choose(t.Context(), view)
	assert.ErrorIs(t, err, bot.ErrNoAction)
}

func TestABotAnswersWhenStoppedAtOnce(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	for name, position := range map[string]string{"xiangqi": "", "banqi": "Rn~p~P4/8/8/~K~k6 w"} {
		game := open(t, name)
		view := viewToMove(t, start(t, game, position))
		thought, err := thinker(t, "hard", game, 1).Think(ctx, view, bot.Limits{Infinite: true})
		require.NoError(t, err)
		assert.Contains(t, view.Legal, thought.Action)
	}
}

// Without the clock, this search would never end.
func TestABotKeepsToTheClock(t *testing.T) {
	for _, name := range []string{"xiangqi", "jieqi"} {
		game := open(t, name)
		view := viewToMove(t, start(t, game, ""))
		view.Clocks = []core.Clock{{MainMs: 300, LeftMs: 300, Running: true}, {}}
		thought, err := thinker(t, "hard", game, 1).Think(t.Context(), view, bot.Limits{Infinite: true})
		require.NoError(t, err)
		assert.Contains(t, view.Legal, thought.Action)
	}
}

func TestLimits(t *testing.T) {
	game := open(t, "xiangqi")
	player, match := thinker(t, "hard", game, 1), start(t, game, "")
	assert.Equal(t, 3, think(t, player, match, bot.Limits{Depth: 3}).Depth)
	assert.Equal(t, 700, think(t, player, match, bot.Limits{Nodes: 700}).Nodes)
	assert.Equal(t, "a3a4", think(t, player, match, bot.Limits{Allowed: []string{"a3a4"}}).Action)
}

// A game that offers nothing but the required methods, as a plugin may.
type (
	bareGame  struct{ core.Game }
	bareState struct{ core.State }
)

func (g bareGame) Start(setup core.Setup) (core.State, error) {
	state, err := g.Game.Start(setup)
	return bareState{state}, err
}

func (s bareState) Clone() core.State { return bareState{s.State.Clone()} }

func TestAGameWithoutTables(t *testing.T) {
	game := bareGame{open(t, "xiangqi")}
	mate := start(t, game, "4k4/R8/9/9/9/9/9/9/9/1R1K5 w")
	assert.Equal(t, 1, think(t, thinker(t, "normal", game, 1), mate, bot.Limits{}).Mate)

	_, err := bot.Training{}.Run(t.Context(), game)
	assert.ErrorContains(t, err, "xiangqi is no ruleset")

	game = bareGame{open(t, "banqi")}
	capture := start(t, game, "Rn~p~P4/8/8/~K~k6 w")
	assert.Equal(t, "a4b4", think(t, thinker(t, "normal", game, 1), capture, bot.Limits{}).Action)
}
