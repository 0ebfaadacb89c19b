package program

import (
	"slices"

	"github.com/qipan-go/qipan/core"
)

// An Index flags the patterns that an action may fit, with a bit for each. Only a flagged action is looked at again.
type Index struct {
	Patterns []*Pattern
	// Masks is by actor, and nil if there are no patterns.
	Masks *[Actors]Masks
	// Secret, MoverSecret and VictimSecret hold the patterns whose rules read what the mover cannot see:
	// anything, the moving piece while it is hidden, and the victim while it is.
	Secret, MoverSecret, VictimSecret uint64
	// Steady holds those whose rules have conditions that do not look at the action.
	Steady uint64
	// Certain holds those for which a flag is the whole answer, once those conditions hold.
	// For CertainByMarks the mover's marks must fit too, and for CertainByVictim the rest of the victim's description.
	Certain, CertainByMarks, CertainByVictim uint64
	// Grounding holds those that are about every move of a piece, wherever it goes.
	Grounding uint64
	// Nearby holds, among the trials, those whose rules only remove pieces on or next to the move's two points.
	Nearby uint64
	// Picky holds those that are about the moves of only some pieces, and Marked those for which they must have a mark.
	Picky, Marked uint64
	// Counting holds the triggers that only count a run of actions, and for which a flag is the whole answer.
	Counting uint64
	// OfFlips holds those that are about flips alone.
	OfFlips uint64
	// Deep holds those whose rules ask for a side's legal actions.
	Deep uint64
	// Special holds those that are only about special ways to move.
	Special uint64
	// Evident holds, in fog, those that ask only what the actor knows without looking.
	Evident uint64
	// Folded holds those that the tables already obey.
	Folded uint64
}

// Masks are an index's bits for one actor.
type Masks struct {
	// All holds the patterns of the rules that apply to the actor, and verb those about each verb.
	All  uint64
	verb [8]uint64
	// Piece and Victim are by code; the victim of a step is 0. From and To are by point.
	Piece, Victim [256]uint64
	From, To      []uint64
}

// ForMove returns the patterns that a move may fit.
func (m *Masks) ForMove(a core.Action, mover, victim Code) uint64 {
	flags := m.Piece[mover] & m.Victim[victim]
	if flags != 0 {
		flags &= m.From[Origin(a)] & m.To[Target(a)]
	}
	return flags
}

// Others returns the patterns that are about any action but a move.
func (m *Masks) Others() uint64 { return m.verb[1] | m.verb[2] | m.verb[3] | m.verb[4] }

// ForOther returns the patterns that any other action may fit. The piece is 0 if it has none.
func (m *Masks) ForOther(a core.Action, piece Code) uint64 {
	flags := m.verb[a&VerbMask>>20]
	if piece != 0 {
		flags &= m.Piece[piece] & m.To[Target(a)]
	}
	return flags
}

// fileSentences puts every sentence into the indexes through which play finds it.
func (c *compiler) fileSentences() {
	byForm := [...]*Index{&c.Forbids, &c.Requires, &c.Allows, &c.Forbids, &c.Shields, &c.Triggers, &c.Insteads}
	for _, r := range c.all {
		for _, p := range r.Patterns {
			if p.Types&AnyAction != 0 {
				r.Bits |= 1 << len(byForm[r.Form].Patterns)
			}
			c.file(byForm[r.Form], p, AnyAction)
			c.file(&c.OnFall, p, AtFall)
			c.file(&c.OnTurnStart, p, AtTurnStart)
			c.file(&c.OnTurnEnd, p, AtTurnEnd)
			if r.Chosen() {
				c.file(&c.Choosers, p, AnyMove)
			}
		}
	}
	if c.OnTurnStart.Masks != nil {
		c.builtIn(&c.Begun, Counter{Name: "begun", Most: 1})
	}
}

