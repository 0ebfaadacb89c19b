// Package hall keeps matches in play: who sits where, what each request changes, and what bots and clocks do unasked.
//
// The store holds the truth. A match in memory is a copy that is changed first and then stored as the next
// revision; if another instance took that revision, the copy is thrown away and the request is tried again.
//
// It may import core, the packages under it and store. It knows nothing of HTTP.
package hall

import (
	"context"
	"log/slog"
	"runtime"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/qipan-go/qipan/cmd/qipan/internal/store"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/arena"
)

// Config is what a hall works with.
type Config struct {
	Store *store.Store
	// Reopen returns the game of a stored match.
	Reopen func(name string, source core.Source) (core.Game, error)
	// Engines holds, by name, the players besides the bots.
	Engines map[string]arena.Entrant
	Log     *slog.Logger
	Now     func() time.Time
	// MaxMatches bounds the open matches, and MaxFollowers this instance's followers.
	MaxMatches, MaxFollowers int
	// Keep is how long a match is stored after its last change; zero for ever.
	Keep time.Duration
}

// A Hall is safe for concurrent use.
type Hall struct {
	Config
	// life ends the work that nobody asked for, and workers waits for it.
	life    context.Context
	end     context.CancelFunc
	workers sync.WaitGroup
	// thought admits bots to the processor. Matches without a human first queue at exhibition.
	thought, exhibition *semaphore.Weighted
	// engineThought does so for engines, which may think long, and must not hold up the bots.
	engineThought *semaphore.Weighted
	engines       enginePool
	census        census

	mu     sync.Mutex
	tables map[string]*table
	stats  Stats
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
	thinkers := int64(max(runtime.GOMAXPROCS(0)/2, 1))
	h := &Hall{
		Config: config, tables: map[string]*table{},
		thought: semaphore.NewWeighted(thinkers), exhibition: semaphore.NewWeighted(1),
		engineThought: semaphore.NewWeighted(thinkers), engines: enginePool{running: map[engineSeat]*runningEngine{}},
	}
	h.life, h.end = context.WithCancel(context.Background())
	h.workers.Go(func() { h.Store.Listen(h.life, h.heard) })
	h.every(sweepPeriod, "find the matches that are due", h.sweep)
	h.every(pollPeriod, "look for changes", h.poll)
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
