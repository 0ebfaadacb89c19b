package play

import (
	"cmp"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// Make plays a legal action of the first seat to act, and reports nothing.
func (s *State) Make(a core.Action) {
	s.Push()
	if !s.plainAction(a) {
		var x Act
		s.Refuel()
		s.apply(&x, a)
		s.spoilt = s.spoilt || s.Left() < 0
	}
}

// Play plays a legal action of a seat for good, and fills in an empty act. The changes are valid until the next action.
func (s *State) Play(x *Act, seat core.Seat, a core.Action) ([]Change, error) {
	s.Refuel()
	s.Push()
	if s.Anyone {
		s.Seat = uint8(seat - 1)
	}
	if s.changes, s.recording = s.changes[:0], true; !s.plainAction(a) {
		s.apply(x, a)
	}
	s.recording = false
	return s.changes, s.settle()
}

// countQuiet counts a ply towards the quiet limit, unless what it did sets that back.
func (s *State) countQuiet(did program.Progress) {
	if s.Quiet++; did&s.Game.Resets != 0 {
		s.Quiet, s.checks = 0, [core.MaxSeats]uint16{}
	}
}

func (s *State) apply(x *Act, a core.Action) {
	if s.Placing != 0 {
		s.setUp(a)
		return
	}
	s.Plies++
	s.Anyone, s.lastSeat = false, s.Seat
	s.Describe(x, a)
	var did program.Progress
	if s.Hooks.Told == nil {
		did = s.perform(x)
	} else {
		did = s.performTold(x)
	}
	if x.Is == program.DoTake {
		s.CountPly()
		s.MidTurn = true
		return
	}
	if f := s.FollowUp(); a != program.VerbPass || f == nil || !f.QuietPass || did != 0 {
		s.countQuiet(did)
	}
	s.judge(x)
	s.endAction(x)
}

// perform changes the board and the counters for an action, with all that the sentences add.
func (s *State) perform(x *Act) (did program.Progress) {
	g, lost := s.Game, len(s.Fallen)
	settled := x.actor != program.NoActor
	var triggered uint64
	if g.Triggers.Masks != nil && settled {
		triggered = s.fitting(&g.Triggers, s.flaggedFor(&g.Triggers, x), x)
	}
	switch x.occasions = program.AfterAnything; x.Is {
	case program.DoFlip:
		if did = program.Flipped; !x.blind {
			s.Set(x.To, x.Mover.Code.Up(), x.Mover.tag)
			s.claim(x.Mover.Code)
		}
	case program.DoTake:
		if !x.blind {
			s.Piled--
			s.Drawn = s.Pile[s.Piled]
			s.claim(s.Drawn)
		}
		return 0
	case program.DoDrop:
		did = program.Placed
		s.drop(x)
	case program.DoPass:
	default:
		did = s.move(x)
	}
	if s.Hooks.Played != nil && !x.blind {
		if s.Hooks.Played(s, x.action); s.FirstRulings && x.Is&program.AnyMove == 0 {
			lost = len(s.Fallen)
		}
	}
	if !settled { // The flip may have decided whose rules apply.
		x.actor = s.Actor()
		triggered = s.fitting(&g.Triggers, s.flaggedFor(&g.Triggers, x), x)
	}
	if triggered != 0 {
		s.fire(&g.Triggers, triggered, x)
	}
	if g.Remembers {
		from, to := program.Nowhere, program.Nowhere
		if x.Is&program.AnyMove != 0 && x.Mover.At != x.From {
			from, to = x.From, x.Mover.At
		}
		s.remember(x.actor, x.fired, from, to)
	}
	if len(s.Fallen) > lost {
		did |= program.Captured
		s.afterFalls(x, lost)
	}
	if g.Lapsing != nil {
		s.lapse(x, false)
	}
	return did
}

func (s *State) drop(x *Act) {
	c := x.Mover.Code
	if x.Mover.Gone = false; x.action&program.FromHand == 0 {
		s.Set(x.To, s.Drawn, x.Mover.tag)
		s.Drawn = 0
		return
	}
	s.store(s.Game.HandSlot(c), s.Held(c)-1)
	s.Set(x.To, c, x.Mover.tag)
	s.enlist(x.To, 1)
}

func (s *State) move(x *Act) (did program.Progress) {
	g, mover, victim := s.Game, x.Mover.Code, x.Victim.Code
	if x.occasions |= program.AfterMove; (mover | victim).Down() {
		did = program.Flipped
	}
	if g.ResetsQuiet.Has(mover.Kind()) {
		did |= program.Advanced
	}
	if x.Is == program.DoAttack && x.blind {
		x.Fight = s.Foresee(x)
	} else if s.decreed != core.Forbidden {
		x.Fight = s.decreed
	} else if x.Is == program.DoAttack {
		if x.Fight = s.resolve(x); s.Hooks.Fight != nil {
			s.hookFight(x)
		}
	}
	if g.Insteads.Masks == nil || !s.instead(x) {
		s.shift(x)
	}
	return did
}

// shift changes the board as a move usually does.
func (s *State) shift(x *Act) {
	from, to, mover := x.From, x.To, x.Mover.Code
	switch {
	case x.Is == program.DoSwap:
		s.swap(from, to, x)
	case x.Is == program.DoStep || s.fightOut(x):
		s.Carry(from, to)
		x.Mover.At = to
	default:
		return
	}
	if becomes := program.Promotion(x.action); mover.Down() && !x.blind || becomes != 0 {
		s.enlist(to, -int32(program.OneIf(becomes != 0)))
		s.Set(to, cmp.Or(becomes, mover.Up()), s.Tags[to])
		s.enlist(to, int32(program.OneIf(becomes != 0)))
	}
}

// fightOut removes whoever falls, turns up whoever stays, and reports whether the attacker moves in.
func (s *State) fightOut(x *Act) bool {
	if program.Kills(x.Fight) {
		x.Victim.Gone, x.Victim.Seen = true, s.fall(x.To, x.actor, true)
	} else {
		s.expose(x.To, x)
	}
	if x.Fight == core.AttackerFalls || x.Fight == core.BothFall {
		x.Mover.Gone, x.Mover.Seen, x.Mover.At = true, s.fall(x.From, x.Victim.Code.Side(), true), x.To
		s.Fallen[len(s.Fallen)-1].at = x.To
	} else {
		s.expose(x.From, x)
	}
	return x.Fight == core.DefenderFalls
}

// expose shows as much of a piece as surviving a fight does.
func (s *State) expose(p program.Point, x *Act) {
	c, t := s.Cells[p], s.Tags[p]
	if s.Game.Concealed && s.Game.ShowsBoth {
		t |= program.Shown
	}
	if !x.blind && (c.Down() || t != s.Tags[p]) {
		s.Set(p, c.Up(), t)
	}
}

// remember keeps the ends of a side's last move, which may be nowhere, and ends each run whose trigger has not fired.
func (s *State) remember(actor int, fired uint64, from, to program.Point) {
	if actor == program.NoActor {
		return
	}
	for _, r := range s.Game.RunTriggers {
		if fired&r.Bits == 0 {
			s.store(r.Run.Slot+actor, 0)
		}
	}
	if k := s.Game.LastMove; k != nil {
		if f := s.FollowUp(); f != nil { // The move that earned this one is the last no longer.
			s.store(s.Game.Owed.Slot, Owe(f, from, to))
		}
		s.store(k.Slot+actor, int32(program.MoveOf(core.Point(from), core.Point(to)))*int32(program.OneIf(from != program.Nowhere)))
	}
}

// CountPly counts an action, if some rule reads their number.
func (s *State) CountPly() {
	if k := s.Game.Played; k != nil {
		s.setValue(k, 0, s.Value(k, 0)+1)
	}
}
