package pgn

import (
	"bufio"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/games/internal/lines"
	"github.com/qipan-go/qipan/games/tree"
)

func TestMessagesAgree(t *testing.T) { assert.NoError(t, messages.Check()) }

func readAll(text string) (games []Game) {
	source, ok := lines.NewReader(bufio.NewReaderSize(strings.NewReader(text), lines.HeadSize))
	for reader := NewReader(source); ok; {
		var game Game
		if game, ok = reader.Next(); ok {
			games = append(games, game)
		}
	}
	return games
}

// outline writes each game's moves and result as tidy PGN, and its damage, with a bar between games.
func outline(text string) string {
	var games []string
	for _, game := range readAll(text) {
		written, _ := Write(&game.Game, 0)
		_, moves, _ := strings.Cut(written, "\n\n")
		if moves = strings.Join(strings.Fields(moves), " "); game.Damage != nil {
			moves += fmt.Sprintf(" line %d: %v", game.Damage.Line, game.Damage)
		}
		games = append(games, moves)
	}
	return strings.Join(games, " | ")
}

const tag = "[Event \"E\"]\n"

func TestMovesAreReadAsRealFilesHaveThem(t *testing.T) {
	for text, want := range map[string]string{
		"1.炮二平五马8进72.马二进三":                         "1. 炮二平五 马8进7 2. 马二进三 *",
		"１．炮二平五　马８进７，2、前兵九平八！ 红胜":                  "1. 炮二平五 马８进７ 2. 前兵九平八 $1 1-0",
		"1. 炮二平五 {好} 1 马８进７ 2. ... 马二进三":           "1. 炮二平五 {好} 1... 马８进７ 2. 马二进三 *",
		"1.C2.5 25.6 2. 15=6 +C.5 3.-R-3 .P+1":     "1. C2.5 25.6 2. 15=6 +C.5 3. -R-3 .P+1 *",
		"1. Ｃ２＝５ ＋Ｐ＋１":                             "1. Ｃ２＝５ ＋Ｐ＋１ *",
		"1. e4!? $14 e5 +- 2. 0-0 e.p. ; why\n0-1": "1. e4 $5 $14 e5 $18 2. 0-0 {why} 0-1",
		"1. a1+ + 2. K@a1 pass":                    "1. a1+ + 2. K@a1 pass *",
		"1. a2 ({why} 1. b2 (1. c2) b3 1-0) a3":    "1. a2 ({why} 1. b2 b3) (1. c2) 1... a3 *",
		"1. 炮二平五（1. 相三进五）马８进７ (黑方认输) 1-0 {终}":      "1. 炮二平五 (1. 相三进五) 1... 马８进７ {黑方认输 终} 1-0",
		"{a\n[b \"c\"]\n(d} 1. h2e2\n% hidden\n":   "{a [b \"c\"] (d} 1. h2e2 *",
	} {
		assert.Equal(t, want, outline(tag+text), text)
	}
}

func TestWhereOneGameEndsAndTheNextBegins(t *testing.T) {
	for text, want := range map[string]string{
		tag + "1. h2e2\n" + tag + "1. b2e2":                      "1. h2e2 * | 1. b2e2 *",
		tag + "1. h2e2 1-0" + tag + "1. b2e2 " + tag:             "1. h2e2 1-0 | 1. b2e2 * | *",
		tag + "\n" + tag + "1. h2e2":                             "* | 1. h2e2 *",
		tag + "1. h2e2 *\n====\n欢迎访问\nhttp://example.com/" + tag: "1. h2e2 * | *",
		tag + "1. h2e2\n====\nsee us (soon":                      "1. h2e2 *",
		"My games\n\n" + tag + "1. h2e2":                         "1. h2e2 *",
		"1. h2e2 h9g7 2. h0g2\n1. b2e2 0-1\nc3c4":                "1. h2e2 h9g7 2. h0g2 * | 1. b2e2 0-1 | 1. c3c4 *",
		"# Notes\n1. Install it\n2. Run it\n2016年12月":            "",
	} {
		assert.Equal(t, want, outline(text), text)
	}
}

func TestDamageIsPlacedAndSparesTheNextGame(t *testing.T) {
	for text, want := range map[string]string{
		"1. h2e2 {open\n2. h0g2\n":      "1. h2e2 * line 2: a comment opens here with a brace and is never closed",
		"1. h2e2\n(1. b2e2\n":           "1. h2e2 * line 3: a variation opens here and is never closed",
		"1. h2e2 ) h9g7\n":              "1. h2e2 * line 2: a variation is closed that was never opened",
		"(1. h2e2)\n":                   "* line 2: a variation comes before any move",
		"[Red \"open\n\n1. h2e2\n":      "* line 2: the tag is not written as [Name \"value\"]",
		strings.Repeat("h2e2 (", 600):   "1. h2e2 * line 2: variations are nested more than 500 deep",
		"1. h2e2\n2. h0gg {x} h9g7 *\n": "1. h2e2 h0gg {x} 2. h9g7 *",
	} {
		assert.Equal(t, want+" | 1. b2e2 *", outline(tag+text+"\n"+tag+"1. b2e2"))
	}
}

