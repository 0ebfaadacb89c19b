package records_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/games/records"
	"github.com/qipan-go/qipan/games/tree"
)

const playOK = `FORMAT  WXF
RED     one ; 1500 ;;
BLACK   two ; 1490 ;;
RESULT  0-1
DATE    2000-01-01 00:00:00
EVENT   Club game ; 5m+0s
START{
 1. C8.5 h2+3 {solid}  2. H8+7 (2. P7+1) r1.2 }END`

func TestAWXFFileHasItsTagsAndResult(t *testing.T) {
	checked := checkAll([]byte(playOK + playOK + "\n\n" + strings.ReplaceAll(playOK, " }END", " 0-1\n} END\nplayok.com")))
	require.Len(t, checked, 3)
	for _, game := range checked {
		require.Nil(t, game.Fault)
		assert.Equal(t, [4]any{records.WXF, 4, "black", 0}, [4]any{game.Format, game.Plies, game.Result, len(game.Notes)})
		assert.Equal(t, tree.Tags{
			{Name: "Red", Value: "one"}, {Name: "RedElo", Value: "1500"}, {Name: "Black", Value: "two"}, {Name: "BlackElo", Value: "1490"},
			{Name: "Date", Value: "2000-01-01 00:00:00"}, {Name: "Event", Value: "Club game"}, {Name: "TimeControl", Value: "5m+0s"},
		}, game.Tags)
		assert.Contains(t, asPGN(t, game), "\n\n1. 炮八平五 马２进３ {solid}\n2. 马八进七 (2. 兵七进一)")
	}
	assert.Equal(t, 1, checkOne(t, "FORMAT WXF\nFEN 3k5/9/9/9/9/9/9/9/R8/4K4 b\nSTART{ 1. ... k4+1 }END").Plies)
	assert.Contains(t, report(t, "FORMAT WXF\nSETUP{\nMOVE 1,RED\n}\nSTART{ 1. C2.5 }END").Error, "SETUP block")
}

func TestAGameThatIsCutAnywhereIsNeverSimplySound(t *testing.T) {
	const tags = "[Red \"甲\"]\n[Result \"1-0\"]\n\n"
	for whole, end := range map[string]string{
		tags + "1. 炮二平五 马８进７ {好}\n2. 马二进三 车９平８\n3. 车一平二 1-0": "0",
		tags + "1. h2e2 h9g7 2. h0g2 i9h9 3. i0h0 1-0":       "0",
		playOK: "}END",
	} {
		require.Empty(t, report(t, whole).Notes)
		for size := 1; size <= len(whole)-len(end); size++ {
			r := report(t, whole[:size])
			assert.True(t, r.Error != "" || len(r.Notes) > 0, "%q", whole[:size])
		}
	}
	r := report(t, tags+"1. h2e2 h9g7\n2.")
	assert.Equal(t, [3]any{records.Damaged, 5, 2}, [3]any{r.Result, r.Line, *r.Plies})
	assert.Contains(t, r.Error, "cut short")

	r = report(t, "1. h2e2 h9g7\n2.")
	assert.Empty(t, r.Error)
	assert.Contains(t, strings.Join(r.Notes, ""), "may be cut short")
}

func TestAGameThatEndsOtherwiseIsNotTakenForCut(t *testing.T) {
	for _, text := range []string{
		"[Result \"0-1\"]\n1. h2e2 h9g7 2. 0-1",
		"[Result \"1-0\"]\n[FEN \"3k5/8R/9/9/9/9/9/9/9/R3K4 w\"]\n1. a0a9",
		"[FEN \"3k5/8R/9/9/9/9/9/9/9/R3K4 w\"]",
	} {
		r := report(t, text)
		assert.Empty(t, r.Error, text)
		assert.Empty(t, r.Notes, text)
	}
}

func TestAPositionThatNoGameCouldReachIsAFaultButCanBeDrawn(t *testing.T) {
	for position, pieces := range map[string]int{
		"4k4/9/9/9/9/9/9/9/9/4K4 w": 2, "3k5/9/9/9/A8/9/9/9/9/4K4 w": 3, "3kk4/9/9/9/9/9/9/9/9/4KK3 b": 4,
	} {
		game := checkOne(t, position)
		require.NotNil(t, game.Fault)
		view, drawn := game.Diagram()
		require.True(t, drawn, position)
		assert.Len(t, view.Pieces, pieces)
	}
	_, drawn := checkOne(t, "3k5/9/9/9/9 w").Diagram()
	assert.False(t, drawn)
}
