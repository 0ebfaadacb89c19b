package matches

import (
	"context"
	"fmt"
	"hash/crc32"
	"slices"

	"github.com/qipan-go/qipan/cmd/qipan/internal/store"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/internal/phase"
)

// MaxOffers bounds the draws and take-backs that one seat may ask for in a match.
const MaxOffers = 100

// A request is something that a seat asks to be done once.
type request struct {
	// what tells it from the seat's other requests.
	what string
	// basis returns how many events the seat had seen when it decided.
	basis func(*replica) (int, error)
	do    func(r *replica, seat core.Seat, basis int) error
}

// carryOut does a request unless it has been done, and returns the state with the events since its basis.
func (m *Manager) carryOut(ctx context.Context, who Caller, q request) (state State, err error) {
	var seat core.Seat
	var basis int
	var repeated bool
	sum := crc32.ChecksumIEEE([]byte(q.what))
	err = m.at(ctx, who.Match, step{
		decide: func(r *replica) (c change, err error) {
			if seat, err = r.actor(who.Token); err != nil {
				return c, err
			}
			if basis, err = q.basis(r); err != nil {
				return c, err
			}
			repeated = slices.ContainsFunc(r.receipts, func(p receipt) bool { return p.Seat == seat && p.Request == sum && p.Events >= basis })
			if repeated {
				return c, nil
			}
			if r.frozen && q.what != resignation {
				return c, ErrFrozen
			}
			if err = q.do(r, seat, basis); err == nil {
				c.Receipt = &receipt{Seat: seat, Request: sum, Events: r.events}
			}
			return c, err
		},
		answer: func(r *replica) (err error) {
			state, err = r.state(seat, basis)
			state.Repeated = repeated
			return err
		},
	})
	return state, err
}

// Act plays an action that was chosen at a ply. Events is how many the seat had seen then, and may be nil until a take-back.
func (m *Manager) Act(ctx context.Context, who Caller, action string, ply int, events *int) (State, error) {
	return m.carryOut(ctx, who, request{
		what:  fmt.Sprint("action ", ply, " ", action),
		basis: func(r *replica) (int, error) { return r.basisOf(ply, events) },
		do: func(r *replica, seat core.Seat, basis int) error {
			// After the end the referee's refusal says more than that the match has moved on.
			ended := r.status() == store.Over && ply == r.plies
			if !ended && r.movedOn(seat, basis) {
				return ErrStale
			}
			return r.play(seat, action)
		},
	})
}

// basisOf returns the number of events at which an action was chosen.
func (r *replica) basisOf(ply int, events *int) (int, error) {
	switch {
	case events != nil:
		if *events > r.events || r.plyAfter(*events) != ply {
			return 0, ErrStale
		}
		return *events, nil
	case r.takenBack > 0:
		return 0, ErrTakenBack
	case ply > r.plies:
		return 0, ErrStale
	case ply == r.plies:
		return r.events, nil
	}
	// Each ply is an event, so the one that followed this ply is no earlier.
	later := r.match.Events(core.Spectator, ply)
	return ply + slices.IndexFunc(later, func(e core.Event) bool { return e.Ply > ply }), nil
}

func (r *replica) plyAfter(events int) int {
	switch events {
	case 0:
		return 0
	case r.events:
		return r.plies
	}
	return r.match.Events(core.Spectator, events-1)[0].Ply
}

// movedOn reports that something has happened since the basis that might have changed the seat's mind about the position.
func (r *replica) movedOn(seat core.Seat, basis int) bool {
	if basis > r.events || basis < r.takenBack {
		return true
	}
	return slices.ContainsFunc(r.match.Events(seat, basis), func(e core.Event) bool {
		return !isTalk(e) && (e.Type != core.EventPlace || e.Seat == seat || !phase.SettingUp(r.match.State()))
	})
}

func isTalk(e core.Event) bool {
	return slices.Contains([]string{core.EventOfferDraw, core.EventOfferTakeback, core.EventAccept, core.EventDecline}, e.Type)
}

// The kinds of offer, and the answers to one.
const (
	Draw     = "draw"
	Takeback = "takeback"
	Accept   = "accept"
	Decline  = "decline"
)

// Offer makes or answers an offer, for a seat that had seen a number of events.
func (m *Manager) Offer(ctx context.Context, who Caller, kind string, events int) (State, error) {
	return m.carryOut(ctx, who, request{
		what:  kind,
		basis: func(*replica) (int, error) { return events, nil },
		do: func(r *replica, seat core.Seat, basis int) error {
			// An answer must not land on a newer offer than the one that it was meant for.
			newer := func(e core.Event) bool { return isTalk(e) && e.Type != core.EventAccept }
			if r.movedOn(seat, basis) || slices.ContainsFunc(r.match.Events(seat, basis), newer) {
				return ErrStale
			}
			switch {
			case kind == Accept:
				return r.match.Accept(seat)
			case kind == Decline:
				return r.match.Decline(seat)
			case r.players[seat].offers >= MaxOffers:
				return ErrManyOffers
			case kind == Draw:
				return r.match.OfferDraw(seat)
			}
			return r.match.OfferTakeback(seat)
		},
	})
}

const resignation = "resign"

// Resign gives up for the caller's seat.
func (m *Manager) Resign(ctx context.Context, who Caller) (State, error) {
	return m.carryOut(ctx, who, request{
		what: resignation,
		basis: func(r *replica) (int, error) {
			seat, _ := r.viewer(who.Token) // It was admitted.
			for _, e := range slices.Backward(r.match.Events(seat, r.takenBack)) {
				if e.Type == core.EventResign && e.Seat == seat {
					return e.Number - 1, nil
				}
			}
			return r.events, nil
		},
		do: func(r *replica, seat core.Seat, _ int) error { return r.match.Resign(seat) },
	})
}
