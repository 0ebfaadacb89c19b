package engine_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/gametest"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/games"
)

func jsonOf(t *testing.T, value any) string {
	text, err := json.Marshal(value)
	require.NoError(t, err)
	return string(text)
}

func TestAnyGamePlaysInFog(t *testing.T) {
	for _, rules := range []string{"xiangqi", "jieqi", "xiangqihouse", "janggi", "minishogi", "banqi-dark-chain", "banqi-three", "junqi-flip", "junqi-hidden", "junqi-four-allies"} {
		t.Run(rules, func(t *testing.T) {
			game, err := games.Open(rules, "fog")
			require.NoError(t, err)
			require.NoError(t, gametest.Run(game, gametest.Options{Games: 1, Plies: 130}))
			assertViewsDecideEvents(t, game)
		})
	}
}

// assertViewsDecideEvents checks that actions of others which leave a viewer with one view are told to it as one event,
// in a state and in another that it cannot tell from that.
func assertViewsDecideEvents(t *testing.T, game core.Game) {
	rng := core.SeedOf(1).Rand()
	state, err := game.Start(core.Setup{})
	require.NoError(t, err)
	for ply := 0; ply < 160 && state.Turn() != 0; ply++ {
		seat := state.Turn().First()
		if viewer := core.Seat(int(seat)%game.Info().Seats() + 1); ply%13 == 12 {
			view, err := state.View(viewer)
			require.NoError(t, err)
			twin, err := game.(core.Sampler).Sample(view, rng)
			require.NoError(t, err)
			sampled, err := twin.View(viewer)
			require.NoError(t, err)
			require.Equal(t, view.Position, sampled.Position)
			told := map[string]string{}
			for _, from := range []core.State{state, twin} {
				for _, action := range from.Legal(seat, nil) {
					seen, event := outcomeFor(t, from.Clone(), action, viewer)
					if earlier, ok := told[seen]; ok {
						require.Equal(t, earlier, event, "%s in %s", from.Format(action), from.Position())
					}
					told[seen] = event
				}
			}
		}
		legal := state.Legal(seat, nil)
		_, err = state.Play(seat, legal[rng.IntN(len(legal))])
		require.NoError(t, err)
	}
}

// outcomeFor plays an action. What the viewer then sees takes in any attack on its own pieces, which may change nothing.
func outcomeFor(t *testing.T, state core.State, action core.Action, viewer core.Seat) (seen, told string) {
	report, err := state.Play(state.Turn().First(), action)
	require.NoError(t, err)
	view, err := state.View(viewer)
	require.NoError(t, err)
	event := report.SeenBy(viewer)
	if seen = fmt.Sprint(view.Position, view.Turn, view.Outcome.Reason); event.Target != nil {
		seen += event.From + event.To + event.Fight + event.Target.Kind
	}
	return seen, jsonOf(t, event)
}

func TestWhatASideNoticesInFog(t *testing.T) {
	for _, c := range []struct{ name, position, move, action, piece, target string }{
		{"nothing", "3k4r/9/9/9/9/9/9/9/9/R3K4 b", "i9i8", "??", "", ""},
		{"a piece that comes", "3k4r/9/9/9/9/9/9/9/R8/4K4 b", "i9i1", "?i1", "chariot", ""},
		{"one that leaves", "r2k5/9/9/9/9/9/9/9/R8/4K4 b", "a9b9", "a9?", "chariot", ""},
		{"both ends", "3k5/9/9/r8/9/9/9/9/R8/4K4 b", "a6e6", "a6e6", "chariot", ""},
		{"not a start that the piece now hides", "r2k5/9/9/9/9/9/9/9/R8/4K4 b", "a9a5", "?a5", "chariot", ""},
		{"not an end that it hid before", "3k5/9/9/9/r8/9/9/9/R8/4K4 b", "a5a9", "a5?", "chariot", ""},
		{"the loss of its own piece, but not the captor", "3k4r/9/9/9/9/8P/9/9/9/4K4 b", "i9i4", "?i4", "", "soldier"},
	} {
		t.Run(c.name, func(t *testing.T) {
			match, err := referee.New(open(t, "xiangqi-fog"), referee.WithPosition(c.position))
			require.NoError(t, err)
			_, err = match.Play(2, c.move)
			require.NoError(t, err)
			kind := func(p *core.Piece) string { return cmp.Or(p, &core.Piece{}).Kind }
			red, onlooker := match.Events(1, 0)[0], match.Events(core.Spectator, 0)[0]
			assert.Equal(t, []string{c.action, c.piece, c.target}, []string{red.Action, kind(red.Piece), kind(red.Target)})
			assert.Empty(t, red.Written)
			assert.Equal(t, core.Event{Number: 1, Ply: 1, Type: core.EventMove, Seat: 2, Action: "??"}, onlooker)
			assert.NotEmpty(t, match.Events(2, 0)[0].Written)
		})
	}
}

func TestARestrictionGoesByWhatIsInSight(t *testing.T) {
	const rule = `rules.x.forbid = { piece = "general", while.count = { kind = "cannon", side = "enemy", in = "enemy.home" } }`
	play(t, after(t, "xiangqi-fog", rule, "3k5/8c/9/9/9/9/9/9/9/R3K4 w", ""), "e0e1")
	assert.Equal(t, core.HouseRule, refusalOf(t, after(t, "xiangqi-fog", rule, "3k5/c8/9/9/9/9/9/9/9/R3K4 w", ""), "e0e1"))

	_, err := games.OpenBytes("house.toml", []byte("extends = 'xiangqi-fog'\nrules.x = { forbid = 'move', if.lost = { kind = 'cannon', side = 'enemy' } }"))
	assert.ErrorContains(t, err, "reads what the player cannot see")
}

func TestAViewInFogIsNoPositionToStartFrom(t *testing.T) {
	_, err := open(t, "xiangqi-fog").Start(core.Setup{Position: "?????????/9/9/9/9/9/9/9/9/4K4 w"})
	assert.ErrorAs(t, err, new(*core.PositionError))
}

func TestAPieceInHandSeesOnlyWhereItMayBeDropped(t *testing.T) {
	view, err := after(t, "minishogi", "view.fog = true", "4k/rr3/5/P4/4K[P] w", "").View(1)
	require.NoError(t, err)
	assert.Contains(t, view.Fog, "a4", "that file has a pawn already")
	assert.NotContains(t, view.Fog, "b4")
}
