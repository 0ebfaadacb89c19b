package rulesets_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/catalog"
	"github.com/qipan-go/qipan/core/gametest"
	"github.com/qipan-go/qipan/core/rulecheck"
	"github.com/qipan-go/qipan/games"
	"github.com/qipan-go/qipan/games/chess"
	"github.com/qipan-go/qipan/internal/perft"
)

func TestHouseRules(t *testing.T) {
	paths, err := filepath.Glob("examples/house/*.toml")
	require.NoError(t, err)
	index, err := os.ReadFile("examples/house/README.md")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			require.Contains(t, string(index), "("+filepath.Base(path)+")")
			report, err := rulecheck.Checker{Catalog: games.Catalog(), Games: 4}.Check(t.Context(), path)
			require.NoError(t, err)
			require.Empty(t, report.Diagnostics)
			require.Positive(t, report.Tests)

			game, err := games.Open(path)
			require.NoError(t, err)
			require.NoError(t, gametest.Run(game, gametest.Options{Games: 1, Plies: 250}))
		})
	}
}

func TestExamples(t *testing.T) {
	// Fairy-Stockfish 11.1 gives the same counts for Breakthrough and shatranj. Jungle's is this engine's own.
	for path, sequences := range map[string]uint64{
		"examples/breakthrough.toml": 6_182_818,
		"examples/shatranj.toml":     1_164_248,
		"examples/jungle.toml":       5_111_620,
	} {
		t.Run(path, func(t *testing.T) {
			report, err := rulecheck.Checker{Catalog: games.Catalog(), Games: 10}.Check(t.Context(), path)
			require.NoError(t, err)
			require.Empty(t, report.Diagnostics)
			require.Positive(t, report.Tests)

			game, err := games.Open(path)
			require.NoError(t, err)
			require.NoError(t, gametest.Run(game, gametest.Options{}))

			state, err := game.Start(core.Setup{Unclaimed: true})
			require.NoError(t, err)
			count, _, err := perft.Divide(state, 5, 2)
			require.NoError(t, err)
			require.Equal(t, sequences, count)
		})
	}
}

func TestRelatives(t *testing.T) {
	c := games.Catalog()
	c.Plugins = catalog.Linked{chess.Name: chess.New}
	for _, name := range []string{"janggicasual", "shako", "synochess", "capablanca", "crazyhouse", "losers", "lattaque", "salpakan", "junqi-three"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			path := "examples/" + name + ".toml"
			report, err := rulecheck.Checker{Catalog: c, Games: 2}.Check(t.Context(), path)
			require.NoError(t, err)
			require.Empty(t, report.Diagnostics)
			require.Positive(t, report.Tests)

			game, err := c.Open(path)
			require.NoError(t, err)
			require.NoError(t, gametest.Run(game, gametest.Options{Games: 1}))
		})
	}
}
