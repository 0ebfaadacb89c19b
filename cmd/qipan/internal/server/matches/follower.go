package matches

import (
	"context"
	"math"
	"slices"
	"time"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server/share"
	"github.com/qipan-go/qipan/core"
)

// The most followers of one match on one instance. Spectators cannot crowd out a seat.
const (
	MaxSeatFollowers = 16
	MaxSpectators    = 500
)

// A Follower reads a match as it changes. Nothing is queued for it: a slow one gets several changes in one state.
type Follower struct {
	table         *table
	token, client string
	seat          core.Seat
	changed       chan struct{}
	revision      int
	events        int
}

// Follow returns a match's state with the events after the first since, and a follower to close afterwards.
func (m *Manager) Follow(ctx context.Context, who Caller, since int) (*Follower, State, error) {
	f := &Follower{table: m.hold(who.Match), token: who.Token, client: share.Client(ctx), changed: make(chan struct{}, 1), revision: -1, events: since}
	state, _, err := f.read(ctx, false)
	if err == nil {
		err = f.enrol(state.Seat)
	}
	if err != nil {
		m.release(f.table)
		return nil, State{}, err
	}
	return f, state, nil
}

func (f *Follower) enrol(seat core.Seat) error {
	t, m := f.table, f.table.manager
	m.mu.Lock()
	defer m.mu.Unlock()
	room := MaxSeatFollowers
	if f.seat = seat; seat == core.Spectator {
		room = MaxSpectators
	}
	for _, other := range t.followers {
		if other.seat == seat {
			room--
		}
	}
	if room <= 0 || m.stats.Followers >= m.MaxFollowers {
		return ErrManyFollowers
	}
	if m.MaxFollowersEach > 0 && m.following[f.client] >= m.MaxFollowersEach {
		return ErrOwnFollowers
	}
	m.following.add(f.client, 1)
	t.followers = append(t.followers, f)
	m.stats.Followers++
	if t.latest.Load() > int64(f.revision) {
		f.changed <- struct{}{}
	}
	return nil
}

// Changed receives when [Follower.Next] may have news.
func (f *Follower) Changed() <-chan struct{} { return f.changed }

// Next returns the state with the events that the follower has not had, or false if nothing has changed.
func (f *Follower) Next(ctx context.Context) (State, bool, error) { return f.read(ctx, true) }

func (f *Follower) read(ctx context.Context, later bool) (state State, news bool, err error) {
	err = f.table.run(ctx, step{trusting: later, decide: admitting(f.token), answer: func(r *replica) error {
		if news = r.revision != f.revision; !news {
			return nil
		}
		seat, _ := r.viewer(f.token) // It was admitted.
		if state, err = r.state(seat, f.events); !later {
			state.Info = r.game.Info()
		}
		f.revision, f.events = r.revision, r.events
		return err
	}})
	return state, news, err
}

// Close gives up the follower's place.
func (f *Follower) Close() {
	t, m := f.table, f.table.manager
	m.mu.Lock()
	t.followers = slices.DeleteFunc(t.followers, func(other *Follower) bool { return other == f })
	m.stats.Followers--
	m.following.add(f.client, -1)
	m.mu.Unlock()
	m.release(t)
}

// reached notes that a revision is stored, and wakes the followers if that is news.
func (t *table) reached(revision int) {
	t.manager.mu.Lock()
	defer t.manager.mu.Unlock()
	if int64(revision) <= t.latest.Load() {
		return
	}
	t.latest.Store(int64(revision))
	t.used = time.Now()
	for _, f := range t.followers {
		select {
		case f.changed <- struct{}{}:
		default: // It has yet to read the last change, and will get this one with it.
		}
	}
}

// gone takes word that a match has been deleted. Its followers find that out when they look.
func (m *Manager) gone(id string) { m.heard(id, deleted) }

// deleted stands for the latest revision of such a match.
const deleted = math.MaxInt32

// heard takes word of a change that another instance stored.
func (m *Manager) heard(id string, revision int) {
	m.mu.Lock()
	t := m.tables[id]
	m.mu.Unlock()
	if t != nil {
		t.reached(revision)
	}
}
