package championship_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/games"
	"github.com/qipan-go/qipan/games/junqi/championship"
	"github.com/qipan-go/qipan/internal/process/processtest"
)

func TestMain(m *testing.M) { processtest.Main(m) }

const array = "abccddeeffggghhhiiijjkklj"

func scripted(t *testing.T, name, array string, answers ...string) arena.Entrant {
	rules := []string{"INFO => NAME a team", "START => ARRAY " + array}
	for _, answer := range answers {
		rules = append(rules, "GO => "+answer)
	}
	return arena.Entrant{Name: name, New: championship.Engine{Command: processtest.Command(t, rules...)}.New}
}

func play(t *testing.T, plies int, entrants ...arena.Entrant) (*arena.Standings, [2][]string) {
	game, err := games.Open("junqi-hidden")
	require.NoError(t, err)
	return processtest.Play(t, arena.Tournament{Game: game, Entrants: entrants, MaxPlies: 50 + plies})
}

// Each sees the board from its own side. Red's commander beats a brigadier, and then meets the other commander.
func TestDialogue(t *testing.T) {
	standings, sent := play(t, 4,
		scripted(t, "red", array, "BESTMOVE G0F0", "BESTMOVE F0F1"),
		scripted(t, "black", "bccaddeeffggghhhiiijjkklj", "BESTMOVE G0H1", "BESTMOVE G2G3"))
	assert.Empty(t, standings.Forfeits)
	assert.Equal(t, []string{
		"INFO 1.0", "START 0 1800 71", "GO 0000 0 00", "RESULT 1 00", "GO F4E3 3 00", "RESULT 2 A1", "END 2",
	}, sent[0])
	assert.Equal(t, []string{
		"INFO 1.0", "START 1 1800 71", "GO F4G4 1 00", "RESULT 3 00", "GO G4G3 2 A1", "RESULT 3 A1", "END 2",
	}, sent[1])
}

func TestFaultsForfeit(t *testing.T) {
	for name, c := range map[string]struct{ array, answer, kind string }{
		"a short array":       {"abc", "", arena.Illegal},
		"a flag in the front": {"lbccddeeffggghhhiiijjkkaj", "", arena.Illegal},
		"no such point":       {array, "BESTMOVE G0M0", arena.Illegal},
		"a mine moves":        {array, "BESTMOVE K4J3", arena.Illegal},
		"a crash":             {array, "!crash", arena.Crash},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			standings, sent := play(t, 2, scripted(t, "engine", c.array, c.answer), arena.Bot("random", arena.Limits{}))
			require.Len(t, standings.Forfeits, 1)
			assert.Equal(t, c.kind, standings.Forfeits[0].Kind)
			assert.Equal(t, 1, standings.Players[0].Losses)
			if c.kind == arena.Illegal {
				assert.Equal(t, "END 0", sent[0][len(sent[0])-1])
			}
		})
	}
}

func TestTheAnnouncedLimitIsTheOnePlayed(t *testing.T) {
	tournament := func(settings ...string) arena.Tournament {
		catalog := games.Catalog()
		catalog.Loader.With, catalog.Loader.Set = []string{"attack-deadline"}, settings
		game, err := catalog.Open("junqi-hidden")
		require.NoError(t, err)
		var dawdling []string
		for range 8 {
			dawdling = append(dawdling, "BESTMOVE G0H1", "BESTMOVE H1G0")
		}
		return arena.Tournament{Game: game, Games: 1, Entrants: []arena.Entrant{
			scripted(t, "red", array, dawdling...), scripted(t, "black", array, dawdling...),
		}}
	}
	standings, sent := processtest.Play(t, tournament())
	assert.Equal(t, map[string]int{core.QuietLimit: 1}, standings.Endings)
	assert.Equal(t, 50+31, standings.Plies)
	assert.Equal(t, []string{"START 0 1800 31", "END 0"}, []string{sent[0][1], sent[0][len(sent[0])-1]})
	assert.Equal(t, []string{"START 1 1800 31", "END 1"}, []string{sent[1][1], sent[1][len(sent[1])-1]})

	_, err := tournament("draw.quiet_plies=200").Run(t.Context())
	assert.ErrorIs(t, err, arena.ErrUnfit)
}
