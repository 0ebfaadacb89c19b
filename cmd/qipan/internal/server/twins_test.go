package server_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server/matches"
	"github.com/qipan-go/qipan/core"
)

// A twin is one of two matches that differ only in secrets.
type twin struct {
	seats   []client
	streams []stream
	// names replaces the id and the deal's hash. Times are the same, since both matches run by one dial.
	names *strings.Replacer
}

// twins compare all that their viewers, the seats that must not tell them apart, are sent.
type twins struct {
	t       *testing.T
	pair    [2]twin
	viewers []int
	clock   *dial
}

func newTwins(t *testing.T, c client, clock *dial, requests [2]object, viewers ...int) *twins {
	tw := &twins{t: t, viewers: viewers, clock: clock}
	for i, request := range requests {
		request["clock"] = "1h"
		seats := client{t: t, url: c.url}.seated(request)
		tw.pair[i] = twin{seats: seats, names: strings.NewReplacer(seats[0].match, "ID", seats[0].state().Commitment, "HASH")}
		for _, seat := range seats {
			tw.pair[i].streams = append(tw.pair[i].streams, seat.follow(""))
		}
	}
	tw.compareStreams()
	return tw
}

func (tw *twins) same(what string, viewer int, read func(m twin) string) {
	tw.t.Helper()
	a, b := tw.pair[0].names.Replace(read(tw.pair[0])), tw.pair[1].names.Replace(read(tw.pair[1]))
	if slices.Contains(tw.viewers, viewer) {
		require.Equal(tw.t, a, b, "%s, for seat %d", what, viewer)
	}
}

func (r response) String() string {
	r.header.Del("Date")
	return fmt.Sprintf("%d %v %s", r.status, r.header, r.body)
}

func (tw *twins) compareStreams() {
	for _, viewer := range tw.viewers {
		tw.same("the stream", viewer, func(m twin) string { return m.streams[viewer].message() })
	}
}

// send makes a request that changes both matches, with a body for each.
func (tw *twins) send(seat int, path string, bodies ...object) {
	tw.clock.turn(time.Second)
	next := 0
	tw.same(path, seat, func(m twin) string {
		r := m.seats[seat].call(path, bodies[next%len(bodies)])
		require.Equal(tw.t, 200, r.status, "%s", r.body)
		next++
		return r.String()
	})
	tw.compareStreams()
}

// compareRoutes asks for all that changes nothing, refusals included.
func (tw *twins) compareRoutes(secretPoints []string) {
	for _, viewer := range tw.viewers {
		view := tw.pair[0].seats[viewer].state().View
		asks := [][2]any{
			{"", nil}, {"?since=1", nil}, {"/record", nil}, {"/rules", nil}, {"/views/0", nil}, {fmt.Sprint("/views/", view.Ply/2), nil},
			{fmt.Sprint("/views/", view.Ply), nil}, {"/views/0?open=true", nil}, {"/layout", object{"layout": rows}},
			{"/join", object{"invite": "guess"}}, {"/offers", object{"type": "accept", "events": view.Events}},
		}
		if view.Phase == core.PhasePlay { // A hint in a set-up is a new random layout.
			tw.compareHints(viewer)
		}
		for _, secret := range secretPoints {
			for _, piece := range view.Pieces[:min(len(view.Pieces), 1)] {
				for _, action := range []string{piece.Point + secret, secret + piece.Point, secret + "+K", "L@" + secret} {
					if !slices.Contains(view.Legal, action) {
						asks = append(asks, [2]any{"/actions", object{"action": action, "ply": view.Ply}})
					}
				}
			}
		}
		for _, ask := range asks {
			tw.same(fmt.Sprint(ask), viewer, func(m twin) string { return m.seats[viewer].call(ask[0].(string), ask[1]).String() })
		}
		tw.same("a resumed stream", viewer, func(m twin) string {
			resumed := m.seats[viewer].follow("?since=1")
			defer resumed.close()
			return resumed.message()
		})
	}
}

func (tw *twins) compareHints(viewer int) {
	var hints [2]string
	for i, m := range tw.pair {
		asked := time.Now()
		if hints[i] = m.seats[viewer].call("/hint", "").String(); time.Since(asked) >= matches.LongestThought {
			tw.t.Log("the machine is so busy that a hint's search was cut short")
			return
		}
	}
	require.Equal(tw.t, hints[0], hints[1])
}

// playAround plays random actions that leave the secret points alone.
func (tw *twins) playAround(secretPoints []string, plies int) {
	rng, point := core.SeedOf(1).Rand(), regexp.MustCompile(`[a-z]\d+`)
	for range plies {
		seat := int(tw.pair[0].seats[0].state().View.Turn[0])
		view := tw.pair[0].seats[seat].state().View
		legal := slices.DeleteFunc(view.Legal, func(action string) bool {
			return slices.ContainsFunc(point.FindAllString(action, -1), func(p string) bool { return slices.Contains(secretPoints, p) })
		})
		tw.send(seat, "/actions", object{"action": legal[rng.IntN(len(legal))], "ply": view.Ply})
	}
	tw.compareRoutes(secretPoints)
}

// differ shows that the twins did have different secrets, and so that the comparisons could have failed.
func (tw *twins) differ() {
	var positions [2]string
	for i, m := range tw.pair {
		ply := m.seats[0].state().View.Ply
		for _, seat := range m.seats[1:] {
			seat.call("/resign", "")
		}
		positions[i] = as[core.View](m.seats[0].call(fmt.Sprintf("/views/%d?open=true", ply-min(ply, 1)), nil)).Position
	}
	assert.NotEqual(tw.t, positions[0], positions[1])
}
