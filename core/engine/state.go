package engine

import (
	"math/bits"
	"math/rand/v2"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/arbiter"
	"github.com/qipan-go/qipan/core/internal/knowledge"
	"github.com/qipan-go/qipan/core/internal/play"
	"github.com/qipan-go/qipan/core/internal/position"
	"github.com/qipan-go/qipan/core/internal/program"
	"github.com/qipan-go/qipan/core/internal/refusal"
	"github.com/qipan-go/qipan/core/internal/setup"
	"github.com/qipan-go/qipan/core/internal/wording"
)

// A State is a position of a [Game], with what is needed to step back from it.
type State struct {
	handle
	s        *play.State
	g        *Game
	reporter knowledge.Reporter
	// encoded is the game's encoder, once it has been asked for.
	encoded *encoder
}

// handle is for the bots.
type handle = play.Handle

// Clone returns an independent copy, which cannot step back.
func (s *State) Clone() core.State { return s.g.adopt(s.s.Clone()) }

// Turn returns the seats that may act.
func (s *State) Turn() core.Seats { return s.s.Turn() }

// MidTurn reports that the last action did not end its seat's turn.
func (s *State) MidTurn() bool { return s.s.MidTurn }

// SideOf returns the side that a seat plays, or NoSide until that is settled.
func (s *State) SideOf(seat core.Seat) core.Side {
	if seat < 1 || int(seat) > s.s.Game.Sides {
		return core.NoSide
	}
	return core.Side(s.s.SideOf[seat-1] + 1)
}

// Legal appends the seat's actions to buf.
func (s *State) Legal(seat core.Seat, buf []core.Action) []core.Action {
	return append(buf, s.s.Actions(seat)...)
}

// Parse reads an action of the seat. One that is not legal gives a [*core.Refusal] that says why.
func (s *State) Parse(seat core.Seat, text string) (core.Action, error) {
	return refusal.Parse(s.s, seat, text)
}

// Format writes a legal action as Parse reads it.
func (s *State) Format(a core.Action) string { return s.s.Format(a) }

// Play applies a legal action of the seat, and refuses any other.
func (s *State) Play(seat core.Seat, a core.Action) (core.Report, error) {
	if err := s.g.check(); err != nil {
		return nil, err
	}
	return s.reporter.Play(s.s, seat, a)
}

// Make plays a legal action of the first seat to act, and reports nothing.
func (s *State) Make(a core.Action) { s.s.Make(a) }

// Unmake takes back the last Make, and all that was played after it.
func (s *State) Unmake() { s.s.Unmake() }

// Probe returns the move between two points if it is legal, without listing the others: to replay a record, Probe and Make.
// It also reports false wherever the answer could depend on the other actions or on a draw rule. Parse then decides.
func (s *State) Probe(from, to core.Point) (core.Action, bool) {
	s.s.Refuel()
	return s.s.ProbeMove(program.Point(from), program.Point(to))
}

// Perft counts the action sequences of exactly this length. Draws do not cut them short.
func (s *State) Perft(depth int) (uint64, error) { return s.s.Perft(depth) }

// Outcome says whether the game is over.
func (s *State) Outcome() core.Outcome { return s.s.Outcome() }

// Key is equal for positions that count as a repetition.
func (s *State) Key() uint64 { return s.s.Key() }

// Position writes the true position.
func (s *State) Position() string { return position.Write(s.s, play.AllSeeing) }

// View returns what a seat, a spectator or the referee may know.
func (s *State) View(seat core.Seat) (view core.View, err error) {
	if err = s.g.check(); err == nil && !s.s.Aside(func() { view, err = knowledge.View(s.s, seat) }) {
		return core.View{}, play.TooCostly()
	}
	return view, err
}

// InCheck reports whether the royal piece of the side to move is attacked.
func (s *State) InCheck() bool { return s.s.InCheck() }

// Quiet returns the quiet count.
func (s *State) Quiet() int { return int(s.s.Quiet) }

// QuietLimit returns the quiet count that ends the game, or 0.
func (s *State) QuietLimit() int { return s.s.Game.QuietLimit }

