package server_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server"
	"github.com/qipan-go/qipan/cmd/qipan/internal/server/matches"
	"github.com/qipan-go/qipan/core/rulesheet"
	"github.com/qipan-go/qipan/games"
)

func TestAnyoneReadsAMatchsSheetBeforeItStarts(t *testing.T) {
	c := start(t, server.Config{})
	for want, rules := range map[string]object{
		"连吃":   {"ruleset": "banqi", "with": []string{"chain"}},
		"同归于尽": {"source": "extends = 'banqi'\ncombat.equal = 'both'", "with": []string{"chain"}},
	} {
		_, match := c.create(rules)
		sheet := as[rulesheet.Content](c.call("/api/matches/"+match.ID+"/sheet?language=zh-CN", nil))
		assert.Equal(t, "zh-Hans 暗棋", sheet.Language+" "+sheet.Parent)
		assert.Contains(t, strings.Join(sheet.Differences, "\n"), want)
		assert.Contains(t, sheet.Sections[0].Diagram, "<svg")
		assert.Equal(t, sheet, as[rulesheet.Content](c.call("/api/sheet?language=zh", rules)))
	}
	c.call("/api/matches/nothing/sheet", nil).fails(http.StatusNotFound, "not-found")
	c.call("/api/sheet", object{"source": "extends = 'banki'"}).fails(http.StatusUnprocessableEntity, "bad-ruleset")
}

func TestTheSheetIsTheSameInGoAndOverHTTP(t *testing.T) {
	c := start(t, server.Config{})
	for _, name := range []string{"banqi", "banqi-chain", "junqi-four", "jieqi"} {
		rules, err := games.Catalog().Resolve(name)
		require.NoError(t, err)
		sheet, err := rulesheet.New(games.Catalog(), rules, "zh-TW")
		require.NoError(t, err)
		_, match := c.create(object{"ruleset": name})
		assert.Equal(t, sheet.Content(), as[rulesheet.Content](c.call("/api/matches/"+match.ID+"/sheet?language=zh-Hant", nil)), name)
	}
}

func TestASummaryPromisesNothingThatWasSwitchedOff(t *testing.T) {
	c := start(t, server.Config{})
	assert.NotEmpty(t, c.seated(object{"ruleset": "banqi-chain"})[0].state().Info.Summary)
	assert.Empty(t, c.seated(object{"ruleset": "banqi-chain", "without": []string{"chain"}})[0].state().Info.Summary)
}

func TestEventsAndHintsAreWordedOnRequest(t *testing.T) {
	seats := start(t, server.Config{}).seated(object{"ruleset": "xiangqi"})
	assert.Empty(t, seats[1].play("h2e2").Told)
	told := as[matches.State](seats[2].call("?language=zh", nil)).Told
	require.Len(t, told, 1)
	assert.Equal(t, "炮二平五", told[0].Move)
	assert.Regexp(t, "[进退平]", as[object](seats[2].call("/hint?language=zh", object{}))["move"])
}
