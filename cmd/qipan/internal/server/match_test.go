package server_test

import (
	"encoding/base64"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server"
	"github.com/qipan-go/qipan/cmd/qipan/internal/server/matches"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/record"
	"github.com/qipan-go/qipan/games"
	"github.com/qipan-go/qipan/games/junqi"
)

const rows = "IGIFE/B1G1E/FH1DH/I1D1A/HCGKJ/KJCLJ"

func TestPlayStartsWhenEverySeatIsTaken(t *testing.T) {
	c, match := start(t, server.Config{}).create(object{"ruleset": "xiangqi", "clock": "10m+5s"})
	assert.Equal(t, c.url+"/#match="+match.ID+"&invite="+match.Invitations[1].Invite, match.Invitations[1].Link)
	c.call("/join", object{"invite": "guess"}).fails(403, "bad-invite")
	c.call("/join", object{"invite": ""}).fails(403, "bad-invite")

	red := c.join(object{"invite": match.Invitations[0].Invite, "name": " <b>梅</b>\x1b "})
	waiting := red.state()
	assert.EqualValues(t, "waiting", waiting.Status)
	assert.Equal(t, []matches.Player{{Seat: 1, Name: "<b>梅</b>\uFFFD", Joined: true}, {Seat: 2}}, waiting.Players)
	assert.Empty(t, waiting.View.Turn)
	assert.Empty(t, waiting.View.Legal)
	assert.Equal(t, core.Clock{MainMs: 600_000, LeftMs: 600_000}, waiting.View.Clocks[0])
	red.try("h2e2").fails(409, "waiting")
	c.call("/join", object{"invite": match.Invitations[0].Invite}).fails(409, "seat-taken")

	black := c.join(object{"invite": match.Invitations[1].Invite})
	assert.Equal(t, "h2e2", red.play("炮二平五").Events[0].Action)
	refusal := black.try("b9d8").fails(422, "blocked")
	assert.Equal(t, "pieces.horse.moves.leap", refusal.Rule)
	assert.Contains(t, refusal.Points, "c9")
	red.try("a0a1").fails(422, "not-your-turn")
	c.try("h9g7").fails(403, "seats-only")
}

func TestATokenProvesOneSeatOfOneMatch(t *testing.T) {
	c := start(t, server.Config{})
	one, other := c.seated(object{"ruleset": "banqi"}), c.seated(object{"ruleset": "banqi"})
	stranger := one[0]
	stranger.token = other[1].token
	for path, body := range map[string]any{
		"": nil, "/stream": nil, "/record": nil, "/rules": nil, "/views/0": nil, "/resign": "", "/hint": "", "/layout": "",
		"/actions": object{"action": "a1+", "ply": 0}, "/offers": object{"type": "draw", "events": 0},
	} {
		stranger.call(path, body).fails(401, "bad-token")
	}
	for _, header := range []string{"Bearer", "Basic abc", "Bearer  x"} {
		one[0].call("", nil, "Authorization", header).fails(401, "bad-token")
	}
	assert.EqualValues(t, 2, as[matches.State](one[0].call("", nil, "Authorization", "bearer "+one[2].token)).Seat)
}

func TestALostAnswerToAJoinCanBeAskedForAgain(t *testing.T) {
	c, match := start(t, server.Config{}).create(object{"ruleset": "banqi"})
	request := object{"invite": match.Invitations[0].Invite, "retryKey": "0123456789abcdef"}
	first := c.join(request)
	stream := first.follow("")
	stream.next()
	second := c.join(request)
	assert.EqualValues(t, 1, second.state().Seat)
	first.call("", nil).fails(401, "bad-token")
	assert.Empty(t, stream.message(), "the old token's stream ends")
	request["retryKey"] = "fedcba9876543210"
	c.call("/join", request).fails(409, "seat-taken")
}

func TestARequestSentAgainIsCarriedOutOnce(t *testing.T) {
	seats := start(t, server.Config{}).seated(object{"ruleset": "xiangqi"})
	twice := func(c client, path string, body any) {
		t.Helper()
		first, again := as[matches.State](c.call(path, body)), as[matches.State](c.call(path, body))
		assert.False(t, first.Repeated)
		first.Repeated = true
		assert.Equal(t, first, again)
		assert.Len(t, again.Events, 1)
	}
	twice(seats[1], "/actions", object{"action": "h2e2", "ply": 0})
	twice(seats[2], "/actions", object{"action": "h9g7", "ply": 1, "events": 1})
	assert.Len(t, as[matches.State](seats[1].call("/actions", object{"action": "h2e2", "ply": 0})).Events, 2)
	for _, stale := range []object{{"ply": 0}, {"ply": 3}, {"ply": 2, "events": 1}, {"ply": 2, "events": 9}} {
		stale["action"] = "b0c2"
		seats[1].call("/actions", stale).fails(409, "stale")
	}
	seats[2].call("/actions", object{"action": "h2e2", "ply": 0}).fails(409, "stale")

	twice(seats[2], "/offers", object{"type": "draw", "events": 2})
	twice(seats[1], "/offers", object{"type": "decline", "events": 3})
	assert.Equal(t, 3, as[matches.State](seats[1].call("/actions", object{"action": "b0c2", "ply": 2, "events": 2})).View.Ply, "offers make nothing stale")
	twice(seats[1], "/resign", "")
	seats[2].call("/actions", object{"action": "b9c7", "ply": 3, "events": 5}).fails(422, "game-over")
}

