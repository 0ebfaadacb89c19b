package matches

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server/share"
	"github.com/qipan-go/qipan/cmd/qipan/internal/store"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/record"
	"github.com/qipan-go/qipan/core/referee"
)

const (
	// openFor is how long an unfinished match counts as open after its last change.
	openFor = time.Hour
	// mostJoins bounds how often one seat's token is replaced.
	mostJoins = 20
)

// A Plan says what match to make.
type Plan struct {
	Game     core.Game
	House    bool
	Parent   string
	Position string
	Clock    record.TimeControl
	// Bots has an entry for each seat: a bot's or an engine's name, or nothing for a human.
	Bots []string
	// CancelKey, if set, lets whoever brings it cancel the match.
	CancelKey string

	// id and invites are set for a rematch. They are made afresh otherwise.
	id      string
	invites []digest
}

// Create stores a new match, and returns its id and each human seat's invitation.
// A malformed position gives a [*core.PositionError].
func (m *Manager) Create(ctx context.Context, plan Plan) (id string, invites map[core.Seat]string, err error) {
	match, err := referee.New(plan.Game, referee.Committed(), referee.WithPosition(plan.Position), referee.WithClock(plan.Clock),
		referee.WithTags(map[string]string{"Date": record.Date(m.Now())}))
	if err != nil {
		return "", nil, err
	}
	made := head{Format: format, Record: *match.Record(), House: plan.House, Cancel: digestOf(plan.CancelKey), Parent: plan.Parent}
	rules := made.Record.Source.Rules
	made.Record.Source.Rules, made.Record.Started, made.Record.ElapsedMs = "", time.Time{}, 0
	id, invites = cmp.Or(plan.id, strings.ToLower(rand.Text())), map[core.Seat]string{}
	for i, bot := range plan.Bots {
		seat := core.Seat(i + 1)
		if bot == "" {
			invites[seat] = rand.Text()
		}
		made.Places = append(made.Places, place{Bot: bot, Invite: digestOf(invites[seat])})
		if plan.invites != nil {
			made.Places[i].Invite = plan.invites[i]
		}
	}
	text, err := json.Marshal(made)
	if err != nil {
		return "", nil, err
	}
	if err := m.admit(ctx); err != nil {
		return "", nil, err
	}
	share.Idle(ctx, func() {
		err = m.Store.Create(ctx, store.Match{ID: id, Rules: rules, Head: string(text), Creator: share.Client(ctx)}, m.Now())
	})
	if err != nil {
		return "", nil, stored(err)
	}
	m.count(&m.stats.Created)
	m.Log.Info("match created", "match", id, "game", made.Record.Ruleset)
	// Reading it back proves that it opens, and starts a match of bots alone.
	return id, invites, m.at(ctx, id, step{decide: func(r *replica) (change, error) { return r.starting(change{}), nil }})
}

// An openCount estimates the open matches of all instances, between counts.
type openCount struct {
	mu    sync.Mutex
	open  int
	taken time.Time
}

// admit makes room for one more open match.
func (m *Manager) admit(ctx context.Context) error {
	if m.MaxMatchesEach > 0 {
		own, err := m.Store.CountOpenBy(ctx, share.Client(ctx), m.Now().Add(-openFor))
		if err != nil {
			return stored(err)
		} else if own >= m.MaxMatchesEach {
			return ErrOwnMatches
		}
	}
	c := &m.openCount
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.open >= m.MaxMatches || time.Since(c.taken) > time.Second {
		open, err := m.Store.CountOpen(ctx, m.Now().Add(-openFor))
		if err != nil {
			return stored(err)
		}
		c.open, c.taken = open, time.Now()
	}
	if c.open >= m.MaxMatches {
		return ErrManyMatches
	}
	c.open++
	return nil
}

// starting adds the start of play to a change that leaves no seat open.
func (r *replica) starting(c change) change {
	open := func(seat core.Seat) bool { return !r.filled(seat) && (c.Join == nil || c.Join.Seat != seat) }
	if !r.started() && !slices.ContainsFunc(r.seats(), open) {
		c.Started = r.now.UTC().Truncate(time.Millisecond)
	}
	return c
}

// Join seats whoever brings an invitation, and returns the seat's token. The same retry key may join again,
// and its new token replaces the old.
func (m *Manager) Join(ctx context.Context, id, invite, name, retryKey string) (token string, state State, err error) {
	token = rand.Text()
	comer := arrival{Name: name, Token: digestOf(token)}
	if retryKey != "" {
		comer.Retry = digestOf(invite + retryKey) // A weak key cannot be guessed from the store.
	}
	err = m.at(ctx, id, step{
		decide: func(r *replica) (change, error) {
			given := digestOf(invite)
			comer.Seat = core.Seat(1 + slices.IndexFunc(r.head.Places, func(p place) bool { return p.Invite.matches(given) }))
			if comer.Seat == core.Spectator {
				return change{}, ErrInvite
			}
			if sitter := r.players[comer.Seat]; sitter.joins > 0 {
				if !sitter.Retry.matches(comer.Retry) || sitter.joins >= mostJoins {
					return change{}, ErrSeatTaken
				}
				comer.Name = sitter.Name
			}
			return r.starting(change{Join: &comer}), nil
		},
		answer: func(r *replica) (err error) {
			state, err = r.state(comer.Seat, 0)
			state.Info = r.game.Info()
			return err
		},
	})
	return token, state, err
}
