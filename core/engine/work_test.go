package engine_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/catalog"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/games"
)

const railYard = `
sides = ["red", "black"]
board = { grid = "19x19", paths.rail = { kind = "rail", mesh = "all" } }
pieces.king = { letter = "K", royal = true, moves.step.step = "any" }
pieces.wall = { letter = "W" }
pieces.train = { letter = "T", moves.roam.roam = "rail" }
`

func yard(t *testing.T, position, more string) (core.Game, error) {
	t.Helper()
	return games.OpenBytes("yard.toml", []byte(railYard+"setup.position = '"+position+"'\n"+more))
}

func strict() catalog.Catalog {
	c := games.Catalog()
	c.Strict = true
	return c
}

func trains(letter string) string { return strings.Repeat(letter, 19) }

func TestRoyalSafetyAmongRoamersCostsAboutAsMuchAsListingTheMoves(t *testing.T) {
	game, err := yard(t, "kw17/ww17/19/"+trains("t")+strings.Repeat("/19", 11)+"/"+trains("T")+"/19/17WW/17WK w", "")
	require.NoError(t, err)
	state, err := game.Start(core.Setup{})
	require.NoError(t, err)
	actions := len(state.Legal(1, nil))
	assert.Greater(t, actions, 4000)
	assert.Less(t, core.WorkOf(state), int64(40*actions))
}

func TestAPlyPastTheLimitIsRefusedAndChangesNothing(t *testing.T) {
	const costly = `
[rules.crowd]
forbid = { action = "move", leaves = { count = { faces = { side = "enemy" } }, exactly = 99 } }
by = "black"
`
	game, err := yard(t, "kw17/ww17/19/"+trains("t")+strings.Repeat("/19", 11)+"/"+trains("T")+"/19/17WW/17WK w", costly)
	require.NoError(t, err)
	state, err := game.Start(core.Setup{})
	require.NoError(t, err)
	before, legal := state.Position(), state.Legal(1, nil)
	_, err = state.Play(1, legal[0])
	refusal, ok := errors.AsType[*core.Refusal](err)
	require.True(t, ok, "%v", err)
	assert.Equal(t, core.TooCostly, refusal.Code)
	assert.Less(t, core.WorkOf(state), int64(core.PlyWork*11/10))
	assert.Equal(t, before, state.Position())
	assert.Equal(t, legal, state.Legal(1, nil))
}

func TestAStartWithTooManyActionsIsRefusedWithTheLimitAndACure(t *testing.T) {
	const flier = `moves.fly = { anywhere = true, to = "empty" }, promote = { in = "all", optional = true, to = ["wall"] }`
	rules := strings.Replace(railYard, `moves.roam.roam = "rail"`, flier, 1)
	_, err := strict().OpenBytes("yard.toml", []byte(rules+"setup.position = 'k18"+strings.Repeat("/19", 15)+"/"+trains("T")+"/"+trains("T")+"/K18 w'"))
	assert.ErrorContains(t, err, "more than 20000 actions")
	assert.ErrorContains(t, err, "use fewer pieces")
}

// The answers are the first release's. Where a limit now stands in their way, strict has what that makes of them.
func TestRulesOfTheFirstReleaseAreSparedTheLaterLimits(t *testing.T) {
	for _, c := range []struct{ file, moves, want, strict string }{
		{"actions", "a1a2", "ongoing  22308", "illegal too-costly"},
		{"actions", "a1a2 m13m5 a2a3 m5m6a a3a4", "red goal-reached 0", "illegal too-costly"},
		{"tables", "", "ongoing  27", "the tables would pass"},
		{"ruling", "b17a17 a19b19 a17b17 b19a19 b17a17 a19b19 a17b17 b19a19", "black perpetual-check 0", "draw repetition"},
		{"guards", "", "ongoing  4", "ongoing  4"},
	} {
		judge := func(by catalog.Catalog) string {
			game, err := by.Open("testdata/past-limits/" + c.file + ".toml")
			if err != nil {
				return err.Error()
			}
			answer, err := referee.Judge(game, referee.Question{Moves: strings.Fields(c.moves)})
			require.NoError(t, err)
			return fmt.Sprint(answer.Result, " ", answer.Reason, " ", len(answer.Legal))
		}
		assert.Equal(t, c.want, judge(games.Catalog()), c.file)
		assert.Contains(t, judge(strict()), c.strict, c.file)
	}
}

func TestGuardsThatShareASentenceEachStillHold(t *testing.T) {
	for _, c := range []struct{ setting, position, want string }{
		{"combat.order=['a','b']", "3c/4/p3/B2A w", ""},
		{"combat.order=['b','a']", "3c/4/p3/B2A w", core.CannotCapture},
		{"setup.face_down=true", "3~c/4/p3/B2A w", core.Guarded},
	} {
		changed := games.Catalog()
		changed.Loader.Set = []string{c.setting}
		game, err := changed.Open("testdata/past-limits/guards.toml")
		require.NoError(t, err)
		answer, err := referee.Judge(game, referee.Question{Position: c.position, Moves: []string{"a1a2"}})
		require.NoError(t, err)
		assert.Equal(t, c.want, answer.Reason, c.setting)
	}
}

func TestWorkStopsWithItsContext(t *testing.T) {
	game, err := games.Open("xiangqi")
	require.NoError(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	match, err := referee.New(catalog.GameWithin(ctx, game))
	require.NoError(t, err)
	_, err = match.Play(1, "h2e2")
	require.NoError(t, err)
	cancel()
	_, err = match.Play(2, "h9g7")
	assert.ErrorIs(t, err, context.Canceled)
	_, err = games.Catalog().Within(ctx).Open("xiangqi")
	assert.ErrorIs(t, err, context.Canceled)
	_, err = referee.New(game)
	assert.NoError(t, err, "the game itself is as it was")
}

func TestEveryShippedGameStaysFarWithinTheLimit(t *testing.T) {
	for _, name := range games.Catalog().Loader.Rulesets() {
		game, err := games.Open(name)
		require.NoError(t, err)
		state, err := game.Start(core.Setup{})
		require.NoError(t, err)
		for ply, rng := 0, core.SeedOf(1).Rand(); ply < 300 && state.Turn() != 0; ply++ {
			seat, before := state.Turn().First(), core.WorkOf(state)
			legal := state.Legal(seat, nil)
			_, err := state.Play(seat, legal[rng.IntN(len(legal))])
			require.NoError(t, err)
			require.Less(t, core.WorkOf(state)-before, int64(core.PlyWork/20), name)
		}
	}
}
