package matches

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"sync/atomic"
	"time"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server/share"
	"github.com/qipan-go/qipan/cmd/qipan/internal/store"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/record"
)

const (
	// MaxEvents ends a match as a draw, so that no ruleset can make one grow for ever.
	MaxEvents = 10_000
	// MaxWork does the same to one by house rules that has taken so many steps, so that any can be read back in good time.
	MaxWork = 100 * core.PlyWork
	// lightPly is the most steps in the average ply of a match that lends out its processor while it is stored.
	lightPly = 10_000
	// patience bounds the wait for a table, and each call to the store.
	patience = 10 * time.Second
	// mostAttempts bounds the races that one request may lose to other instances.
	mostAttempts = 8
)

// A table is where requests for one match take their turns.
type table struct {
	manager *Manager
	id      string
	// turnstile is a lock that a request can give up waiting for. It guards copy, which is nil until it is needed.
	turnstile chan struct{}
	copy      *replica
	// latest is the highest revision that is known to be stored.
	latest atomic.Int64
	// creator belongs to the worker, and is nil until that needs it.
	creator *string

	// The manager's lock guards the rest.
	holders   int
	used      time.Time
	followers []*Follower
	// tended is set while a worker sees to the clock and the bots, and again asks it for another round.
	tended, again bool
	// restUntil holds back a match that could not be tended.
	restUntil time.Time
}

// A step is one request's work on a match.
type step struct {
	// decide may change the match, and says what to store besides the referee's new entries.
	// It runs again if the copy turns out to be behind the store.
	decide func(*replica) (change, error)
	// answer reads the match once all is stored.
	answer func(*replica) error
	// trusting skips asking the store whether a copy that is not known to be behind is the latest.
	trusting bool
	// thought is how long the bot that is to move has been thinking.
	thought time.Duration
}

// run does a step on the latest revision. Nobody sees a change before it is stored.
func (t *table) run(ctx context.Context, s step) (err error) {
	if !t.enter(ctx) {
		return ErrBusy
	}
	defer func() {
		if value := recover(); value != nil {
			t.copy, err = nil, Recovered(value)
		}
		<-t.turnstile
	}()
	for range mostAttempts {
		verdict, err := t.attempt(ctx, s)
		switch {
		case errors.Is(err, errBehind):
			s.trusting = true // The next attempt is on what the store held after the request came.
			continue
		case errors.Is(err, errUnread):
			return ErrBusy
		case err != nil:
			t.copy = nil
			return err
		case verdict != nil || s.answer == nil:
			return verdict
		}
		return discreet(t.copy.game, s.answer(t.copy))
	}
	return ErrBusy
}

// enter passes the turnstile. Whoever is inside never queues for a processor, so no client can hold another up.
func (t *table) enter(ctx context.Context) (entered bool) {
	select {
	case t.turnstile <- struct{}{}:
		return true
	default:
	}
	share.Idle(ctx, func() {
		select {
		case t.turnstile <- struct{}{}:
			entered = true
		case <-time.After(patience):
		}
	})
	return entered
}

var errBehind = errors.New("the copy was behind the store")

// attempt returns the step's own denial or refusal as a verdict. An error spoils the copy.
func (t *table) attempt(ctx context.Context, s step) (verdict, err error) {
	fresh := t.copy == nil || !t.copy.started() || t.latest.Load() > int64(t.copy.revision)
	if fresh {
		if _, err := t.catchUp(ctx); err != nil {
			return nil, err
		}
	}
	r := t.copy
	r.now = t.manager.Now()
	overdue := r.excuse(&t.manager.outages, s.thought)
	c, verdict := r.decide(s)
	if !orderly(verdict) {
		return nil, discreet(r.game, verdict)
	}
	if c.deletes {
		return nil, t.remove(ctx)
	}
	if !c.empty() || overdue {
		c.Pause = r.paused()
		return verdict, t.commit(ctx, c)
	}
	if fresh || s.trusting {
		return verdict, nil
	}
	moved, err := t.catchUp(ctx)
	if moved {
		return nil, errBehind
	}
	return verdict, err
}

