package matches

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server/share"
	"github.com/qipan-go/qipan/cmd/qipan/internal/store"
	"github.com/qipan-go/qipan/core"
)

const (
	// sweepPeriod is how late a timeout may be announced. It is recorded at its true time.
	sweepPeriod = 250 * time.Millisecond
	// pollPeriod is how late a follower may learn of another instance's change if the notification is lost.
	pollPeriod = 2 * time.Second
	// botGrace is how long the other instances leave a bot's move to the one that began it.
	botGrace = 2 * time.Second
	// rest is the pause after a match could not be tended, and longRest after its game could not even be opened.
	rest, longRest = 5 * time.Second, 5 * time.Minute
	// A copy is dropped when it has been idle this long, or when the copies in use more lately have this many games.
	longestIdle = 5 * time.Minute
	mostGames   = 64
	// mostBytes bounds the copies by house rules in the same way, with their games.
	mostBytes = 128 << 20
)

// every does a job now and after each period, until the manager closes. A run of failures is logged once.
func (m *Manager) every(period time.Duration, purpose string, job func(context.Context) error) {
	m.workers.Go(func() {
		for failing := false; ; {
			ctx, cancel := context.WithTimeout(m.life, max(period, patience))
			err := job(ctx)
			cancel()
			if err != nil && !failing && m.life.Err() == nil {
				m.Log.Error("cannot "+purpose, "error", err)
			}
			failing = err != nil
			select {
			case <-time.After(period):
			case <-m.life.Done():
				return
			}
		}
	})
}

// due returns when the match needs tending, whichever instance is there to do it; zero for never.
func (r *replica) due(botsWait bool) time.Time {
	if r.frozen || r.status() != store.Playing {
		return time.Time{}
	}
	deadline, timed := r.match.Deadline()
	deadline = deadline.Add(r.pause.length())
	switch grace := r.now.Add(botGrace); {
	case botsWait && (!timed || grace.Before(deadline)):
		return grace
	case timed:
		return deadline
	}
	return time.Time{}
}

func (m *Manager) sweep(ctx context.Context) error {
	var ids []string
	err := m.ask(ctx, func(ctx context.Context) (err error) {
		ids, err = m.Store.Due(ctx, m.Now())
		return err
	})
	for _, id := range ids {
		m.tend(id)
	}
	return err
}

// tend has a worker see to a match's clock and bots. A match has at most one.
func (m *Manager) tend(id string) {
	t := m.hold(id)
	m.mu.Lock()
	t.again = true
	begins := !t.tended && m.life.Err() == nil && time.Now().After(t.restUntil)
	if begins {
		t.tended = true
		m.workers.Go(t.work)
	}
	m.mu.Unlock()
	if !begins {
		m.release(t)
	}
}

func (t *table) work() {
	m := t.manager
	defer m.release(t)
	for err := error(nil); t.goesOn(err); {
		if err = t.attend(m.life); errors.Is(err, ErrNoMatch) {
			err = nil
		} else if err != nil && m.life.Err() == nil {
			m.Log.Error("cannot tend a match", "match", t.id, "error", err)
		}
	}
}

// creatorOf returns the client whose share the match's unasked work is taken from. Only its worker may call it.
func (t *table) creatorOf(ctx context.Context) (string, error) {
	if t.creator == nil {
		creator, err := t.manager.Store.Creator(ctx, t.id)
		if err != nil {
			return "", stored(err)
		}
		t.creator = &creator
	}
	return *t.creator, nil
}

// runAs runs a step as a job of its own.
func (t *table) runAs(ctx context.Context, order share.Order, s step) error {
	return t.manager.Processors.Run(ctx, order, func(ctx context.Context) error { return t.run(ctx, s) })
}

func (t *table) goesOn(err error) bool {
	t.manager.mu.Lock()
	defer t.manager.mu.Unlock()
	if errors.Is(err, errNoGame) {
		t.restUntil = time.Now().Add(longRest)
	} else if err != nil {
		t.restUntil = time.Now().Add(rest)
	}
	t.tended, t.again = t.again && err == nil && t.manager.life.Err() == nil, false
	return t.tended
}

// poll finds the changes to followed matches that no notification told of.
func (m *Manager) poll(ctx context.Context) error {
	var ids []string
	m.mu.Lock()
	for id, t := range m.tables {
		if len(t.followers) > 0 {
			ids = append(ids, id)
		}
	}
	m.mu.Unlock()
	revisions, err := m.Store.Revisions(ctx, ids)
	for _, id := range ids {
		if revision, there := revisions[id]; there {
			m.heard(id, revision)
		} else if err == nil {
			m.gone(id)
		}
	}
	return err
}

// trim bounds the matches and the games in memory. A copy that it drops is read again when it is wanted.
func (m *Manager) trim(context.Context) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	games, room := map[core.Game]bool{}, mostBytes
	for rank, t := range slices.SortedFunc(maps.Values(m.tables), func(a, b *table) int { return b.used.Compare(a.used) }) {
		select {
		case t.turnstile <- struct{}{}:
		default:
			continue
		}
		if r := t.copy; r != nil {
			bytes := r.houseBytes(games[r.game])
			if rank < m.MaxMatches && time.Since(t.used) < longestIdle && (games[r.game] || len(games) < mostGames) && bytes <= room {
				games[r.game], room = true, room-bytes
			} else {
				t.copy = nil
			}
		}
		if t.copy == nil && t.holders == 0 && time.Now().After(t.restUntil) {
			delete(m.tables, t.id)
		}
		<-t.turnstile
	}
	return nil
}

// houseBytes is about the most memory that a copy by house rules takes, with its game unless that is counted. Any other is small.
func (r *replica) houseBytes(gameCounted bool) (bytes int) {
	if !r.head.House {
		return 0
	}
	if sized, ok := r.game.(interface{ Bytes() int }); ok && !gameCounted {
		bytes = sized.Bytes()
	}
	if r.frozen { // It may take long to read again, so it must fit.
		return min(bytes, mostBytes/2)
	}
	const stepsAByte = 50 // Changes to the board are the only work that is kept.
	return bytes + int(r.match.Work()/stepsAByte)
}

func (m *Manager) expire(ctx context.Context) error {
	if m.Keep <= 0 {
		return m.Store.Tidy(ctx, m.Now())
	}
	deleted, err := m.Store.Expire(ctx, m.Now().Add(-m.Keep))
	if deleted > 0 {
		m.Log.Info("old matches deleted", "count", deleted)
	}
	return errors.Join(err, m.Store.Tidy(ctx, m.Now()))
}