func TestAGameMayHoldOnlySoManyMoves(t *testing.T) {
	games := readAll(strings.Repeat("h2e2 ", tree.MaxMoves+1) + "\n" + tag)
	require.Len(t, games, 2)
	assert.ErrorContains(t, games[0].Damage, "larger than 500000 moves")
}

func TestTagsAreReadAsPeopleWriteThem(t *testing.T) {
	games := readAll(`[Event "The "A" Cup"] [Site "C:\"]
[Red “胡荣华”]
[Black "a \"b\" \\ c"]
[Opening "two
lines"]
[Round ""]
[Table 3]
[Group "A]
[result "红胜"]
[FEN "3k5/9/9/9/9/9/9/9/9/4K4 w moves e0e1"]
0-1`)
	require.Len(t, games, 1)
	assert.Equal(t, tree.Tags{
		{Name: "Event", Value: `The "A" Cup`}, {Name: "Site", Value: `C:\`}, {Name: "Red", Value: "胡荣华"},
		{Name: "Black", Value: `a "b" \ c`}, {Name: "Opening", Value: "two lines"},
		{Name: "Table", Value: "3"}, {Name: "Group", Value: "A"},
	}, games[0].Tags)
	assert.Equal(t, "3k5/9/9/9/9/9/9/9/9/4K4 w", games[0].Position)
	assert.Equal(t, "e0e1", games[0].Moves.First())
	assert.Equal(t, tree.FirstWins, games[0].Result)
	assert.Len(t, games[0].Oddities, 1, "the tag and the token disagree")
}

func TestAClientsExportHasHeadingsAndProse(t *testing.T) {
	const text = `对 局 记 录
--------------
比赛日期：2016年1月2日20时  比赛地点：
红    方：某甲(1)  耗时：2分
FEN ：3k5/9/9/9/9/9/9/7C1/9/4K4 w - - 0 1
  1. 炮二平五* 将４进１
炮二平五是常见的着法，也可以不走。
  2. 炮五进一
结果：和棋
标题：下一局
  1. 兵七进一`
	assert.Equal(t, "{对 局 记 录} 1. 炮二平五 将４进１ {炮二平五是常见的着法，也可以不走。} 2. 炮五进一 1/2-1/2 | 1. 兵七进一 *", outline(text))
	game := readAll(text)[0]
	assert.Equal(t, tree.Tags{{Name: "Date", Value: "2016年1月2日20时"}, {Name: "Red", Value: "某甲(1)"}}, game.Tags)
	assert.Equal(t, "3k5/9/9/9/9/9/9/7C1/9/4K4 w - - 0 1", game.Position)
	assert.False(t, game.Tagged)
	assert.Len(t, game.Oddities, 1)
}

func TestADamagedMoveInAListIsNotTakenForProse(t *testing.T) {
	for text, want := range map[string]string{
		"h2e2\nh9g\n":                      "1. h2e2 h9g *",
		"炮二平五\n马８进\n":                      "1. 炮二平五 马８进 *",
		"1. oops h9g7":                     "1. oops h9g7 *",
		"1. h2e2 h9g7\n2. oops":            "1. h2e2 h9g7 2. oops *",
		"position startpos moves h2e2 h9g": "1. h2e2 h9g *",
	} {
		assert.Equal(t, want, outline(text))
	}
}

func TestACommentCannotBreakOutOfItsBraces(t *testing.T) {
	text, changed := Write(&tree.Game{Comment: "a} 1. h2e2\n[Event \"b\"]"}, 0)
	assert.True(t, changed)
	assert.Equal(t, "{a｝ 1. h2e2 [Event \"b\"]} *", outline(text))
}

func FuzzRead(f *testing.F) {
	f.Add(tag + "{a} 1. 炮二平五! (1. C2.5 $3 {b}) H8-E7 1-0\n====\n" + tag)
	f.Add("FORMAT WXF\nRED a ; 1 ;;\nSTART{\n1. C2.5 {b} }END")
	f.Add("标题：甲\nFEN ：3k5/9/9/9/9/9/9/9/9/4K4 w\n1.炮二平五马8进7\n好棋\n红胜")
	f.Fuzz(func(t *testing.T, text string) {
		for _, game := range readAll(text) {
			// Words that are no moves need not read back, since no game with them is ever written.
			sound := true
			for i := range game.Moves {
				sound = sound && isMove(game.Moves[i].Text) && strings.Trim(game.Moves[i].Text, "abcdefghi0123456789") == ""
				game.Moves[i].Annotate().Variations = nil
			}
			written, _ := Write(&game.Game, 0)
			if again := readAll(written); sound && !strings.Contains(written, "\x00") && !strings.Contains(game.Position, "moves") {
				require.Len(t, again, 1, written)
				require.Nil(t, again[0].Damage, written)
				require.Len(t, again[0].Moves, len(game.Moves), written)
			}
		}
	})
}
