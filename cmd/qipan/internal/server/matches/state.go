package matches

import (
	"context"
	"fmt"
	"slices"

	"github.com/qipan-go/qipan/cmd/qipan/internal/store"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/catalog"
	"github.com/qipan-go/qipan/core/record"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/games/sitting"
)

// A Caller names a match, and may bring a seat's token.
type Caller struct{ Match, Token string }

// A State is a match as one viewer may know it.
type State struct {
	ID      string             `json:"id"`
	Status  store.Status       `json:"status" enum:"waiting,playing,over"`
	Seat    core.Seat          `json:"seat" doc:"The viewer; 0 for a spectator."`
	Players []Player           `json:"players"`
	Clock   record.TimeControl `json:"clock,omitzero"`

	Commitment    string `json:"commitment" doc:"The hash that binds the server to its deal. The finished record opens it."`
	GivenPosition bool   `json:"givenPosition,omitempty" doc:"The creator chose the start, by a position or by the rules, and so knows its secrets."`
	KnownDeal     bool   `json:"knownDeal,omitempty" doc:"Some hidden piece is not left to chance."`
	HouseRules    bool   `json:"houseRules,omitempty" doc:"The rules are not a shipped ruleset as it stands."`
	Frozen        bool   `json:"frozen,omitempty" doc:"The first release stored the match, and it is past a limit on work: it can be read or resigned, and not played on."`
	Watch         string `json:"watch" doc:"A link for spectators."`
	Repeated      bool   `json:"repeated,omitempty" doc:"The request had been carried out before, and was not again."`

	Info   *core.Info        `json:"info,omitempty"`
	View   core.View         `json:"view"`
	Events []core.Event      `json:"events"`
	Told   []sitting.Telling `json:"told,omitempty" doc:"The same events in words, if a language was asked for."`

	info *core.Info
}

// Tell puts the events into words.
func (s *State) Tell(language string) {
	if s.info != nil {
		s.Told = sitting.Tell(s.info, s.View.Sides, s.Events, sitting.UsualStyle(s.info, language))
	}
}

// A Player is whoever has a seat.
type Player struct {
	Seat   core.Seat `json:"seat"`
	Name   string    `json:"name"`
	Bot    string    `json:"bot,omitempty"`
	Joined bool      `json:"joined"`
}

func (r *replica) state(viewer core.Seat, since int) (State, error) {
	view, err := r.view(viewer)
	if err != nil {
		return State{}, err
	}
	state := State{
		ID: r.id, Status: r.status(), Seat: viewer, Clock: r.head.Record.Clock, Commitment: r.head.Record.Commitment,
		GivenPosition: r.head.Record.Position != "" || r.knownDeal(), KnownDeal: r.knownDeal(),
		HouseRules: r.head.House, Frozen: r.frozen, View: view, Events: translateGrounds(r.match.Events(viewer, since)),
		info: r.game.Info(),
	}
	for _, seat := range r.seats() {
		state.Players = append(state.Players, Player{Seat: seat, Name: r.name(seat), Bot: r.bot(seat), Joined: r.filled(seat)})
	}
	return state, nil
}

func (r *replica) view(viewer core.Seat) (core.View, error) {
	view, err := r.match.View(viewer)
	if !r.started() {
		if view.Turn, view.Legal = []core.Seat{}, []string{}; r.byChance() {
			view.Position, view.Pieces, view.Unseen, view.Check = "", []core.Piece{}, nil, false
			view.Outcome = core.Outcome{Result: core.Ongoing}
		}
		for i := range view.Clocks {
			view.Clocks[i].Running = false
		}
	}
	return view, err
}

// showsChance reports that what some seat sees of the start depends on the deal.
func showsChance(game core.Game, position string) bool {
	const deals = 6
	var first core.State
	for n := range uint64(deals) {
		state, err := game.Start(core.Setup{Position: position, Seed: core.SeedOf(n)})
		if err != nil {
			return true
		}
		if first == nil {
			first = state
		}
		for seat := core.Seat(1); int(seat) <= game.Info().Seats() && state.Position() != first.Position(); seat++ {
			one, _ := first.View(seat) // A failure shows in the match's own view.
			if other, _ := state.View(seat); one.Position != other.Position {
				return true
			}
		}
	}
	return false
}

// admitting changes nothing, and denies a token that is no seat's.
func admitting(token string) func(*replica) (change, error) {
	return func(r *replica) (change, error) {
		_, err := r.viewer(token)
		return change{}, err
	}
}

// look reads the latest revision of a match as the caller.
func (m *Manager) look(ctx context.Context, who Caller, read func(*replica, core.Seat) error) error {
	return m.at(ctx, who.Match, step{decide: admitting(who.Token), answer: func(r *replica) error {
		seat, _ := r.viewer(who.Token) // It was admitted.
		return read(r, seat)
	}})
}

// State returns a match with its game's description and the events after the first since.
func (m *Manager) State(ctx context.Context, who Caller, since int) (state State, err error) {
	err = m.look(ctx, who, func(r *replica, seat core.Seat) (err error) {
		state, err = r.state(seat, since)
		state.Info = r.game.Info()
		return err
	})
	return state, err
}

// Record returns as much of the record as the caller may have: all of it once the match is over.
func (m *Manager) Record(ctx context.Context, who Caller) (export *record.Record, err error) {
	err = m.look(ctx, who, func(r *replica, seat core.Seat) (err error) {
		if !r.started() {
			return ErrWaiting
		}
		export, err = r.match.Export(seat)
		return err
	})
	return export, err
}

// ViewAt returns the view that the caller had at a ply that still stands, without clocks.
// With open it shows every piece, which is allowed only after the end.
func (m *Manager) ViewAt(ctx context.Context, who Caller, ply int, open bool) (view core.View, err error) {
	var game core.Game
	var past *record.Record
	var seat core.Seat
	err = m.look(ctx, who, func(r *replica, viewer core.Seat) (err error) {
		if open && r.status() != store.Over {
			return ErrNotOver
		}
		if game, seat = catalog.GameWithin(ctx, r.game), viewer; !r.started() && ply == 0 {
			view, err = r.view(viewer)
			view.Clocks = nil
			return err
		}
		past, err = r.until(ply)
		return err
	})
	if err != nil || past == nil {
		return view, err
	}
	// The replay happens away from the table, where it delays no move.
	match, err := referee.Restore(game, past)
	if err != nil {
		return core.View{}, fmt.Errorf("cannot replay the match: %T", err) // The text may quote a secret.
	}
	viewer := seat
	if open {
		viewer = core.Referee
	}
	view, err = match.View(viewer)
	view.Seat, view.Clocks = seat, nil
	return view, discreet(game, err)
}

// until returns the record up to the action that made a ply; for the present ply, all of it.
func (r *replica) until(ply int) (*record.Record, error) {
	if ply < 0 || ply > r.plies {
		return nil, ErrNoPly
	}
	past := r.match.Record()
	if ply == r.plies {
		return past, nil
	}
	length := 0
	for i, event := range slices.Backward(r.match.Events(core.Spectator, 0)) {
		if event.Ply == ply && past.Entries[i].Type == "" {
			length = i + 1
			break
		}
	}
	past.Entries, past.Outcome = past.Entries[:length], core.Outcome{}
	return past, nil
}
