package knowledge

import (
	"math/bits"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// A beforeMove is what must be noted before a move, to work out afterwards what it gave away about concealed pieces.
type beforeMove struct {
	mover, victim program.Tag
	// unable holds the kinds that could not have made the move.
	unable program.KindSet
	// showing holds, for the two sides, the kinds that were already shown.
	showing [2]program.KindSet
	// plain reports that only the combat table decides the fight.
	plain bool
}

func (s knower) beforeMove(a core.Action) beforeMove {
	g, from, to := s.Game, program.Origin(a), program.Target(a)
	mover, victim := s.Cells[from], s.Cells[to]
	before := beforeMove{mover: s.Tags[from], victim: s.Tags[to], plain: s.Hooks.Fight == nil && g.Traps[to] == 0 && g.SpecialKinds == 0}
	open := g.AllKinds() &^ g.SpecialKinds &^ s.RuledOut[before.mover.Origin()][program.Onlooker]
	for open != 0 && s.Hooks.Actions == nil {
		kind := bits.TrailingZeros32(uint32(open))
		alike := g.MovingLike(mover.Side(), kind)
		if move, able := s.moveAs(a, kind, alike); !able {
			before.unable |= open & alike
		} else if move&program.IgnoresRank != 0 {
			before.plain = false
		}
		open &^= alike
	}
	if victim != 0 {
		before.showing = [2]program.KindSet{s.shownKinds(mover.Side()), s.shownKinds(victim.Side())}
	}
	return before
}

// moveAs returns the move that a legal one would be if its piece were of a kind, which moves as some others do.
func (s knower) moveAs(a core.Action, kind int, alike program.KindSet) (move core.Action, able bool) {
	from, to := program.Origin(a), program.Target(a)
	if alike.Has(s.Cells[from].Kind()) && s.Game.PlainMoves {
		return a, true
	}
	piece := program.CodeOf(s.Cells[from].Side(), kind)
	if s.Cells[to] == 0 && s.PlainlyReaches(from, piece, to) {
		return program.MoveOf(core.Point(from), core.Point(to)), true
	}
	s.Spare = s.PieceMoves(from, piece, s.Spare[:0])
	for _, move := range s.Spare {
		if program.Target(move) == to {
			return move, true
		}
	}
	return 0, false
}

func (s knower) shownKinds(side int) (kinds program.KindSet) {
	for kind := range s.Game.ShownOnLoss.All() {
		if s.Showing(program.CodeOf(side, kind)) {
			kinds |= 1 << kind
		}
	}
	return kinds
}

// deduce narrows what each viewer may take the two pieces of a move for, from that viewer's knowledge alone.
// It returns the pieces that a loss has shown.
func (s knower) deduce(r *report, before *beforeMove) (shown []core.Piece) {
	mover := &s.RuledOut[before.mover.Origin()]
	if !s.Game.KindsChange {
		for viewer := range mover {
			mover[viewer] |= before.unable
		}
	}
	if r.victim != 0 {
		shown = s.deduceFight(r, before)
	}
	if s.Game.AnyPromotion() { // It may have become another kind unseen.
		*mover = [program.Onlooker + 1]program.KindSet{}
	}
	return shown
}

func (s knower) deduceFight(r *report, before *beforeMove) (shown []core.Piece) {
	mover, victim := &s.RuledOut[before.mover.Origin()], &s.RuledOut[before.victim.Origin()]
	moverNot := s.noteLoss(&shown, r.piece, r.fight == core.AttackerFalls || r.fight == core.BothFall, before.showing[0])
	victimNot := s.noteLoss(&shown, r.victim, program.Kills(r.fight), before.showing[1])
	for viewer := 0; viewer < len(mover) && !s.Game.Rearranges; viewer++ { // An effect may have done what the fight seems to show.
		attackers := s.candidates(r.piece, before.mover, r.pieceSeen, viewer) &^ moverNot
		defenders := s.candidates(r.victim, before.victim, r.victimSeen, viewer) &^ victimNot
		if before.plain {
			attackers, defenders = explaining(s.Game.Program, attackers, defenders, r.fight)
		}
		mover[viewer], victim[viewer] = ^attackers, ^defenders
	}
	return shown
}

// noteLoss returns what a piece cannot be, given what its fall did or did not bring about, and adds the pieces that it showed.
func (s knower) noteLoss(shown *[]core.Piece, c program.Code, fell bool, showing program.KindSet) (not program.KindSet) {
	g, side := s.Game, c.Side()
	if !fell || s.Gone.Has(side) {
		return 0
	}
	for flag := range g.Flags.All() {
		if g.Army[program.CodeOf(side, flag)] == 1 {
			not |= 1 << flag
		}
	}
	for p, other := range s.Cells[:g.Grid.Size()] {
		if !g.ShownOnLoss.Has(other.Kind()) || other.Side() != side || showing.Has(other.Kind()) {
			continue
		}
		trigger := g.Kinds[other.Kind()].ShownOnLossOf
		if s.Showing(other) {
			not = ^program.KindSet(1 << trigger)
			piece := g.DescribePiece(other, true, true)
			piece.Point = g.Name(program.Point(p))
			*shown = append(*shown, piece)
		} else if g.Flags.Has(other.Kind()) && g.Army[program.CodeOf(side, trigger)] == 1 {
			not |= 1 << trigger
		}
	}
	return not
}

// candidates returns the kinds that a viewer may take a concealed piece for, before counting.
func (s knower) candidates(c program.Code, t program.Tag, audience program.SideSet, viewer int) program.KindSet {
	if audience.Has(viewer) {
		return 1 << c.Kind()
	}
	kinds := (program.KindSet(1)<<len(s.Game.Kinds) - 1) & program.AnyKind
	if s.RuledOut != nil {
		kinds &^= s.RuledOut[t.Origin()][viewer]
	}
	if s.Dealt && !s.Game.Fog && !c.Down() && s.Game.Starts[c.Side()] != nil && !s.Game.ArmiesChange {
		kinds &= s.Game.Starts[c.Side()][t.Origin()]
	}
	return kinds
}

// explaining keeps the attackers and defenders of which some pair would have fought to this result.
func explaining(g *program.Program, attackers, defenders program.KindSet, result core.Fight) (keptAttackers, keptDefenders program.KindSet) {
	var shielded program.KindSet
	if result == core.NobodyFalls {
		shielded = g.Shielded
	}
	for attacker := range attackers.All() {
		if fitting := defenders & (g.EndsIn[result][attacker] | shielded); fitting != 0 {
			keptAttackers, keptDefenders = keptAttackers|1<<attacker, keptDefenders|fitting
		}
	}
	return keptAttackers, keptDefenders
}
