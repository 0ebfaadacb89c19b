package server_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"runtime"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server"
	"github.com/qipan-go/qipan/cmd/qipan/internal/server/matches"
	"github.com/qipan-go/qipan/cmd/qipan/internal/store/storetest"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/games"
)

// memoryCap is the most that the flooded server may map for its data, in MiB.
const memoryCap = 1024

// railYard has thousands of actions in each position, and a rule that makes each of them dear.
var railYard = `sides = ["red", "black"]
board = { grid = "19x19", paths.rail = { kind = "rail", mesh = "all" } }
pieces.king = { letter = "K", royal = true, moves.step.step = "any" }
pieces.wall = { letter = "W" }
pieces.train = { letter = "T", moves.roam = { roam = "rail", to = "empty" } }
draw = { quiet_plies = 0, repetitions = 0 }
rules.crowd = { forbid = { action = "move", leaves = { count = { side = "enemy", in = "a1:s10" }, exactly = 99 } } }
setup.position = "kw17/ww17/19/10ttttttttt` + strings.Repeat("/19", 11) + `/TTTTTTTTT10/19/17WW/17WK w"
`

// largeRules returns rules whose tables are near the limit, or with more kinds past it. No two have the same text.
func largeRules(kinds, n int) string {
	rules := fmt.Sprintf("# %d\nsides = ['a', 'b', 'c', 'd']\nboard.grid = '26x26'\nsetup.method = 'shuffle'\n", n)
	for kind := range kinds {
		rules += fmt.Sprintf("pieces.p%d = { letter = '%c', count = 5, moves.m = { slide = 'any', max = 3 } }\n", kind, 'A'+kind)
	}
	return rules
}

// costlyRequests returns, by name, a way to make the nth request of each costly kind.
func costlyRequests(c client) map[string]func(n int) (client, string, any) {
	game, err := games.OpenBytes("yard.toml", []byte(railYard))
	require.NoError(c.t, err)
	match, err := referee.New(game)
	require.NoError(c.t, err)
	var moves []string
	for rng := core.SeedOf(1).Rand(); len(moves) < 60; {
		view, err := match.View(core.Referee)
		require.NoError(c.t, err)
		moves = append(moves, view.Legal[rng.IntN(len(view.Legal))])
		_, err = match.Play(view.Turn[0], moves[len(moves)-1])
		require.NoError(c.t, err)
	}
	file, err := match.Save()
	require.NoError(c.t, err)
	seats := c.seated(object{"source": railYard})
	for ply, move := range moves[:20] {
		as[matches.State](seats[1+ply%2].call("/actions", object{"action": move, "ply": ply}))
	}
	tested := railYard + strings.Repeat(fmt.Sprintf("[[test]]\nmoves = %q\n", strings.Join(moves, " ")), 100)
	library, err := json.Marshal(object{"file": []byte(strings.Repeat("[Event \"x\"]\n\n1. h2e2 h9g7 *\n\n", 200_000)), "search": "y"})
	require.NoError(c.t, err)
	always := func(c client, path string, body any) func(int) (client, string, any) {
		return func(int) (client, string, any) { return c, path, body }
	}
	return map[string]func(int) (client, string, any){
		"compile": func(n int) (client, string, any) { return c, "/api/check", object{"source": largeRules(9, n)} },
		"refuse":  func(n int) (client, string, any) { return c, "/api/judge", object{"source": largeRules(23, n)} },
		"sheet":   func(n int) (client, string, any) { return c, "/api/sheet", object{"source": largeRules(8, n)} },
		"judge":   always(c, "/api/judge", object{"source": railYard, "moves": moves}),
		"check":   always(c, "/api/check", object{"source": tested}),
		"analyse": always(c, "/api/analyse", object{"source": railYard, "moves": moves, "analyst": "hard"}),
		"balance": always(c, "/api/balance", object{"source": railYard}),
		"outline": func(n int) (client, string, any) { return c, "/api/outline", object{"source": largeRules(7, n)} },
		"bots":    always(c, "/api/matches", object{"source": railYard, "players": []string{"hard", "hard"}}),
		"replay":  always(c, "/api/records/replay", object{"file": file}),
		"list":    always(c, "/api/records", string(library)),
		"hint":    always(seats[1], "/hint", ""),
		"state":   always(seats[1], "", nil),
		"earlier": always(seats[1], "/views/19", nil),
	}
}

