package matches

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/qipan-go/qipan/cmd/qipan/internal/store"
)

// This file keeps the times in which the server was at fault. Clocks stand still in them.

const (
	// watchPeriod is how often a database that has failed is tried, and a pulse is written.
	watchPeriod = 500 * time.Millisecond
	// outageGrace is added to an outage, for the players to send their moves again and other instances to hear of it.
	outageGrace = 2 * time.Second
	// A call to the store that takes longer than slowCall is an outage too, and so is a pulse that is missed for longestGap.
	slowCall, longestGap = time.Second, 2 * time.Second
)

type outages struct {
	mu sync.Mutex
	// stored are the store's, and unstored this instance's that it lacks.
	stored, unstored []store.Outage
	// failing is when the present one began, and zero if there is none.
	failing time.Time

	// probing admits one probe at a time, and guards probed.
	probing sync.Mutex
	probed  time.Time
}

// within returns how much of a time was an outage, and whether one still lasts at its end.
func (o *outages) within(from, to time.Time) (lost time.Duration, lasts bool) {
	o.mu.Lock()
	all := slices.Concat(o.stored, o.unstored)
	if !o.failing.IsZero() {
		all = append(all, store.Outage{Began: o.failing, Ended: to})
	}
	o.mu.Unlock()
	slices.SortFunc(all, func(a, b store.Outage) int { return a.Began.Compare(b.Began) })
	for _, outage := range all {
		if outage.Began.After(from) {
			from = outage.Began
		}
		if outage.Ended.After(from) && to.After(from) {
			lasts = !outage.Ended.Before(to)
			lost, from = lost+min(outage.Ended.Sub(from), to.Sub(from)), outage.Ended
		}
	}
	return lost, lasts
}

// ask makes a call to the store that a player's move may depend on, and notes an outage if it fails or is slow.
func (m *Manager) ask(ctx context.Context, call func(context.Context) error) error {
	// A client that hangs up must not cut a write short, or the copy would have to be read anew.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), patience)
	defer cancel()
	began, timer := m.Now(), time.Now()
	err := call(ctx)
	failed := err != nil && !errors.Is(err, store.ErrConflict) && !errors.Is(err, store.ErrNotFound)
	if !failed && time.Since(timer) <= slowCall {
		return err
	}
	o := &m.outages
	o.mu.Lock()
	defer o.mu.Unlock()
	if !failed {
		o.unstored = append(o.unstored, store.Outage{Began: began, Ended: m.Now()})
	} else if o.failing.IsZero() || began.Before(o.failing) {
		o.failing = began
	}
	return err
}

// Well reports whether moves can be stored. It tries a write at most once a second.
func (m *Manager) Well(ctx context.Context) bool {
	o := &m.outages
	probed := make(chan struct{})
	go func() {
		defer close(probed)
		if o.probing.TryLock() {
			defer o.probing.Unlock()
			if time.Since(o.probed) >= time.Second {
				o.probed = time.Now()
				_ = m.ask(ctx, func(ctx context.Context) error { return m.Store.Probe(ctx) }) // A failure begins an outage.
			}
		}
	}()
	select {
	case <-probed:
	case <-ctx.Done():
		return false
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.failing.IsZero()
}

// recallOutages runs before any clock is looked at, since the time until now may have been one.
func (m *Manager) recallOutages() {
	err := m.ask(m.life, func(ctx context.Context) error {
		if m.PauseWhenDown {
			return errors.Join(m.beat(ctx), m.readOutages(ctx))
		}
		return errors.Join(m.Store.StopBeating(ctx), m.readOutages(ctx))
	})
	if err != nil {
		m.Log.Error("cannot write to the database", "error", err)
	}
}

func (m *Manager) beat(ctx context.Context) error {
	now := m.Now()
	return m.Store.Beat(ctx, now, longestGap, now.Add(outageGrace))
}

func (m *Manager) readOutages(ctx context.Context) error {
	stored, err := m.Store.Outages(ctx)
	if err == nil {
		m.outages.mu.Lock()
		defer m.outages.mu.Unlock()
		m.outages.stored = stored
	}
	return err
}

// watch ends an outage once the store takes writes again, and learns of those that other instances have had.
func (m *Manager) watch(ctx context.Context) error {
	if err := m.mend(ctx); err != nil {
		return err
	}
	return m.ask(ctx, func(ctx context.Context) error {
		if m.PauseWhenDown {
			return errors.Join(m.beat(ctx), m.readOutages(ctx))
		}
		return m.readOutages(ctx)
	})
}

// mend stores this instance's outages, and so ends the present one.
func (m *Manager) mend(ctx context.Context) error {
	o := &m.outages
	o.mu.Lock()
	slow, failing, known := len(o.unstored), o.failing, slices.Clone(o.unstored)
	o.mu.Unlock()
	if !failing.IsZero() {
		known = append(known, store.Outage{Began: failing, Ended: m.Now().Add(outageGrace)})
	}
	if len(known) == 0 {
		return nil
	}
	if err := m.Store.Probe(ctx, known...); err != nil {
		return err
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.stored, o.unstored = append(o.stored, known...), o.unstored[slow:]; !failing.IsZero() && o.failing.Equal(failing) {
		o.failing = time.Time{}
		m.Log.Info("the database takes writes again; no clock ran meanwhile", "since", failing)
	}
	return nil
}