func TestAfterATakeBackAPlyIsNotEnough(t *testing.T) {
	seats := start(t, server.Config{}).seated(object{"ruleset": "xiangqi"})
	old := object{"action": "h2e2", "ply": 0, "events": 0}
	as[matches.State](seats[1].call("/actions", old))
	seats[1].offer("takeback")
	require.Zero(t, seats[2].offer("accept").View.Ply)

	late := as[matches.State](seats[1].call("/actions", old))
	assert.True(t, late.Repeated)
	assert.Zero(t, late.View.Ply)
	seats[1].call("/actions", object{"action": "b2e2", "ply": 0, "events": 0}).fails(409, "stale")
	seats[1].call("/actions", object{"action": "h2e2", "ply": 0}).fails(409, "stale")
	seats[1].play("b2e2")
	seats[2].play("h9g7")
	assert.Contains(t, as[core.View](seats[0].call("/views/1", nil)).Position, "/4C2C1/")
}

func TestAnAnswerCannotLandOnANewerOffer(t *testing.T) {
	seats := start(t, server.Config{}).seated(object{"ruleset": "xiangqi"})
	seats[1].play("h2e2")
	seen := seats[1].offer("takeback").View.Events
	seats[1].offer("decline")
	seats[1].offer("draw")
	seats[2].call("/offers", object{"type": "accept", "events": seen}).fails(409, "stale")
	assert.Equal(t, core.Agreement, seats[2].offer("accept").View.Outcome.Reason)
}

func TestSeatsLayOutAtOnce(t *testing.T) {
	seats := start(t, server.Config{}).seated(object{"ruleset": "junqi-hidden"})
	jql, err := junqi.WriteLayout(rows)
	require.NoError(t, err)
	typed := "\uFEFF" + strings.ReplaceAll(rows, "/", "\r\n")
	layout := as[matches.Layout](seats[1].call("/layout", object{"layout": rows}))
	require.Len(t, layout.Pieces, 25)
	for _, same := range []object{{"file": jql}, {"file": base64.StdEncoding.EncodeToString([]byte(typed))}, {"layout": typed}} {
		assert.Equal(t, layout, as[matches.Layout](seats[1].call("/layout", same)))
	}
	seats[1].call("/layout", object{"file": jql[:30]}).fails(422, "bad-layout")
	seats[1].call("/layout", object{"layout": strings.Replace(rows, "I", "L", 1)}).fails(422, "setup-limit")
	seats[0].call("/layout", "").fails(403, "seats-only")
	assert.NotEqual(t, as[matches.Layout](seats[2].call("/layout", "")), as[matches.Layout](seats[2].call("/layout", "{}")))

	seats[1].try("L@b1 J@a1 J@a6").fails(422, "setup-limit")
	assert.Zero(t, seats[0].state().View.Events, "a list is played whole or not at all")
	as[matches.State](seats[1].call("/actions", object{"action": "L@d1 J@e1, K@a1", "ply": 0, "events": 0}))
	as[matches.State](seats[2].call("/actions", object{"action": "random", "ply": 0, "events": 0}))
	seats[1].call("/actions", object{"action": rows, "ply": 0, "events": 0}).fails(409, "stale")
	assert.ElementsMatch(t, layout.Pieces, as[matches.Layout](seats[1].call("/layout", object{"layout": rows})).Pieces)
	assert.Equal(t, core.PhasePlay, as[matches.State](seats[1].call("/actions", object{"action": rows, "ply": 3})).View.Phase)
	seats[1].call("/layout", "").fails(422, "not-allowed")
}

func TestTheFinishedRecordOpensTheCommitment(t *testing.T) {
	seats := start(t, server.Config{}).seated(object{"ruleset": "banqi", "with": []string{"chain"}})
	first := seats[0].state()
	assert.True(t, first.HouseRules)
	seats[1].play("a1+")
	seats[2].play("h4+")
	partial := as[record.Record](seats[1].call("/record", nil))
	assert.Zero(t, partial.Seed)
	assert.Zero(t, partial.Salt)
	seats[1].call("/views/1?open=true", nil).fails(403, "not-over")
	seats[1].call("/views/3", nil).fails(404, "not-found")

	as[matches.State](seats[1].call("/resign", ""))
	download := seats[0].call("/record", nil)
	assert.Contains(t, download.header.Get("Content-Disposition"), "attachment")
	whole := as[record.Record](download)
	assert.Equal(t, first.Commitment, whole.Commit())
	assert.Equal(t, []string{"Player 1", "Player 2"}, whole.Players)
	replayed, err := games.Restore(download.body)
	require.NoError(t, err)
	assert.Equal(t, core.Resignation, replayed.Outcome().Reason)

	assert.Equal(t, first.View.Position, as[core.View](seats[0].call("/views/0", nil)).Position)
	opened := as[core.View](seats[0].call("/views/0?open=true", nil))
	assert.Equal(t, whole.Deal, opened.Position)
	assert.False(t, slices.ContainsFunc(opened.Pieces, func(p core.Piece) bool { return p.Kind == "" }))
}
