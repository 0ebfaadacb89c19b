package play

import (
	"math/bits"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// A verdict gathers the endings that come about together.
type verdict struct {
	losing, winning program.SideSet
	// Each of these is the least reason for its result, or NotEnded.
	whyLost, whyWon, whyDrawn program.Reason
}

func (s *State) decide(x *Act, r program.Result, sides program.SideSet, why program.Reason) {
	first := func(old program.Reason) program.Reason {
		if old == program.NotEnded {
			return why
		}
		return min(old, why)
	}
	switch {
	case r == program.Drawn:
		x.whyDrawn = first(x.whyDrawn)
	case sides == 0:
	case r == program.Lost:
		x.losing, x.whyLost = x.losing|sides, first(x.whyLost)
	default:
		x.winning, x.whyWon = x.winning|sides, first(x.whyWon)
	}
}

// conclude carries out a verdict: first the losses, then the wins of those who are left, then a draw.
func (s *State) conclude(x *Act) {
	if x.verdict == (verdict{}) {
		return
	}
	if x.losing != 0 {
		s.lose(x.losing, x.whyLost)
	}
	var teams program.SideSet
	for sides := x.winning &^ s.Gone; sides != 0; sides &= sides - 1 {
		teams |= s.Game.Allies[bits.TrailingZeros8(uint8(sides))]
	}
	if teams != 0 {
		s.win(teams, x.whyWon)
	}
	if x.whyDrawn != program.NotEnded {
		s.win(0, x.whyDrawn)
	}
	x.verdict = verdict{}
}

// judge applies the endings that an act brings about directly.
func (s *State) judge(x *Act) {
	if x.occasions&s.Game.Awake == 0 {
		s.conclude(x)
		return
	}
	actor, stage := x.actor, 0
	for i := range s.Game.Direct {
		e := &s.Game.Direct[i]
		if e.Occasions&x.occasions == 0 || e.Rule != nil && s.unsettled() {
			continue
		}
		if e.Stage != stage {
			s.conclude(x)
			stage = e.Stage
		}
		for sides := s.sidesOf(e.Sides, x, 0) & s.Game.AllSides &^ s.Gone; sides != 0 && s.Ended == program.NotEnded; sides &= sides - 1 {
			if x.actor = bits.TrailingZeros8(uint8(sides)); s.holds(e.When, x) {
				if s.decide(x, e.Result, 1<<x.actor, e.Reason); s.Watch != nil && e.Rule != nil {
					s.Watch(e.Rule)
				}
			}
		}
		x.actor = actor
	}
	s.conclude(x)
}

// judgeStart applies the same endings to a position that was given, and begins its turn if that has not begun.
func (s *State) judgeStart() {
	g := s.Game
	var x Act
	s.moment(&x, 0)
	x.occasions, x.past = program.AtStart, true
	if s.judge(&x); s.Out != 0 {
		s.lose(0, program.ByNoPieces)
	}
	begun := g.Begun == nil || s.Value(g.Begun, 0) != 0
	if s.Out.Has(int(s.Seat)) && g.Sides > 2 && s.Ended == program.NotEnded {
		s.advance()
	}
	if g.OpensTurns {
		s.seekMover(begun)
	}
}

// win ends the game for these sides. If they are not one team, it is a draw.
func (s *State) win(sides program.SideSet, why program.Reason) {
	if s.Ended != program.NotEnded {
		return
	}
	if s.Ended = why; sides != 0 && slices.Contains(s.Game.Allies[:], sides) {
		s.winners = s.SeatsOf(sides)
	}
}

// SeatsOf returns the seats that play these sides.
func (s *State) SeatsOf(sides program.SideSet) (seats program.SideSet) {
	for seat, side := range s.SideOf[:s.Game.Sides] {
		if side != program.Unsettled && sides.Has(int(side)) {
			seats |= 1 << seat
		}
	}
	return seats
}

// lose puts sides out, and ends the game if no more than one team is left.
func (s *State) lose(sides program.SideSet, why program.Reason) {
	g := s.Game
	if s.Ended != program.NotEnded {
		return
	}
	if g.ClearLosers {
		s.clear(sides &^ s.Gone)
	}
	s.Gone |= sides
	s.Out |= s.SeatsOf(s.Gone)
	if g.Sides == 2 && s.Gone != 0 && s.Mover() == program.Unsettled {
		s.SideOf[0], s.SideOf[1], s.Out = 0, 1, s.Gone
	}
	var left, team program.SideSet
	for seat, side := range s.SideOf[:g.Sides] {
		if s.Out.Has(seat) {
			continue
		}
		if left, team = left|1<<seat, 1<<seat; side != program.Unsettled {
			team = s.SeatsOf(g.Allies[side])
		}
	}
	if left&^team == 0 {
		s.Ended, s.winners = why, team
	}
}

func (s *State) clear(sides program.SideSet) {
	for p, c := range s.Cells[:s.Game.Grid.Size()] {
		if c != 0 && sides.Has(c.Side()) {
			s.Fallen = append(s.Fallen, fallen{
				Code: c, Seen: s.Audience(program.Point(p)), Witnesses: s.witnesses(c, c.Side(), false), Captor: program.Unsettled, Tag: s.Tags[p], at: program.Point(p),
			})
			s.recordOn(core.ChangeRemove, program.Point(p), program.Nowhere, &Act{})
			s.Quiet, s.checks = 0, [core.MaxSeats]uint16{}
		}
	}
	for p, c := range s.Cells[:s.Game.Grid.Size()] { // Only now, for the loss of one piece may show another.
		if c != 0 && sides.Has(c.Side()) {
			s.Set(program.Point(p), 0, 0)
		}
	}
}
