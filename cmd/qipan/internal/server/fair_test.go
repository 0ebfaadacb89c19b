package server_test

import (
	"database/sql"
	"net/http"
	"strings"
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

func (c client) with(token string) client {
	c.token = token
	return c
}

func TestEachAddressHasItsShareOfTheMatchesAndMayCancel(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		config := server.Config{Database: database, MaxMatches: 8, TrustProxy: true}
		c, elsewhere := start(t, config).from("192.0.2.1"), start(t, config).url
		banqi := object{"ruleset": "banqi"}
		first, match := c.create(banqi)
		c.create(banqi)
		assert.Contains(t, c.on(elsewhere).call("/api/matches", banqi).fails(503, "full").Message["en"], "your address")
		c.from("192.0.2.2").create(banqi)

		streams := []stream{first.follow(""), first.on(elsewhere).follow("")}
		first.call("/cancel", "").fails(403, "seats-only")
		first.with(match.Invitations[0].Invite).call("/cancel", "").fails(401, "bad-token")
		as[object](first.with(match.CancelKey).call("/cancel", ""))
		for _, stream := range streams {
			stream.next()
			assert.Empty(t, stream.message())
		}
		first.on(elsewhere).call("", nil).fails(404, "not-found")
		first.call("/join", object{"invite": match.Invitations[0].Invite}).fails(404, "not-found")
		c.create(banqi)
	})
}

func TestOnlyAMatchThatNobodyCanLoseIsCancelled(t *testing.T) {
	c := start(t, server.Config{})
	waiting, match := c.create(object{"ruleset": "banqi"})
	as[object](waiting.join(object{"invite": match.Invitations[1].Invite}).call("/cancel", ""))
	bots, match := c.create(object{"ruleset": "xiangqi", "players": []string{"hard", "hard"}})
	as[object](bots.with(match.CancelKey).call("/cancel", ""))
	bots.call("", nil).fails(404, "not-found")
	begun, match := c.create(object{"ruleset": "banqi", "players": []string{"human", "easy"}})
	begun.join(object{"invite": match.Invitations[0].Invite}).call("/cancel", "").fails(409, "begun")
	begun.with(match.CancelKey).call("/cancel", "").fails(409, "begun")
}

func TestAMatchThatNobodyJoinsGoesSoon(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		var clock dial
		c := start(t, server.Config{Database: database, Now: clock.now, KeepUnjoined: 4 * time.Second})
		unjoined, _ := c.create(object{"ruleset": "banqi"})
		joined, match := c.create(object{"ruleset": "banqi"})
		joined.join(object{"invite": match.Invitations[0].Invite})
		clock.turn(time.Minute)
		require.Eventually(t, func() bool { return unjoined.call("", nil).status == 404 }, soon, 20*time.Millisecond)
		assert.EqualValues(t, "waiting", joined.state().Status)
	})
}

func TestADealThatTheCreatorKnowsIsToldBeforeAnyoneSits(t *testing.T) {
	c := start(t, server.Config{})
	rigged := object{"ruleset": "banqi", "set": []string{"setup.method=position", "setup.position=~K~a~b~r4/~k~A~B~R4/8/8 -"}}
	waiting, _ := c.create(rigged)
	assert.True(t, waiting.state().KnownDeal)
	assert.True(t, waiting.state().GivenPosition)
	fair, _ := c.create(object{"ruleset": "banqi", "with": []string{"chain"}})
	assert.False(t, fair.state().KnownDeal || fair.state().GivenPosition)

	for want, request := range map[bool]object{true: rigged, false: {"ruleset": "banqi"}} {
		red := c.seated(request)[1]
		as[object](red.call("/resign", ""))
		replay := c.call("/api/records/replay", object{"file": red.call("/record", nil).body})
		notes := strings.Join(as[struct{ Report struct{ Notes []string } }](replay).Report.Notes, " ")
		assert.Equal(t, want, strings.Contains(notes, "knew hidden pieces"), notes)
	}
}

func TestNothingIsDealtToViewBeforeAllHaveJoined(t *testing.T) {
	c := start(t, server.Config{})
	for name, shown := range map[string]bool{"junqi-ten": false, "jieqi": true, "banqi": true, "xiangqi": true} {
		creator, match := c.create(object{"ruleset": name})
		creator = creator.join(object{"invite": match.Invitations[0].Invite})
		for _, view := range []core.View{creator.state().View, creator.follow("").next().View, as[core.View](creator.call("/views/0", nil))} {
			assert.Equal(t, shown, len(view.Pieces) > 0, name)
			assert.Equal(t, shown, view.Position != "", name)
		}
		creator.join(object{"invite": match.Invitations[1].Invite})
		assert.NotEmpty(t, creator.state().View.Pieces, name)
	}
}