// flood keeps two requests of each costly kind under way, and hangs up on every other, until it is stopped.
// Stopping returns how many of each kind had each status.
func flood(c client) (stop func() map[string]map[int]int) {
	ctx, cancel := context.WithTimeout(c.t.Context(), 3*time.Minute)
	var senders sync.WaitGroup
	var mu sync.Mutex
	statuses, via := map[string]map[int]int{}, &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 64}}
	for kind, nth := range costlyRequests(c) {
		counts := map[int]int{}
		statuses[kind] = counts
		for sender, patience := range []time.Duration{time.Minute, 700 * time.Millisecond} {
			senders.Go(func() {
				for n := sender; ctx.Err() == nil; n += 2 {
					ctx, hangUp := context.WithTimeout(ctx, patience)
					from, path, body := nth(n)
					if answer, err := via.Do(from.request(ctx, path, body)); err == nil {
						_, _ = io.Copy(io.Discard, answer.Body)
						_ = answer.Body.Close()
						mu.Lock()
						counts[answer.StatusCode]++
						mu.Unlock()
					}
					hangUp()
					time.Sleep(50 * time.Millisecond) // The sender shares the machine, and must not be the load itself.
				}
			})
		}
	}
	stop = sync.OnceValue(func() map[string]map[int]int {
		cancel()
		senders.Wait()
		return statuses
	})
	c.t.Cleanup(func() { stop() })
	return stop
}

// visit creates a match, sits down, and has three moves answered by a bot. Any refusal fails the test.
func visit(c client, took map[string][]time.Duration) {
	timed := func(what string, do func()) {
		began := time.Now()
		do()
		took[what] = append(took[what], time.Since(began))
	}
	var match created
	timed("create", func() {
		c, match = c.create(object{"ruleset": "xiangqi", "clock": "move=30s", "players": []string{"human", "easy"}})
	})
	c = c.join(object{"invite": match.Invitations[0].Invite})
	stream := c.follow("")
	defer stream.close()
	view := stream.next().View
	for i := 0; i < 3 && !view.Outcome.Over(); i++ {
		timed("move", func() { as[object](c.call("/actions", object{"action": view.Legal[0], "ply": view.Ply})) })
		timed("reply", func() { view = stream.until(hasTurn).View })
	}
	require.NotEqual(c.t, core.Timeout, view.Outcome.Reason)
}

// capped starts a server with its usual limits, that is killed if it takes more than memoryCap.
func capped(t testing.TB) process {
	if runtime.GOOS != "linux" || testing.Short() {
		t.Skip("needs Linux's limit on data, which the race detector's own memory would pass")
	}
	limit := []string{"sh", "-c", fmt.Sprintf(`ulimit -d %d && exec "$@"`, memoryCap<<10), "sh"}
	return launch(t, append(limit, serving(t, storetest.SQLite(t), "--trust-proxy", "--rate", fmt.Sprint(server.DefaultRate))...))
}

// terminate returns how long the server takes to stop.
func (p process) terminate(t testing.TB) time.Duration {
	began := time.Now()
	require.NoError(t, p.Process.Signal(syscall.SIGTERM))
	defer time.AfterFunc(soon, func() { _ = p.Process.Kill() }).Stop()
	require.NoError(t, p.Wait())
	return time.Since(began)
}

func TestOneAddressCannotKeepAnotherFromPlaying(t *testing.T) {
	p := capped(t)
	c := client{t: t, url: p.url}
	stop := flood(c.from("192.0.2.1"))
	for began := time.Now(); time.Since(began) < 10*time.Second; time.Sleep(100 * time.Millisecond) {
		visit(c.from("192.0.2.2"), map[string][]time.Duration{})
		require.Equal(t, http.StatusOK, c.call("/healthz", nil).status)
	}
	t.Logf("peak memory %.0f MB, stopped in %v", peakMemory(t, p.Process.Pid), p.terminate(t))
	for kind, statuses := range stop() {
		t.Log(kind, statuses)
		for status := range statuses {
			assert.Contains(t, []int{200, 201, 422, 429, 503}, status, kind)
		}
	}
}

