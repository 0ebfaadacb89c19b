package plugins_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/engine"
	"github.com/qipan-go/qipan/core/gametest"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/core/rulesheet"
	"github.com/qipan-go/qipan/games"
	"github.com/qipan-go/qipan/plugins/sdk"
)

// pacifist is a small game without captures. If it is forgetful, only whoever made the last capture may not make the next,
// and it keeps who that was in bits that no position holds.
func pacifist(how string) core.Game {
	captor := func(s *engine.State) core.Side { return core.Side(s.Extra()) }
	game, err := sdk.Compile("name = 'pacifist'\nextends = 'minixiangqi'", engine.Hooks{
		Actions: func(s *engine.State, legal []core.Action) ([]core.Action, error) {
			return slices.DeleteFunc(legal, func(a core.Action) bool {
				return s.At(s.Describe(a).To).Kind != core.NoKind && (how != "forgetful" || captor(s) == s.Mover())
			}), nil
		},
		Told: func(s *engine.State, event core.Event) ([]core.Counter, error) {
			if event.Target != nil {
				s.SetExtra(uint64(s.Mover()))
			}
			return nil, nil
		},
		End: func(s *engine.State, outcome core.Outcome) (core.Outcome, error) {
			if s.Quiet() == 30 {
				return core.Outcome{Result: core.Draw, Reason: "peace"}, nil
			}
			return outcome, nil
		},
	})
	if err != nil {
		panic(err)
	}
	return game
}

func TestAPluginBuiltOnARulesetIsExtendedInItsOwnProcess(t *testing.T) {
	c, born := games.Catalog(), make(births, 8)
	host := hostOf(t, "pacifist", "pacifist")
	c.Plugins, host.Log = host, born
	game, err := c.OpenBytes("house.toml", []byte("extends = 'pacifist'\npieces.soldier.moves.leap = { jump = [0, 2], to = 'empty' }"))
	require.NoError(t, err)
	assert.Equal(t, "house", game.Info().Name)
	answer, err := referee.Judge(game, referee.Question{Position: "2k4/7/7/7/r6/P6/4K2 w"})
	require.NoError(t, err)
	assert.Contains(t, answer.Legal, "a1a3", "the house rule")
	assert.NotContains(t, answer.Legal, "a1a2", "the plugin's code")
	assertKillsChangeNothing(t, game, born, 5)

	match, err := referee.New(game)
	require.NoError(t, err)
	saved, _ := match.Save()
	_, err = c.Restore(saved)
	require.NoError(t, err)
	_, err = games.Restore(saved)
	assert.ErrorContains(t, err, `no game plugin "pacifist" is installed`)

	_, err = c.OpenBytes("house.toml", []byte("extends = 'pacifist'\nrules.x.forbid.piece = 'dragon'"))
	assert.ErrorContains(t, err, "house.toml:2:")
}

func TestCheckFindsLostStateAndAnEndingWithoutASentence(t *testing.T) {
	check := func(how string) (faults map[string]error, warnings []string) {
		host := hostOf(t, "pacifist", "pacifist", how)
		host.Warn = func(_ string, warning core.Text) { warnings = append(warnings, warning.In(core.English)) }
		checks, err := host.Check("pacifist", games.Catalog(), gametest.Options{Games: 1, Plies: 10})
		require.NoError(t, err)
		return maps.Collect(checks), warnings
	}
	faults, warnings := check("")
	assert.NoError(t, faults["state"])
	require.Len(t, warnings, 1)
	assert.Contains(t, warnings[0], "the ending peace has no sentence")
	faults, _ = check("forgetful")
	assert.ErrorContains(t, faults["state"], "loses state")
}

// tollRule counts the pieces that each side has removed, by a capture or by a rule, and lets only that side see the count.
func tollRule() sdk.Rule {
	return sdk.Rule{Name: "toll", Summary: core.Text{core.English: "Two kills, and you stop moving."}, Open: func(*core.Info, sdk.Settings) (sdk.Hooks, error) {
		own := func(view core.View, seat core.Seat) core.Counter {
			return view.Counters[slices.IndexFunc(view.Counters, func(k core.Counter) bool { return k.Side == view.Sides[seat-1] })]
		}
		return sdk.Hooks{
			State: []sdk.State{{Name: "kills", PerSide: true, Max: 9, SeenBy: "owner"}},
			Played: func(view core.View, event core.Event) []core.Counter {
				kills := own(view, event.Seat)
				if event.Target != nil {
					kills.Value += 1 + len(event.Changes)
				}
				return []core.Counter{kills}
			},
			Veto: func(view core.View, action sdk.Action) *core.Refusal {
				if action.Type != core.EventMove || own(view, view.Seat).Value < 2 {
					return nil
				}
				return &core.Refusal{Code: "toll", Message: core.Text{core.English: "enough"}}
			},
		}, nil
	}}
}

func TestALinkedRuleKeepsStateAndShowsIt(t *testing.T) {
	c := games.Catalog()
	c.Plugins = sdk.Link(nil, "1.0", tollRule())
	resolved, err := c.Loader.LoadBytes("house.toml", []byte(`extends = "banqi"
		draw.repetitions = 0
		rules.blast = { after = "capture", do.remove = { side = "enemy", face = "up", next_to = "mover" } }
		plugins.toll.settings.secret = 1`))
	require.NoError(t, err)
	game, err := c.Compile(resolved)
	require.NoError(t, err)
	ask := func(position, seat string, moves ...string) referee.Answer {
		answer, err := referee.Judge(game, referee.Question{Position: position, Moves: moves, Seat: seat})
		require.NoError(t, err)
		return answer
	}
	const start = "7k/7~p/8/Rpp5 w"
	after := ask(start, "", "a1b1", "h4g4").Position
	assert.Contains(t, after, "kills=2,0")
	assert.Equal(t, "toll", ask(after, "", "b1b2").Reason)
	assert.Contains(t, ask(after, "red").View.Status.In(core.English), "kills")
	assert.NotContains(t, ask(after, "black").Position, "kills=2")

	sheet, err := rulesheet.New(c, resolved, core.English)
	require.NoError(t, err)
	assert.Contains(t, sheet.Text(), "Two kills, and you stop moving.")
	assert.NotContains(t, sheet.Text(), "secret")
}
