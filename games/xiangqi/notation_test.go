package xiangqi_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/games"
	"github.com/qipan-go/qipan/games/xiangqi"
)

const (
	twoCannons    = "3k5/9/9/9/9/7C1/9/7C1/9/4K4 w"
	twoElephants  = "3k5/9/9/9/9/2B6/P8/9/9/2B1K4 w"
	blackChariots = "3k5/r8/9/r8/9/9/9/9/9/4K4 b"
	threeSoldiers = "3k5/9/4P4/4P4/4P4/9/9/9/9/4K4 w"
	fourSoldiers  = "3k5/6P2/6P2/6P2/6P2/9/9/9/9/5K3 w"
	fiveSoldiers  = "2P2k3/2P6/2P6/2P6/2P6/9/9/9/9/4K4 w"
	twoFiles      = "3k5/9/9/P5P2/P5P2/9/9/9/9/4K4 w"
)

func open(t testing.TB, name string) core.Game {
	t.Helper()
	game, err := games.Open(name)
	require.NoError(t, err)
	return game
}

func start(t testing.TB, game core.Game, position string) core.State {
	t.Helper()
	state, err := game.Start(core.Setup{Position: position})
	require.NoError(t, err)
	return state
}

func TestEachNotationWritesAMoveAsPlayersDo(t *testing.T) {
	game := open(t, "xiangqi")
	for _, c := range []struct{ position, move, chinese, traditional, wxf string }{
		{"", "h2e2", "炮二平五", "炮二平五", "C2.5"},
		{"", "b0c2", "马八进七", "馬八進七", "H8+7"},
		{"", "a0a2", "车九进二", "車九進二", "R9+2"},
		{"", "e0e1", "帅五进一", "帥五進一", "K5+1"},
		{"rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR b", "h9g7", "马８进７", "馬８進７", "H8+7"},
		{twoCannons, "h4e4", "前炮平五", "前炮平五", "C+.5"},
		{twoCannons, "h2h0", "后炮退二", "後炮退二", "C--2"},
		{twoElephants, "c4e2", "相七退五", "相七退五", "E7-5"},
		{blackChariots, "a6a3", "前车进３", "前車進３", "R++3"},
		{threeSoldiers, "e6d6", "中兵平六", "中兵平六", "P..6"},
		{threeSoldiers, "e5f5", "后兵平四", "後兵平四", "P-.4"},
		{fourSoldiers, "g5h5", "四兵平二", "四兵平二", "Pd.2"},
		{fourSoldiers, "g8g9", "一兵进一", "一兵進一", "Pa+1"},
		{fiveSoldiers, "c7b7", "三兵平八", "三兵平八", "Pc.8"},
		{twoFiles, "a5b5", "四兵平八", "四兵平八", "Pd.8"},
		{twoFiles, "g6h6", "一兵平二", "一兵平二", "Pa.2"},
		{"3k5/9/9/9/9/p5p2/p5p2/9/9/4K4 b", "g3h3", "三卒平８", "三卒平８", "Pc.8"},
	} {
		state := start(t, game, c.position)
		action, err := state.Parse(state.Turn().First(), c.move)
		require.NoError(t, err)
		var written []string
		for _, notation := range game.Info().Notations {
			written = append(written, notation.Format(state, action))
		}
		assert.Equal(t, []string{c.chinese, c.traditional, c.wxf, c.move}, written)
	}
}

func TestEverySpellingIsRead(t *testing.T) {
	game := open(t, "xiangqi")
	for _, c := range []struct{ position, move, spellings string }{
		{"", "h2e2", "炮二平五 砲2平5 包２平５ C2.5 c2=5 Ｃ２＝５ H2-E2 ｈ２ｅ２"},
		{"", "b0c2", "馬八進七 傌八进七 马八上七 N8+7 H8+7"},
		{"", "c0e2", "象七进五 B7+5 E7+5"},
		{twoCannons, "h4e4", "前炮平五 炮前平五 C+=5 +C=5 Ca.5"},
		{twoCannons, "h4h7", "炮二进三 C2+3"},
		{twoCannons, "h2h0", "後炮下二 -C-2"},
		{threeSoldiers, "e6d6", "中兵平六 二兵平六 25=6 Pb.6 P..6"},
		{fourSoldiers, "g5h5", "后兵平二 四兵平二 43.2 Pd.2"},
		{fourSoldiers, "g8h8", "前兵平二 一兵平二 13.2 Pa.2"},
		{twoFiles, "a5b5", "后九平八 29.8"},
		{threeSoldiers, "e7e8", "前兵进一 一兵进一 兵五进一 15+1 +P+1"},
		{twoFiles, "a6b6", "前九平八 前兵九平八 三兵平八 19=8"},
	} {
		for spelling := range strings.FieldsSeq(c.spellings) {
			match, err := referee.New(game, referee.WithPosition(c.position))
			require.NoError(t, err)
			events, err := match.Play(1, spelling)
			if assert.NoError(t, err, spelling) {
				assert.Equal(t, c.move, events[0].Action, spelling)
			}
		}
	}
}

