package server_test

import (
	"bufio"
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/qipan-go/qipan/cmd/qipan/internal/store"
	"github.com/qipan-go/qipan/cmd/qipan/internal/store/storetest"
)

const (
	liveMatches = 2000
	// Each match gets this many moves, from this many clients at once.
	movesEach, movers = 20, 32
)

// BenchmarkLoad holds matches of three games with a stream for each seat, and plays in all of them.
// One iteration is the whole run, so give -benchtime 1x.
func BenchmarkLoad(b *testing.B) {
	for name, database := range map[string]func(testing.TB) string{"sqlite": storetest.SQLite, "postgres": storetest.Postgres} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				served, peak := serveLoad(b, database(b))
				bare := insertLoad(b, database(b))
				b.ReportMetric(peak, "peak-MB")
				b.ReportMetric(served.perSecond, "moves/s")
				b.ReportMetric(served.p99, "move-p99-ms")
				b.ReportMetric(bare.perSecond, "inserts/s")
				b.ReportMetric(bare.p99, "insert-p99-ms")
				b.ReportMetric(0, "ns/op")
			}
		})
	}
}

type pace struct{ perSecond, p99 float64 }

// drive does each of a number of rounds for each match. A match belongs to one mover, so its rounds come in order.
func drive(b *testing.B, rounds int, do func(match, round int) error) pace {
	took, began := make([]time.Duration, rounds*liveMatches), time.Now()
	var group errgroup.Group
	for mover := range movers {
		group.Go(func() error {
			for round := range rounds {
				for match := mover; match < liveMatches; match += movers {
					sent := time.Now()
					if err := do(match, round); err != nil {
						return err
					}
					took[round*liveMatches+match] = time.Since(sent)
				}
			}
			return nil
		})
	}
	require.NoError(b, group.Wait())
	elapsed := time.Since(began)
	slices.Sort(took)
	return pace{float64(len(took)) / elapsed.Seconds(), took[len(took)*99/100].Seconds() * 1000}
}

func serveLoad(b *testing.B, database string) (served pace, peakMB float64) {
	scripts := []script{scriptOf(b, "xiangqi", movesEach+1), scriptOf(b, "banqi", movesEach+1), scriptOf(b, "junqi-hidden", movesEach+1)}
	p := spawn(b, database)
	defer p.kill()
	matches := make([][]client, liveMatches)
	var readers errgroup.Group
	for i := range matches {
		s := scripts[i%len(scripts)]
		matches[i] = client{t: b, url: p.url}.seated(s.request)
		for _, seat := range matches[i][1:] {
			stream := seat.followFor(10*time.Minute, "")
			readers.Go(func() error { return stream.skipTo(s.moves[movesEach].ply) })
		}
	}
	via := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: movers}, Timeout: soon}
	served = drive(b, movesEach, func(match, round int) error {
		move := scripts[match%len(scripts)].moves[round]
		r, err := exchange(b, via, matches[match][move.seat].request(b.Context(), "/actions", move.request()))
		if err == nil && r.status != http.StatusOK {
			err = fmt.Errorf("a move was refused: %s", r.body)
		}
		return err
	})
	require.NoError(b, readers.Wait(), "every stream must deliver every move")
	require.Contains(b, string(client{t: b, url: p.url}.call("/metrics", nil).body), fmt.Sprintf("\nqipan_streams %d\n", 2*liveMatches))
	return served, peakMemory(b, p.Process.Pid)
}

// skipTo reads up to the message with an id, and decodes nothing.
func (s stream) skipTo(id int) error {
	for want := fmt.Appendf(nil, "id: %d\n", id); ; {
		line, err := s.ReadSlice('\n')
		if bytes.Equal(line, want) {
			return nil
		} else if err != nil && !errors.Is(err, bufio.ErrBufferFull) {
			return err
		}
	}
}

// peakMemory returns the most that a process has had resident, in MB.
func peakMemory(b testing.TB, pid int) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	if err != nil {
		b.Skip("needs Linux's /proc")
	}
	kib, err := strconv.ParseFloat(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]), 64)
	require.NoError(b, err)
	return kib * 1024 / 1e6
}

// insertLoad makes as many durable inserts as the server made for moves, without HTTP, referee or streams.
func insertLoad(b *testing.B, database string) pace {
	db, err := store.Open(b.Context(), database)
	require.NoError(b, err)
	defer db.Close()
	ids := make([]string, liveMatches)
	drive(b, 1, func(match, _ int) error {
		ids[match] = rand.Text()
		return db.Create(b.Context(), store.Match{ID: ids[match]}, time.Now())
	})
	const body = `{"entries":[{"seat":1,"action":"h2e2"}],"receipt":{"seat":1,"request":1234567890,"events":10}}`
	return drive(b, movesEach, func(match, round int) error {
		return db.Append(b.Context(), store.Change{Match: ids[match], Revision: round + 1, Body: body, Status: store.Playing, Made: time.Now()})
	})
}