// At returns the piece on a point, or the zero Unit.
func (s *State) At(p core.Point) core.Unit {
	c := s.s.Cells[p&program.PointMask]
	if c == 0 {
		return core.Unit{}
	}
	return core.Unit{Point: p, Side: core.Side(c.Side() + 1), Kind: core.Kind(c.Kind()), FaceDown: c.Down(), MovesAs: core.Kind(s.s.MovesAs(program.Point(p)))}
}

// Units appends every piece on the board to buf.
func (s *State) Units(buf []core.Unit) []core.Unit {
	for w := range s.s.Game.WordCount {
		for set := s.s.OccupiedIn(w); set != 0; set &= set - 1 {
			buf = append(buf, s.At(core.Point(w<<6|bits.TrailingZeros64(set))))
		}
	}
	return buf
}

// Held appends every piece in hand to buf.
func (s *State) Held(buf []core.Unit) []core.Unit {
	g := s.s.Game
	for side := 0; g.Hands != nil && side < g.Sides; side++ {
		for kind := 1; kind < len(g.Kinds); kind++ {
			for range s.s.Held(program.CodeOf(side, kind)) {
				buf = append(buf, core.Unit{Point: core.NoPoint, Side: core.Side(side + 1), Kind: core.Kind(kind), MovesAs: core.Kind(kind)})
			}
		}
	}
	return buf
}

// Describe takes a legal action apart.
func (s *State) Describe(a core.Action) core.Move {
	move := core.Move{Type: program.EventType(a), From: core.NoPoint, To: core.NoPoint, Kind: core.Kind(program.Payload(a).Kind())}
	switch a & program.VerbMask {
	case program.VerbMove:
		move.From, move.To = Ends(a)
	case program.VerbFlip, program.VerbPlace:
		move.To = core.Point(program.Target(a))
	}
	return move
}

// SettingUp reports whether the set-up phase is still on.
func (s *State) SettingUp() bool { return s.s.Placing != 0 }

// Layout turns a layout into the placements that the seat has yet to make. They come in the board's order,
// so that the others learn nothing from it.
func (s *State) Layout(seat core.Seat, layout string) ([]core.Action, error) {
	return setup.Layout(s.s, seat, layout)
}

// RandomLayout completes the seat's placements at random.
func (s *State) RandomLayout(seat core.Seat, rng *rand.Rand) string {
	return setup.RandomLayout(s.s, seat, rng)
}

// Untold counts the undetermined pieces that an action would turn up.
func (s *State) Untold(a core.Action) int {
	if !s.s.AnyUntold {
		return 0
	}
	return setup.Untold(s.s, a)
}

// Tell fixes the undetermined pieces that an action is about to turn up.
func (s *State) Tell(a core.Action, letters string) error { return setup.Tell(s.s, a, letters) }

// Skip passes over the seat to move.
func (s *State) Skip() error {
	if s.s.Placing != 0 {
		return wording.Refuse(core.NotAllowed, "setup.first")
	}
	return s.s.Skip()
}

// Retire puts a seat out while the others play on.
func (s *State) Retire(seat core.Seat, reason string) error {
	if seat < 1 || int(seat) > s.s.Game.Sides || s.s.Ended != program.NotEnded {
		return wording.Refuse(core.GameOver, "game-over")
	}
	return s.s.Retire(seat, reason)
}

// Arbitrate rules on the last actions played, which led from the present position back to it.
// The outcome is not over if the rules let the game go on.
func (s *State) Arbitrate(cycle []core.Action) core.Outcome { return s.arbitrate(cycle, true) }

// ArbitrateUnlabelled is [State.Arbitrate] without the labels and threats, which cost a search more than the result does.
func (s *State) ArbitrateUnlabelled(cycle []core.Action) core.Outcome {
	return s.arbitrate(cycle, false)
}

func (s *State) arbitrate(cycle []core.Action, labelled bool) core.Outcome {
	if s.g.repeat != nil {
		return s.g.repeat(s, cycle)
	}
	return arbiter.Arbitrate(s.s, cycle, labelled)
}

// Chases lists the points of the pieces that a legal move to an empty point would chase.
func (s *State) Chases(a core.Action) []core.Point { return arbiter.Chases(s.s, a) }
