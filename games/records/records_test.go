package records_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/games"
	"github.com/qipan-go/qipan/games/records"
)

var checker = sync.OnceValue(func() *records.Checker { return records.NewChecker(games.Catalog(), nil) })

func checkAll(data []byte) (checked []*records.Game) {
	for entry := range records.Read(bytes.NewReader(data)) {
		checked = append(checked, checker().Check(entry))
	}
	return checked
}

func checkOne[T string | []byte](t testing.TB, data T) *records.Game {
	t.Helper()
	checked := checkAll([]byte(data))
	require.Len(t, checked, 1)
	return checked[0]
}

func report(t *testing.T, text string) records.Report {
	t.Helper()
	return checkOne(t, text).Report("f", core.English)
}

// played plays some actions of a game, each for the first seat to act, and returns the match.
func played(t testing.TB, name, actions string, options ...referee.Option) *referee.Match {
	t.Helper()
	game, err := games.Open(name)
	require.NoError(t, err)
	match, err := referee.New(game, append(options, referee.WithSeed(core.SeedOf(1)))...)
	require.NoError(t, err)
	for action := range strings.FieldsSeq(actions) {
		_, err := match.Play(match.Turn().First(), action)
		require.NoError(t, err)
	}
	return match
}

func save(t testing.TB, match *referee.Match) string {
	t.Helper()
	data, err := match.Save()
	require.NoError(t, err)
	return string(data)
}

func Example() {
	file := strings.NewReader("1. 炮二平五 马８进７ 2. 马二进四")
	checker := records.NewChecker(games.Catalog(), nil)
	for entry := range records.Read(file) {
		game := checker.Check(entry)
		fmt.Println(game.Plies, game.Fault.Move, game.Fault.Code)
	}
	// Output: 2 马二进四 blocked
}

func TestTheSameMovesInEveryDialect(t *testing.T) {
	const board = "rnbakab1r/9/1c4nc1/p1p1p1p1p/9/2P6/P3P1P1P/1C2C4/9/RNBAKABNR"
	for _, text := range []string{
		"炮二平五 馬８進７ 兵七进一", "1. C2.5 H8+7 2. P7+1", "1. H2-E2 H9-G7 2. C3-C4", "h2e2, h9g7+, c3c4",
		"position startpos moves h2e2 h9g7 c3c4", "h2e2 h9g7 c3c4.", "C2.5 H8+7 P7+1!. 1-0.", "h2e2%20h9g7%20c3c4",
		"https://example.com/?moves=h2e2,h9g7,c3c4", "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR%20b%20moves%20h9g7%20c3c4.",
		"[Variant \"xiangqi\"]\n1. Che2 Ng7 2. c4", "[Variant \"Xiangqi\"]\n1. Che3 Hg8 2. c5", "[White \"a\"]\n[Red \"a\"]\n1. h3e3 h10g8 2. c4c5",
		"[FEN \"rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR\"]\n1. 马８进７ 2. 兵七进一",
		"[DhtmlXQHTML]<br>[DhtmlXQ_movelist]774770622625[/DhtmlXQ_movelist]<br>[/DhtmlXQHTML]",
	} {
		r := report(t, text)
		assert.Empty(t, r.Error, text)
		assert.Empty(t, r.Notes, text)
		assert.True(t, strings.HasPrefix(r.Position, board+" b"), "%s gives %s", text, r.Position)
	}
}

func TestADoubtfulReadingIsNotedAndNeedsSeveralMoves(t *testing.T) {
	for text, note := range map[string]string{
		"[FEN \"4k4/9/9/9/9/9/9/9/9/R2K5 w - - - 1\"]\na0a1 e9e8 a1a2 e8e9": "were ignored",
		"h3e3 h8e8": "ranks numbered from 1",
		"[FEN \"rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w\"]\nh7e7 h0g2 h9g7 i0h0": "wrong side to move",
	} {
		assert.Contains(t, strings.Join(report(t, text).Notes, ""), note)
		assert.NotEmpty(t, report(t, text[:strings.LastIndex(text, " ")]).Error)
	}
}

func TestARankTenShowsThatAShortListCountsFromOne(t *testing.T) {
	for _, text := range []string{"h3h10", "[Red \"甲\"]\n1. h3h10 *", "position startpos moves h3h10"} {
		r := report(t, text)
		assert.True(t, strings.HasPrefix(r.Position, "rnbakabCr/"), text)
		assert.Contains(t, strings.Join(r.Notes, ""), "ranks numbered from 1")
	}
}

func TestAPositionWithFaceDownPiecesIsJieqi(t *testing.T) {
	r := report(t, "3k4r~/9/9/9/9/9/9/9/9/N~3K4 w moves a0a5")
	assert.Equal(t, [2]string{"jieqi", "3k4~r/9/9/9/N8/9/9/9/9/4K4"}, [2]string{r.Ruleset, strings.Fields(r.Position)[0]})
}

