package program

import "slices"

// A visitor is told of each part of a sentence, a whole before its own parts. Any field may be nil.
type visitor struct {
	// selector also gets the role of the piece that is described, if it is known, and the face that it is known to have.
	selector  func(s *Selector, subject Role, face string)
	condition func(*Condition)
	quantity  func(*Quantity)
	pattern   func(*Pattern)
	whose     func(*Whose)
	place     func(*Place)
}

// inConditions visits all that decides whether a rule applies.
func (v visitor) inConditions(r *Sentence) {
	for _, p := range r.Patterns {
		v.inPattern(p)
	}
	v.inCondition(r.Goal)
	v.inCondition(r.When)
	v.inCondition(r.Unless)
}

func (v visitor) inEffect(e *Effect) {
	v.inSelector(e.Pieces, NoRole, "")
	v.inSelector(e.Partner, NoRole, "")
	v.inQuantity(e.Amount)
	v.inRest(e.Sides, e.Place)
}

func (v visitor) inPattern(p *Pattern) {
	if v.pattern != nil {
		v.pattern(p)
	}
	v.inRest(nil, p.From)
	v.inRest(nil, p.To)
	v.inSelector(p.Piece, AsMover, "")
	v.inSelector(p.Victim, AsVictim, "")
	v.inCondition(p.Before)
	v.inCondition(p.After)
}

func (v visitor) inCondition(c *Condition) {
	if c == nil {
		return
	}
	if v.condition != nil {
		v.condition(c)
	}
	for _, part := range c.Parts {
		v.inCondition(part)
	}
	v.inQuantity(c.Left)
	v.inQuantity(c.Right)
	v.inSelector(c.Pieces, map[Test]Role{MoverFits: AsMover, VictimFits: AsVictim}[c.Test], "")
	v.inRest(c.Of, c.Place)
}

// inQuantity leaves out the patterns of a run, which belong to the trigger that counts it.
func (v visitor) inQuantity(q *Quantity) {
	if q == nil {
		return
	}
	if v.quantity != nil {
		v.quantity(q)
	}
	v.inSelector(q.Pieces, NoRole, "")
	v.inRest(q.Of, nil)
}

func (v visitor) inSelector(s *Selector, subject Role, face string) {
	if s == nil {
		return
	}
	if s.Is == AsMover || s.Is == AsVictim {
		subject = s.Is
	}
	if s.Face != "" {
		face = s.Face
	}
	if v.selector != nil {
		v.selector(s, subject, face)
	}
	for _, r := range s.Relations {
		v.inSelector(r.Other, NoRole, "")
	}
	for _, other := range s.AnyOf {
		v.inSelector(other, subject, face)
	}
	v.inSelector(s.Not, subject, face)
	v.inRest(s.Side, s.In)
}

func (v visitor) inRest(w *Whose, p *Place) {
	if w != nil && v.whose != nil {
		v.whose(w)
	}
	if p != nil && v.place != nil {
		v.place(p)
	}
}

// needs is what a part of a sentence looks at.
type needs struct {
	// mover, Victim, Target, choice and captor are parts of the action.
	mover, Victim, Target, choice, captor bool
	// deep: it asks for a side's legal actions.
	deep bool
	// Attacks: it asks what attacks what. BeyondMover: it reads more than the mover's own kind, point and marks.
	Attacks, BeyondMover bool
}

func (n needs) action() bool { return n.mover || n.Victim || n.Target || n.choice || n.captor }

func needsOf(visit func(visitor)) (n needs) {
	note := func(r Role) {
		n.mover = n.mover || r == AsMover || r == AsOrigin
		if r == AsWinner || r == AsLoser {
			n.mover, n.Victim = true, true
		}
		n.Victim, n.Target, n.choice = n.Victim || r == AsVictim, n.Target || r == AsTarget, n.choice || r == asChoice
	}
	visit(visitor{
		selector: func(s *Selector, subject Role, _ string) {
			note(subject)
			note(s.Is)
			note(s.Like)
			n.Attacks = n.Attacks || s.readsAttacks()
			n.mover = n.mover || s.ranksBesideMover()
			n.BeyondMover = n.BeyondMover || subject != AsMover || s.Is > AsMover || s.Ranks != nil || s.Relations != nil || s.readsAttacks()
		},
		pattern: func(p *Pattern) { n.deep = n.deep || p.Mate != nil },
		condition: func(c *Condition) {
			n.deep = n.deep || c.Test == CouldDo
			n.Attacks = n.Attacks || c.Test == IsInCheck || c.Test == IsSafe
			n.BeyondMover = n.BeyondMover || c.Test > MultipleOf && c.Test != MoverFits
		},
		quantity: func(q *Quantity) { n.BeyondMover = n.BeyondMover || q.Measure != ANumber && q.Pieces == nil },
		whose: func(w *Whose) {
			n.Victim, n.captor = n.Victim || w.Relative&VictimSide != 0, n.captor || w.Relative&(CaptorSide|CaptorTeam) != 0
		},
		place: func(p *Place) {
			n.BeyondMover = n.BeyondMover || p.Spot == Vacated
			n.mover = n.mover || p.Spot == AtOrigin || p.Spot == Away
			n.Target = n.Target || p.Spot >= AtTarget && p.Spot <= Between
		},
	})
	return n
}

func (s *Selector) readsAttacks() bool {
	for _, r := range s.Relations {
		if r.How >= AttackedBy {
			return true
		}
	}
	return s.Attacked != nil || s.Protected != nil
}

func (s *Selector) ranksBesideMover() bool {
	for _, word := range s.Ranks {
		if word != "highest" && word != "lowest" {
			return true
		}
	}
	return false
}

func (s *Selector) ranksAmongOwn() bool {
	return slices.Contains(s.Ranks, "lowest") || slices.Contains(s.Ranks, "highest")
}