// decide runs the clocks and then the step, and gathers all that they changed.
func (r *replica) decide(s step) (c change, verdict error) {
	if verdict = r.match.Tick(); verdict == nil && s.decide != nil {
		c, verdict = s.decide(r)
	}
	c.Entries = r.match.Entries(r.events)
	if grounds := r.excess(len(c.Entries), verdict); grounds != "" && r.status() == store.Playing {
		// It is entered as from a record, since what was too costly may be a timeout that is due.
		verdict = r.match.Replay(record.Entry{Type: core.EventAdjudicate, Note: grounds})
		c.Entries = r.match.Entries(r.events)
	}
	return c, verdict
}

// catchUp reads what the copy lacks, and reports whether there was any.
func (t *table) catchUp(ctx context.Context) (moved bool, err error) {
	if moved, err = t.read(ctx, false); errors.Is(err, errPastLimits) {
		t.copy = nil
		return t.read(ctx, true)
	}
	return moved, err
}

func (t *table) read(ctx context.Context, frozen bool) (moved bool, err error) {
	if t.copy == nil || t.copy.cancellable() {
		if moved, err = t.load(ctx, frozen); err != nil {
			return false, err
		}
	}
	var bodies []string
	err = t.manager.ask(ctx, func(ctx context.Context) (err error) {
		bodies, err = t.manager.Store.Changes(ctx, t.id, t.copy.revision)
		return err
	})
	if err != nil {
		return false, stored(err)
	}
	latest := t.copy.revision + len(bodies)
	for _, body := range bodies {
		if err := t.copy.replay(body); err != nil {
			return false, err
		}
		if err := t.giveWay(ctx); err != nil {
			t.reached(latest)
			return false, err
		}
	}
	t.reached(latest)
	return moved || len(bodies) > 0, nil
}

// load makes the copy, unless it is there and of the same match: one that is cancelled may be made anew under its id.
func (t *table) load(ctx context.Context, frozen bool) (anew bool, err error) {
	var saved store.Match
	err = t.manager.ask(ctx, func(ctx context.Context) (err error) {
		saved, err = t.manager.Store.Load(ctx, t.id)
		return err
	})
	if err != nil || t.copy != nil && t.copy.stored == digestOf(saved.Head) {
		return false, stored(err)
	}
	if t.copy != nil || t.latest.Load() == deleted {
		t.latest.Store(0)
	}
	t.copy, err = t.manager.newReplica(saved, frozen)
	return true, err
}

func (t *table) commit(ctx context.Context, c change) error {
	r, before := t.copy, t.copy.revision
	body, err := json.Marshal(c)
	if err = errors.Join(err, r.note(c)); errors.Is(err, errPastLimits) { // The true deal is, though the dummy was not.
		t.copy = nil
		_, err = t.read(ctx, true)
		return cmp.Or(err, errBehind)
	} else if err != nil {
		return err
	}
	status, botsWait := r.status(), r.waitsForBot()
	made := store.Change{Match: t.id, Revision: before + 1, Body: string(body), Status: status, Made: r.now, Due: r.due(botsWait)}
	write := func() {
		err = t.manager.ask(ctx, func(ctx context.Context) error { return t.manager.Store.Append(ctx, made) })
	}
	if r.match.Work() > int64(r.plies+1)*lightPly { // Many such answers must not come due at once.
		write()
	} else {
		share.Idle(ctx, write)
	}
	if errors.Is(err, store.ErrConflict) {
		t.manager.count(&t.manager.stats.Conflicts)
		t.copy = nil
		return errBehind
	} else if err != nil {
		return stored(err)
	}
	t.manager.count(&t.manager.stats.Changes)
	t.reached(r.revision)
	if status == store.Over {
		outcome := r.match.Outcome()
		t.manager.Log.Info("match over", "match", t.id, "result", outcome.Result, "reason", outcome.Reason, "plies", r.plies)
		t.dismissEngines(r)
	} else if botsWait {
		t.manager.tend(t.id)
	}
	return nil
}
