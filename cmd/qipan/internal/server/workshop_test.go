package server_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server"
	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/core/rulesheet"
)

func TestAnOutlineSaysWhatARulesetHolds(t *testing.T) {
	type outline struct {
		Check struct{ OK bool }
		Names map[string][]rulesheet.Name
		File  object
	}
	c := start(t, server.Config{})
	const source = "extends = 'xiangqi'\n[rules.kick]\ntitle = '踢'\nafter = { piece = 'horse' }\ndo = { mark = '累' }\n"
	found := as[outline](c.call("/api/outline?language=zh", object{"source": source}))
	assert.True(t, found.Check.OK)
	assert.Equal(t, "xiangqi", found.File["extends"])
	assert.Contains(t, found.Names["piece"], rulesheet.Name{Name: "horse", Title: "马"})
	assert.Equal(t, []rulesheet.Name{{Name: "累", Title: "累"}}, found.Names["counter"])
	for _, names := range found.Names {
		for _, name := range names {
			assert.NotRegexp(t, "[a-z]{2}", name.Title)
		}
	}

	found = as[outline](c.call("/api/outline", object{"source": source + "[[test]]\nexpect.result = 'draw'"}))
	assert.False(t, found.Check.OK)
	assert.Len(t, found.Names["rule"], 1, "a failing test can still be found and taken away")
	assert.Nil(t, as[outline](c.call("/api/outline", object{"source": "extends ="})).Names)
}

func TestABalanceShowsALopsidedRule(t *testing.T) {
	const source = "extends = 'minixiangqi'\n[rules.gift]\nby = 'red'\nafter = 'move'\ndo = 'win'\n"
	found := as[struct{ Rules, Parent arena.Balance }](start(t, server.Config{}).call("/api/balance", object{"source": source}))
	assert.Positive(t, found.Rules.Games)
	assert.Equal(t, []int{found.Rules.Games, 0}, found.Rules.Wins)
	assert.Equal(t, "gift", found.Rules.NamedEndings[0].Title.In("en"))
	assert.Equal(t, "minixiangqi", found.Parent.Ruleset)
}

func TestMixinsAreGroupedByWhatTheyChange(t *testing.T) {
	c := start(t, server.Config{})
	for game, want := range map[string]map[string]string{
		"banqi-chain": {"chain": "turn", "both-fall": "combat", "rush": "moves", "dark-capture": "secrets", "quiet-40": "end"},
		"xiangqi":     {"odds-horse": "start", "elephants-cross": "moves", "three-checks": "end"},
	} {
		topics := map[string]string{}
		for _, mixin := range as[struct {
			Mixins []struct{ Name, Topic string }
		}](c.call("/api/games/"+game, nil)).Mixins {
			topics[mixin.Name] = mixin.Topic
		}
		assert.Subset(t, topics, want)
	}
}
