package server_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server"
	"github.com/qipan-go/qipan/cmd/qipan/internal/server/matches"
	"github.com/qipan-go/qipan/cmd/qipan/internal/server/servertest"
	"github.com/qipan-go/qipan/cmd/qipan/internal/store/storetest"
	"github.com/qipan-go/qipan/core"
)

func TestClocksRunOnTheServerAndThroughARestart(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		var clock dial
		config := server.Config{Database: location, Now: clock.now}
		first := servertest.Start(t, config)
		c, match := client{t: t, url: first.URL}.create(object{"ruleset": "xiangqi", "clock": "1m+5s"})
		red := c.join(object{"invite": match.Invitations[0].Invite})
		clock.turn(time.Hour)
		c.join(object{"invite": match.Invitations[1].Invite})
		clock.turn(20 * time.Second)
		red.play("h2e2")
		first.Stop()

		clock.turn(10 * time.Second)
		stream := red.on(servertest.Start(t, config).URL).follow("")
		assert.Equal(t, []core.Clock{{MainMs: 45_000, LeftMs: 45_000}, {MainMs: 50_000, LeftMs: 50_000, Running: true}}, stream.next().View.Clocks)
		clock.turn(50 * time.Second)
		outcome := stream.next().View.Outcome
		assert.Equal(t, "red timeout", outcome.Result+" "+outcome.Reason)
	})
}

func TestAMoveAfterTheFlagFellIsRefused(t *testing.T) {
	var clock dial
	seats := start(t, server.Config{Now: clock.now}).seated(object{"ruleset": "xiangqi", "clock": "move=30s"})
	clock.turn(31 * time.Second)
	seats[1].call("/actions", object{"action": "h2e2", "ply": 0}).fails(422, "game-over")
	assert.Equal(t, "black", seats[0].state().View.Outcome.Result)
}

func hasTurn(state matches.State) bool {
	return slices.Contains(state.View.Turn, state.Seat) || isOver(state)
}

func TestEveryGameCanBePlayedAgainstBots(t *testing.T) {
	c := start(t, server.Config{})
	list := as[struct {
		Games []struct {
			Name  string
			Seats int
		}
	}](c.call("/api/games", nil))
	require.Greater(t, len(list.Games), 20)
	for _, game := range list.Games {
		t.Run(game.Name, func(t *testing.T) {
			players := []string{"random", "human", "greedy", "random"}[:game.Seats]
			human := client{t: t, url: c.url}.seated(object{"ruleset": game.Name, "players": players})[1]
			stream := human.follow("")
			for range 3 {
				view := stream.until(hasTurn).View
				if view.Outcome.Over() {
					return
				}
				action := view.Legal[0]
				if view.Phase == core.PhaseSetup {
					action = "random"
				}
				played := as[matches.State](human.call("/actions", object{"action": action, "ply": view.Ply, "events": view.Events}))
				require.Greater(t, played.View.Ply, view.Ply)
				stream.close()
				stream = human.follow("")
			}
		})
	}
}

func TestBotsAloneFinishAMatch(t *testing.T) {
	c, match := start(t, server.Config{}).create(object{"ruleset": "banqi", "players": []string{"random", "random"}, "set": []string{"draw.quiet_plies=4"}})
	assert.Empty(t, match.Invitations)
	assert.Positive(t, c.follow("").until(isOver).View.Ply)
}

func TestABotGrantsATakeBackAndDeclinesADraw(t *testing.T) {
	human := start(t, server.Config{}).seated(object{"ruleset": "xiangqi", "players": []string{"human", "random"}})[1]
	stream := human.follow("")
	human.play("h2e2")
	stream.until(func(s matches.State) bool { return s.View.Ply == 2 })
	human.offer("draw")
	assert.False(t, isOver(stream.until(func(s matches.State) bool { return s.View.Events == 4 })))
	human.offer("takeback")
	assert.Zero(t, stream.until(func(s matches.State) bool { return s.View.Events == 6 }).View.Ply)
}

func TestAHintIsForTheSeatToMove(t *testing.T) {
	seats := start(t, server.Config{}).seated(object{"ruleset": "xiangqi", "position": "4k4/R8/9/9/9/8R/9/9/9/3K5 w"})
	seats[2].call("/hint", "").fails(422, "not-your-turn")
	seats[0].call("/hint", "").fails(403, "seats-only")
	assert.Equal(t, "red", seats[1].play(as[map[string]string](seats[1].call("/hint", ""))["action"]).View.Outcome.Result)
}

func TestOldMatchesCanBeDeleted(t *testing.T) {
	var clock dial
	config := server.Config{Database: storetest.SQLite(t), Now: clock.now}
	first := servertest.Start(t, config)
	old := client{t: t, url: first.URL}.seated(object{"ruleset": "banqi"})[0]
	clock.turn(48 * time.Hour)
	recent := client{t: t, url: first.URL}.seated(object{"ruleset": "banqi"})[0]
	first.Stop()

	var log logBook
	config.Keep, config.Log = 24*time.Hour, log.logger()
	url := servertest.Start(t, config).URL
	require.Eventually(t, func() bool { return log.has("old matches deleted") }, soon, 10*time.Millisecond)
	old.on(url).call("", nil).fails(404, "not-found")
	assert.EqualValues(t, "playing", recent.on(url).state().Status)
}
