package program

import (
	"slices"

	"github.com/qipan-go/qipan/core"
)

// modes say which of the engine's slower steps a game needs. All follow from its sentences and its tables.
type modes struct {
	// Ways lists every way to move, and Tabled those that have a table of their own, by number.
	// Specials lists those among them that the kinds' own tables leave out.
	Ways, Tabled, Specials []*Way

	// SpecialKinds holds the kinds that have a special way.
	SpecialKinds KindSet
	// SpecialsNeedMarks: no special way exists while no piece has a mark. SpecialsOfMarked: only a marked piece has one.
	SpecialsNeedMarks, SpecialsOfMarked bool
	// SpecialOrigins holds, by side, the points from which a piece that is not royal may have one.
	SpecialOrigins [core.MaxSeats]PointSet
	// Special tells the same by code. A face-down piece may move as any kind.
	Special [256]bool

	// KindsChange: a piece may become another, or appear. ArmiesChange: that, or one may change sides.
	KindsChange, ArmiesChange bool
	// Rearranges: a rule may change the board beyond what a move does. strays: it may put a piece where it could not go.
	Rearranges, strays bool
	// promoted holds the kinds that a promotion gives.
	promoted KindSet
	// ShownOnLoss holds the kinds that the loss of another shows.
	ShownOnLoss KindSet
	// Shielded holds the kinds that a shield may cover.
	Shielded KindSet

	// LateCombat: the tables let every enemy be attacked, because the answer depends on the position.
	LateCombat bool
	// Filtered: generated attacks must pass Barred, if NeedsCheck says so.
	Filtered   bool
	NeedsCheck needsCheck

	// PlainThreats: attack tables alone tell whether an ordinary move attacks a royal piece.
	PlainThreats bool
	// PlainAttacks: they tell the same for any piece, since every open way to one is a capture.
	PlainAttacks bool
	// RoamingThreats: they would, but for the roams. Roamed names the kinds of link that those follow.
	RoamingThreats bool
	Roamed         []string
	// SpecialThreats: a special move may attack it too.
	SpecialThreats bool
	// Swaps: a move may go onto a friend. OddMoves: that, or a fight may end otherwise than with the defender's fall.
	Swaps, OddMoves bool
	// ChecksLinger: a royal piece may stand attacked while it is another side's move.
	ChecksLinger bool
	// Slack is how many screens one move can take off a line.
	Slack int32

	// PlainMoves: the tables give all the moves. OnlyMoves: and a turn is one of them, with no rule for or against any.
	PlainMoves, OnlyMoves bool
	// Unguarded: the tables give all the moves, no piece is royal, and no rule is for or against any action.
	Unguarded bool
	// Independent: whether a move is legal depends on no other, and no ending but a claim comes before it.
	Independent bool
	// Stages: that, and a search can test each move for the royal piece's safety by itself.
	Stages bool
	// Routine: a step that sets no rule off does nothing but pass the turn. Uneventful holds the kinds whose steps never do more.
	Routine    bool
	Uneventful KindSet
	// PlainFlips: so does a flip, once the sides are settled. PlainDraws: and so do taking from the pile and placing.
	PlainFlips, PlainDraws bool
	// Unrestricted: no rule forbids or requires anything.
	Unrestricted bool
	// ClosesTurns and OpensTurns: something happens at the end of a turn, or before one begins.
	ClosesTurns, OpensTurns bool
	// WatchesTurns: the end of a turn does more than put counters back.
	WatchesTurns bool
	// WatchesMarks: it does so while some piece has a mark, or a mark may lapse. ReadsMarks: and then more than wear marks off.
	WatchesMarks, ReadsMarks bool
	// Remembers: a plain action ends some run, or is kept as the last move. KeepsCounters: that, or marks wear off.
	Remembers, KeepsCounters bool
	// WatchesSteps: an uneventful step is so only away from the points that a counter depends on, and while no piece has a mark.
	WatchesSteps bool
	// SeeksMover: a seat without an action does not simply end the game.
	SeeksMover bool
	// SafetyWearsOff: a royal piece may be safe only until a mark wears off.
	SafetyWearsOff bool
	// Timers lists the counters that change by themselves.
	Timers []*Counter
}

