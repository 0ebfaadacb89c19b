package rulesheet

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/diagram"
	"github.com/qipan-go/qipan/games"
	"github.com/qipan-go/qipan/internal/message"
)

func sheetOf(t *testing.T, rules, language string) *Sheet {
	t.Helper()
	c := games.Catalog()
	resolved, err := c.Loader.LoadBytes("house.toml", []byte(rules))
	require.NoError(t, err)
	sheet, err := New(c, resolved, language)
	require.NoError(t, err)
	return sheet
}

func TestTheCataloguesAgree(t *testing.T) { assert.NoError(t, messages.Check()) }

func TestWhatDiffersComesFirstInPlayersWords(t *testing.T) {
	const rules = "extends = 'banqi'\nwith = 'fixed-cannon'\ncombat.equal = 'both'\nturn.must_capture = true"
	assert.Equal(t, []string{
		"If you can attack a face-up piece, you must.",
		"Between equals, both fall. (Before: Between equals, the attacker wins.)",
		"No longer so: Cannon: Moves one step along a rank or file, but not to capture.",
	}, sheetOf(t, rules, core.English).sections[0].Lines)
	assert.Contains(t, sheetOf(t, rules, core.Traditional).Text(), "與暗棋的不同之處")
	assert.Equal(t, []string{"没有：规则完全相同。"}, sheetOf(t, "extends = 'banqi'", core.Simplified).sections[0].Lines)
}

func TestTheCombatTableAllowsForAMoveThatIgnoresRank(t *testing.T) {
	assert.Contains(t, sheetOf(t, "extends = 'banqi'", core.English).Text(), `
             K  A  B  R  N  C  P
 K general   W  W  W  W  W  W  -
 A advisor   -  W  W  W  W  W  W
 B elephant  -  -  W  W  W  W  W
 R chariot   -  -  -  W  W  W  W
 N horse     -  -  -  -  W  W  W
 C cannon    W  W  W  W  W  W  W
 P soldier   W  -  -  -  -  -  W
`)
}

func TestAMoveDiagramTellsStepsFromAttacks(t *testing.T) {
	marks := map[string]map[string]diagram.Mark{}
	for _, section := range sheetOf(t, "extends = 'banqi'\nwith = 'short-jump'", core.English).sections {
		for _, card := range section.Cards {
			marks[card.Heading] = card.Figure.options.Marks
		}
	}
	assert.Len(t, marks, 2)
	assert.Equal(t, map[string]diagram.Mark{
		"c2": diagram.Target, "e2": diagram.Target, "d1": diagram.Target, "d3": diagram.Target,
		"b2": diagram.Attack, "f2": diagram.Attack, "d4": diagram.Attack,
	}, marks["Cannon"])
}

func TestNoSheetLacksASentence(t *testing.T) {
	c, unsaid := games.Catalog(), regexp.MustCompile(`\{[a-z]+\}|\b[A-Za-z][a-z-]+\.[a-z]`)
	for i, rules := range everyRuleset(t) {
		resolved, err := c.Loader.LoadBytes("rules.toml", []byte(rules))
		require.NoError(t, err)
		teller, err := tell(c, resolved, message.Languages()[i%3])
		require.NoError(t, err)
		for _, fact := range teller.facts {
			assert.NotRegexp(t, unsaid, fact.text)
		}
	}
}

func TestEveryChoiceHasItsSentence(t *testing.T) {
	for key, values := range map[string]string{
		"combat.equal": "defender both forbidden attacker nobody", "combat.weaker": "forbidden attacker both nobody",
		"combat.exceptions.any.falls": "defender attacker both nobody forbidden", "combat.shows": "nothing fallen both",
		"combat.unseen": "nobody attacker", "end.no-moves.result": "loss draw win skip", "view.pieces": "all team owner",
		"end.quiet-limit.result": "draw most-pieces most-points mover-loses", "board.terrain.camp.bars": "nobody owner enemy",
	} {
		told := map[string]bool{}
		for value := range strings.FieldsSeq(values) {
			text := sheetOf(t, "extends = 'junqi-hidden'\nwith = 'bombs-spare-mines'\n"+key+" = '"+value+"'", core.English).Text()
			assert.NotRegexp(t, `[a-z]\.`+value, text)
			told[text] = true
		}
		assert.Len(t, told, len(strings.Fields(values)), key)
	}
}

func TestARulesetsTextStaysText(t *testing.T) {
	const markup = `<script>alert(1)</script>\u001b[2J`
	sheet := sheetOf(t, strings.ReplaceAll(`extends = "banqi"
title = "@"
summary = "@"
board.labels.x = { at = "a1", text = "@" }
board.terrain."@" = { at = "b2", title = "@", locks = true }
pieces.horse = { title = "@", glyphs = "<b>", moves.step.blocked_as = "@" }
`, "@", markup), core.English)
	var page strings.Builder
	require.NoError(t, sheet.WriteHTML(&page))
	assert.Contains(t, page.String(), "<h1>&lt;script&gt;")
	assert.Contains(t, page.String(), "<svg ")
	for _, raw := range []string{"<script", "<b>", "\x1b"} {
		assert.NotContains(t, page.String(), raw)
	}
	assert.NotContains(t, sheet.Text(), "\x1b")
}

func TestTextIsWrappedInEveryLanguage(t *testing.T) {
	for _, language := range message.Languages() {
		for line := range strings.Lines(sheetOf(t, "extends = 'jieqi'", language).Text()) {
			assert.LessOrEqual(t, diagram.Width(line), lineWidth, line)
		}
	}
}

func TestAMoveThatCannotBeBlockedHasNoTermForIt(t *testing.T) {
	assert.Contains(t, sheetOf(t, "extends = 'xiangqi'", core.Simplified).Text(), "蹩马腿")
	now, _, _ := strings.Cut(sheetOf(t, "extends = 'xiangqi'\nwith = 'free-horse'", core.English).sections[0].Lines[0], "(Before:")
	assert.Contains(t, now, "passing over any pieces")
	assert.NotContains(t, now, "蹩马腿")
}

func TestTheSheetSaysWhatARuleMeans(t *testing.T) {
	for rules, want := range map[string]string{
		"extends = 'banqi'\nend.flag-taken.piece = 'soldier'":          "when its last soldier falls",
		"extends = 'xiangqi'\npieces.horse.moves.leap.within = 'home'": "ending in the home ground",
		"extends = 'junqi-open'\npieces.bomb.within = 'all -camp'":     "any point outside the camp",
	} {
		assert.Contains(t, sheetOf(t, rules, core.English).sections[0].Lines[0], want)
	}
	const titled = "extends = 'xiangqi'\ntitles.zones.palace = { en = 'castle', zh-Hans = '城堡' }\ntitles.sides.red.zh-Hans = '汉'"
	assert.Contains(t, sheetOf(t, titled, core.Simplified).Text(), "城堡")
	assert.Contains(t, sheetOf(t, titled, core.Simplified).Text(), "汉")
}
