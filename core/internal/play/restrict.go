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
	if flags&in.OfFlips != 0 && !s.AnyFaceDown() {
		flags &^= in.OfFlips
	}
	for set := flags & in.Picky; set != 0; set &= set - 1 {
		if i := bits.TrailingZeros64(set); !s.anyMover(in, i) {
			flags &^= 1 << i
		}
	}
	if steady := flags & in.Steady; steady != 0 {
		var x Act
		s.moment(&x, 0)
		for x.checked = s.listed; steady != 0; steady &= steady - 1 {
			if i := bits.TrailingZeros64(steady); !s.applies(in.Patterns[i].Rule, &x) {
				flags &^= 1 << i
			}
		}
	}
	return flags
}

// anyMover reports that some piece of the side to move could make a move that fits a pattern, going by itself alone.
func (s *State) anyMover(in *program.Index, i int) bool {
	for w := 0; s.Mover() != program.Unsettled && w < s.Game.WordCount; w++ {
		if s.moversFor(in, i, w) != 0 {
			return true
		}
	}
	return false
}

// moversFor returns one word of the points of those pieces: they have the code, the marks and the place that the pattern asks for.
func (s *State) moversFor(in *program.Index, i, word int) (fitting uint64) {
	set, m := s.Movers(s.Mover(), word, program.Nowhere), &in.Masks[s.Mover()&3]
	if in.Marked>>i&1 != 0 {
		set &= s.Marks[word&15]
	}
	for ; set != 0; set &= set - 1 {
		if p := word<<6 | bits.TrailingZeros64(set); m.Piece[s.Cells[p&program.PointMask]]>>i&1 != 0 && m.From[p]>>i&1 != 0 && marksFit(in.Patterns[i].Piece, s.Tags[p]) {
			fitting |= set & -set
		}
	}
	return fitting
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
		} else if in.CertainByMarks>>i&1 != 0 {
			return p
		}
		var x Act
		if s.Describe(&x, a); in.CertainByVictim>>i&1 != 0 {
			if s.fitsFurther(p.Victim, &x.Victim, &x, x.Mover.Code) {
				return p
			}
		} else if s.WouldFit(p, &x) && (!p.Rule.OnAction() || s.applies(p.Rule, &x)) {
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
	var kept []core.Action
	if r.Bits&(r.Bits-1) == 0 && r.Bits&in.Grounding&in.CertainByMarks != 0 {
		kept = s.keepMovers(r, buf[start:])
	} else {
		kept = s.keepFitting(r, buf[start:])
	}
	if s.Watch != nil && start+len(kept) < len(buf) {
		s.Watch(r)
	}
	return buf[:start+len(kept)]
}

func (s *State) keepFitting(r *program.Sentence, actions []core.Action) []core.Action {
	in := &s.Game.Requires
	m, n, met := &in.Masks[s.Actor()], 0, false
	wanted := func(a core.Action) bool {
		flags := s.Flagged(m, a) & r.Bits
		return flags != 0 && s.firstFitting(in, flags, a) != nil
	}
	for i := s.NextFlagged(actions, 0, m, r.Bits); i < len(actions) && !met; i = s.NextFlagged(actions, i+1, m, r.Bits) {
		met = wanted(actions[i])
	}
	if !met {
		return actions
	}
	for _, a := range actions {
		if r.Among == program.AnyMove && a&program.VerbMask != program.VerbMove || wanted(a) {
			actions[n] = a
			n++
		}
	}
	return actions[:n]
}

// keepMovers is keepFitting for a rule that only says which pieces must move.
func (s *State) keepMovers(r *program.Sentence, actions []core.Action) []core.Action {
	var movers program.PointSet
	for w := range s.Game.WordCount {
		movers[w&15] = s.moversFor(&s.Game.Requires, bits.TrailingZeros64(r.Bits), w)
	}
	moves := func(a core.Action) bool { return a&program.VerbMask == program.VerbMove }
	if !slices.ContainsFunc(actions, func(a core.Action) bool { return movers.Has(program.Origin(a)) && moves(a) }) {
		return actions
	}
	n := 0
	for _, a := range actions {
		if actions[n] = a; moves(a) {
			n += int(program.OneIf(movers.Has(program.Origin(a))))
		} else if r.Among == program.AnyMove {
			n++
		}
	}
	return actions[:n]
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
