package sitting

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/diagram"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/games"
)

func begin(t testing.TB, name string) *referee.Match {
	game, err := games.Open(name)
	require.NoError(t, err)
	match, err := referee.New(game, referee.WithSeed(core.Seed{}))
	require.NoError(t, err)
	return match
}

func play(t testing.TB, match *referee.Match, actions ...string) {
	for _, action := range actions {
		_, err := Play(match, match.Turn().First(), action)
		require.NoError(t, err, action)
	}
}

func TestEverySentenceIsTranslated(t *testing.T) { assert.NoError(t, messages.Check()) }

func TestTheNotationFollowsTheReader(t *testing.T) {
	match := begin(t, "xiangqi")
	info := match.Game().Info()
	for _, c := range []struct{ language, notation, want string }{
		{"en", "", "h2e2"}, {"zh", "", "炮二平五"}, {"zh_CN.UTF-8", "coordinates", "h2e2"}, {"en", "WXF", "C2.5"},
	} {
		style, err := Style(info, diagram.Options{Language: c.language, Notation: c.notation})
		require.NoError(t, err)
		assert.Equal(t, c.want, Write(info, match.State(), 1, "h2e2", style), c)
	}
	style, err := Style(info, diagram.Options{Language: "zh-TW", Notation: "chinese"})
	require.NoError(t, err)
	assert.Equal(t, diagram.Options{Language: core.Traditional, Notation: "chinese-traditional", Numbered: true}, style)
	_, err = Style(info, diagram.Options{Notation: "san"})
	assert.ErrorContains(t, err, `has no notation "san"`)
}

func TestAnAnswerSaysWhatItAnswers(t *testing.T) {
	match := begin(t, "xiangqi")
	play(t, match, "h2e2")
	for _, step := range []error{match.OfferDraw(1), match.Decline(2), match.OfferDraw(1), match.Decline(1), match.OfferTakeback(1), match.Accept(2)} {
		require.NoError(t, step)
	}
	news, err := News(match, 2, 0, UsualStyle(match.Game().Info(), "zh-CN"))
	require.NoError(t, err)
	assert.Equal(t, []string{"红方走 炮二平五（红方炮）", "红方提和", "黑方拒绝和棋", "红方提和", "红方收回提和", "红方请求悔棋", "黑方同意悔棋，红方的上一步已撤回"}, news)
}

func TestChineseWordsAreReadAndWritten(t *testing.T) {
	match := begin(t, "banqi")
	play(t, match, "翻a1", "翻 Ｂ２", "c3翻")
	info := match.Game().Info()
	var moves []string
	for _, told := range Tell(info, nil, match.Events(1, 0), UsualStyle(info, "zh")) {
		moves = append(moves, told.Move)
	}
	assert.Equal(t, []string{"翻a1", "翻b2", "翻c3"}, moves)

	match = begin(t, "junqi-hidden")
	play(t, match, "随机", "隨機")
	news, err := News(match, 1, 0, diagram.Options{})
	require.NoError(t, err)
	assert.Equal(t, []string{"red sets up 25 pieces", "black sets up 25 pieces"}, news)
}

const rows = "ABCCD/D1E1E/FF1GG/G1H1I/IIKKJ/JLJHH"

func TestALayoutIsReadInGlyphs(t *testing.T) {
	match := begin(t, "junqi-hidden")
	want, err := NewDraft(match, 1, rows, nil)
	require.NoError(t, err)
	for _, text := range []string{
		"司令 军长 师长 师长 旅长\r\n旅长 行营 团长 行营 团长\r\n营长 营长 行营 连长 连长\r\n连长 ○ 排长 ○ 工兵\r\n工兵 工兵 炸弹 炸弹 地雷\r\n地雷 军旗 地雷 排长 排长\r\n",
		"司軍師師旅／旅〇團〇團／營營〇連連／連〇排〇兵／工工炸炸雷／雷旗雷排排",
		"司令，军长，师长，师长，旅长/旅1团1团/FF1GG/G1H1I/IIKKJ/JLJHH",
	} {
		layout, err := ReadLayout(match.Game().Info(), []byte(text))
		require.NoError(t, err, text)
		assert.Equal(t, rows, layout)
		draft, err := NewDraft(match, 1, text, nil)
		require.NoError(t, err, text)
		assert.Equal(t, want.Pieces, draft.Pieces)
	}
}

func TestADraftPlaysNothingAndIsPlayedWhole(t *testing.T) {
	match := begin(t, "junqi-hidden")
	draft, err := NewDraft(match, 1, rows, nil)
	require.NoError(t, err)
	_, err = draft.Swap(match, 1, "b1", "a6")
	assert.ErrorContains(t, err, "the flag may not start on a6")
	draft, err = draft.Swap(match, 1, "b1", "d1")
	require.NoError(t, err)
	_, err = Play(match, 1, strings.Replace(draft.Layout, "L@", "A@", 1))
	require.Error(t, err)
	assert.Zero(t, match.Ply())

	play(t, match, draft.Layout)
	assert.Contains(t, match.State().Position(), "JHJLH")
	_, err = NewDraft(match, 1, rows, nil)
	assert.ErrorIs(t, err, ErrNoSetup)
}

func TestABotTakesADrawOnlyWhenItHasNothingBetter(t *testing.T) {
	draw := &core.Offer{Type: core.EventOfferDraw}
	assert.True(t, Accepts(&core.Offer{Type: core.EventOfferTakeback}, 1, nil))
	assert.True(t, Accepts(draw, 10, new(-200)))
	assert.True(t, Accepts(draw, 60, new(0)))
	assert.False(t, Accepts(draw, 59, new(0)))
	assert.False(t, Accepts(draw, 100, new(200)))
	assert.False(t, Accepts(draw, 100, nil))
}

func TestAShortFileIsDecoded(t *testing.T) {
	for want, data := range map[string]string{
		"GB18030 title = \"爷爷\"\n": "title = \"\xd2\xaf\xd2\xaf\"\r\n",
		"Big5 with = [\"同歸於盡\"]":   "with = [\"\xa6\x50\xc2\x6b\xa9\xf3\xba\xc9\"]",
	} {
		for _, chosen := range []string{"", strings.Fields(want)[0]} {
			text, name, err := Decode([]byte(data), chosen)
			require.NoError(t, err)
			assert.Equal(t, want, name+" "+text)
		}
	}
	_, _, err := Decode([]byte("a\n\xd2\xaf\xd2"), "utf8")
	assert.ErrorContains(t, err, "line 2 is not text in UTF-8")
	_, _, err = Decode([]byte("a"), "koi8")
	assert.ErrorContains(t, err, "no encoding")
}

func FuzzDraft(f *testing.F) {
	for _, seed := range []string{rows, "军旗@b1 地雷@a1", "司军〇〇/\n", "翻a1"} {
		f.Add(seed)
	}
	match := begin(f, "junqi-hidden")
	f.Fuzz(func(t *testing.T, text string) {
		if draft, err := NewDraft(match, 1, text, core.Seed{}.Rand()); err == nil {
			again, err := NewDraft(match, 1, draft.Layout, core.Seed{}.Rand())
			require.NoError(t, err)
			assert.Equal(t, draft.Pieces, again.Pieces)
		}
	})
}
