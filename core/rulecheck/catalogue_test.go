package rulecheck_test

import (
	"errors"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/core/rulecheck"
	"github.com/qipan-go/qipan/core/ruleset"
	"github.com/qipan-go/qipan/games"
	"github.com/qipan-go/qipan/internal/message"
)

// These tests compile thousands of games, and would spend a third of their time collecting them.
func TestMain(m *testing.M) {
	debug.SetGCPercent(1000)
	m.Run()
}

func TestEveryShippedRulesetPassesWithoutAWarning(t *testing.T) {
	checker := rulecheck.Checker{Catalog: games.Catalog(), Games: 3}
	for _, name := range checker.Catalog.Loader.Rulesets() {
		report, err := checker.Check(t.Context(), name)
		require.NoError(t, err)
		assert.Empty(t, report.Diagnostics, name)
		assert.Positive(t, report.Tests, name)
	}
}

// The check warns of a mixin whose tests all pass without it, so no warning means that one fails.
func TestEveryShippedMixinHasATestThatFailsWithoutIt(t *testing.T) {
	checker := rulecheck.Checker{Catalog: games.Catalog()}
	for _, mixin := range checker.Catalog.Loader.Mixins() {
		report, err := checker.Check(t.Context(), mixin.Name)
		require.NoError(t, err)
		assert.Empty(t, report.Diagnostics, mixin.Name)
		if _, aboutConduct := conductMixins()[mixin.Name]; !aboutConduct {
			assert.Positive(t, report.Tests, mixin.Name)
		}
	}
}

// conductMixins are about clocks and offers, which a [[test]] has no moves for.
func conductMixins() map[string]core.Conduct {
	return map[string]core.Conduct{
		"no-early-exit": {DrawAfter: 40, ResignAfter: 40},
		"no-early-draw": {DrawAfter: 20},
		"five-skips":    {Skips: 4},
	}
}

func TestMixinsAboutConductReachTheReferee(t *testing.T) {
	for name, want := range conductMixins() {
		game, err := games.Open("junqi-flip", name)
		require.NoError(t, err)
		assert.Equal(t, want, game.Info().Conduct)
		match, err := referee.New(game)
		require.NoError(t, err)
		assert.Equal(t, want.DrawAfter > 0, match.OfferDraw(1) != nil, name)
	}
}

func TestEveryShippedMixinAnswersToItsNamesInEachLanguage(t *testing.T) {
	owners := map[string]string{}
	for _, mixin := range games.Catalog().Loader.Mixins() {
		for _, language := range message.Languages() {
			assert.NotEmpty(t, mixin.Title[language], mixin.Name)
			assert.NotEmpty(t, mixin.Summary[language], mixin.Name)
		}
		for _, name := range mixin.Names() {
			assert.Empty(t, owners[name], "%s is also a name of %s", name, mixin.Name)
			owners[name] = mixin.Name
		}
	}
}

// suited lists, for each shipped ruleset, the mixins that apply to it. One whose parent can stand for it has none.
func suited(t *testing.T) (names []string, mixins map[string][]string) {
	loader, mixins := games.Catalog().Loader, map[string][]string{}
	all := loader.Mixins()
	for _, name := range loader.Rulesets() {
		resolved, err := loader.Load(name)
		require.NoError(t, err)
		parent, err := resolved.Parent()
		require.NoError(t, err)
		alike := parent != nil && !slices.ContainsFunc(ruleset.Diff(parent, resolved), func(d ruleset.Difference) bool {
			return !slices.Contains([]string{"draw", "repetition", "view"}, d.Key[0])
		})
		for _, mixin := range all {
			if resolved.Suits(mixin) && (!alike || !parent.Suits(mixin)) {
				mixins[name] = append(mixins[name], mixin.Name)
			}
		}
	}
	return loader.Rulesets(), mixins
}

func TestEveryMixinPlaysOnEveryRulesetThatItSuits(t *testing.T) {
	t.Parallel()
	names, mixins := suited(t)
	for _, name := range names {
		for _, mixin := range mixins[name] {
			game, err := games.Open(name, mixin)
			if assert.NoError(t, err, "%s with %s", name, mixin) {
				playShortly(t, game, name+" with "+mixin)
			}
		}
	}
}

func TestEveryPairOfMixinsPlaysUnlessBothSetOneKeyDifferently(t *testing.T) {
	t.Parallel()
	names, mixins := suited(t)
	tried, refused := map[[2]string]bool{}, 0
	for _, name := range names {
		for i, second := range mixins[name] {
			for _, first := range mixins[name][:i] {
				if tried[[2]string{first, second}] {
					continue
				}
				tried[[2]string{first, second}] = true
				if game, err := games.Open(name, first, second); onlyConflicts(err) {
					refused++
				} else if assert.NoError(t, err, "%s with %s and %s", name, first, second) {
					playShortly(t, game, name+" with "+first+" and "+second)
				}
			}
		}
	}
	t.Logf("%d pairs, of which %d set one key differently", len(tried), refused)
	assert.Less(t, refused, len(tried)/10)
}

func onlyConflicts(err error) bool {
	found, ok := errors.AsType[ruleset.Diagnostics](err)
	return ok && !slices.ContainsFunc(found, func(d ruleset.Diagnostic) bool {
		return !strings.Contains(d.Message, " differently: ") && !strings.HasSuffix(d.Message, " in fog")
	})
}

// playShortly plays a seeded random game, whose last position must read back.
func playShortly(t *testing.T, game core.Game, what string) { playFor(t, game, what, 150) }

func playFor(t *testing.T, game core.Game, what string, plies int) {
	seed := core.SeedOf(0).Derive(what, 0)
	state, err := game.Start(core.Setup{Seed: seed})
	require.NoError(t, err, what)
	rng := seed.Rand()
	for ply := 0; ply < plies && !state.Outcome().Over(); ply++ {
		seat := state.Turn().First()
		legal := state.Legal(seat, nil)
		require.NotEmpty(t, legal, "%s at %s", what, state.Position())
		_, err = state.Play(seat, legal[rng.IntN(len(legal))])
		require.NoError(t, err, what)
	}
	again, err := game.Start(core.Setup{Position: state.Position()})
	if assert.NoError(t, err, what) {
		assert.Equal(t, state.Position(), again.Position(), what)
	}
}

func TestWhatShowPrintsPlaysTheSameGames(t *testing.T) {
	catalog := games.Catalog()
	for _, name := range catalog.Loader.Rulesets() {
		resolved, err := catalog.Resolve(name)
		require.NoError(t, err)
		original, err := catalog.Compile(resolved)
		require.NoError(t, err)
		shown, err := games.OpenBytes("shown.toml", []byte(resolved.Annotated()))
		require.NoError(t, err)
		assert.Equal(t, transcript(t, original), transcript(t, shown), name)
	}
}

// transcript lists the positions of a seeded random game, and its ending.
func transcript(t *testing.T, game core.Game) (positions []string) {
	match, err := referee.New(game, referee.WithSeed(core.SeedOf(1)))
	require.NoError(t, err)
	for rng := core.SeedOf(2).Rand(); match.Turn() != 0; {
		seat := match.Turn().First()
		legal := match.Legal(seat, nil)
		require.NoError(t, match.Apply(seat, legal[rng.IntN(len(legal))]))
		positions = append(positions, match.State().Position())
	}
	return append(positions, match.Outcome().Result, match.Outcome().Reason)
}
