package engine_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
)

func seen(t *testing.T, state core.State, seat core.Seat, point string) core.Piece {
	t.Helper()
	view, err := state.View(seat)
	require.NoError(t, err)
	return view.Pieces[slices.IndexFunc(view.Pieces, func(piece core.Piece) bool { return piece.Point == point })]
}

const skirmish = "1l1j1/4a/5/5/5/b3i/C4/5/5/5/4A/1L3"

func TestAPieceThatTurnsACornerIsAnEngineer(t *testing.T) {
	state := start(t, open(t, "junqi-hidden"), skirmish+" b")
	play(t, state, "e7d6")
	assert.Equal(t, core.Piece{Point: "d6", Side: "black", Could: []string{"engineer"}}, seen(t, state, 1, "d6"))
}

func TestAFightTellsOnlyItsOwnerWhatTheWinnerCouldBe(t *testing.T) {
	state := start(t, open(t, "junqi-hidden"), skirmish+" w")
	play(t, state, "a6a7")
	assert.Equal(t, []string{"commander", "general", "mine"}, seen(t, state, 1, "a7").Could)
	assert.Contains(t, seen(t, state, core.Spectator, "a7").Could, "captain")
}

func TestSamplesKeepToWhatFightsHaveShown(t *testing.T) {
	game := open(t, "junqi-hidden")
	state, rng := start(t, game, skirmish+" w"), core.SeedOf(1).Rand()
	play(t, state, "a6a7 a7a8")
	view, err := state.View(1)
	require.NoError(t, err)
	kinds := map[string]bool{}
	for range 50 {
		sample, err := game.(core.Sampler).Sample(view, rng)
		require.NoError(t, err)
		kinds[seen(t, sample, core.Referee, "a8").Kind] = true
	}
	assert.Equal(t, map[string]bool{"commander": true, "general": true}, kinds)
}

func TestOnlyTheCaptorSeesAPieceThatFellFaceDown(t *testing.T) {
	state := start(t, open(t, "jieqi"), "~n2k5/9/9/9/9/9/9/9/9/R3K4 w")
	play(t, state, "a0a9")
	for seat, want := range map[core.Seat]string{1: "horse", 2: "", core.Spectator: ""} {
		view, err := state.View(seat)
		require.NoError(t, err)
		assert.Equal(t, want, view.Fallen[0].Kind, seat)
	}
}

func TestAToldFlipMustFitTheSet(t *testing.T) {
	state, err := open(t, "banqi").Start(core.Setup{Told: true})
	require.NoError(t, err)
	flip := func(point, letter string) error {
		action, err := state.Parse(state.Turn().First(), point+"+")
		require.NoError(t, err)
		if err := state.(core.Teller).Tell(action, letter); err != nil {
			return err
		}
		_, err = state.Play(state.Turn().First(), action)
		return err
	}
	require.NoError(t, flip("a4", "K"))
	require.ErrorContains(t, flip("b4", "K"), "red has no face-down general left")
	require.NoError(t, flip("b4", "k"))
	assert.True(t, strings.HasPrefix(state.Position(), "Kkxxxxxx/xxxxxxxx/"), state.Position())
}

func TestSamplesAgreeWithTheirViewWhenAFlagMayFall(t *testing.T) {
	game, rng := open(t, "extends = 'junqi-hidden'\nend.flag-taken = false"), core.SeedOf(1).Rand()
	for range 6 {
		state := start(t, game, "")
		for ply := 0; ply < 500 && !state.Outcome().Over(); ply++ {
			seat := state.Turn().First()
			legal := state.Legal(seat, nil)
			if ply > 50 && ply%5 == 0 {
				view, err := state.View(seat)
				require.NoError(t, err)
				sample, err := game.(core.Sampler).Sample(view, rng)
				require.NoError(t, err)
				again, err := sample.View(seat)
				require.NoError(t, err)
				require.Equal(t, view.Position, again.Position)
				require.Equal(t, view.Legal, again.Legal)
			}
			_, err := state.Play(seat, legal[rng.IntN(len(legal))])
			require.NoError(t, err)
		}
	}
}
