package play

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// endAction passes the turn, unless the seat is to act again.
func (s *State) endAction(x *Act) {
	s.MidTurn = true
	if s.Game.Acted == nil || !s.actsAgain(x) {
		s.endTurn(true)
	}
}

// actsAgain reports whether the seat keeps the turn after an action. If it does, the ply has been counted.
func (s *State) actsAgain(x *Act) bool {
	g := s.Game
	acted := s.Value(g.Acted, 0) + 1 - x.earned
	declines := s.FollowUp() != nil && s.Value(g.Acted, 0) < 0 // To pass up an owed action does not forgo an earned one.
	goesOn := acted < g.Actions[x.actor] && (x.action != program.VerbPass || declines)
	if !goesOn && x.followUp == nil || x.endsTurn || s.Ended != program.NotEnded || s.Out.Has(int(s.Seat)) {
		return false
	}
	played, check := s.Value(g.Played, 0), s.givesCheck(x.actor)
	s.CountPly()
	if f := x.followUp; f != nil && (f.IsChain || !check) {
		from, to := x.From, x.Mover.At
		if x.Mover.Gone || x.Mover.Code == 0 {
			from, to = program.Nowhere, program.Nowhere
		}
		s.store(g.Owed.Slot, Owe(f, from, to))
		if s.Spare = s.owedActions(f, s.Spare[:0]); len(s.Spare) > 0 {
			if f.IsChain {
				acted += x.earned - x.kept
			}
			s.setValue(g.Acted, 0, acted-1) // The owed action counts in place of this one.
			return true
		}
	}
	if s.clearCounters(program.OneAction); goesOn && !check {
		if s.setValue(g.Acted, 0, acted); s.canAct() {
			return true
		}
	}
	if g.Played != nil {
		s.setValue(g.Played, 0, played)
	}
	return false
}

// endTurn closes the turn and opens the next. It was ended by an action, or else by the referee.
func (s *State) endTurn(byAction bool) {
	if s.Game.ClosesTurns {
		s.closeTurn(true)
	}
	s.MidTurn = false
	if byAction {
		s.CountPly()
	}
	if s.advance(); s.Game.OpensTurns {
		s.openTurn()
	}
}

// closeTurn does what the end of a turn brings. One that was lost sets no trigger off.
func (s *State) closeTurn(taken bool) {
	g := s.Game
	if !g.WatchesTurns && (!g.WatchesMarks || s.Marked == 0) {
		s.clearCounters(program.OneTurn)
		return
	}
	var x Act
	if s.moment(&x, program.AtTurnEnd); taken {
		s.atMoment(&g.OnTurnEnd, &x)
	}
	s.clearCounters(program.OneTurn)
	s.runDown(&x)
	if k := g.TurnsTaken; k != nil {
		s.setValue(k, x.actor, s.Value(k, x.actor)+1)
	}
	x.occasions, x.past = x.occasions|program.AfterAnything, !taken
	s.judge(&x)
}

// advance passes the turn to the next seat that is in. Of two seats the other is next even when it has lost.
func (s *State) advance() {
	s.Seat = s.Game.Next[s.Seat&3]
	for i := 0; s.Out != 0 && s.Game.Sides > 2 && i < s.Game.Sides && s.Out.Has(int(s.Seat)); i++ {
		s.Seat = s.Game.Next[s.Seat]
	}
}

// seatBefore returns the seat that is in, and comes before the one to move.
func (s *State) seatBefore() uint8 {
	before := s.Seat
	for seat := s.Game.Next[s.Seat]; seat != s.Seat; seat = s.Game.Next[seat] {
		if !s.Out.Has(int(seat)) {
			before = seat
		}
	}
	return before
}

// openTurn passes over each seat that has lost its turn, and begins the turn of the first that has not.
func (s *State) openTurn() { s.seekMover(false) }