// needsCheck tells which attacks the position may forbid: those whose victim and target have a bit in common.
type needsCheck struct {
	Pieces [256]uint8
	Points [PointMask + 1]uint8
}

// noteChanges finds what may become of the pieces.
func (c *compiler) noteChanges() {
	c.KindsChange = c.Hands != nil
	for kind := range c.AllKinds().All() {
		c.ShownOnLoss |= KindSet(OneIf(c.Kinds[kind].ShownOnLossOf != 0)) << kind
	}
	for _, r := range c.Sentences {
		c.Rearranges = c.Rearranges || r.Form == formInstead
		for _, e := range r.Effects {
			c.KindsChange = c.KindsChange || e.Op == OpAdd || e.Op == OpBecome
			c.ArmiesChange = c.ArmiesChange || e.Op == OpGive
			c.Rearranges = c.Rearranges || e.changesBoard()
			c.strays = c.strays || e.changesBoard() && e.Op != OpRemove && e.Op != OpToHand
		}
	}
	for _, w := range c.Ways {
		c.SpecialKinds |= KindSet(OneIf(w.Special)) << w.Kind
		for side := 0; w.Special && (!c.Royals.Has(w.Kind) || c.MovesFaceDown) && side < c.Sides; side++ {
			c.SpecialOrigins[side].Join(&w.Origins[side])
		}
		c.Swaps = c.Swaps || w.Spec.To == "friend"
		c.strays = c.strays || c.Swaps
		c.SpecialThreats = c.SpecialThreats || w.Special && w.attacks && c.Royals != 0
	}
	c.SpecialsNeedMarks = !slices.ContainsFunc(c.Ways, func(w *Way) bool { return w.Special && !w.NeedsMark })
	c.SpecialsOfMarked = !slices.ContainsFunc(c.Ways, func(w *Way) bool { return w.Special && !w.Marks.needsMark() })
	for i := range c.Special {
		c.Special[i] = c.SpecialKinds.Has(Code(i).Kind()) || Code(i).Down() && c.MovesFaceDown && c.SpecialKinds != 0
	}
	c.ArmiesChange = c.ArmiesChange || c.KindsChange || c.AnyPromotion()
	for _, r := range c.all {
		for _, top := range []*Condition{r.When, r.Unless} {
			if top != nil {
				top.onAction = needsOf(func(v visitor) { v.inCondition(top) }).action()
			}
		}
		for _, p := range r.Patterns {
			if r.Form == formShield && p.Victim == nil {
				c.Shielded = AnyKind
			} else if r.Form == formShield && p.Victim.Face != "down" {
				c.Shielded |= p.Victim.Kinds
			}
		}
		if r.Form == formShield {
			r.ReadsAttacks = needsOf(r.conditions).Attacks
		}
	}
}

// AnyPromotion reports whether some kind promotes.
func (g *Program) AnyPromotion() bool { return g.promoted != 0 }

