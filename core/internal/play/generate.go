package play

import (
	"math"
	"math/bits"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// generate appends the legal actions of the side to move, whatever the draw rules say, and sets s.Check.
func (s *State) generate(buf []core.Action) []core.Action {
	g, side, start := s.Game, s.Mover(), len(buf)
	s.Check, s.listed = false, false
	switch {
	case s.Ended != program.NotEnded:
		return buf
	case s.Placing != 0:
		return s.placements(bits.TrailingZeros8(uint8(s.Placing)), buf)
	case g.HidesUnseen && !s.unseenHidden:
		return s.listInSight(buf, s.generate)
	case s.Drawn != 0:
		buf = s.dropForbidden(s.keepSafe(side, s.PilePlacements(buf), start, start), start)
	case s.MidTurn && s.FollowUp() != nil:
		f := s.FollowUp()
		if buf = s.owedActions(f, buf); !f.IsChain {
			buf = s.keepRequired(buf, start)
		}
		if f.Optional && !slices.Contains(buf[start:], program.VerbPass) && !s.Endangers(program.VerbPass) {
			buf = append(buf, program.VerbPass)
		}
	case g.OnlyMoves:
		buf = s.LegalMoves(side, buf)
	case g.Unguarded && side != program.Unsettled:
		buf = s.otherActions(s.dropBarred(s.SideMoves(side, program.Nowhere, buf), start))
	case g.Unrestricted:
		buf = s.turnActions(side, buf)
	default:
		buf = s.turnActions(side, buf)
		s.listed = true
		buf = s.keepRequired(s.dropForbidden(buf, start), start)
		s.listed = false
	}
	if s.Hooks.Actions != nil && !s.lookingAhead {
		buf = s.hookActions(buf, start)
	}
	return buf
}

// turnActions appends all that a turn may begin with, before any restriction.
func (s *State) turnActions(side int, buf []core.Action) []core.Action {
	start := len(buf)
	if side != program.Unsettled {
		buf = s.LegalMoves(side, buf)
	}
	if moves := len(buf); s.triesAll(side) {
		buf = s.otherActions(buf)
		buf = s.keepTried(side, buf[moves:], buf[:moves])
	} else if !s.Check {
		buf = s.otherActions(buf)
	}
	if s.Game.Allows.Masks != nil && side != program.Unsettled {
		buf = s.addAllowed(side, buf, start)
	}
	return buf
}

// otherActions appends the actions that are neither moves nor drops.
func (s *State) otherActions(buf []core.Action) []core.Action {
	g := s.Game
	if g.Flips {
		buf = s.Flips(buf)
	}
	if s.Piled > 0 && int(s.Alive[0]+s.Alive[1]+s.Alive[2]+s.Alive[3]) < g.Grid.Size() {
		buf = append(buf, program.VerbTake)
	}
	if g.MayPass {
		buf = append(buf, program.VerbPass)
	}
	return buf
}

// triesAll reports that even an action which moves nothing may change whether the side's royal piece is safe.
func (s *State) triesAll(side int) bool {
	return (s.Game.Trials.Masks != nil || s.Game.SpecialThreats || s.Game.SafetyWearsOff) && side != program.Unsettled && s.Royal[side&3] != program.Nowhere
}

// Endangers reports that such an action would leave the royal piece of the side to move attacked.
func (s *State) Endangers(a core.Action) bool {
	return s.triesAll(s.Mover()) && !s.IsSafe(s.Mover(), a)
}

// LegalMoves appends the side's moves and drops. The royal piece's come last, since only they always need a test.
func (s *State) LegalMoves(side int, buf []core.Action) []core.Action {
	if !s.Game.PlainMoves {
		return s.ruledMoves(side, buf)
	}
	start, royal := len(buf), s.Royal[side&3]
	buf = s.dropBarred(s.SideMoves(side, royal, buf), start)
	if royal == program.Nowhere {
		return buf
	}
	others := len(buf)
	if buf = s.dropBarred(s.PieceMoves(royal, s.Cells[royal&program.PointMask], buf), others); !s.Game.PlainThreats {
		return s.keepSafe(side, buf, start, others)
	}
	buf, s.Check = s.KeepUnattacked(side, s.Foes(side), buf, start, others)
	return buf
}

// owedActions appends the actions that would make a follow-up.
func (s *State) owedActions(f *program.FollowUp, buf []core.Action) []core.Action {
	if s.Game.HidesUnseen && !s.unseenHidden {
		return s.listInSight(buf, func(buf []core.Action) []core.Action { return s.owedActions(f, buf) })
	}
	side, start := s.Mover(), len(buf)
	if _, at := s.LastMoveOf(max(side, 0)); !f.SamePiece() {
		buf = s.turnActions(side, buf)
	} else if at != program.Nowhere && s.Cells[at] != 0 && s.Cells[at].Side() == side {
		buf = s.addChoices(s.dropBarred(s.MovesFrom(at, buf), start), start)
		if buf = s.keepSafeAfterRules(side, buf, start, start); s.Game.Allows.Masks != nil {
			buf = s.addAllowed(side, buf, start)
		}
	}
	n := start
	for _, a := range buf[start:] {
		if a&program.VerbMask == program.VerbMove && f.Pattern.Types&program.DoStep == 0 && s.Cells[program.Target(a)] == 0 {
			continue
		}
		var x Act
		if s.Describe(&x, a); s.WouldFit(f.Pattern, &x) {
			buf[n] = a
			n++
		}
	}
	return s.dropForbidden(buf[:n], start)
}

// canAct reports that the side to move has an action. It sets s.Check if there is none.
func (s *State) canAct() bool {
	g, side := s.Game, s.Mover()
	quick := side != program.Unsettled && s.Ended == program.NotEnded && s.Drawn == 0 && s.FollowUp() == nil && g.PlainMoves &&
		s.Hooks.Actions == nil && !g.HidesUnseen && (g.PlainThreats || g.Royals == 0)
	for w := 0; quick && w < g.WordCount; w++ {
		for set := s.Movers(side, w, program.Nowhere); set != 0; set &= set - 1 {
			from := program.Point(w<<6 | bits.TrailingZeros64(set))
			s.Spare = s.dropBarred(s.PieceMoves(from, s.Cells[from&program.PointMask], s.Spare[:0]), 0)
			if len(s.Spare) > 0 && (g.Forbids.Masks == nil || s.Flagged(&g.Forbids.Masks[side], s.Spare[0]) == 0) &&
				(s.Royal[side&3] == program.Nowhere || s.Safe(side, s.Foes(side), s.Spare[0])) {
				return true
			}
		}
	}
	if !s.Listing(side) {
		return true
	}
	s.Spare = s.generate(s.Spare[:0])
	s.Spend(len(s.Spare))
	return len(s.Spare) > 0
}

// ProbeMove returns the move between two points if it is legal, without listing the others.
// It also reports false wherever the answer could depend on the other actions or on a draw rule.
func (s *State) ProbeMove(from, to program.Point) (core.Action, bool) {
	side, mover := s.Mover(), s.Cells[from&program.PointMask]
	atRest := s.Placing == 0 && s.Drawn == 0 && s.Piled == 0 && s.FollowUp() == nil && !s.Anyone && s.Ended == program.NotEnded
	if mover == 0 || mover.Down() || mover.Side() != side || !s.Game.Independent || !s.Unclaimed || !atRest {
		return 0, false
	}
	s.Spare = s.dropBarred(s.PieceMoves(from, mover, s.Spare[:0]), 0)
	for _, a := range s.Spare {
		switch {
		case program.Target(a) != to:
		case program.Payload(a) != 0 || s.Royal[side&3] == program.Nowhere:
			return a, program.Payload(a) == 0
		case s.Game.PlainThreats:
			return a, s.Safe(side, s.Foes(side), a)
		default:
			return a, s.IsSafe(side, a)
		}
	}
	return 0, false
}

// Actions returns the seat's legal actions, in a list that the next change of the state overwrites.
func (s *State) Actions(seat core.Seat) []core.Action {
	if s.fresh && s.ToAct != 0 && s.ToAct == 1<<uint(seat) {
		return s.Legal
	}
	return s.actionsAmongOthers(seat)
}

// actionsAmongOthers is Actions for a seat that may not be the only one to act. It keeps that short enough to be inlined.
func (s *State) actionsAmongOthers(seat core.Seat) []core.Action {
	switch turn := s.Turn(); {
	case !s.fresh || !turn.Has(seat):
		return nil
	case s.Placing != 0 && seat != turn.First():
		s.Spare = s.placements(int(seat-1), s.Spare[:0])
		return s.Spare
	}
	return s.Legal
}

// Perft counts the action sequences of exactly this length. Draws do not cut them short.
func (s *State) Perft(depth int) (uint64, error) {
	if depth <= 0 {
		return 1, nil
	}
	s.fresh, s.allowance = false, math.MaxInt64>>1 // Whoever asks for a count has chosen to wait.
	s.Refuel()
	s.Searching = true
	count := s.perft(make([][]core.Action, depth))
	s.allowance, s.Searching = core.PlyWork*s.Game.Leeway(), false
	err := s.fault
	s.fault = nil
	return count, err
}

// perft has one buffer for each ply that is left. It counts the last ply without making its actions.
func (s *State) perft(buffers [][]core.Action) (count uint64) {
	actions := s.generate(buffers[0][:0])
	if buffers[0] = actions; len(buffers) == 1 || s.fault != nil {
		return uint64(len(actions))
	}
	for _, a := range actions {
		s.Make(a)
		count += s.perft(buffers[1:])
		s.Unmake()
	}
	return count
}

// Format writes a legal action as a player may type it.
func (s *State) Format(a core.Action) string {
	if a&program.VerbMask == program.VerbMove {
		return s.Game.FormatMove(s.Cells[program.Origin(a)], a)
	}
	return s.Game.Format(a)
}
