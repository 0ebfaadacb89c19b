package refusal

import (
	"cmp"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/play"
	"github.com/qipan-go/qipan/core/internal/program"
	"github.com/qipan-go/qipan/core/internal/wording"
)

// byRule is the refusal that a sentence gives for an action: its key's own, or else one made from the sentence.
func (s explainer) byRule(r *program.Sentence, a core.Action) *core.Refusal {
	var x play.Act
	s.Describe(&x, a)
	refusal := &core.Refusal{Code: core.HouseRule}
	if r.Written() {
		about := x
		if r.Form == program.FormRequire && len(s.Legal) > 0 { // Its numbers are those of an action that it asks for, which are no secret.
			about = play.Act{}
			s.Describe(&about, s.Legal[0])
		}
		refusal.Message = s.w.Lacking(r, func(q *program.Quantity) int32 { return s.Amount(q, &about) })
	} else {
		args := []any{"example", s.example()}
		if x.Is&program.AnyMove != 0 {
			args = append(args, "piece", s.phrase(x.From), "to", s.Game.Name(x.To), "target", s.phrase(x.To))
		}
		if r.Refusal.Kind != 0 {
			args = append(args, "guard", s.w.Title(program.CodeOf(x.Victim.Code.Side(), r.Refusal.Kind)))
		}
		refusal = wording.Refuse(r.Refusal.Code, r.Refusal.Message, args...)
	}
	if x.Is&program.AnyMove != 0 && r.Refusal.Code != core.MustCapture {
		refusal.Points = []string{s.Game.Name(x.From), s.Game.Name(x.To)}
	}
	if r.Form == program.FormRequire && r.Written() && len(s.Legal) > 0 {
		refusal.Message = wording.Say("such-as", "text", refusal.Message, "example", s.example())
	}
	return wording.Because(refusal, r.Key...)
}

func (s explainer) example() string {
	if len(s.Legal) == 0 {
		return ""
	}
	return s.Format(s.Legal[0])
}

// byRestriction finds the sentence that rules out an action which is sound in itself.
func (s explainer) byRestriction(a core.Action) *core.Refusal {
	if f := s.FollowUp(); f != nil {
		var x play.Act
		if s.Describe(&x, a); !s.WouldFit(f.Pattern, &x) {
			return s.byFollowUp(f, a)
		}
	}
	if r := cmp.Or(s.Forbidding(a), s.Requiring(a)); r != nil {
		return s.byRule(r, a)
	}
	return wording.Refuse(core.NotAllowed, "not-listed")
}

func (s explainer) byFollowUp(f *program.FollowUp, a core.Action) *core.Refusal {
	_, at := s.LastMoveOf(max(s.Mover(), 0))
	switch {
	case !f.IsChain:
		return wording.Because(wording.Refuse(core.MustContinue, "rule", "title", f.Rule.Title, "text", s.w.Owed(f, "owed")), f.Rule.Key...)
	case a&program.VerbMask == program.VerbMove && program.Origin(a) == at && s.Cells[program.Target(a)] != 0:
		refusal := wording.Refuse(core.MustContinue, "chain.direction", "piece", s.phrase(at), "to", s.Game.Name(program.Target(a)))
		refusal.Points = []string{s.Game.Name(at), s.Game.Name(program.Target(a))}
		return wording.Because(refusal, "chain", "direction")
	}
	key := "chain.compulsory"
	if f.Optional {
		key = "chain.or-pass"
	}
	refusal := wording.Because(wording.Refuse(core.MustContinue, key, "piece", s.phrase(at)), "chain")
	refusal.Points = []string{s.Game.Name(at)}
	return refusal
}

// breaksChain reports an action that is not even of the kind that a chain asks for.
func (s explainer) breaksChain(a core.Action) bool {
	f := s.FollowUp()
	return f != nil && f.IsChain && (a&program.VerbMask != program.VerbMove || program.Origin(a) != program.Target(s.OwedMove()) || s.Cells[program.Target(a)] == 0)
}

// byChoice explains a letter after a move that is legal without it. It is nil if no rule offers letters for such a move.
func (s explainer) byChoice(typed, listed core.Action) *core.Refusal {
	in := &s.Game.Choosers
	if in.Masks == nil || program.Payload(typed) == 0 || s.Game.Kinds[s.MovesAs(program.Origin(typed))].Chooses() {
		return nil
	}
	flags := s.Flagged(&in.Masks[s.Actor()], listed)
	i := max(slices.IndexFunc(in.Patterns, func(p *program.Pattern) bool { return flags>>slices.Index(in.Patterns, p)&1 != 0 }), 0)
	return s.byRule(in.Patterns[i].Rule, program.WithPayload(typed&program.RouteMask, program.Payload(typed))|program.Chosen)
}

// explainDrop is for a piece that is to come from the hand.
func (s explainer) explainDrop(typed core.Action) *core.Refusal {
	g, to, side := s.Game, program.Target(typed), s.Mover()
	c := program.CodeOf(max(side, 0), program.Payload(typed).Kind())
	a := program.WithPayload(program.VerbPlace|program.FromHand|core.Action(to), c)
	switch {
	case side == program.Unsettled || s.Held(c) == 0:
		return wording.Refuse(core.NoPiece, "hand.lacks", "piece", s.w.Title(c))
	case s.Cells[to] != 0:
		return wording.RefuseAt(g.Program, core.Occupied, "occupied", to)
	case !g.MayStand(c, to) && g.Admits[side][to].Has(c.Kind()):
		refusal := wording.Refuse(core.OutsideZone, "hand.within", "piece", s.w.Title(c), "point", g.Name(to), "area", s.w.Area(g.Kinds[c.Kind()].Within))
		refusal.Points = []string{g.Name(to)}
		return wording.Because(refusal, "pieces", g.Kinds[c.Kind()].Name, "within")
	case !g.MayStand(c, to):
		return wording.Because(wording.RefuseAt(g.Program, core.OutsideZone, "pile.area", to), "pieces", g.Kinds[c.Kind()].Name)
	case s.Forbidding(a) == nil && s.Royal[side] != program.Nowhere && !s.IsSafe(side, a):
		return wording.Refuse(core.ExposesRoyal, [...]string{"royal.exposed", "royal.answer"}[program.OneIf(s.Check)])
	}
	return s.byRestriction(a)
}