// seekMover skips or puts out each seat that cannot act, until one can. With begun, the first one's turn has begun already.
func (s *State) seekMover(begun bool) {
	g, first := s.Game, s.Seat
	for passed := 0; s.Ended == program.NotEnded && s.Spend(trialSteps); begun = false {
		if !begun && s.loseTurn() {
			continue
		}
		if !begun && g.Begun != nil {
			s.startTurn()
		}
		inPlay := s.Ended == program.NotEnded && !s.Out.Has(int(s.Seat))
		switch {
		case s.Ended != program.NotEnded:
			return
		case !inPlay && g.Begun != nil:
		case !g.SeeksMover || s.canAct() || s.Mover() == program.Unsettled:
			return
		case s.Check:
			if s.lose(1<<s.Mover(), program.ByCheckmate); g.Sides == 2 && !s.FirstRulings { // The turn stays here, as after any mate.
				return
			}
			passed = 0
		case g.NoMoves == program.Lost:
			s.lose(1<<s.Mover(), program.ByNoMoves)
		case g.NoMoves != program.Skipped:
			return
		case passed >= g.Sides && s.Seat == first || passed == 2*g.Sides: // The turn stays here, so that the position reads back as it is.
			s.Ended = program.ByNoMoves
			return
		case passed == 0:
			first, passed = s.Seat, 1
		default:
			passed++
		}
		if g.ClosesTurns {
			s.closeTurn(false)
		}
		s.advance()
	}
}

// loseTurn passes over the seat to move if it has a turn to miss. A side in check answers that first.
func (s *State) loseTurn() bool {
	left := s.Value(s.Game.Skips, s.Actor())
	if left == 0 || s.Exposed(s.Mover()) {
		return false
	}
	s.countFor(s.Game.Skips, s.Actor(), left-1, &Act{})
	if s.Game.ClosesTurns {
		s.closeTurn(false)
	}
	s.advance()
	return true
}

func (s *State) startTurn() {
	var x Act
	s.setValue(s.Game.Begun, 0, 1)
	s.moment(&x, program.AtTurnStart)
	s.atMoment(&s.Game.OnTurnStart, &x)
	x.past = true
	s.judge(&x)
}

// Skip passes over the seat to move, which must not be setting up.
func (s *State) Skip() error {
	s.Refuel()
	s.Push()
	s.Anyone = false
	s.dropTurn()
	return s.settle()
}

// dropTurn ends the turn wherever it stands. A drawn piece goes back on the pile.
func (s *State) dropTurn() {
	if s.Drawn != 0 {
		s.Drawn = 0
		s.Piled++
	}
	s.endTurn(false)
}

// Retire puts a seat out of a game that goes on, while the others play on.
func (s *State) Retire(seat core.Seat, code string) error {
	s.Refuel()
	s.Push()
	why, wasSetup := program.ByForfeit, s.Placing != 0
	for _, other := range []program.Reason{program.ByResignation, program.ByTimeout} {
		if other.String() == code {
			why = other
		}
	}
	s.Out |= 1 << (seat - 1)
	var sides program.SideSet
	if side := s.SideOf[seat-1]; side != program.Unsettled {
		sides = 1 << side
	}
	s.lose(sides, why)
	s.Placing &^= sides
	if s.Ended != program.NotEnded {
		s.Placing = 0
	}
	switch {
	case s.Placing != 0:
	case wasSetup:
		s.beginPlay()
	case s.Out.Has(int(s.Seat)):
		s.dropTurn()
	case s.Game.SeeksMover:
		s.seekMover(true)
	}
	return s.settle()
}

// Turn returns the seats that may act.
func (s *State) Turn() core.Seats {
	if !s.fresh {
		return s.freshTurn()
	}
	return s.ToAct
}

// freshTurn keeps Turn short enough to be inlined. After a hook's fault it is the seat's turn still.
func (s *State) freshTurn() core.Seats {
	if s.Refuel(); s.analyseAnew(false) != nil {
		return s.seatsToAct()
	}
	return s.ToAct
}

func (s *State) seatsToAct() core.Seats {
	switch {
	case s.Placing != 0:
		return core.Seats(s.Placing << 1)
	case s.Anyone:
		return core.Seats(s.Game.AllSides &^ s.Out << 1)
	}
	return 2 << s.Seat
}
