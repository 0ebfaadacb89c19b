package matches

import (
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/qipan-go/qipan/cmd/qipan/internal/store"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/internal/refused"
)

// A Denial says why the manager will not do something. What the rules forbid is a [*core.Refusal] instead.
type Denial string

func (d Denial) Error() string { return string(d) }

// The denials.
const (
	ErrNoMatch       Denial = "no-match"
	ErrNoPly         Denial = "no-ply"
	ErrToken         Denial = "bad-token"
	ErrInvite        Denial = "bad-invite"
	ErrSeatsOnly     Denial = "seats-only"
	ErrSeatTaken     Denial = "seat-taken"
	ErrWaiting       Denial = "waiting"
	ErrStale         Denial = "stale"
	ErrTakenBack     Denial = "taken-back"
	ErrNotOver       Denial = "not-over"
	ErrNoSetup       Denial = "no-setup"
	ErrNoTurn        Denial = "no-turn"
	ErrManyOffers    Denial = "many-offers"
	ErrManyMatches   Denial = "many-matches"
	ErrManyFollowers Denial = "many-followers"
	ErrOwnMatches    Denial = "own-matches"
	ErrOwnFollowers  Denial = "own-followers"
	ErrBegun         Denial = "begun"
	ErrBusy          Denial = "busy"
)

// A StoreError is a failure of the database. What was asked for may or may not have been stored.
type StoreError struct{ Err error }

func (e *StoreError) Error() string { return "the database failed: " + e.Err.Error() }

func (e *StoreError) Unwrap() error { return e.Err }

func stored(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, store.ErrNotFound):
		return ErrNoMatch
	}
	return &StoreError{err}
}

// orderly reports that an error, if there is one, left the match in good order.
func orderly(err error) bool {
	_, denied := errors.AsType[Denial](err)
	return err == nil || denied || refused.Any(err)
}

// discreet makes a game's failure fit for a log. A plugin's words may quote its state, so where that is secret they are left out.
func discreet(game core.Game, err error) error {
	if orderly(err) || !game.Info().Hidden {
		return err
	}
	return fmt.Errorf("the game %q failed with a %T, whose text may hold secrets", game.Info().Name, err)
}

// Recovered describes a panic by its type and stack, since its value may hold a secret.
func Recovered(value any) error { return fmt.Errorf("panic with a %T\n%s", value, debug.Stack()) }
