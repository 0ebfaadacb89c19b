package hall

import (
	"context"
	"maps"
	"slices"
	"time"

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
	// rest is the pause after a match could not be tended.
	rest = 5 * time.Second
	// A copy is dropped when it has been idle this long, or when the copies in use more lately have this many games.
	longestIdle = 5 * time.Minute
	mostGames   = 64
)

// every does a job now and after each period, until the hall closes. A run of failures is logged once.
func (h *Hall) every(period time.Duration, purpose string, job func(context.Context) error) {
	h.workers.Go(func() {
		for failing := false; ; {
			ctx, cancel := context.WithTimeout(h.life, max(period, patience))
			err := job(ctx)
			cancel()
			if err != nil && !failing && h.life.Err() == nil {
				h.Log.Error("cannot "+purpose, "error", err)
			}
			failing = err != nil
			select {
			case <-time.After(period):
			case <-h.life.Done():
				return
			}
		}
	})
}

// due returns when the match needs tending, whichever instance is there to do it; zero for never.
func (r *replica) due(botsWait bool) time.Time {
	if r.status() != store.Playing {
		return time.Time{}
	}
	deadline, timed := r.match.Deadline()
	switch grace := r.now.Add(botGrace); {
	case botsWait && (!timed || grace.Before(deadline)):
		return grace
	case timed:
		return deadline
	}
	return time.Time{}
}

func (h *Hall) sweep(ctx context.Context) error {
	ids, err := h.Store.Due(ctx, h.Now())
	for _, id := range ids {
		h.tend(id)
	}
	return err
}

// tend has a worker see to a match's clock and bots. A match has at most one.
func (h *Hall) tend(id string) {
	t := h.hold(id)
	h.mu.Lock()
	t.again = true
	begins := !t.tended && h.life.Err() == nil && time.Now().After(t.restUntil)
	if begins {
		t.tended = true
		h.workers.Go(t.work)
	}
	h.mu.Unlock()
	if !begins {
		h.release(t)
	}
}

func (t *table) work() {
	h := t.hall
	defer h.release(t)
	for err := error(nil); t.goesOn(err); {
		if err = t.attend(h.life); err != nil && h.life.Err() == nil {
			h.Log.Error("cannot tend a match", "match", t.id, "error", err)
		}
	}
}

func (t *table) goesOn(err error) bool {
	t.hall.mu.Lock()
	defer t.hall.mu.Unlock()
	if err != nil {
		t.restUntil = time.Now().Add(rest)
	}
	t.tended, t.again = t.again && err == nil && t.hall.life.Err() == nil, false
	return t.tended
}

// poll finds the changes to followed matches that no notification told of.
func (h *Hall) poll(ctx context.Context) error {
	var ids []string
	h.mu.Lock()
	for id, t := range h.tables {
		if len(t.followers) > 0 {
			ids = append(ids, id)
		}
	}
	h.mu.Unlock()
	revisions, err := h.Store.Revisions(ctx, ids)
	for id, revision := range revisions {
		h.heard(id, revision)
	}
	return err
}

// trim bounds the matches and the games in memory. A copy that it drops is read again when it is wanted.
func (h *Hall) trim(context.Context) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	games := map[core.Game]bool{}
	for rank, t := range slices.SortedFunc(maps.Values(h.tables), func(a, b *table) int { return b.used.Compare(a.used) }) {
		select {
		case t.turnstile <- struct{}{}:
		default:
			continue
		}
		if r := t.copy; r != nil {
			if rank < h.MaxMatches && time.Since(t.used) < longestIdle && (games[r.game] || len(games) < mostGames) {
				games[r.game] = true
			} else {
				t.copy = nil
			}
		}
		if t.copy == nil && t.holders == 0 && time.Now().After(t.restUntil) {
			delete(h.tables, t.id)
		}
		<-t.turnstile
	}
	return nil
}

func (h *Hall) expire(ctx context.Context) error {
	if h.Keep <= 0 {
		return nil
	}
	deleted, err := h.Store.Expire(ctx, h.Now().Add(-h.Keep))
	if deleted > 0 {
		h.Log.Info("old matches deleted", "count", deleted)
	}
	return err
}