func TestAnAmbiguousMoveIsSettledOnlyIfTheRestOfTheGameAllowsOneChoice(t *testing.T) {
	const start = "[FEN \"3k5/9/9/9/9/7C1/9/7C1/9/4K4 w\"]\n1. 炮二平一 将４进１ 2. 帅五进一 将４退１ "
	r := report(t, start+"3. h2h9")
	assert.Empty(t, r.Error)
	assert.Regexp(t, `后炮平一 \(h2i2\).*only with h4i4`, strings.Join(r.Notes, ""))

	r = report(t, start+"3. 帅五退一")
	assert.Equal(t, [2]any{core.Ambiguous, 1}, [2]any{r.Code, r.Ply})
}

func TestAComposedPositionMayLackAGeneral(t *testing.T) {
	assert.Equal(t, 3, checkOne(t, "3k5/9/9/9/9/9/9/9/9/R8 w moves a0a9 d9d8 a9a8").Plies)
}

func TestAnIllegalMoveNamesItsPlaceAndRuleAndSparesOtherGames(t *testing.T) {
	checked := checkAll([]byte("[Event \"1\"]\n1. 炮二平五 马８进７\n2. 兵五进一 马２进４ 1-0\n[Event \"2\"]\n1. h2e2 0-1"))
	require.Len(t, checked, 2)
	r := checked[0].Report("a.pgn", core.English)
	assert.Equal(t, "a.pgn:3: game 1", r.Place(core.English))
	assert.Regexp(t, `^ply 4 \(2\.\.\. 马２进４\): .* c9 .*\[blocked, pieces.horse`, r.Verdict(core.English))
	assert.Equal(t, [2]any{3, "illegal"}, [2]any{*r.Plies, r.Result})
	assert.Contains(t, checked[0].Report("a.pgn", core.Traditional).Error, "第 4 步")
	assert.Nil(t, checked[1].Fault)
	assert.Equal(t, "black", checked[1].Result)
}

func TestAnIllegalVariationIsAFaultInTextAndANoteInAnEditorsFile(t *testing.T) {
	r := report(t, "1. h2e2 (1. b2e2 a9a5) h9g7")
	assert.Equal(t, [4]any{2, 2, true, core.Blocked}, [4]any{*r.Plies, r.Ply, r.Variation, r.Code})

	r = report(t, "[DhtmlXQ_movelist]77477062[/DhtmlXQ_movelist][DhtmlXQ_move_0_1_1]17470004[/DhtmlXQ_move_0_1_1]")
	assert.Empty(t, r.Error)
	assert.Contains(t, strings.Join(r.Notes, ""), "in a variation, ply 2 (1... a9a5)")
}

func TestPlayPastAClaimIsReadToItsEnd(t *testing.T) {
	const start, checks = "[FEN \"4k4/9/9/9/9/9/p8/9/9/R2K5 w\"]\n", "a0a3 e9f9 a3a9 f9f8 a9a8 f8f9 a8a9 f9f8 a9a8 f8f9 a8a9"
	r := report(t, start+checks+" f9f8 d0d1 1-0")
	assert.Equal(t, [3]any{13, "red", ""}, [3]any{*r.Plies, r.Result, r.Error})
	require.Len(t, r.Notes, 1)
	assert.Regexp(t, `after ply 11 \(red loses by perpetual check`, r.Notes[0])

	r = report(t, start+checks)
	assert.Equal(t, [3]any{"black", core.PerpetualCheck, 0}, [3]any{r.Result, r.Reason, len(r.Notes)})

	r = report(t, start+checks+" 1/2-1/2")
	assert.Equal(t, [2]any{core.Draw, 1}, [2]any{r.Result, len(r.Notes)})

	r = report(t, "[FEN \"4k4/9/9/9/9/9/p8/9/9/R2K5 w - - 98 60\"]\na0a1 e9e8 a1a3 e8e9")
	assert.Equal(t, 4, *r.Plies)
	assert.Contains(t, strings.Join(r.Notes, ""), "after ply 2 (draw")
}

func TestTheMovesOutrankTheWrittenResult(t *testing.T) {
	const mate = "[FEN \"3k5/8R/9/9/9/9/9/9/9/R3K4 w\"]\n1. a0a9"
	r := report(t, mate+" 0-1")
	assert.Equal(t, [3]any{"red", core.Checkmate, 1}, [3]any{r.Result, r.Reason, len(r.Notes)})
	assert.Equal(t, core.GameOver, report(t, mate+" d9d8").Code)
}

func TestAFileThatHoldsNoGameSaysWhy(t *testing.T) {
	for text, want := range map[string]string{
		"":                         "the file is empty",
		"Dear reader,\n":           "holds no game",
		"\x89PNG\r\n\x00\x00\x00x": "no format that qipan reads",
		`{"name": "a package"}`:    "no format that qipan reads",
		"// mine\n" + `{"format": "qipan-record",`: "other text before it",
		"PK\x03\x04":                          "unpack it first",
		"CCBridge\x01\x00":                    "old CCBridge",
		"XQ\x12\x00":                          "cut short at byte 4",
		"[Variant \"../x.toml\"]":             "no ruleset here",
		"[Variant \"jieqi\"]":                 "names every hidden piece",
		"[FEN \"9/9 w\"]":                     "malformed position",
		"AAAAA/A1A1A/AA1AA/A1A1A/AAAAA/AAAAA": "commander",
	} {
		assert.Contains(t, report(t, text).Error, want, text)
	}
}

