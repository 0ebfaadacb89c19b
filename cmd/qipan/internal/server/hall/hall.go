// Package hall keeps matches in play: who sits where, what each request changes, and what bots and clocks do unasked.
//
// The store holds the truth. A match in memory is a copy that is changed first and then stored as the next
// revision; if another instance took that revision, the copy is thrown away and the request is tried again.
//
// It may import core, the packages under it, share and store. It knows nothing of HTTP.
package hall

import (
	"context"
	"log/slog"
	"runtime"
	"sync"
	"time"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server/share"
	"github.com/qipan-go/qipan/cmd/qipan/internal/store"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/arena"
)

// Config is what a hall works with.
type Config struct {
	Store *store.Store
	// Reopen returns the game of a stored match: strict, or spared the limits that the first release did not have.
	Reopen func(name string, source core.Source, strict bool) (core.Game, error)
	// Engines holds, by name, the players besides the bots.
	Engines map[string]arena.Entrant
	Log     *slog.Logger
	Now     func() time.Time
	// Processors are shared with the requests, which come to the hall as its jobs. A bot is a job of the match's creator.
	Processors *share.Scheduler
	// MaxMatches bounds the open matches, and MaxFollowers this instance's followers. The others bound one client's.
	MaxMatches, MaxFollowers         int
	MaxMatchesEach, MaxFollowersEach int
	// Keep is how long a match is stored after its last change, and KeepUnjoined one that nobody has joined; zero for ever.
	Keep, KeepUnjoined time.Duration
	// PauseWhenDown stops the clocks while no instance is up.
	PauseWhenDown bool
}

// A Hall is safe for concurrent use.
type Hall struct {
	Config
	// life ends the work that nobody asked for, and workers waits for it.
	life    context.Context
	end     context.CancelFunc
	workers sync.WaitGroup
	// engineSlots admits the engines, which cannot give way, and must not hold up the bots.
	engineSlots *share.Scheduler
	outages     outages
	engines     enginePool
	openCount   openCount

	mu     sync.Mutex
	tables map[string]*table
	stats  Stats
	// following and thinking count each client's followers, and its bots that think or wait to.
	following, thinking tally
}

// Stats are counts for an operator.
type Stats struct {
	// Tables counts the matches in memory, and Followers those who wait for their changes.
	Tables, Followers int
	// Created, Changes and Conflicts count from the start: new matches, stored changes, and races lost to another instance.
	Created, Changes, Conflicts int
}

// Open starts a hall, which at once takes up the clocks and bots of the stored matches.
func Open(config Config) *Hall {
	h := &Hall{
		Config: config, tables: map[string]*table{}, following: tally{}, thinking: tally{},
		engineSlots: share.New(max(runtime.GOMAXPROCS(0)/2, 1)), engines: enginePool{running: map[engineSeat]*runningEngine{}},
	}
	if h.Processors == nil {
		h.Processors = share.New(runtime.GOMAXPROCS(0))
	}
	h.life, h.end = context.WithCancel(context.Background())
	h.recallOutages()
	h.every(watchPeriod, "write to the database", h.watch)
	h.workers.Go(func() { h.Store.Listen(h.life, h.heard) })
	h.every(sweepPeriod, "find the matches that are due", h.sweep)
	if h.Store.Deaf() {
		h.every(sweepPeriod, "look for changes", h.poll)
	} else {
		h.every(pollPeriod, "look for changes", h.poll)
	}
	h.every(min(max(h.KeepUnjoined/4, time.Second), 10*time.Second), "delete unjoined matches", h.expireUnjoined)
	h.every(time.Second, "trim memory", h.trim)
	h.every(time.Minute, "stop idle engines", func(context.Context) error {
		h.engines.stop(idleEngine)
		return nil
	})
	h.every(time.Hour, "delete old matches", h.expire)
	return h
}

// Close stops the bots, engines and clocks. It leaves the store open.
func (h *Hall) Close() {
	h.mu.Lock() // No worker starts after this.
	h.end()
	h.mu.Unlock()
	h.workers.Wait()
	h.engines.stop(anyEngine)
	last, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	_ = h.mend(last) // The database may have come back just now.
}

// Stats returns the present counts.
func (h *Hall) Stats() Stats {
	h.mu.Lock()
	defer h.mu.Unlock()
	stats := h.stats
	stats.Tables = len(h.tables)
	return stats
}

func (h *Hall) count(counter *int) {
	h.mu.Lock()
	defer h.mu.Unlock()
	*counter++
}

// A tally counts something by client.
type tally map[string]int

// add returns the new count.
func (t tally) add(client string, n int) int {
	if t[client] += n; t[client] == 0 {
		delete(t, client)
	}
	return t[client]
}

// hold returns a match's table, which stays in the hall until it is released.
func (h *Hall) hold(id string) *table {
	h.mu.Lock()
	defer h.mu.Unlock()
	t := h.tables[id]
	if t == nil {
		t = &table{hall: h, id: id, turnstile: make(chan struct{}, 1)}
		h.tables[id] = t
	}
	t.holders++
	t.used = time.Now()
	return t
}

func (h *Hall) release(t *table) {
	h.mu.Lock()
	defer h.mu.Unlock()
	// With no holder left, nobody can be changing the copy.
	if t.holders--; t.holders == 0 && t.copy == nil && t.restUntil.IsZero() {
		delete(h.tables, t.id)
	}
}

// at runs a step at a match's table; see [table.run].
func (h *Hall) at(ctx context.Context, id string, s step) error {
	t := h.hold(id)
	defer h.release(t)
	return t.run(ctx, s)
}
