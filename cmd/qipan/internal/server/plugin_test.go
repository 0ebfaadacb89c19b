package server_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server/matches"
	"github.com/qipan-go/qipan/cmd/qipan/internal/store/storetest"
	"github.com/qipan-go/qipan/core"
)

func TestPluginGamesArePlayedAndOutliveTheServer(t *testing.T) {
	database := storetest.SQLite(t)
	first := spawn(t, database)
	c := client{t: t, url: first.url}
	c.call("/api/matches", object{"ruleset": "chess", "with": []string{"chain"}}).fails(422, "bad-ruleset")
	assert.Contains(t, as[object](c.call("/api/games/chess", nil))["starter"], `extends = "chess"`)
	chess := c.seated(object{"ruleset": "chess"})
	chess[1].play("f2f3")
	chess[2].play("e7e5")
	chess[1].try("a1a4").fails(422, "blocked")

	dice := c.seated(object{"ruleset": "junqi-dice", "players": []string{"human", "easy"}})[1]
	var before matches.State
	for range 4 {
		if before = dice.follow("").until(hasTurn); before.View.Phase == core.PhaseSetup {
			dice.play("random")
		} else {
			dice.play(before.View.Legal[0])
		}
	}
	dice.follow("").until(hasTurn)
	before = dice.state()
	first.kill()

	url := spawn(t, database).url
	after := dice.on(url).state()
	assert.Equal(t, before.Events, after.Events)
	assert.Equal(t, before.View, after.View)
	chess[1].on(url).play("g2g4")
	assert.Equal(t, core.Checkmate, chess[2].on(url).play("d8h4").View.Outcome.Reason)
}
