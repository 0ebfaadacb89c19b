package hall

import (
	"context"
	"encoding/json"
	"errors"
	"sync/atomic"
	"time"

	"github.com/qipan-go/qipan/cmd/qipan/internal/store"
	"github.com/qipan-go/qipan/core"
)

const (
	// MaxEvents ends a match as a draw, so that no ruleset can make one grow for ever.
	MaxEvents = 10_000
	// patience bounds the wait for a table, and each call to the store.
	patience = 10 * time.Second
	// mostAttempts bounds the races that one request may lose to other instances.
	mostAttempts = 8
)

// A table is where requests for one match take their turns.
type table struct {
	hall *Hall
	id   string
	// turnstile is a lock that a request can give up waiting for. It guards copy, which is nil until it is needed.
	turnstile chan struct{}
	copy      *replica
	// latest is the highest revision that is known to be stored.
	latest atomic.Int64

	// The hall's lock guards the rest.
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
}

// run does a step on the latest revision. Nobody sees a change before it is stored.
func (t *table) run(ctx context.Context, s step) (err error) {
	// A client that hangs up must not cut a write short, or the copy would have to be read anew.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), patience)
	defer cancel()
	select {
	case t.turnstile <- struct{}{}:
	case <-ctx.Done():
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

var errBehind = errors.New("the copy was behind the store")

// attempt returns the step's own denial or refusal as a verdict. An error spoils the copy.
func (t *table) attempt(ctx context.Context, s step) (verdict, err error) {
	fresh := t.copy == nil || t.latest.Load() > int64(t.copy.revision)
	if fresh {
		if _, err := t.catchUp(ctx); err != nil {
			return nil, err
		}
	}
	r := t.copy
	r.now = t.hall.Now()
	c, verdict := r.decide(s)
	if !orderly(verdict) {
		return nil, discreet(r.game, verdict)
	}
	if !c.empty() {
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
	if verdict == nil && r.events+len(c.Entries) >= MaxEvents && r.status() == store.Playing {
		verdict = r.match.Adjudicate(core.Spectator, "the match has reached the server's greatest length")
		c.Entries = r.match.Entries(r.events)
	}
	return c, verdict
}

// catchUp reads what the copy lacks, and reports whether there was any.
func (t *table) catchUp(ctx context.Context) (moved bool, err error) {
	if t.copy == nil {
		m, err := t.hall.Store.Load(ctx, t.id)
		if err != nil {
			return false, stored(err)
		}
		if t.copy, err = t.hall.newReplica(m); err != nil {
			return false, err
		}
	}
	bodies, err := t.hall.Store.Changes(ctx, t.id, t.copy.revision)
	if err != nil {
		return false, stored(err)
	}
	for _, body := range bodies {
		if err := t.copy.replay(body); err != nil {
			return false, err
		}
	}
	t.reached(t.copy.revision)
	return len(bodies) > 0, nil
}

func (t *table) commit(ctx context.Context, c change) error {
	r, before := t.copy, t.copy.revision
	body, err := json.Marshal(c)
	if err = errors.Join(err, r.note(c)); err != nil {
		return err
	}
	status, botsWait := r.status(), r.waitsForBot()
	err = t.hall.Store.Append(ctx, store.Change{
		Match: t.id, Revision: before + 1, Body: string(body), Status: status, Made: r.now, Due: r.due(botsWait),
	})
	if errors.Is(err, store.ErrConflict) {
		t.hall.count(&t.hall.stats.Conflicts)
		t.copy = nil
		return errBehind
	} else if err != nil {
		return stored(err)
	}
	t.hall.count(&t.hall.stats.Changes)
	t.reached(r.revision)
	if status == store.Over {
		outcome := r.match.Outcome()
		t.hall.Log.Info("match over", "match", t.id, "result", outcome.Result, "reason", outcome.Reason, "plies", r.plies)
		t.dismissEngines(r)
	} else if botsWait {
		t.hall.tend(t.id)
	}
	return nil
}
