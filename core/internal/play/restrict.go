package play

import (
	"math/bits"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// live returns the patterns of the actor's rules, less those whose conditions fail for every action of this position.
func (s *State) live(in *program.Index) uint64 {
	flags := s.asked(in, in.Masks[s.Actor()].All)
	if steady := flags & in.Steady; steady != 0 {
		var x Act
		s.moment(&x, 0)
		for ; steady != 0; steady &= steady - 1 {
			if i := bits.TrailingZeros64(steady); !s.applies(in.Patterns[i].Rule, &x) {
				flags &^= 1 << i
			}
		}
	}
	for set := flags & in.Marked; set != 0; set &= set - 1 {
		if i := bits.TrailingZeros64(set); !s.anyMarked(in.Patterns[i].Piece) {
			flags &^= 1 << i
		}
	}
	return flags
}

// anyMarked reports that some piece of the side to move has the marks that a selector asks for.
func (s *State) anyMarked(sel *program.Selector) bool {
	for w := 0; s.Marked > 0 && s.Mover() != program.Unsettled && w < s.Game.WordCount; w++ {
		for set := s.Movers(s.Mover(), w, program.Nowhere); set != 0; set &= set - 1 {
			if t := s.Tags[w<<6|bits.TrailingZeros64(set)]; t>>program.FirstMarkBit != 0 && marksFit(sel, t) {
				return true
			}
		}
	}
	return false
}

// firstFitting returns the first of some live patterns that fits an action, or nil. One restriction both filters and explains.
func (s *State) firstFitting(in *program.Index, flags uint64, a core.Action) *program.Pattern {
	for ; flags != 0; flags &= flags - 1 {
		i := bits.TrailingZeros64(flags)
		p := in.Patterns[i]
		if in.Certain>>i&1 != 0 || !s.Spend(testSteps) {
			return p
		}
		if p.Piece != nil && a&program.VerbMask == program.VerbMove && !marksFit(p.Piece, s.Tags[program.Origin(a)]) {
			continue
		}
		var x Act
		if s.Describe(&x, a); s.WouldFit(p, &x) && (!p.Rule.OnAction() || s.applies(p.Rule, &x)) {
			return p
		}
	}
	return nil
}

// dropForbidden removes the actions from buf[start] on that a rule forbids.
func (s *State) dropForbidden(buf []core.Action, start int) []core.Action {
	in := &s.Game.Forbids
	if in.Masks == nil {
		return buf
	}
	live, m, n := s.live(in)&^in.Folded, &in.Masks[s.Actor()], start
	if live == 0 {
		return buf
	}
	for i := start; i < len(buf); i++ { // What stays is moved down a run at a time.
		next := s.NextFlagged(buf, i, m, live)
		if n != i {
			copy(buf[n:], buf[i:next])
		}
		if n, i = n+next-i, next; i == len(buf) {
			break
		}
		if p := s.firstFitting(in, s.Flagged(m, buf[i])&live, buf[i]); p == nil {
			buf[n] = buf[i]
			n++
		} else if s.Watch != nil {
			s.Watch(p.Rule)
		}
	}
	return buf[:n]
}

// addAllowed appends the actions that a rule allows, and that buf[start:] lacks since they leave the royal piece attacked.
func (s *State) addAllowed(side int, buf []core.Action, start int) []core.Action {
	in, safe := &s.Game.Allows, len(buf)
	live := s.live(in)
	if live == 0 {
		return buf
	}
	for w := range s.Game.WordCount {
		for set := s.Movers(side, w, program.Nowhere); set != 0; set &= set - 1 {
			buf = s.MovesFrom(program.Point(w<<6|bits.TrailingZeros64(set)), buf)
		}
	}
	buf = s.otherActions(s.dropActions(side, s.addChoices(s.dropBarred(buf, safe), safe)))
	n := safe
	for _, a := range buf[safe:] {
		if !s.Spend((safe-start)/6) || slices.Contains(buf[start:safe], a) {
			continue
		}
		if p := s.firstFitting(in, s.Flagged(&in.Masks[side], a)&live, a); p != nil {
			if buf[n], n = a, n+1; s.Watch != nil {
				s.Watch(p.Rule)
			}
		}
	}
	return buf[:n]
}

// Forbidding returns the rule that forbids an action of the side to move, or nil.
func (s *State) Forbidding(a core.Action) *program.Sentence { return s.forbidding(a, ^uint64(0)) }

// Grounding returns a rule that forbids not only this move, but every other of its piece too, or nil.
func (s *State) Grounding(a core.Action) *program.Sentence {
	return s.forbidding(a, s.Game.Forbids.Grounding)
}

func (s *State) forbidding(a core.Action, among uint64) *program.Sentence {
	if in := &s.Game.Forbids; in.Masks != nil {
		if p := s.firstFitting(in, s.Flagged(&in.Masks[s.Actor()], a)&s.live(in)&among, a); p != nil {
			return p.Rule
		}
	}
	return nil
}

// keepRequired narrows the actions from buf[start] on by each requirement in turn.
func (s *State) keepRequired(buf []core.Action, start int) []core.Action {
	if in := &s.Game.Requires; in.Masks != nil {
		for live := s.live(in); live != 0; {
			r := in.Patterns[bits.TrailingZeros64(live)].Rule
			buf, live = s.require(r, buf, start), live&^r.Bits
		}
	}
	return buf
}

// require keeps only the actions that a rule asks for, if there are any.
func (s *State) require(r *program.Sentence, buf []core.Action, start int) []core.Action {
	in := &s.Game.Requires
	m, n, met := &in.Masks[s.Actor()], start, false
	wanted := func(a core.Action) bool {
		flags := s.Flagged(m, a) & r.Bits
		return flags != 0 && s.firstFitting(in, flags, a) != nil
	}
	for i := s.NextFlagged(buf, start, m, r.Bits); i < len(buf) && !met; i = s.NextFlagged(buf, i+1, m, r.Bits) {
		met = wanted(buf[i])
	}
	if !met {
		return buf
	}
	for _, a := range buf[start:] {
		if r.Among == program.AnyMove && a&program.VerbMask != program.VerbMove || wanted(a) {
			buf[n] = a
			n++
		}
	}
	if s.Watch != nil && n < len(buf) {
		s.Watch(r)
	}
	return buf[:n]
}

// Requiring returns the requirement that rules out an action which is otherwise legal, or nil.
func (s *State) Requiring(a core.Action) *program.Sentence {
	in, check := &s.Game.Requires, s.Check
	var actions []core.Action
	switch f := s.FollowUp(); {
	case in.Masks == nil || f != nil && f.IsChain:
		return nil
	case f != nil:
		actions = s.owedActions(f, nil)
	default:
		actions = s.dropForbidden(s.turnActions(s.Mover(), nil), 0)
	}
	live := s.live(in)
	s.Check = check
	listed := func() bool {
		for _, b := range actions {
			if (a^b)&^(program.IgnoresRank|program.Chosen) == 0 {
				return true
			}
		}
		return false
	}
	for live != 0 && listed() {
		r := in.Patterns[bits.TrailingZeros64(live)].Rule
		if actions, live = s.require(r, actions, 0), live&^r.Bits; !listed() {
			return r
		}
	}
	return nil
}