func (c *compiler) compileModes() {
	simpleFights, ranked, heaviest := !c.hooked.Fight, false, 1
	for kind := 1; kind < len(c.Kinds); kind++ {
		for _, fight := range c.Table[kind][1:len(c.Kinds)] {
			simpleFights = simpleFights && (fight == core.DefenderFalls || fight == core.Forbidden && !c.Concealed)
			ranked = ranked || fight != core.DefenderFalls
		}
		for _, r := range c.Kinds[kind].Rules {
			if r.Roam != "" && !slices.Contains(c.Roamed, r.Roam) {
				c.Roamed = append(c.Roamed, r.Roam)
			}
			if r.ScreenedBy != nil {
				heaviest = max(heaviest, r.Screens+1)
			}
			if c.Concealed && r.ScreenedBy != nil {
				c.fault(Below(r.Key, "screened_by"), "screened_by would give away what a secret piece is")
			}
			if c.Concealed && r.Takes != nil && r.To != "friend" {
				c.fault(Below(r.Key, "takes"), "takes would give away what a secret piece is: use combat.exceptions")
			}
		}
	}
	if c.Concealed && (c.Royals != 0 || c.DealtDown || c.Method == ByPile) {
		c.fault(key("view", "pieces"), "secret pieces cannot be combined with a royal piece, face-down pieces or a pile")
	}
	if c.Slack = int32(heaviest); !simpleFights {
		c.Slack *= 2
	}
	c.LateCombat = c.Concealed || c.hasTraps
	c.Filtered = c.Shields.Masks != nil || c.LateCombat || c.hindersAttacks() || c.strays && slices.Contains(c.Locks, true)
	c.PlainThreats = c.Shielded&c.Royals == 0 && !c.hindersAttacks() && c.Royals&(c.Royals-1) == 0 && // A table is for one kind of victim,
		(heaviest == 1 || !c.Dark && !c.Swaps && !c.AnyPromotion() && !c.KindsChange) // and takes a piece to stay what it is.
	c.PlainThreats, c.RoamingThreats = c.PlainThreats && c.Roamed == nil, c.PlainThreats && c.Roamed != nil
	c.PlainAttacks = !ranked && !c.Filtered && c.Specials == nil && c.Roamed == nil
	c.OddMoves = !simpleFights || c.Swaps
	c.fileTrials()
	c.ChecksLinger = c.FollowUps != nil || c.Sides > 2 || !simpleFights || c.Info.Conduct.Skips > 0 || c.Flips && c.DealtDown ||
		c.Method != AsWritten && c.Home == nil || c.rearrangesUnforeseen() || c.SpecialThreats || c.Shielded&c.Royals != 0 && c.Sentences != nil || c.Allows.Masks != nil
	c.compileNeedsCheck()
	c.compileShortCuts()
}

func (c *compiler) compileNeedsCheck() {
	const anywhere, sheltered = 1, 2
	for p, shelters := range c.Shelters {
		c.NeedsCheck.Points[p] = anywhere | sheltered*OneIf(shelters != 0)
	}
	for i := range c.NeedsCheck.Pieces {
		if victim := Code(i); victim.Kind() > 0 && victim.Kind() < len(c.Kinds) {
			byTable := c.LateCombat && c.untouchable.Has(victim.Kind())
			c.NeedsCheck.Pieces[i] = sheltered | anywhere*OneIf(byTable || c.hasRegions || c.strays || victim.Down() || c.Shielded.Has(victim.Kind()))
		}
	}
}

