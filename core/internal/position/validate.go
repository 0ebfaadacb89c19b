package position

import (
	"github.com/qipan-go/qipan/core/internal/play"
	"github.com/qipan-go/qipan/core/internal/program"
	"github.com/qipan-go/qipan/internal/message"
)

// Validate refuses a position from which play cannot go on. With strict, it also refuses one that cannot arise.
func Validate(s *play.State, strict bool) error {
	g := s.Game
	for p := 0; strict && p < g.Grid.Size(); p++ {
		c := s.Cells[p]
		if c == 0 {
			continue
		}
		k, name := &g.Kinds[c.Kind()], g.Name(program.Point(p))
		switch {
		case c.Down() && (g.Concealed || !g.Dark || g.MovesFaceDown && (g.Home[p] == 0 || g.Home[p].Side() != c.Side())):
			return message.Malformed(message.Verbatim(name), say("a face-down piece cannot stand here in this game"))
		case c.Down():
		case k.Royal && s.Royal[c.Side()] != program.Point(p):
			return message.Malformed(message.Verbatim(name), say("%s has more than one royal piece", g.SideNames[c.Side()]))
		case g.Confines(c, program.Point(p), !s.FirstRulings):
			return message.Malformed(message.Verbatim(name), say("the %s stands outside the area that it never leaves", k.Name))
		}
	}
	if f, at := s.FollowUp(), program.Target(s.OwedMove()); f != nil && f.IsChain && (s.Cells[at] == 0 || s.Cells[at].Down() || s.Cells[at].Side() != s.Mover()) {
		return message.Malformed(say("chain"), say("%s holds no face-up piece of the side to move", g.Name(at)))
	}
	if g.Sides == 2 && s.Mover() == program.Unsettled && !s.AnyFaceDown() && s.Piled == 0 {
		return message.Malformed(say("side to move"), say("nothing is left to turn up, so the sides are settled: write w or b"))
	}
	if s.Placing != 0 {
		return validateSetup(s)
	}
	if side := s.Mover(); strict && !g.ChecksLinger && side != program.Unsettled && s.Exposed(1-side) {
		return message.Malformed(message.Verbatim(g.Name(s.Royal[1-side])), say("%s is in check, but it is the other side's move", g.SideNames[1-side]))
	}
	return nil
}

func validateSetup(s *play.State) error {
	g := s.Game
	for p, c := range s.Cells[:g.Grid.Size()] {
		if c == 0 || g.Stays(program.Point(p)) && c == g.Home[p] {
			continue
		}
		if c.Down() || !g.Starts[c.Side()][p].Has(c.Kind()) || s.Unplaced(c) < 0 || g.Groups != nil && g.GroupRoom(c, program.Point(p), s.Cells[:]) < 0 {
			return message.Malformed(message.Verbatim(g.Name(program.Point(p))), say("this piece breaks the limits of the set-up"))
		}
	}
	s.Dealt = true
	for side := range g.Sides {
		if !s.StillPlacing(side) || s.Out.Has(side) {
			s.Placing &^= 1 << side
		} else if _, ok := s.Reserved(side); !ok {
			return message.Malformed(say("set-up"), say("%s cannot finish it within the limits", g.SideNames[side]))
		}
	}
	return nil
}
