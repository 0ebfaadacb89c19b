package play

import (
	"math/bits"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// This file takes away the actions that would leave the royal piece attacked.

// keepSafe drops the actions from buf[start] on that leave the side's royal piece attacked, and sets s.Check.
// The royal piece's own moves come last, and begin at buf[others].
func (s *State) keepSafe(side int, buf []core.Action, start, others int) []core.Action {
	g := s.Game
	if side == program.Unsettled || s.Royal[side&3] == program.Nowhere {
		return buf
	}
	royal := s.Royal[side&3]
	specials := g.SpecialThreats && s.mayHaveSpecials()
	if !g.PlainThreats {
		if s.Check = s.Exposed(side); g.RoamingThreats && !s.Check && !g.SpecialThreats {
			return s.keepUnroamed(side, buf[start:], buf[:start])
		}
		return s.keepTried(side, buf[start:], buf[:start])
	}
	if specials && s.speciallyThreatened(side, royal, nil) {
		return s.keepSpeciallySafe(side, buf, start, others)
	}
	buf, s.Check = s.KeepUnattacked(side, s.Foes(side), buf, start, others)
	for i := len(buf) - 1; specials && i >= start && buf[i]&program.VerbMask == program.VerbMove && program.Origin(buf[i]) == royal; i-- {
		if s.speciallyThreatened(side, program.Target(buf[i]), nil) && !s.IsSafe(side, buf[i]) {
			buf = append(buf[:i], buf[i+1:]...)
		}
	}
	return buf
}

// keepSpeciallySafe is keepSafe for a royal piece at which a special move has a line.
// It asks for the threats again, with their lines: most positions have none, and so keepSafe clears no set of points.
func (s *State) keepSpeciallySafe(side int, buf []core.Action, start, others int) []core.Action {
	var lines program.PointSet
	s.speciallyThreatened(side, s.Royal[side&3], &lines)
	lines.Add(s.Royal[side&3])
	buf, _ = s.KeepUnattacked(side, s.Foes(side), buf, start, others)
	if s.Check = s.Exposed(side); s.Check {
		return s.keepTried(side, buf[start:], buf[:start])
	}
	return s.keepTriedOn(&lines, side, buf[start:], buf[:start])
}

// speciallyThreatened reports that an enemy's special move may come to attack a point, whatever move is made first.
// Given a set, it adds to that every point by which a move could bring this about or prevent it.
func (s *State) speciallyThreatened(side int, at program.Point, lines *program.PointSet) (threatened bool) {
	start := len(s.threats)
	for foes := s.Foes(side); foes != 0; foes &= foes - 1 {
		s.threats = s.Attacks(bits.TrailingZeros8(uint8(foes)), at, true, s.threats)
	}
	for i := start; i < len(s.threats) && (!threatened || lines != nil); i++ {
		t := s.threats[i]
		w := t.Rule.Way
		farSighted := w.Needs.BeyondMover || w.Needs.Victim || w.Needs.Target
		if !farSighted && !s.existsFor(w, t.From) {
			continue
		}
		if threatened = true; lines != nil && (farSighted || t.Rule.Roam != "" || s.Game.SafetyWearsOff) {
			lines.Fill()
		} else if lines != nil {
			s.AddLines(t, at, lines)
		}
	}
	s.threats = s.threats[:start]
	return threatened
}

// keepUnroamed is keepSafe for a side that is not in check, where roams are all that the attack tables cannot tell.
// Only an action that touches a line to the royal piece, or a piece in the way of a roam, is tried.
func (s *State) keepUnroamed(side int, actions, buf []core.Action) []core.Action {
	var lines program.PointSet
	s.ThreatLines(s.Royal[side&3], s.Foes(side), &lines)
	s.RoamBlockers(s.Royal[side&3], &lines)
	return s.keepTriedOn(&lines, side, actions, buf)
}

// keepTried appends those of the actions that a trial shows to be safe.
func (s *State) keepTried(side int, actions, buf []core.Action) []core.Action {
	for _, a := range actions {
		if s.IsSafe(side, a) {
			buf = append(buf, a)
		}
	}
	return buf
}

// keepTriedOn is keepTried, but takes a move that touches none of some points to be safe.
func (s *State) keepTriedOn(lines *program.PointSet, side int, actions, buf []core.Action) []core.Action {
	for _, a := range actions {
		apart := a&program.VerbMask == program.VerbMove && !lines.Has(program.Origin(a)) && !lines.Has(program.Target(a))
		if apart || s.IsSafe(side, a) {
			buf = append(buf, a)
		}
	}
	return buf
}

// IsSafe makes an action, with its effects, to see whether the side's royal piece then stands unattacked.
func (s *State) IsSafe(side int, a core.Action) bool {
	if !s.Spend(trialSteps) {
		return true
	}
	var x Act
	fresh := s.Try(&x, a)
	s.CountPly()
	safe := s.Royal[side&3] != program.Nowhere && !s.Exposed(side)
	if safe && s.Game.SafetyWearsOff {
		s.runDown(&x)
		safe = !s.Exposed(side)
	}
	s.TakeBack(fresh)
	return safe
}

// Try makes an action as far as the actor can foresee it, and does not pass the turn. TakeBack must follow.
func (s *State) Try(x *Act, a core.Action) (fresh bool) {
	fresh = s.fresh
	s.Push()
	s.Describe(x, a)
	x.blind = true
	s.perform(x)
	return fresh
}

// TakeBack undoes a move that was only tried, and keeps the analysis from before it if that was fresh.
func (s *State) TakeBack(fresh bool) {
	s.Unmake()
	s.fresh = fresh
}
