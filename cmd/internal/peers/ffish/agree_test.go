//go:build linux

package ffish

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/cmd/internal/linked"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/internal/testenv"
)

const agreedGames, agreedPlies = 200, 160

// definitions are of the games that are not built into ffish.
const definitions = `[synochess:chess]
startFen = rneakenr/8/1c4c1/1ss2ss1/8/8/PPPPPPPP/RNBQKBNR[ss] w KQ - 0 1
commoner = a
fersAlfil = e
janggiCannon = c
soldier = s
pieceDrops = true
blackDropRegion = *5
flyingGeneral = true
flagPiece = k
whiteFlag = *8
blackFlag = *1
perpetualCheckIllegal = true
stalemateValue = loss

[xiangqihouse:xiangqi]
startFen = rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR[] w - - 0 1
capturesToHand = true
pieceDrops = true
dropChecks = false
whiteDropRegion = *1 *2 *3 *4 *5
blackDropRegion = *10 *9 *8 *7 *6
mobilityRegionWhiteFers = e2 d1 f1 d3 f3
mobilityRegionBlackFers = e9 d10 f10 d8 f8
mobilityRegionWhiteElephant = a3 c1 c5 e3 g1 g5 i3
mobilityRegionBlackElephant = a8 c10 c6 e8 g10 g6 i8
mobilityRegionWhiteSoldier = a4 c4 e4 g4 i4 a5 c5 e5 g5 i5 *6 *7 *8 *9 *10
mobilityRegionBlackSoldier = a7 c7 e7 g7 i7 a6 c6 e6 g6 i6 *5 *4 *3 *2 *1
`

// A ply is what ffish said of a position, and the move that it then made.
type ply struct {
	Legal        []string
	Result, Move string
}

func needFfish(t testing.TB) (node string) {
	node = testenv.Program(t, "node")
	if _, err := os.Stat("node_modules/ffish"); err != nil {
		testenv.Missing(t, "ffish (npm ci in cmd/internal/peers/ffish)")
	}
	return node
}

func TestRandomGamesAgreeWithFfish(t *testing.T) {
	node, examples := needFfish(t), filepath.Join(testenv.Root(t), "rulesets", "examples")
	for variant, ruleset := range map[string]string{
		"janggi": "janggi", "janggicasual": "", "shogi": "shogi", "minishogi": "minishogi",
		"xiangqihouse": "xiangqihouse", "xiangqi": "xiangqi", "minixiangqi": "minixiangqi", "manchu": "manchu", "chess": "chess",
		"shako": "", "synochess": "", "shatranj": "", "breakthrough": "", "capablanca": "", "crazyhouse": "", "losers": "",
	} {
		t.Run(variant, func(t *testing.T) {
			t.Parallel()
			game, err := linked.Catalog().Open(cmp.Or(ruleset, filepath.Join(examples, variant+".toml")))
			require.NoError(t, err)
			peer := exec.CommandContext(t.Context(), node, "games.js", variant, strconv.Itoa(agreedGames), strconv.Itoa(agreedPlies))
			peer.Stdin = strings.NewReader(definitions)
			output, err := peer.Output()
			require.NoError(t, err)
			endings := map[string]int{}
			for line := range bytes.Lines(output) {
				var plies []ply
				require.NoError(t, json.Unmarshal(line, &plies))
				endings[follow(t, game, plies)]++
			}
			t.Log(endings)
			require.Less(t, endings[""], agreedGames, "no game ended")
			require.Equal(t, agreedGames, bytes.Count(output, []byte("\n")))
		})
	}
}

// follow plays ffish's game, and returns the reason for which it ended.
func follow(t *testing.T, game core.Game, plies []ply) string {
	match, err := referee.New(game)
	require.NoError(t, err)
	var moves []string
	for _, theirs := range plies {
		view, err := match.View(max(match.Turn().First(), 1))
		require.NoError(t, err)
		at := view.Position + " after " + strings.Join(moves, " ")
		if theirs.Result != "*" && !view.Outcome.Over() && repeatsWithAPass(moves) {
			return "repetition with a pass"
		}
		require.Equal(t, theirs.Result, score(view.Outcome), "%s: %s", view.Outcome.Reason, at)
		if view.Outcome.Over() {
			break
		}
		want := make([]string, len(theirs.Legal))
		for i, move := range theirs.Legal {
			want[i] = inOurForm(game.Info(), view.Legal, move)
		}
		want = slices.DeleteFunc(want, func(move string) bool { return !slices.Contains(view.Legal, move) && matesByDrop(match, move) })
		if slices.Sort(want); !slices.Equal(want, slices.Sorted(slices.Values(view.Legal))) {
			require.ElementsMatch(t, want, view.Legal, at)
		}
		move := inOurForm(game.Info(), view.Legal, theirs.Move)
		if !slices.Contains(want, move) {
			return "pawn-drop-mate"
		}
		_, err = match.Play(match.Turn().First(), move)
		require.NoError(t, err, at)
		moves = append(moves, move)
	}
	return match.Outcome().Reason
}

// matesByDrop reports the one move that ffish lists, and scores as a loss, where we refuse it.
func matesByDrop(match *referee.Match, move string) bool {
	_, err := match.State().Parse(match.Turn().First(), move)
	refusal, _ := errors.AsType[*core.Refusal](err)
	return refusal != nil && refusal.Rule == "rules.pawn-drop-mate"
}

// repeatsWithAPass reports a run of four moves played twice, with a pass among them. To us a position just after a pass differs from
// the same one reached by a move, since one more pass would end the game; so such a repetition may end it some plies later.
func repeatsWithAPass(moves []string) bool {
	n := len(moves)
	return n >= 8 && slices.Equal(moves[n-8:n-4], moves[n-4:]) && slices.Contains(moves[n-4:], "pass")
}

func score(outcome core.Outcome) string {
	switch {
	case !outcome.Over():
		return "*"
	case len(outcome.Winners) == 0:
		return "1/2-1/2"
	case outcome.Winners[0] == 1:
		return "1-0"
	}
	return "0-1"
}

var rank = regexp.MustCompile(`\d+`)

// inOurForm renumbers the ranks, which ffish counts from 1, and spells out a pass, which it writes as a move that goes nowhere.
// It drops the letter of a promotion that offers no choice, and gives a promoted pawn the letter that it has in crazyhouse.
func inOurForm(info *core.Info, legal []string, move string) string {
	if half := len(move) / 2; move[:half] == move[half:] {
		return "pass"
	}
	if bare, lettered := strings.CutSuffix(move, "q"); lettered && slices.Contains(legal, bare) {
		return bare
	}
	if last := len(move) - 1; info.Name == "crazyhouse" {
		move = move[:last] + strings.NewReplacer("q", "d", "r", "t", "b", "l", "n", "s").Replace(move[last:])
	}
	return rank.ReplaceAllStringFunc(move, func(number string) string {
		n, _ := strconv.Atoi(number)
		return info.Board.Ranks[n-1]
	})
}
