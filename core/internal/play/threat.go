package play

import (
	"math/bits"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/movegen"
	"github.com/qipan-go/qipan/core/internal/program"
)

// Foes returns a side's enemies that are still in the game.
func (s *State) Foes(side int) program.SideSet {
	return s.Game.AllSides &^ (s.Game.Allies[side&3] | s.Gone)
}

// Exposed reports whether the side's royal piece is attacked.
func (s *State) Exposed(side int) bool {
	return uint(side) < core.MaxSeats && s.Royal[side] != program.Nowhere && s.Checker(side) != program.Nowhere
}

// Checker returns a piece that could take the side's royal piece, which must be on the board, or nowhere.
func (s *State) Checker(side int) program.Point {
	at := s.Royal[side&3]
	if s.Game.PlainThreats {
		if from := s.RoyalAttacker(at, s.Foes(side)); from != program.Nowhere || !s.Game.SpecialThreats || !s.speciallyThreatened(side, at, nil) {
			return from
		}
	}
	royal := s.pieceOn(at)
	return s.attacker(&royal, s.Foes(side), program.Nowhere, 0)
}

// wouldCheck reports whether some sides could take a side's royal piece, if it stood on a point.
func (s *State) wouldCheck(p program.Point, side int, by program.SideSet) bool {
	if s.Game.PlainThreats && !s.Game.SpecialThreats {
		return s.RoyalAttacker(p, by) != program.Nowhere
	}
	royal := Piece{At: p, Code: s.Cells[s.Royal[side]]}
	return s.attacker(&royal, by, program.Nowhere, 0) != program.Nowhere
}

func (s *State) anyInCheck(sides program.SideSet) bool {
	for ; sides != 0; sides &= sides - 1 {
		if s.Exposed(bits.TrailingZeros8(uint8(sides))) {
			return true
		}
	}
	return false
}

func (s *State) givesCheck(actor int) bool {
	return s.Game.Royals != 0 && actor != program.NoActor && s.anyInCheck(s.Foes(actor))
}

// InCheck reports whether the royal piece of the side to move is attacked.
func (s *State) InCheck() bool {
	if s.fresh && s.Ended == program.NotEnded {
		return s.Check
	}
	left := s.Left() // A search may ask this again and again, without ever beginning a ply.
	s.Refuel()
	check := s.Placing == 0 && s.Exposed(s.Mover())
	s.Limit(left)
	return check
}

// attacker returns a piece of these sides that could capture the victim, or nowhere. Given a point, it tries only the piece there.
func (s *State) attacker(victim *Piece, sides program.SideSet, only program.Point, flag core.Action) program.Point {
	start, found := len(s.threats), program.Nowhere
	if s.Game.PlainAttacks && only == program.Nowhere && !victim.Code.Down() {
		for ; sides != 0 && found == program.Nowhere && s.Spend(actSteps); sides &= sides - 1 {
			found = s.Attacker(bits.TrailingZeros8(uint8(sides)), victim.At, victim.Code.Kind())
		}
		return found
	}
	for ; sides != 0; sides &= sides - 1 {
		s.threats = s.Attacks(bits.TrailingZeros8(uint8(sides)), victim.At, false, s.threats)
	}
	for i := start; i < len(s.threats) && found == program.Nowhere && s.Spend(actSteps); i++ {
		if t := s.threats[i]; (only == program.Nowhere || t.From == only) && s.captures(t, victim, flag) {
			found = t.From
		}
	}
	s.threats = s.threats[:start]
	return found
}

// captures reports that an open way to the victim is also a capture that the rules allow.
func (s *State) captures(t movegen.Attack, victim *Piece, flag core.Action) bool {
	if victim.Code.Down() && !t.Rule.HitsFaceDown || !victim.Code.Down() && !t.Rule.Victims.Has(victim.Code.Kind()) {
		return false
	}
	x := Act{action: program.MoveOf(core.Point(t.From), core.Point(victim.At)) | t.Rule.Flag() | flag, Is: program.DoAttack, From: t.From, To: victim.At, captor: program.Unsettled}
	x.Mover, x.Victim = s.pieceOn(t.From), *victim
	if x.actor = x.Mover.Code.Side(); t.Rule.Way.Special && !s.Exists(t.Rule.Way, &x) {
		return false
	}
	why, _ := s.Barred(&x)
	return why == Allowed && program.Kills(s.Foresee(&x))
}

// enemiesOf returns the sides that may attack a piece: all, while its own is a secret.
func (s *State) enemiesOf(c program.Code) program.SideSet {
	if c.Down() && !s.Game.SidesShow {
		return s.Game.AllSides &^ s.Gone
	}
	return s.Foes(c.Side())
}

func (s *State) isAttacked(p *Piece) bool {
	return s.attacker(p, s.enemiesOf(p.Code), program.Nowhere, 0) != program.Nowhere
}

func (s *State) threatens(p, victim *Piece) bool {
	return p.Code != 0 && victim.Code != 0 && !p.Gone && s.attacker(victim, s.enemiesOf(victim.Code)&(1<<p.Code.Side()), p.At, 0) != program.Nowhere
}

// isProtected reports that a piece which captured this one would then be attacked. If it is the act's victim,
// that piece is the mover; otherwise it is one of any rank.
func (s *State) isProtected(p *Piece, x *Act) bool {
	if p.At == x.To && x.Is == program.DoAttack && !x.Mover.Gone && x.Mover.At == x.From && !x.Mover.Code.Down() {
		captor, left, stood := Piece{tag: x.Mover.tag, At: p.At, Code: x.Mover.Code}, s.pieceOn(x.From), s.pieceOn(p.At)
		if s.Game.PlainAttacks { // Then only the cells are looked at.
			s.Cells[x.From], s.Cells[p.At] = 0, captor.Code
			protected := s.isAttacked(&captor)
			s.Cells[x.From], s.Cells[p.At] = left.Code, stood.Code
			return protected
		}
		s.Put(x.From, 0, 0)
		s.Put(p.At, captor.Code, captor.tag)
		protected := s.isAttacked(&captor)
		s.Put(p.At, stood.Code, stood.tag)
		s.Put(x.From, left.Code, left.tag)
		return protected
	}
	foes := s.Foes(p.Code.Side())
	if foes == 0 || p.Code.Down() && !s.Game.SidesShow {
		return false
	}
	kind := p.Code.Kind() // Any kind stands in for the captor, but a royal one only if there is no other.
	if common := s.Game.AllKinds() &^ s.Game.Royals; common != 0 {
		kind = bits.TrailingZeros32(uint32(common))
	}
	captor := Piece{At: p.At, Code: program.CodeOf(bits.TrailingZeros8(uint8(foes)), kind)}
	if s.Game.Specials != nil || s.Game.Shields.Masks != nil { // Their conditions must not count the piece that would have fallen.
		defer s.Put(p.At, s.Cells[p.At], s.Tags[p.At])
		s.Put(p.At, captor.Code, program.Tag(p.At))
	}
	return s.attacker(&captor, s.Game.Allies[p.Code.Side()]&^s.Gone, program.Nowhere, program.IgnoresRank) != program.Nowhere
}

// mayHaveSpecials is false if no piece can have a special move, because all need a mark and none has any.
func (s *State) mayHaveSpecials() bool { return !s.Game.SpecialsNeedMarks || s.Marked > 0 }
