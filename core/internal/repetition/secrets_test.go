package repetition_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/referee"
)

// requireAlike puts each of the letters for every "?" of a position, and checks that the viewer sees
// the same warnings and the same verdict. It returns the last answer.
func requireAlike(t *testing.T, game core.Game, viewer string, c cycle, letters string) (answer referee.Answer) {
	t.Helper()
	for plies := range len(c.moves) + 1 {
		for i, letter := range strings.Split(letters, "") {
			twin, err := referee.Judge(game, referee.Question{Position: strings.ReplaceAll(c.position, "?", letter), Moves: c.moves[:plies], Seat: viewer})
			require.NoError(t, err)
			if i > 0 {
				require.Equal(t, answer.View, twin.View, "with %s, after %d plies", letter, plies)
			}
			answer = twin
		}
	}
	return answer
}

func TestAFaceDownPieceCountsAsWhatItMovesAs(t *testing.T) {
	for _, game := range []core.Game{open(t, "jieqi"), house(t, "extends = \"jieqi\"\nrepetition.exchange = true")} {
		const lap = "h5h6 a6a5 h6h5 a5a6"
		protected := twice("~?3ka3/4a4/9/c8/7R1/9/9/9/4A4/4KA3 w", lap)
		assert.Equal(t, core.Draw, requireAlike(t, game, "red", protected, "rncpb").Result)
		loose := twice("1~?2ka3/4a4/9/c8/7R1/9/9/9/4A4/4KA3 w", lap)
		assert.Equal(t, "black", requireAlike(t, game, "red", loose, "rncpb").Result)
	}
}

func TestAChaseOfASecretPieceDoesNotShowWhatEitherPieceIs(t *testing.T) {
	const lap = "a6a7 e7e6 a7a6 e6e7"
	game := house(t, "extends = \"junqi-hidden\"\nwith = [\"endless-chase-loses\"]\nview.all_at_end = false")
	answer := requireAlike(t, game, "red", twice("al3/5/5/5/5/4?/D4/5/5/5/5/AL3 w", lap), "bdhik")
	assert.Equal(t, "black", answer.Result)
	assert.Equal(t, []core.Piece{{Point: "e7", Side: "black"}}, answer.Verdict.Chased)
	assert.Equal(t, "red loses by perpetual chase: it keeps chasing the piece on e7", answer.Message)
	requireAlike(t, game, "black", twice("al3/5/5/5/5/4d/?4/5/5/5/5/AL3 w", lap), "BDHIK")
}

func TestAnEngineersTurnsAreNoChaseWhileItIsSecret(t *testing.T) {
	c := twice("al3/5/5/5/4d/5/5/?4/5/5/5/AL3 w", "a5a6 e8e9 a6a5 e9e8")
	assert.Equal(t, core.Ongoing, requireAlike(t, open(t, "junqi-hidden", "endless-chase-loses"), "black", c, "IBK").Result)
}

func TestInAnOpenGameTheRanksDecideWhatIsAChase(t *testing.T) {
	game := open(t, "junqi-open", "endless-chase-loses")
	for chaser, want := range map[string]string{"A": "black", "K": "black", "D": core.Ongoing, "H": core.Ongoing} {
		c := twice("1l3/5/5/5/5/4d/"+chaser+"4/5/5/5/5/1L3 w", "a6a7 e7e6 a7a6 e6e7")
		assert.Equal(t, want, c.judge(t, game).Result, chaser)
	}
}

func TestLabelsDoNotShowWhetherAFaceDownPieceWouldProtect(t *testing.T) {
	c := twice("~?n6/R7/8/7k w", "a3b3 h1h2 b3a3 h2h1")
	answer := requireAlike(t, house(t, "extends = \"banqi\"\ndraw.repetitions = 3"), "red", c, "kKcCpP")
	require.NotNil(t, answer.Verdict)
	assert.Contains(t, answer.Verdict.Labels, core.LabelChase)
}