func TestARefusalNamesTheRuleOrTheCandidates(t *testing.T) {
	game := open(t, "xiangqi")
	for _, c := range []struct{ position, move, code, mentions string }{
		{twoCannons, "炮二平五", core.Ambiguous, "前炮平五 (h4e4)"},
		{twoCannons, "C2.5", core.Ambiguous, "C-.5 (h2e2)"},
		{"", "马八进六", core.Blocked, "c0"},
		{"", "炮三平五", core.NoPiece, "file 3"},
		{"", "前炮平五", core.NoPiece, "前炮平五"},
		{"", "车九退一", core.NoPath, "a0"},
		{"", "兵五平四", core.NoPath, "e3"},
		{twoCannons, "帅五平六", core.ExposesRoyal, "d9"},
	} {
		answer, err := referee.Judge(game, referee.Question{Position: c.position, Moves: []string{c.move}})
		require.NoError(t, err)
		assert.Equal(t, c.code, answer.Reason, c.move)
		assert.Contains(t, answer.Message, c.mentions)
	}
}

func TestWesternMovesCountRanksFromEitherNumber(t *testing.T) {
	game := open(t, "xiangqi")
	state := start(t, game, "")
	for first, moves := range []map[string]string{
		{"Che2": "h2e2", "Nc2": "b0c2", "c4": "c3c4", "Cxh9+": "h2h9"},
		{"Che3": "h2e2", "Hc3": "b0c2", "c5": "c3c4", "h3h10": "h2h9"},
	} {
		for text, want := range moves {
			action, recognised, err := xiangqi.Western(game.Info(), first).Parse(state, 1, text)
			require.True(t, recognised, text)
			require.NoError(t, err, text)
			assert.Equal(t, want, state.Format(action))
		}
	}
	_, _, err := xiangqi.Western(game.Info(), 0).Parse(state, 1, "Ce2")
	assert.ErrorContains(t, err, "more than one")
}

func TestEveryLegalMoveOfRandomGamesReadsBack(t *testing.T) {
	for _, name := range []string{"xiangqi", "jieqi", "minixiangqi", "manchu"} {
		game, random := open(t, name), core.SeedOf(7).Rand()
		for range 2 {
			state := start(t, game, "")
			for ply := 0; ply < 150 && state.Turn() != 0; ply++ {
				seat := state.Turn().First()
				legal := state.Legal(seat, nil)
				for _, notation := range game.Info().Notations {
					requireReadsBack(t, state, notation, legal)
				}
				_, err := state.Play(seat, legal[random.IntN(len(legal))])
				require.NoError(t, err)
			}
		}
	}
}

func requireReadsBack(t *testing.T, state core.State, notation core.Notation, actions []core.Action) {
	t.Helper()
	for _, action := range actions {
		text := notation.Format(state, action)
		again, recognised, err := notation.Parse(state, state.Turn().First(), text)
		if !recognised && text == state.Format(action) {
			continue // The notation has no words for it.
		}
		if !recognised || err != nil || again != action {
			require.Fail(t, "a move does not read back", "%s as %s in %s: %v", state.Format(action), text, state.Position(), err)
		}
	}
}

func fuzzNotation(f *testing.F, pick func(*core.Info) core.Notation, seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	game := open(f, "xiangqi")
	notation := pick(game.Info())
	f.Fuzz(func(t *testing.T, text string) {
		for _, position := range []string{"", twoCannons, blackChariots, threeSoldiers, twoFiles} {
			state := start(t, game, position)
			seat := state.Turn().First()
			if action, recognised, err := notation.Parse(state, seat, text); recognised && err == nil {
				require.Contains(t, state.Legal(seat, nil), action)
				requireReadsBack(t, state, notation, []core.Action{action})
			}
		}
	})
}

func FuzzChinese(f *testing.F) {
	fuzzNotation(f, func(info *core.Info) core.Notation { return info.Notations[0] }, "炮二平五", "前兵九平八", "后车退３")
}

func FuzzWXF(f *testing.F) {
	fuzzNotation(f, func(info *core.Info) core.Notation { return info.Notations[2] }, "C2.5", "+C=5", "25=6", "Pb.6")
}

func FuzzICCS(f *testing.F) {
	fuzzNotation(f, func(info *core.Info) core.Notation { return info.Notations[3] }, "h2e2", "H2-E2")
}

func FuzzWestern(f *testing.F) {
	fuzzNotation(f, func(info *core.Info) core.Notation { return xiangqi.Western(info, 1) }, "Che3", "c5", "h3h10", "Cxh10+")
}

func ExampleNotations() {
	game, _ := games.Open("xiangqi")
	match, _ := referee.New(game)
	events, _ := match.Play(1, "C2.5")
	fmt.Println(events[0].Action, events[0].Written[xiangqi.Chinese])
	// Output: h2e2 炮二平五
}
