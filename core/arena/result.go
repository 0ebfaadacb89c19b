package arena

import (
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/record"
)

// A Result is how one game of a tournament went.
type Result struct {
	// Game counts from 1. Players names who sat in each seat.
	Game    int
	Players []string
	Outcome core.Outcome
	// Reason is the outcome's, or [PlyCap].
	Reason   string
	Plies    int
	Forfeits []Forfeit
	// Ending is what the ruleset calls the reason.
	Ending core.Text
}

// A Forfeit is a seat lost by a [Fault].
type Forfeit struct {
	Game   int       `json:"game"`
	Seat   core.Seat `json:"seat"`
	Player string    `json:"player"`
	Kind   string    `json:"kind"`
	Detail string    `json:"detail"`
}

// resultOf reads everything from the record, so that a resumed game counts exactly as a played one.
func (t *Tournament) resultOf(game int, r *record.Record) Result {
	result := Result{Game: game + 1, Players: r.Players, Outcome: r.Outcome, Reason: r.Outcome.Reason}
	for _, entry := range r.Entries {
		kind, detail, _ := strings.Cut(entry.Note, ": ")
		switch entry.Type {
		case "":
			result.Plies++
		case core.EventForfeit, core.EventTimeout:
			result.Forfeits = append(result.Forfeits, Forfeit{game + 1, entry.Seat, r.Players[entry.Seat-1], kind, detail})
		case core.EventAdjudicate:
			if kind == PlyCap {
				result.Reason = PlyCap
			}
		}
	}
	result.Ending = endingTitle(t.Game, result.Reason, result.Outcome.Rule)
	return result
}

// How well an entrant did in one game, from worst to best.
const (
	forfeited = iota
	stayed
	won
)

// place is the best that any seat of the entrant did.
func (r Result) place(name string) int {
	best := forfeited
	for i, player := range r.Players {
		seat := core.Seat(i + 1)
		switch {
		case player != name:
		case slices.Contains(r.Outcome.Winners, seat):
			return won
		case !slices.ContainsFunc(r.Forfeits, func(f Forfeit) bool { return f.Seat == seat }):
			best = stayed
		}
	}
	return best
}
