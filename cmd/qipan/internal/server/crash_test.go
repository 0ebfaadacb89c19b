package server_test

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server"
	"github.com/qipan-go/qipan/cmd/qipan/internal/server/matches"
	"github.com/qipan-go/qipan/cmd/qipan/internal/store/storetest"
	"github.com/qipan-go/qipan/core"
)

// A table plays a script as fast as the server answers, and sends a move again until it is acknowledged.
type table struct {
	seats []client
	// acknowledged counts the moves that were, and repeated those whose first answer a kill had swallowed.
	acknowledged, repeated int
}

func (tb *table) playUntilCutOff(t *testing.T, url string, s script, acks chan<- struct{}) {
	for ; tb.acknowledged < len(s.moves); tb.acknowledged++ {
		move := s.moves[tb.acknowledged]
		r, err := exchange(t, http.DefaultClient, tb.seats[move.seat].on(url).request(t.Context(), "/actions", move.request()))
		var answer struct{ Repeated bool }
		if err != nil || !assert.Equal(t, http.StatusOK, r.status, "%s", r.body) || !assert.NoError(t, json.Unmarshal(r.body, &answer)) {
			return
		}
		if answer.Repeated {
			tb.repeated++
		}
		acks <- struct{}{}
	}
}

// audit checks that the server has each acknowledged move once, and at most the one that was under way besides.
func (tb *table) audit(t *testing.T, url string, s script) {
	events := tb.seats[0].on(url).state().Events
	require.GreaterOrEqual(t, len(events), tb.acknowledged, "an acknowledged move was lost")
	require.LessOrEqual(t, len(events), tb.acknowledged+1)
	for i, event := range events {
		require.Equal(t, s.moves[i].action, event.Action)
	}
}

func TestNoAcknowledgedMoveIsLostToAKill(t *testing.T) {
	const kills, atOnce = 50, 6
	s := scriptOf(t, "xiangqi", 60)
	storetest.Each(t, func(t *testing.T, database string) {
		var all []*table
		live, rng := make([]*table, atOnce), core.SeedOf(1).Rand()
		for range kills {
			p := spawn(t, database)
			for i, tb := range live {
				if tb != nil {
					tb.audit(t, p.url, s)
				}
				if tb == nil || tb.acknowledged > len(s.moves)/2 {
					live[i] = &table{seats: client{t: t, url: p.url}.seated(s.request)}
					all = append(all, live[i])
				}
			}
			acks := make(chan struct{}, atOnce*len(s.moves))
			var players sync.WaitGroup
			for _, tb := range live {
				players.Go(func() { tb.playUntilCutOff(t, p.url, s, acks) })
			}
			for range 1 + rng.IntN(3*atOnce) {
				select {
				case <-acks:
				case <-time.After(soon):
					require.FailNow(t, "the server acknowledges nothing")
				}
			}
			p.kill()
			players.Wait()
		}
		moves, repeated, url := 0, 0, spawn(t, database).url
		for _, tb := range all {
			tb.audit(t, url, s)
			moves, repeated = moves+tb.acknowledged, repeated+tb.repeated
		}
		t.Logf("%d kills, %d acknowledged moves, of which %d had been stored and not answered", kills, moves, repeated)
	})
}

func TestTwoInstancesRacedForAPlyAcceptOneAction(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		urls := []string{spawn(t, database).url, spawn(t, database).url}
		seats := client{t: t, url: urls[0]}.seated(object{"ruleset": "junqi-flip"})
		streams := []stream{seats[0].on(urls[0]).follow(""), seats[0].on(urls[1]).follow("")}
		var winners []string
		for ply := range 40 {
			mover := seats[1+ply%2]
			// Both instances have the ply in memory, so only the store can settle the race.
			legal := mover.on(urls[0]).state().View.Legal
			require.Equal(t, legal, mover.on(urls[1]).state().View.Legal)
			flips := slices.DeleteFunc(legal, func(action string) bool { return !strings.HasSuffix(action, "+") })
			var answers [4]response
			var racers sync.WaitGroup
			for i := range answers {
				racers.Go(func() { answers[i] = mover.on(urls[i%2]).call("/actions", object{"action": flips[i], "ply": ply}) })
			}
			racers.Wait()
			for i, answer := range answers {
				if answer.status == http.StatusOK {
					winners = append(winners, flips[i])
				} else {
					answer.fails(409, "stale")
				}
			}
			require.Len(t, winners, ply+1)
		}
		for _, stream := range streams {
			var told []string
			stream.until(func(state matches.State) bool {
				for _, event := range state.Events {
					told = append(told, event.Action)
				}
				return state.View.Ply == len(winners)
			})
			assert.Equal(t, winners, told)
		}
	})
}

func TestAnotherInstanceTakesUpABotsMove(t *testing.T) {
	database := storetest.SQLite(t)
	first := spawn(t, database)
	human := client{t: t, url: first.url}.seated(object{"ruleset": "xiangqi", "players": []string{"human", "hard"}})[1]
	human.play("h2e2")
	first.kill()
	later := func() time.Time { return time.Now().Add(time.Minute) } // It need not wait for the first instance.
	second := start(t, server.Config{Database: database, Now: later})
	assert.Equal(t, 2, human.on(second.url).follow("").until(hasTurn).View.Ply)
}
