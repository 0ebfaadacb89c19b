package play

import (
	"math/bits"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// fire runs the rules whose patterns fitted before the action and still do, each once and in order.
func (s *State) fire(in *program.Index, flags uint64, x *Act) {
	var last *program.Sentence
	for ; flags != 0 && s.Spend(testSteps); flags &= flags - 1 {
		i := bits.TrailingZeros64(flags)
		if p := in.Patterns[i]; p.Rule != last && s.fitsAfter(p, x) && (p.Rule.Chosen() || s.applies(p.Rule, x)) {
			last, x.fired = p.Rule, x.fired|1<<i
			s.run(p.Rule, x)
		}
	}
}

func (s *State) run(r *program.Sentence, x *Act) {
	if s.Watch != nil && !x.blind {
		s.Watch(r)
	}
	x.rule, x.occasions = nil, x.occasions|program.AfterAnything
	if q := r.Quota; q != nil && q.Counter.Scope != program.PerPiece {
		s.setValue(q.Counter, x.actor, s.used(q, x)+1)
	} else if q != nil && !x.Mover.Gone && x.Mover.Code != 0 {
		s.countOn(q.Counter, x.Mover.At, s.used(q, x)+1, x)
	}
	x.rule = r
	for i := 0; i < len(r.Effects) && s.Spend(effectSteps); i++ {
		s.bringAbout(&r.Effects[i], x)
	}
	x.rule = nil
}

// instead runs the first rule that takes the place of a move's usual changes, and reports whether there is one.
func (s *State) instead(x *Act) bool {
	in := &s.Game.Insteads
	for flags := s.fitting(in, s.flaggedFor(in, x), x); flags != 0; flags &= flags - 1 {
		p := in.Patterns[bits.TrailingZeros64(flags)]
		if !s.fitsAfter(p, x) || !p.Rule.Chosen() && !s.applies(p.Rule, x) {
			continue
		}
		unseen := x.Is == program.DoAttack && s.Game.CaptorSees && program.Kills(x.Fight) // It is turned up only if it stays.
		if x.rule = p.Rule; x.Is == program.DoAttack {
			s.expose(x.From, x)
			if !unseen {
				s.expose(x.To, x)
			}
		} else if x.Mover.Code.Down() {
			s.expose(x.From, x)
		}
		s.record(Change{What: core.ChangeInstead, At: program.Nowhere, To: program.Nowhere, Seen: program.Everyone}, x)
		if s.run(p.Rule, x); unseen && !x.Victim.Gone && !x.blind {
			s.turnOver(x.Victim.At, s.Cells[x.Victim.At].Up(), x)
		}
		x.Fight = [2][2]core.Fight{{core.NobodyFalls, core.DefenderFalls}, {core.AttackerFalls, core.BothFall}}[program.OneIf(x.Mover.Gone)][program.OneIf(x.Victim.Gone)]
		return true
	}
	return false
}

// mostFalls bounds the falls that one action can set off. The compiler refuses rules that could go on for ever, but not all that go on long.
const mostFalls = 1024

// afterFalls runs the triggers for each piece that has fallen from s.Fallen[first] on, those that they fell included.
func (s *State) afterFalls(x *Act, first int) {
	in := &s.Game.OnFall
	x.occasions |= program.AfterLoss
	for i := first; in.Masks != nil && i < min(len(s.Fallen), first+mostFalls); i++ {
		f := s.Fallen[i]
		m := &in.Masks[f.Code.Side()]
		flags := m.Piece[f.Code] & m.From[f.at] & m.To[f.at]
		if flags == 0 {
			continue
		}
		fall := Act{Is: program.AtFall, actor: f.Code.Side(), From: f.at, To: f.at, captor: f.Captor, blind: x.blind, verdict: x.verdict}
		if fall.Mover = (Piece{tag: f.Tag, At: f.at, Code: f.Code, fate: fate{true, f.Seen}}); x.blind {
			flags = s.asked(in, flags&^s.unseen(in, &fall))
		}
		s.fire(in, s.fitting(in, flags, &fall), &fall)
		x.verdict, x.occasions = fall.verdict, x.occasions|fall.occasions
	}
}

// atMoment runs the triggers of the start or the end of a turn.
func (s *State) atMoment(in *program.Index, x *Act) {
	if in.Masks == nil || s.Ended != program.NotEnded {
		return
	}
	lost := len(s.Fallen)
	if s.fire(in, s.fitting(in, in.Masks[x.actor].All, x), x); len(s.Fallen) > lost {
		if s.Game.Resets&program.Captured != 0 {
			s.Quiet, s.checks = 0, [core.MaxSeats]uint16{}
		}
		s.afterFalls(x, lost)
	}
	if s.Game.Lapsing != nil {
		s.lapse(x, len(s.frames) == 0)
	}
}
