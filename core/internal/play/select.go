package play

import (
	"math/bits"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// fits tests a piece against a selector. outer is the piece that the table around the selector describes.
func (s *State) fits(sel *program.Selector, p *Piece, x *Act, outer program.Code) bool {
	return sel.Codes[x.actor].Has(p.Code) && (sel.In == nil || s.inPlace(sel.In, p.At, x)) && (sel.ByCode || s.fitsFurther(sel, p, x, outer))
}

// holderFits is fits for the piece that has the selector's role.
func (s *State) holderFits(sel *program.Selector, p *Piece, x *Act, outer program.Code) bool {
	if sel.ByRole && sel.In == nil {
		return sel.Codes[x.actor].Has(p.Code)
	}
	return s.fits(sel, p, x, outer)
}

func (s *State) fitsFurther(sel *program.Selector, p *Piece, x *Act, outer program.Code) bool {
	if !s.Spend(testSteps+len(sel.Marks)+len(sel.AnyOf)) || !marksFit(sel, p.tag) || sel.Is != program.NoRole && !s.plays(sel.Is, p, x) || sel.Like != program.NoRole && p.Code.Kind() != s.kindOf(sel.Like, x) ||
		sel.Side != nil && sel.Side.Relative != 0 && !s.sidesOf(sel.Side, x, outer).Has(p.Code.Side()) || sel.Ranks != nil && !s.ranksFit(sel.Ranks, p.Code, x) {
		return false
	}
	for i := range sel.Relations {
		if !s.related(&sel.Relations[i], p, x) {
			return false
		}
	}
	if sel.Attacked != nil && *sel.Attacked != s.isAttacked(p) || sel.Protected != nil && *sel.Protected != s.isProtected(p, x) ||
		sel.Not != nil && s.fits(sel.Not, p, x, outer) {
		return false
	}
	for _, other := range sel.AnyOf {
		if s.fits(other, p, x, outer) {
			return true
		}
	}
	return sel.AnyOf == nil
}

func marksFit(sel *program.Selector, t program.Tag) bool {
	for i := range sel.Marks {
		if m := &sel.Marks[i]; !m.Has(int(m.Counter.On(t))) {
			return false
		}
	}
	return true
}

// holder returns the piece that has a role now. For a point, its code may be 0.
func (s *State) holder(r program.Role, x *Act) Piece {
	if r == program.AsWinner || r == program.AsLoser {
		if x.Is != program.DoAttack || x.Fight != core.DefenderFalls && x.Fight != core.AttackerFalls {
			return Piece{At: program.Nowhere, fate: fate{Gone: true}}
		}
		r = [...]program.Role{program.AsVictim, program.AsMover}[program.OneIf((r == program.AsWinner) == (x.Fight == core.DefenderFalls))]
	}
	switch {
	case r == program.AsMover && x.Mover.Code != 0:
		return s.now(&x.Mover)
	case r == program.AsVictim && x.Victim.Code != 0:
		return s.now(&x.Victim)
	case r == program.AsOrigin && x.From != program.Nowhere:
		return s.pieceOn(x.From)
	case r == program.AsTarget && x.To != program.Nowhere:
		return s.pieceOn(x.To)
	}
	return Piece{At: program.Nowhere, fate: fate{Gone: true}}
}

func (s *State) plays(r program.Role, p *Piece, x *Act) bool {
	if r == program.AsLastMoved {
		_, at := s.LastMoveOf(p.Code.Side())
		return p.At == at && !p.Code.Down()
	}
	holder := s.holder(r, x)
	return holder.At == p.At && holder.Gone == p.Gone
}

func (s *State) kindOf(r program.Role, x *Act) int {
	switch r {
	case program.AsMover:
		return x.Mover.Code.Kind()
	case program.AsVictim:
		return x.Victim.Code.Kind()
	}
	return program.Payload(x.action).Kind()
}

func (s *State) ranksFit(words []string, c program.Code, x *Act) bool {
	rank, movers := s.Game.Kinds[c.Kind()].Rank, s.Game.Kinds[x.Mover.Code.Kind()].Rank
	for _, word := range words {
		switch {
		case word == "lowest" || word == "highest":
			if s.ranksLast(c, word == "highest") {
				return true
			}
		case rank != 0 && movers != 0 && (word == "higher" && rank > movers || word == "equal" && rank == movers || word == "lower" && rank < movers):
			return true
		}
	}
	return false
}

// ranksLast reports that no piece of a side on the board ranks above this one, or below it.
func (s *State) ranksLast(c program.Code, highest bool) bool {
	rank := s.Game.Kinds[c.Kind()].Rank
	s.Spend(len(s.Game.Kinds))
	for kind := 1; kind < len(s.Game.Kinds); kind++ {
		if other := s.Game.Kinds[kind].Rank; other != 0 && s.Count[program.CodeOf(c.Side(), kind)] > 0 && (rank == 0 || other != rank && other > rank == highest) {
			return false
		}
	}
	return rank != 0 || !highest
}

// related reports that some other piece stands to this one as the relation asks.
func (s *State) related(r *program.Relation, p *Piece, x *Act) bool {
	if is := r.Other.Is; is != program.NoRole && is != program.AsLastMoved { // It may have fallen, or be an empty point.
		other := s.holder(is, x)
		return other.At != program.Nowhere && s.linked(r, p, &other) && (other.Code == 0 || s.fits(r.Other, &other, x, p.Code))
	}
	start := len(s.found)
	if r.How == program.NextTo {
		s.findAmong(s.Game.Neighbours[p.At], r.Other, x, p.Code)
	} else {
		s.find(r.Other, x, p.Code)
	}
	holds := false
	for i := start; i < len(s.found) && !holds && s.Spend(testSteps); i++ {
		other := s.pieceOn(s.found[i])
		holds = s.linked(r, p, &other)
	}
	s.found = s.found[:start]
	return holds
}

func (s *State) linked(r *program.Relation, p, other *Piece) bool {
	switch dx, dy := s.Game.Offset(p.At, other.At); {
	case p.At == other.At:
		return false
	case r.How == program.NextTo:
		return slices.Contains(s.Game.Neighbours[p.At], core.Point(other.At))
	case r.How == program.Near:
		return r.Distance.Has(s.Game.Distance(p.At, other.At))
	case r.How == program.OnFile:
		return dx == 0
	case r.How == program.OnRank:
		return dy == 0
	case r.How == program.Facing:
		return dx*dy == 0 && s.clearBetween(p.At, other.At)
	case r.How == program.AttackedBy:
		return s.threatens(other, p)
	}
	return s.threatens(p, other)
}

// find pushes the points of the pieces on the board that fit a selector onto s.found, in the board's order.
func (s *State) find(sel *program.Selector, x *Act, outer program.Code) {
	if sel.Is != program.NoRole && sel.Is != program.AsLastMoved {
		if p := s.holder(sel.Is, x); !p.Gone && s.holderFits(sel, &p, x, outer) {
			s.found = append(s.found, p.At)
		}
		return
	}
	for i := range sel.Relations {
		if r := &sel.Relations[i]; r.How == program.NextTo && r.Other.Is != program.NoRole && r.Other.Is != program.AsLastMoved {
			if centre := s.holder(r.Other.Is, x).At; centre != program.Nowhere {
				s.findAmong(s.Game.Neighbours[centre], sel, x, outer)
			}
			return
		}
	}
	for w := range s.Game.WordCount {
		for set := s.candidates(sel, x.actor, w); set != 0 && s.Spend(4); set &= set - 1 {
			at := program.Point(w<<6 | bits.TrailingZeros64(set))
			if !sel.Codes[x.actor].Has(s.Cells[at&program.PointMask]) {
				continue
			}
			if p := s.pieceOn(at); s.fits(sel, &p, x, outer) {
				s.found = append(s.found, at)
			}
		}
	}
}

// candidates returns one word of the points on which a piece may fit.
func (s *State) candidates(sel *program.Selector, actor, word int) (set uint64) {
	codes := &sel.Codes[actor]
	for side := range s.Game.Sides {
		switch kinds, royal := uint32(codes[side>>1]>>(side&1*32)), s.Royal[side&3]; {
		case kinds == 0:
		case royal == program.Nowhere || kinds != 1<<s.Cells[royal].Kind() || s.Count[s.Cells[royal].Up()] != 1:
			set |= s.Sets[side&3][word&15]
		case int(royal>>6) == word: // Only the royal piece can fit, and its point is known.
			set |= 1 << (royal & 63)
		}
	}
	if sel.Face != "up" {
		set |= s.Sets[core.MaxSeats][word&15]
	}
	if sel.In != nil && sel.In.Spot == program.InArea {
		set &= sel.In.Points[actor][word&15]
	}
	return set
}

func (s *State) findAmong(points []core.Point, sel *program.Selector, x *Act, outer program.Code) {
	s.Spend(4 * len(points))
	for _, at := range points {
		if !sel.Codes[x.actor].Has(s.Cells[program.Point(at)&program.PointMask]) {
			continue
		}
		if p := s.pieceOn(program.Point(at)); s.fits(sel, &p, x, outer) {
			s.found = append(s.found, p.At)
		}
	}
}

// sidesOf returns the sides that some words name, those that have lost included.
func (s *State) sidesOf(w *program.Whose, x *Act, outer program.Code) program.SideSet {
	if w.Relative == 0 {
		return w.Fixed[x.actor]
	}
	return s.relativeSides(w, x, outer)
}

func (s *State) relativeSides(w *program.Whose, x *Act, outer program.Code) program.SideSet {
	sides := w.Fixed[x.actor]
	add := func(word program.Relative, holds bool, more program.SideSet) {
		if w.Relative&word != 0 && holds {
			sides |= more
		}
	}
	if outer == 0 {
		outer = x.Mover.Code
	}
	add(program.VictimSide, x.Victim.Code != 0, 1<<x.Victim.Code.Side())
	add(program.CaptorSide, x.captor != program.Unsettled, 1<<(x.captor&3))
	add(program.CaptorTeam, x.captor != program.Unsettled, s.Game.Allies[x.captor&3])
	add(program.SameSide, outer != 0, 1<<outer.Side())
	add(program.OtherSide, outer != 0, s.Game.AllSides&^(1<<outer.Side()))
	for seat, side := range s.SideOf[:s.Game.Sides] {
		next := s.SideOf[s.Game.Next[seat]]
		add(program.NextSide, int(side) == x.actor && next != program.Unsettled, 1<<(next&3))
		add(program.PreviousSide, int(next) == x.actor && side != program.Unsettled, 1<<(side&3))
	}
	return sides
}
