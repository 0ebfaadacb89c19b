package refusal

import (
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/board"
	"github.com/qipan-go/qipan/core/internal/program"
	"github.com/qipan-go/qipan/core/internal/wording"
)

// explain finds the rule that forbids an action which is not in the legal list. It goes only by what the seat may know.
func (s explainer) explain(seat core.Seat, a core.Action) error {
	if s.Hooks.Refuse != nil && s.Placing == 0 {
		if refusal, err := s.Hooks.Refuse(s.State, s.asListed(a)); err != nil {
			return err
		} else if refusal != nil {
			return refusal
		}
	}
	var refusal *core.Refusal
	switch verb := a & program.VerbMask; {
	case !s.Game.HasForm(verb):
		refusal = refuseForm(s.Game.Program, a)
	case s.Placing != 0 && verb == program.VerbPlace:
		refusal = s.explainSetup(int(seat-1), a)
	case s.Placing != 0:
		refusal = wording.Refuse(core.NotAllowed, "setup.first")
	case s.Drawn != 0:
		refusal = s.explainDrawn(a)
	case s.breaksChain(a):
		refusal = s.byFollowUp(s.FollowUp(), a)
	case verb == program.VerbPlace && s.Game.Hands != nil:
		refusal = s.explainDrop(a)
	case verb == program.VerbMove:
		refusal = s.explainMove(a)
	default:
		refusal = s.explainOther(a)
	}
	return refusal
}

// asListed gives a move from text the bits that the tables would have given it.
func (s explainer) asListed(a core.Action) core.Action {
	if a&program.VerbMask != program.VerbMove {
		return a
	}
	for _, listed := range s.MovesFrom(program.Origin(a), nil) {
		if program.Target(listed) == program.Target(a) && (program.Payload(a) == 0 || program.Payload(listed).Kind() == program.Payload(a).Kind()) {
			return listed
		}
	}
	return a
}

func (s explainer) explainDrawn(a core.Action) *core.Refusal {
	switch to := program.Target(a); {
	case a&program.VerbMask != program.VerbPlace || program.Payload(a).Kind() != s.Drawn.Kind():
		example := s.Game.Format(program.WithPayload(program.VerbPlace, s.Drawn))
		return wording.Refuse(core.MustContinue, "pile.place", "piece", s.w.Title(s.Drawn), "example", example)
	case s.Cells[to] != 0:
		return wording.RefuseAt(s.Game.Program, core.Occupied, "occupied", to)
	case !slices.Contains(s.PilePlacements(nil), program.WithPayload(a&program.RouteMask, s.Drawn)):
		return wording.Because(wording.RefuseAt(s.Game.Program, core.OutsideZone, "pile.area", to), "setup", "area")
	}
	return s.explainRest(program.WithPayload(a&program.RouteMask, s.Drawn))
}

// explainOther is for a flip, a draw, a placement or a pass at the start of a turn.
func (s explainer) explainOther(a core.Action) *core.Refusal {
	g := s.Game
	switch to, verb := program.Target(a), a&program.VerbMask; {
	case verb == program.VerbFlip && s.Cells[to] == 0:
		return s.noPiece(to)
	case verb == program.VerbFlip && !s.Cells[to].Down():
		return wording.RefuseAt(s.Game.Program, core.FaceUp, "face-up", to)
	case verb == program.VerbTake && s.Piled == 0:
		return wording.Refuse(core.NotAllowed, "pile.empty")
	case verb == program.VerbPlace:
		return wording.Refuse(core.NotAllowed, "pile.nothing-drawn")
	case verb == program.VerbPass && !g.MayPass && s.FollowUp() == nil:
		return wording.Because(wording.Refuse(core.NotAllowed, "no-pass"), "turn", "pass")
	}
	return s.explainRest(a)
}

// explainRest is for an action that is sound in itself, and is no move.
func (s explainer) explainRest(a core.Action) *core.Refusal {
	if s.Check {
		return wording.Refuse(core.ExposesRoyal, "royal.answer")
	}
	if s.Endangers(a) {
		return wording.Refuse(core.ExposesRoyal, "royal.exposed")
	}
	return s.byRestriction(a)
}

func (s explainer) explainSetup(side int, a core.Action) *core.Refusal {
	g, to := s.Game, program.Target(a)
	c, l := program.CodeOf(side, program.Payload(a).Kind()), &g.Limits[side]
	switch {
	case slices.ContainsFunc(g.Area[:g.Sides], func(area board.Area) bool { return area[to] }) && !g.Area[side][to]:
		return wording.Because(wording.RefuseAt(s.Game.Program, core.NotYours, "setup.theirs", to), "setup", "area")
	case !g.Area[side][to]:
		return wording.Because(wording.RefuseAt(s.Game.Program, core.SetupLimit, "setup.area", to), "setup", "area")
	case s.Cells[to] != 0:
		return wording.RefuseAt(s.Game.Program, core.Occupied, "occupied", to)
	case s.Unplaced(c) == 0:
		return wording.Because(wording.Refuse(core.SetupLimit, "setup.none-left", "piece", s.w.Title(c)), "pieces", g.Kinds[c.Kind()].Name, "count")
	case g.Groups != nil && g.GroupRoom(c, to, s.Cells[:]) <= 0:
		return wording.RefuseGroup(g.Program, c, to)
	case !g.Starts[side][to].Has(c.Kind()):
		return wording.RefuseStart(g.Program, c, to)
	}
	reserved, _ := s.Reserved(side)
	groups := reserved[l.Group(c.Kind())] & l.Takes[slices.Index(l.Points, to)]
	needy := c
	for kind := 1; kind < len(g.Kinds); kind++ {
		if other := program.CodeOf(side, kind); groups>>l.Group(kind)&1 != 0 && s.Unplaced(other) > 0 {
			needy = other
		}
	}
	refusal := wording.Refuse(core.SetupLimit, "setup.reserved", "piece", s.w.Title(c), "point", g.Name(to), "other", s.w.Title(needy))
	refusal.Points = []string{g.Name(to)}
	return wording.Because(refusal, "pieces", g.Kinds[needy.Kind()].Name, "starts_in")
}
