// Package matches keeps matches in play: who sits where, what each request changes, and what bots and clocks do unasked.
//
// The store holds the truth. A match in memory is a copy that is changed first and then stored as the next
// revision; if another instance took that revision, the copy is thrown away and the request is tried again.
//
// It may import core, the packages under it, share and store. It knows nothing of HTTP.
package matches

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

// Config is what a manager works with.
type Config struct {
	Store *store.Store
	// Reopen returns the game of a stored match: strict, or spared the limits that the first release did not have.
	Reopen func(name string, source core.Source, strict bool) (core.Game, error)
	// Engines holds, by name, the players besides the bots.
	Engines map[string]arena.Entrant
	Log     *slog.Logger
	Now     func() time.Time
	// Processors are shared with the requests, which come to the manager as its jobs. A bot is a job of the match's creator.
	Processors *share.Scheduler
	// MaxMatches bounds the open matches, and MaxFollowers this instance's followers. The others bound one client's.
	MaxMatches, MaxFollowers         int
	MaxMatchesEach, MaxFollowersEach int
	// Keep is how long a match is stored after its last change, and KeepUnjoined one that nobody has joined; zero for ever.
	Keep, KeepUnjoined time.Duration
	// PauseWhenDown stops the clocks while no instance is up.
	PauseWhenDown bool
}

// A Manager is safe for concurrent use.
type Manager struct {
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

// Open starts a manager, which at once takes up the clocks and bots of the stored matches.
func Open(config Config) *Manager {
	m := &Manager{
		Config: config, tables: map[string]*table{}, following: tally{}, thinking: tally{},
		engineSlots: share.New(max(runtime.GOMAXPROCS(0)/2, 1)), engines: enginePool{running: map[engineSeat]*runningEngine{}},
	}
	if m.Processors == nil {
		m.Processors = share.New(runtime.GOMAXPROCS(0))
	}
	m.life, m.end = context.WithCancel(context.Background())
	m.recallOutages()
	m.every(watchPeriod, "write to the database", m.watch)
	m.workers.Go(func() { m.Store.Listen(m.life, m.heard) })
	m.every(sweepPeriod, "find the matches that are due", m.sweep)
	if m.Store.Deaf() {
		m.every(sweepPeriod, "look for changes", m.poll)
	} else {
		m.every(pollPeriod, "look for changes", m.poll)
	}
	m.every(min(max(m.KeepUnjoined/4, time.Second), 10*time.Second), "delete unjoined matches", m.expireUnjoined)
	m.every(time.Second, "trim memory", m.trim)
	m.every(time.Minute, "stop idle engines", func(context.Context) error {
		m.engines.stop(idleEngine)
		return nil
	})
	m.every(time.Hour, "delete old matches", m.expire)
	return m
}

// Close stops the bots, engines and clocks. It leaves the store open.
func (m *Manager) Close() {
	m.mu.Lock() // No worker starts after this.
	m.end()
	m.mu.Unlock()
	m.workers.Wait()
	m.engines.stop(anyEngine)
	last, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	_ = m.mend(last) // The database may have come back just now.
}

// Stats returns the present counts.
func (m *Manager) Stats() Stats {
	m.mu.Lock()
	defer m.mu.Unlock()
	stats := m.stats
	stats.Tables = len(m.tables)
	return stats
}

func (m *Manager) count(counter *int) {
	m.mu.Lock()
	defer m.mu.Unlock()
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

// hold returns a match's table, which stays in the manager until it is released.
func (m *Manager) hold(id string) *table {
	m.mu.Lock()
	defer m.mu.Unlock()
	t := m.tables[id]
	if t == nil {
		t = &table{manager: m, id: id, turnstile: make(chan struct{}, 1)}
		m.tables[id] = t
	}
	t.holders++
	t.used = time.Now()
	return t
}

func (m *Manager) release(t *table) {
	m.mu.Lock()
	defer m.mu.Unlock()
	// With no holder left, nobody can be changing the copy.
	if t.holders--; t.holders == 0 && t.copy == nil && t.restUntil.IsZero() {
		delete(m.tables, t.id)
	}
}

// at runs a step at a match's table; see [table.run].
func (m *Manager) at(ctx context.Context, id string, s step) error {
	t := m.hold(id)
	defer m.release(t)
	return t.run(ctx, s)
}