// BenchmarkFlood compares a visitor's waits on an idle server with those on one that another address floods.
// One iteration is the whole run, so give -benchtime 1x.
func BenchmarkFlood(b *testing.B) {
	const visits = 400
	for b.Loop() {
		p := capped(b)
		c := client{t: b, url: p.url}
		p99s := func(visits int) map[string]float64 {
			took, p99 := map[string][]time.Duration{}, map[string]float64{}
			for range visits {
				visit(c.from("192.0.2.2"), took)
				time.Sleep(40 * time.Millisecond) // Within its allowance.
			}
			for what, times := range took {
				slices.Sort(times)
				p99[what] = times[len(times)*99/100].Seconds() * 1000
			}
			return p99
		}
		p99s(10)
		idle := p99s(visits)
		stop := flood(c.from("192.0.2.1"))
		for what, flooded := range p99s(visits) {
			b.ReportMetric(idle[what], what+"-idle-p99-ms")
			b.ReportMetric(flooded/idle[what], what+"-ratio")
		}
		b.ReportMetric(peakMemory(b, p.Process.Pid), "peak-MB")
		b.ReportMetric(p.terminate(b).Seconds(), "stop-s")
		b.ReportMetric(0, "ns/op")
		b.Log(stop())
	}
}

func TestWorkStopsWhenItsCallerHangsUp(t *testing.T) {
	c := start(t, server.Config{})
	jobs := func(n int) func() bool {
		return func() bool {
			return strings.Contains(string(c.call("/metrics", nil).body), fmt.Sprintf("\nqipan_jobs %d\n", n))
		}
	}
	var moves []string
	for range matches.MaxEvents / 4 {
		moves = append(moves, "a4a5", "s16s15", "a5a4", "s15s16")
	}
	request := object{"source": railYard, "moves": moves}
	ctx, hangUp := context.WithCancel(t.Context())
	go exchange(t, http.DefaultClient, c.request(ctx, "/api/judge", request)) //nolint:errcheck // It is cut off.
	require.Eventually(t, jobs(1), soon, time.Millisecond)
	hangUp()
	require.Eventually(t, jobs(0), soon, time.Millisecond)
	assert.Contains(t, string(c.call("/metrics", nil).body), `route="POST /api/judge",status="503"} 1`, "it was stopped by neither its end nor its deadline")
}

func TestAMatchWhosePlyIsTooCostlyIsDrawn(t *testing.T) {
	rules := railYard + "rules.worse = { forbid = { action = 'move', leaves = { count = { faces = { side = 'enemy' } }, exactly = 99 } }, by = 'black' }"
	c := start(t, server.Config{})
	outcome := c.seated(object{"source": rules})[1].play("a4a5").View.Outcome
	assert.Equal(t, "draw adjudication", outcome.Result+" "+outcome.Reason)
	bots, _ := c.create(object{"source": rules, "players": []string{"hard", "hard"}})
	assert.Equal(t, core.Draw, bots.follow("").until(isOver).View.Outcome.Result)
}

func TestCompiledRulesAreKeptByTheirBytes(t *testing.T) {
	c := start(t, server.Config{})
	kept := func() (bytes float64) {
		_, line, _ := strings.Cut(string(c.call("/metrics", nil).body), "\nqipan_rules_bytes ")
		_, err := fmt.Sscan(line, &bytes)
		require.NoError(t, err)
		return bytes
	}
	as[object](c.call("/api/judge", object{"source": largeRules(9, 0)}))
	one := kept()
	require.Greater(t, one, float64(8<<20))
	for n := range int((128 << 20) / one) {
		as[object](c.call("/api/judge", object{"source": largeRules(9, n+1)}))
	}
	assert.LessOrEqual(t, kept(), float64(128<<20))
}