func TestAReadErrorFollowsTheGamesBeforeIt(t *testing.T) {
	file := io.MultiReader(strings.NewReader(strings.Repeat("[Event \"E\"]\n1. h2e2 *\n", 4000)), iotest.ErrReader(errors.New("the disk failed")))
	var last records.Entry
	for last = range records.Read(file) {
		require.LessOrEqual(t, last.Number, 4001)
	}
	assert.Equal(t, 4001, last.Number)
	assert.EqualError(t, checker().Check(last).Fault, "the disk failed")
}

func TestChosenRulesApplyToTheirFamily(t *testing.T) {
	casual, err := games.Open("xiangqi-casual")
	require.NoError(t, err)
	for text, want := range map[string]string{
		"h2e2": "xiangqi-casual", "ABCCD/D1E1E/FF1GG/G1H1H/HIIIK/KLJJJ": "junqi-hidden", save(t, played(t, "manchu", "")): "manchu",
	} {
		for entry := range records.Read(strings.NewReader(text)) {
			game := records.NewChecker(games.Catalog(), casual).Check(entry)
			require.Nil(t, game.Fault)
			assert.Equal(t, want, game.Rules.Info().Name)
		}
	}
}

func TestABanOnChasingIsApplied(t *testing.T) {
	rules, err := games.Open("banqi", "no-repeating-chase")
	require.NoError(t, err)
	for entry := range records.Read(strings.NewReader("A7/1n6/8/6Pp w\na4b4 b3a3 b4a4 a3b3 a4b4 b3a3 b4a4 a3b3 a4b4 b3a3")) {
		game := records.NewChecker(games.Catalog(), rules).Check(entry)
		require.NotNil(t, game.Fault)
		assert.Equal(t, [3]any{8, 9, core.NotAllowed}, [3]any{game.Plies, game.Fault.Ply, game.Fault.Code})
	}
}

func TestANativeRecordIsCheckedWithItsCommitment(t *testing.T) {
	match := played(t, "banqi", "a1+ b1+ c1+", referee.Committed())
	require.NoError(t, match.Resign(2))
	text := save(t, match)
	r := report(t, text)
	assert.Equal(t, [4]any{3, match.Outcome().Result, core.Resignation, ""}, [4]any{*r.Plies, r.Result, r.Reason, r.Error})
	assert.Contains(t, r.Notes[0], match.Commitment())

	assert.Contains(t, report(t, strings.Replace(text, `"seed": "01`, `"seed": "02`, 1)).Error, "does not match")
	assert.Contains(t, report(t, text[:len(text)-20]).Error, "line ")
	r = report(t, strings.Replace(text, `"c1+"`, `"a1+"`, 1))
	assert.Equal(t, [3]any{2, 3, core.FaceUp}, [3]any{*r.Plies, r.Ply, r.Code})
}

func TestASetUpIsNoPlyAndAResignationLeavesTheLastPosition(t *testing.T) {
	match := played(t, "junqi-four", "random random random random")
	view, err := match.View(1)
	require.NoError(t, err)
	_, err = match.Play(1, view.Legal[0])
	require.NoError(t, err)
	position := match.State().Position()
	require.NoError(t, match.Forfeit(2, ""))
	game := checkOne(t, save(t, match))
	assert.Equal(t, [2]any{1, position}, [2]any{game.Plies, game.Position})
}

func FuzzCheck(f *testing.F) {
	f.Add([]byte("[Event \"E\"]\n{a} 1. 炮二平五 (1. C8.5 H2+3) H9-G7 2. Nc2 1-0"))
	f.Add([]byte("3k5/8R/9/9/9/9/9/9/9/R3K4 w moves a0a1 d9d8"))
	f.Add([]byte("[DhtmlXQ][DhtmlXQ_movelist]77477062[/DhtmlXQ_movelist][DhtmlXQ_move_0_1_1]1747[/DhtmlXQ_move_0_1_1][/DhtmlXQ]"))
	f.Add([]byte(playOK))
	f.Add([]byte("ABCCD/D1E1E/FF1GG/G1H1H/HIIIK/KLJJJ"))
	f.Add([]byte(`{"format":"qipan-record","version":1,"ruleset":"banqi","entries":[{"action":"a1+"},{"type":"undo","seat":1}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, game := range checkAll(data) {
			require.NotEmpty(t, game.Report("f", core.Simplified).Verdict(core.Simplified))
			for _, err := range game.Frames("", "wxf") {
				require.True(t, err == nil || game.Fault != nil, "%v", err)
			}
			for _, format := range []records.Format{records.PGN, records.DhtmlXQ, records.Native, records.JQL} {
				if written, _, err := game.Convert(records.Target{Format: format}); err == nil && game.Format != records.Native {
					again := checkOne(t, written)
					require.Nil(t, again.Fault, "%s", written)
					require.Equal(t, game.Plies, again.Plies, "%s", written)
				}
			}
		}
	})
}
