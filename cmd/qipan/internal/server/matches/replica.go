package matches

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/qipan-go/qipan/cmd/qipan/internal/store"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/internal/refused"
)

// A replica is a match in memory, as of one revision.
type replica struct {
	id   string
	head head
	// stored is the digest of the head's text.
	stored digest
	game   core.Game
	match  *referee.Match
	// frozen is for a match of the first release that is past the limits on work.
	frozen bool
	// now is the one instant at which the present step happens.
	now time.Time
	// pause is the stored one, and excused what the present step adds to it. lastMs is the referee's time of the last entry.
	pause   pause
	excused time.Duration
	lastMs  int64
	// byChance and knownDeal are worked out when first asked for.
	byChance, knownDeal func() bool

	revision, events int
	players          [core.MaxSeats + 1]player
	receipts         []receipt
	// plies is the match's after the last change, and takenBack how many events it had after its latest take-back.
	plies, takenBack int
	// scores holds how each bot or engine last thought that it stood. It is not stored.
	scores [core.MaxSeats + 1]*int
}

type player struct {
	arrival
	joins, offers int
}

func (m *Manager) newReplica(stored store.Match, frozen bool) (*replica, error) {
	r := &replica{id: stored.ID, stored: digestOf(stored.Head), frozen: frozen}
	if err := json.Unmarshal([]byte(stored.Head), &r.head); err != nil {
		return nil, fmt.Errorf("the stored match is damaged: %w", err)
	}
	if r.head.Format > format {
		return nil, fmt.Errorf("the stored match has format %d, and this qipan reads up to %d: upgrade qipan", r.head.Format, format)
	}
	var err error
	if r.game, err = m.Reopen(r.head.Record.Ruleset, core.Source{Rules: stored.Rules, Plugins: r.head.Record.Source.Plugins}, !frozen); err != nil {
		if r.mayFreeze() && m.life.Err() == nil {
			return nil, errPastLimits
		}
		return nil, fmt.Errorf("%w: %s", errNoGame, err.Error()) // The cause is the operator's to mend, not the player's.
	}
	r.byChance = sync.OnceValue(func() bool { return showsChance(r.game, r.head.Record.Position) })
	r.knownDeal = sync.OnceValue(func() bool {
		return (r.head.House || r.head.Record.Position != "") && referee.KnownDeal(r.game, r.head.Record.Position)
	})
	return r, r.deal()
}

var errNoGame = errors.New("cannot open the stored match's game")

// deal sets out the match from its head. That is done again at the start, when the names and the time are known.
func (r *replica) deal() (err error) {
	made := r.head.Record
	if !r.started() { // Until then a dummy stands in for the deal, so nothing can show it.
		made.Seed, made.Salt, made.Deal, made.Commitment = core.Seed{}, core.Seed{}, "", ""
	}
	if r.match, err = referee.Restore(r.game, &made, referee.Running(), referee.WithTime(r.clockTime)); err != nil {
		if r.mayFreeze() && refused.For(err, core.TooCostly) {
			return errPastLimits
		}
		return fmt.Errorf("cannot deal the stored match: %T", err) // The text may quote the deal.
	}
	return nil
}

func (r *replica) started() bool { return !r.head.Record.Started.IsZero() }

func (r *replica) status() store.Status {
	switch {
	case !r.started():
		return store.Waiting
	case r.match.Turn() == 0:
		return store.Over
	}
	return store.Playing
}

func (r *replica) seats() []core.Seat { return []core.Seat{1, 2, 3, 4}[:len(r.head.Places)] }

// bot names the seat's bot; it is empty for a human.
func (r *replica) bot(seat core.Seat) string { return r.head.Places[seat-1].Bot }

func (r *replica) filled(seat core.Seat) bool { return r.bot(seat) != "" || r.players[seat].joins > 0 }

func (r *replica) name(seat core.Seat) string { return cmp.Or(r.bot(seat), r.players[seat].Name) }

// replay applies a change from the store.
func (r *replica) replay(body string) error {
	var c change
	if err := json.Unmarshal([]byte(body), &c); err != nil {
		return fmt.Errorf("revision %d of the stored match is damaged: %w", r.revision+1, err)
	}
	for i, entry := range c.Entries {
		if err := r.enter(entry); errors.Is(err, errPastLimits) {
			return err
		} else if err != nil {
			return fmt.Errorf("cannot replay event %d of the stored match: %T", r.events+i+1, err) // The text may quote a secret.
		}
	}
	return r.note(c)
}

// note takes in a change whose entries the referee already has.
func (r *replica) note(c change) error {
	r.revision++
	r.events += len(c.Entries)
	if plies := r.match.Ply(); plies < r.plies {
		r.takenBack = r.events
	}
	r.plies = r.match.Ply()
	if r.excused = 0; c.Pause != nil {
		r.pause = *c.Pause
	}
	for _, entry := range c.Entries {
		if r.lastMs = max(r.lastMs, entry.Ms); entry.Type == core.EventOfferDraw || entry.Type == core.EventOfferTakeback {
			r.players[entry.Seat].offers++
		}
	}
	if c.Receipt != nil {
		r.receipts = append(r.receipts, *c.Receipt)
	}
	if c.Join != nil {
		r.players[c.Join.Seat].arrival = *c.Join
		r.players[c.Join.Seat].joins++
	}
	if c.Started.IsZero() {
		return nil
	}
	r.head.Record.Started = c.Started
	for _, seat := range r.seats() {
		r.head.Record.Players = append(r.head.Record.Players, r.name(seat))
	}
	return r.deal()
}

// viewer returns the seat that a token proves; without one, the spectator's.
func (r *replica) viewer(token string) (core.Seat, error) {
	if token == "" {
		return core.Spectator, nil
	}
	given := digestOf(token)
	for _, seat := range r.seats() {
		if r.players[seat].Token.matches(given) {
			return seat, nil
		}
	}
	return 0, ErrToken
}

// actor returns the seat that a token proves, once play has begun.
func (r *replica) actor(token string) (core.Seat, error) {
	seat, err := r.viewer(token)
	switch {
	case err != nil:
		return 0, err
	case seat == core.Spectator:
		return 0, ErrSeatsOnly
	case !r.started():
		return 0, ErrWaiting
	}
	return seat, nil
}