func (c *compiler) file(x *Index, p *Pattern, types ActionTypes) {
	if p.Types&types == 0 {
		return
	}
	if len(x.Patterns) == mostRules {
		c.cure(append(c.Sentences, p.Rule)[max(len(c.Sentences)-1, 0)].Key,
			say("the rules of one form may describe at most %d actions in all", mostRules), say("join rules that differ only in a piece or an area"))
		return
	}
	if x.Masks == nil {
		x.Masks = new([Actors]Masks)
		for actor := range x.Masks {
			x.Masks[actor].From, x.Masks[actor].To = make([]uint64, c.Grid.Size()), make([]uint64, c.Grid.Size())
		}
	}
	r, bit := p.Rule, uint64(1)<<len(x.Patterns)
	x.Patterns = append(x.Patterns, p)
	flag := func(set *uint64, holds bool) { *set |= bit * uint64(OneIf(holds)) }
	flag(&x.Secret, r.secrets.other != nil)
	flag(&x.MoverSecret, r.secrets.mover != nil)
	flag(&x.VictimSecret, r.secrets.victim != nil)
	flag(&x.Steady, !r.OnAction() && (r.When != nil || r.Unless != nil || r.Quota != nil))
	flag(&x.Picky, p.Types&^AnyMove == 0 && p.Piece != nil)
	flag(&x.Marked, p.Types&^AnyMove == 0 && p.Piece.needsMark())
	flag(&x.Special, p.Using != nil && !slices.ContainsFunc(p.Using, func(w *Way) bool { return !w.Special }))
	flag(&x.Evident, c.Fog && !p.LooksAhead() && !c.looksIntoFog(r.conditions))
	flag(&x.Deep, needsOf(r.conditions).deep)
	simple := func(s *Selector) bool { return s == nil || s.ByCode && s.In == nil }
	fixed := func(at *Place) bool { return at == nil || at.Spot == InArea }
	butPieces := fixed(p.From) && fixed(p.To) && p.Distance == nil && p.Directions == nil && p.Using == nil && p.Before == nil
	p.Exact = butPieces && simple(p.Piece) && simple(p.Victim)
	anywhere := p.Victim == nil && p.To == nil && p.Distance == nil && p.Directions == nil && p.Using == nil && p.Before == nil && !p.LooksAhead()
	flag(&x.Grounding, p.Types&AnyMove == AnyMove && p.Fights == AnyFight && anywhere && !r.OnAction())
	sure := butPieces && !p.LooksAhead() && (p.Fights == AnyFight || p.Types&DoAttack == 0) && !r.OnAction()
	flag(&x.Counting, p.counts())
	flag(&x.OfFlips, p.Types == DoFlip)
	flag(&x.Certain, sure && p.Exact)
	flag(&x.CertainByMarks, sure && x.Picky&bit != 0 && p.Piece.byCodeAndMarks && p.Piece.In == nil && simple(p.Victim))
	flag(&x.CertainByVictim, sure && p.Types&^(DoAttack|DoSwap) == 0 && simple(p.Piece) && p.Victim != nil && p.Victim.In == nil)
	for actor := range Actors {
		if r.By.Has(actor) && (actor < c.Sides || actor == NoActor) {
			c.flagPieces(&x.Masks[actor], actor, p, bit)
			c.flagPoints(&x.Masks[actor], actor, p, bit)
		}
	}
}

func (c *compiler) flagPieces(m *Masks, actor int, p *Pattern, bit uint64) {
	m.All |= bit
	for verb, types := range []ActionTypes{AnyMove, DoFlip, DoTake, DoDrop, DoPass} {
		m.verb[verb] |= bit * uint64(OneIf(p.Types&types != 0))
	}
	m.Victim[0] |= bit * uint64(OneIf(p.Types&DoStep != 0))
	for side := range c.Sides {
		for kind := 1; kind < len(c.Kinds); kind++ {
			for _, piece := range [...]Code{CodeOf(side, kind), CodeOf(side, kind) | FaceDown} {
				used := p.Using == nil || piece.Down() || slices.ContainsFunc(p.Using, func(w *Way) bool { return w.Kind == kind })
				if used && (p.Piece == nil || p.Piece.Codes[actor].Has(piece)) {
					m.Piece[piece] |= bit
				}
				if p.Types&c.MoveType(actor, piece) != 0 && (p.Victim == nil || p.Victim.Codes[actor].Has(piece)) {
					m.Victim[piece] |= bit
				}
			}
		}
	}
}

func (c *compiler) flagPoints(m *Masks, actor int, p *Pattern, bit uint64) {
	in := func(area *Place, q Point) bool {
		return area == nil || area.Spot != InArea || area.Points[actor].Has(q)
	}
	for q := range Point(c.Grid.Size()) {
		leaves, reaches := p.Using == nil, p.Using == nil
		for i := 0; i < len(p.Using) && actor != NoActor; i++ {
			leaves, reaches = leaves || p.Using[i].Origins[actor].Has(q), reaches || p.Using[i].reaches(actor, q)
		}
		m.From[q] |= bit * uint64(OneIf(leaves && in(p.From, q)))
		m.To[q] |= bit * uint64(OneIf(reaches && in(p.To, q) && (p.Victim == nil || in(p.Victim.In, q))))
	}
}

// MoveType tells a move onto this code for the actor.
func (g *Program) MoveType(actor int, victim Code) ActionTypes {
	switch {
	case victim == 0:
		return DoStep
	case victim.Down() || actor == NoActor || g.Enemies(actor, victim.Side()):
		return DoAttack
	}
	return DoSwap
}

// foldDrops works out where each piece may be dropped, with the restrictions that never change already applied.
func (c *compiler) foldDrops() {
	if c.Hands == nil {
		return
	}
	for i, p := range c.Forbids.Patterns {
		if r := p.Rule; p.Types == DoDrop && p.Exact && !p.LooksAhead() && r.When == nil && r.Unless == nil && r.Quota == nil && c.Method != ByPile {
			c.Forbids.Folded |= 1 << i
		}
	}
	c.Drops = make([]PointSet, c.Sides<<5)
	for side := range c.Sides {
		for kind := range c.AllKinds().All() {
			piece := CodeOf(side, kind)
			for p := range Point(c.Grid.Size()) {
				if c.MayStand(piece, p) && (c.Forbids.Folded == 0 || c.Forbids.Masks[side].ForOther(VerbPlace|core.Action(p), piece)&c.Forbids.Folded == 0) {
					c.Drops[piece].Add(p)
				}
			}
		}
	}
}

// MayStand reports that neither a piece's own area nor the terrain keeps it off a point.
func (g *Program) MayStand(c Code, p Point) bool {
	within := g.Kinds[c.Kind()].ConfinedTo[c.Side()]
	return (within == nil || within[p]) && g.Admits[c.Side()][p].Has(c.Kind())
}
