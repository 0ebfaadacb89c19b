package server_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server"
	"github.com/qipan-go/qipan/cmd/qipan/internal/server/matches"
)

func TestARematchIsForTheSamePlayersAndMadeOnce(t *testing.T) {
	seats := start(t, server.Config{}).seated(object{"ruleset": "banqi", "with": []string{"chain"}, "clock": "10m"})
	seats[1].call("/rematch", object{}).fails(http.StatusConflict, "unfinished")
	as[object](seats[1].call("/resign", object{}))
	assert.Empty(t, as[object](seats[2].call("/rematch", nil)))
	seats[0].call("/rematch", object{}).fails(http.StatusForbidden, "seats-only")

	offered := as[object](seats[1].call("/rematch", object{}))
	assert.Equal(t, offered, as[object](seats[2].call("/rematch", object{})))
	assert.Equal(t, offered, as[object](seats[0].call("/rematch", nil)))
	next := seats[0]
	next.match = offered["id"].(string)
	next.call("/join", object{"invite": "A"}).fails(http.StatusForbidden, "bad-invite")
	assert.EqualValues(t, 2, next.join(object{"invite": seats[2].token}).state().Seat)
	state := next.join(object{"invite": seats[1].token}).state()
	assert.EqualValues(t, "playing", state.Status)
	assert.True(t, state.HouseRules)
	assert.EqualValues(t, 600_000, state.Clock.TotalMs)
	assert.NotEqual(t, seats[0].state().Commitment, state.Commitment, "it has a deal of its own")
}

func TestAnInvitationIsReadWithoutBeingUsed(t *testing.T) {
	c, match := start(t, server.Config{}).create(object{"ruleset": "xiangqi"})
	const key = "0123456789abcdef"
	invite := match.Invitations[1].Invite
	assert.Equal(t, object{"seat": 2.0, "taken": false}, as[object](c.call("/invitation", object{"invite": invite})))
	c.join(object{"invite": invite, "retryKey": key})
	assert.Equal(t, true, as[object](c.call("/invitation", object{"invite": invite}))["taken"])
	assert.Equal(t, false, as[object](c.call("/invitation", object{"invite": invite, "retryKey": key}))["taken"])
	c.call("/invitation", object{"invite": ""}).fails(http.StatusForbidden, "bad-invite")
}

func TestNothingIsRevealedBeforeTheEnd(t *testing.T) {
	seats := start(t, server.Config{}).seated(object{"ruleset": "junqi-hidden", "position": "1l3/5/5/5/4a/5/5/5/5/5/A4/1L3 w"})
	seats[1].play("a2a3")
	for _, viewer := range seats {
		viewer.call("/revealed", nil).fails(http.StatusForbidden, "not-over")
	}
	as[object](seats[1].call("/resign", object{}))
	state := as[matches.State](seats[2].call("/revealed?language=zh", nil))
	require.NotEmpty(t, state.Told)
	assert.Contains(t, state.Told[0].Sentence, "司令")
}