// fillDisk has the database refuse every new change, and returns what frees it again.
func fillDisk(t *testing.T, database string) (free func()) {
	if strings.HasPrefix(database, "postgres") {
		storetest.Exec(t, database, `ALTER TABLE changes ADD CONSTRAINT full_disk CHECK (false) NOT VALID`)
		return func() { storetest.Exec(t, database, `ALTER TABLE changes DROP CONSTRAINT full_disk`) }
	}
	db, err := sql.Open("sqlite", database+"?_pragma=busy_timeout(10000)")
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, db.Close()) })
	exec := func(statement string) {
		_, err := db.Exec(statement)
		require.NoError(t, err)
	}
	exec(`CREATE TRIGGER full_disk BEFORE INSERT ON changes BEGIN SELECT RAISE(FAIL, 'disk full'); END`)
	return func() { exec(`DROP TRIGGER full_disk`) }
}

func (c client) awaitHealth(status int) {
	c.match = ""
	require.Eventually(c.t, func() bool { return c.call("/healthz", nil).status == status }, soon, 20*time.Millisecond)
}

func TestNobodyLosesTimeToAFullDisk(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		var clock dial
		config := server.Config{Database: database, Now: clock.now}
		first := servertest.Start(t, config)
		c := client{t: t, url: first.URL}
		timed := object{"ruleset": "xiangqi", "clock": "1m"}
		refused, quiet := c.seated(timed)[1], c.seated(timed)[1]
		clock.turn(10 * time.Second)
		free := fillDisk(t, database)
		refused.try("h2e2").fails(503, "busy")
		assert.Equal(t, http.StatusServiceUnavailable, c.call("/healthz", nil).status)
		clock.turn(time.Hour)
		assert.EqualValues(t, 50_000, refused.state().View.Clocks[0].LeftMs)
		free()
		c.awaitHealth(http.StatusOK)
		assert.EqualValues(t, 50_000, refused.play("h2e2").View.Clocks[0].LeftMs)
		first.Stop()

		clock.turn(7 * time.Second) // The first two are grace.
		url := servertest.Start(t, config).URL
		assert.EqualValues(t, 55_000, refused.on(url).state().View.Clocks[1].LeftMs)
		stream := quiet.on(url).follow("")
		assert.EqualValues(t, 45_000, stream.next().View.Clocks[0].LeftMs)
		clock.turn(45 * time.Second)
		assert.Equal(t, core.Timeout, stream.until(isOver).View.Outcome.Reason)
	})
}

func TestHealthFailsOnAFullDiskThoughNobodyMoves(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		c := start(t, server.Config{Database: database})
		c.awaitHealth(http.StatusOK)
		fillDisk(t, database)
		c.awaitHealth(http.StatusServiceUnavailable)
	})
}

func TestClocksCanStopWhileTheServerIsDown(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		var clock dial
		config := server.Config{Database: database, Now: clock.now, PauseWhenDown: true}
		first := servertest.Start(t, config)
		red := client{t: t, url: first.URL}.seated(object{"ruleset": "xiangqi", "clock": "1m"})[1]
		first.Stop()
		clock.turn(24 * time.Hour)
		state := as[matches.State](red.on(servertest.Start(t, config).URL).try("h2e2"))
		assert.EqualValues(t, 60_000, state.View.Clocks[0].LeftMs)
	})
}

func TestARematchThatIsCancelledAndOfferedAgainHasOneDealOnEveryInstance(t *testing.T) {
	config := server.Config{Database: storetest.SQLite(t)}
	seats, elsewhere := start(t, config).seated(object{"ruleset": "banqi"}), start(t, config).url
	as[object](seats[1].call("/resign", ""))
	offer := func() client {
		next := client{t: t, url: seats[1].url, match: as[created](seats[1].call("/rematch", "")).ID}
		return next.join(object{"invite": seats[1].token})
	}
	first := offer()
	cancelled := first.on(elsewhere).state().Commitment
	as[object](first.call("/cancel", ""))
	again := offer()
	guest := again.on(elsewhere).with("").join(object{"invite": seats[2].token})
	assert.NotEqual(t, cancelled, guest.state().Commitment)
	assert.Equal(t, again.state().Commitment, guest.state().Commitment)
}