func (c *compiler) compileShortCuts() {
	for _, k := range c.Counters {
		if k.Lasts != ForGood {
			c.Timers = append(c.Timers, k)
		}
	}
	c.SafetyWearsOff = (c.SpecialThreats || c.Shielded&c.Royals != 0) && slices.ContainsFunc(c.Timers, func(k *Counter) bool { return k.Lasts == SomeTurns })
	c.SeeksMover = c.Sides > 2 || c.NoMoves == Skipped
	c.WatchesTurns = c.TurnsTaken != nil || slices.ContainsFunc(c.OnTurnEnd.Patterns, func(p *Pattern) bool { return !p.Rule.needsMark() }) ||
		slices.ContainsFunc(c.Timers, func(k *Counter) bool { return k.Scope != PerPiece && (k.Lasts == SomeTurns || k.read) })
	marksWearOff := slices.ContainsFunc(c.Timers, func(k *Counter) bool { return k.Scope == PerPiece && k.Lasts == SomeTurns })
	c.ReadsMarks = c.OnTurnEnd.Masks != nil || slices.ContainsFunc(c.Counters, func(k *Counter) bool {
		return k.Scope == PerPiece && (k.Lasts >= OneTurn || k.While != nil)
	})
	c.WatchesMarks = c.ReadsMarks || marksWearOff
	c.WatchesSteps, c.Remembers = c.ReadsMarks || c.Lapsing != nil, c.LastMove != nil || c.RunTriggers != nil
	c.KeepsCounters = c.Remembers || marksWearOff && !c.ReadsMarks
	c.ClosesTurns = c.Timers != nil || c.WatchesTurns || c.WatchesMarks
	c.OpensTurns = c.SeeksMover || c.Skips != nil || c.OnTurnStart.Masks != nil
	c.PlainMoves = !slices.ContainsFunc(c.Ways, func(w *Way) bool { return w.Special }) && c.Choosers.Masks == nil && c.Hands == nil && c.Trials.Masks == nil
	c.Unrestricted = c.Forbids.Masks == nil && c.Requires.Masks == nil && c.Allows.Masks == nil
	c.OnlyMoves = c.Unrestricted && !c.Dark && !c.FreeSides && !c.MayPass
	c.Unguarded = c.Unrestricted && c.PlainMoves && c.Royals == 0
	c.Independent = c.Unrestricted && c.PlainMoves && !c.Concealed && !c.Fog && !c.hooked.Actions && !c.hooked.End &&
		!slices.ContainsFunc(c.Late, func(e ending) bool { return e.When != nil && !e.Claimed })
	c.Stages = c.Independent && (c.PlainThreats || c.Royals == 0) && !c.SafetyWearsOff

	watched := c.hooked.Played || c.WatchesTurns || slices.Max(c.Actions[:]) > 1 || c.OpensTurns || c.Played != nil || c.Awake&AfterMove != 0
	if watched {
		return
	}
	c.PlainFlips = !c.WatchesSteps && !slices.ContainsFunc(c.Triggers.Patterns, func(p *Pattern) bool { return p.Types&DoFlip != 0 })
	c.PlainDraws = c.Method == ByPile && !c.WatchesSteps && !c.KeepsCounters && !c.ClosesTurns && c.Acted == nil && c.Hands == nil &&
		!slices.ContainsFunc(c.Triggers.Patterns, func(p *Pattern) bool { return p.Types&(DoTake|DoDrop) != 0 })
	c.Routine, c.Uneventful = true, AnyKind&^c.ResetsQuiet
	for kind := 1; kind < len(c.Kinds); kind++ {
		c.Uneventful &^= KindSet(OneIf(c.Kinds[kind].Promote != nil)) << kind
	}
	for _, p := range slices.Concat(c.Triggers.Patterns, c.Insteads.Patterns) {
		p.Beside = p.Rule.neighbourNeeded()
		switch {
		case p.Types&DoStep == 0, p.counts():
		case p.Piece != nil:
			c.Uneventful &^= p.Piece.Kinds
		case p.Using != nil:
			for _, w := range p.Using {
				c.Uneventful &^= 1 << w.Kind
			}
		default:
			c.Uneventful = 0
		}
	}
}

// neighbourNeeded returns what a trigger needs next to the mover, or nil.
func (r *Sentence) neighbourNeeded() *Selector {
	if r.Form != FormAfter || r.When == nil || r.When.Test != MoverFits || r.Chosen() {
		return nil
	}
	for _, near := range r.When.Pieces.Relations {
		if near.How == NextTo && near.Other.Is == NoRole {
			return near.Other
		}
	}
	return nil
}

// Confines reports a point that a piece could never have come to, since it lies outside the piece's area.
// With byMoves that is also the area in which all its moves end.
func (g *Program) Confines(c Code, p Point, byMoves bool) bool {
	k := &g.Kinds[c.Kind()]
	dealtAbout := g.DealtDown && (!byMoves || !g.Kept.Has(c.Kind())) || g.Method == ByShuffling || g.Method == ByPile
	if g.strays || dealtAbout || g.promoted.Has(c.Kind()) {
		return false
	}
	if within := k.ConfinedTo[c.Side()]; within != nil && !within[p] {
		return true
	}
	startsThere := g.Home == nil || g.Home[p].Up() == c || g.Method != AsWritten && !g.Kept.Has(c.Kind())
	reaches := func(r *MoveRule) bool { return !r.OnlyThreatens(g) && (r.Within == "" || r.Landing[c.Side()][p]) }
	moves := func(r *MoveRule) bool { return !r.OnlyThreatens(g) }
	return byMoves && !startsThere && g.Hands == nil && !g.hooked.Actions && !g.hooked.Played &&
		!slices.ContainsFunc(k.Rules, reaches) && slices.ContainsFunc(k.Rules, moves)
}
