package arbiter

import (
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/play"
	"github.com/qipan-go/qipan/core/internal/program"
	"github.com/qipan-go/qipan/core/internal/repetition"
)

// A trial is a copy of a state as a [repetition.Board]. It goes by the tables alone, and by what an onlooker knows:
// a face-down piece is what it moves as, and a concealed one does only what every kind that moves could do.
type trial struct {
	s       *play.State
	foes    [core.MaxSeats][]core.Side
	actions []core.Action
}

// onTrial runs a study on a copy, and reports whether it kept to so many steps. They count as the state's own.
func (s judge) onTrial(steps int64, study func(*trial)) bool {
	t := s.newTrial()
	t.s.Limit(steps * s.Game.Leeway())
	t.s.Spend(400 + 4*len(s.Tags) + len(s.Legal)/2)
	study(t)
	left := s.Left()
	s.Spend(int(t.s.Work() - s.Work()))
	s.Limit(left)
	return t.s.Left() >= 0
}

func (s judge) newTrial() *trial {
	t := &trial{s: s.Fork()}
	for p := range t.s.Tags { // Two pieces that were placed on one point have the same origin.
		t.s.Tags[p] = t.s.Tags[p]&^program.PointMask | program.Tag(p)
	}
	for side := range s.Game.Sides {
		for other := range s.Game.Sides {
			if s.Foes(side).Has(other) {
				t.foes[side] = append(t.foes[side], core.Side(other+1))
			}
		}
	}
	return t
}

func (t *trial) Mover() core.Side { return core.Side(t.s.Mover() + 1) }

func (t *trial) Foes(side core.Side) []core.Side { return t.foes[side-1] }

func (t *trial) Key() uint64 { return t.s.Hash }

func (t *trial) At(at core.Point) repetition.Piece {
	s, p := t.s, program.Point(at)
	c := s.Cells[p]
	if c == 0 || c.Down() && !s.Game.SidesShow {
		return repetition.Piece{}
	}
	piece := repetition.Piece{ID: s.Tags[p].Origin() + 1, Point: at, Side: core.Side(c.Side() + 1), Unknown: c.Down() || s.Game.Concealed}
	if !s.Game.Concealed {
		piece.Kind, piece.Royal = core.Kind(s.MovesAs(p)), s.Royal[c.Side()] == p
	}
	return piece
}

func (t *trial) Pieces(buf []repetition.Piece) []repetition.Piece {
	t.s.Spend(2 * t.s.Game.Grid.Size())
	for p := range core.Point(t.s.Game.Grid.Size()) {
		if piece := t.At(p); piece.ID != 0 {
			buf = append(buf, piece)
		}
	}
	return buf
}

func (t *trial) Moves(side core.Side, buf []repetition.Move) []repetition.Move {
	if t.s.Game.Concealed {
		return t.Attacks(side, buf)
	}
	if !t.s.Listing(int(side - 1)) {
		return buf
	}
	t.actions = t.s.LegalMoves(int(side-1), t.actions[:0])
	t.s.Spend(len(t.actions))
	for _, a := range t.actions {
		if a&program.VerbMask == program.VerbMove && a&program.Chosen == 0 && (t.s.Cells[program.Target(a)] == 0 || t.takes(a)) {
			buf = append(buf, trialMove(a))
		}
	}
	return buf
}

func (t *trial) Reach(side core.Side, buf []repetition.Move) []repetition.Move {
	return t.unsafeMoves(side, true, buf)
}

func (t *trial) Attacks(side core.Side, buf []repetition.Move) []repetition.Move {
	return t.unsafeMoves(side, false, buf)
}

func (t *trial) unsafeMoves(side core.Side, quiet bool, buf []repetition.Move) []repetition.Move {
	s := t.s
	if !s.Listing(int(side-1)) || !s.Spend(s.Game.Grid.Size()/2) {
		return buf
	}
	for p, c := range s.Cells[:s.Game.Grid.Size()] {
		if c == 0 || c.Side() != int(side-1) {
			continue
		}
		moves := t.reach(program.Point(p))
		if !s.Spend(8 + len(moves)) {
			break
		}
		for _, a := range moves {
			if empty := s.Cells[program.Target(a)] == 0; empty && quiet || !empty && t.takes(a) {
				buf = append(buf, trialMove(a))
			}
		}
	}
	return buf
}

// reach returns the moves that the piece on a point is known to have. The next call overwrites them.
func (t *trial) reach(from program.Point) []core.Action {
	s, c := t.s, t.s.Cells[from]
	if !s.Game.Concealed {
		t.actions = s.MovesFrom(from, t.actions[:0])
		return t.actions
	}
	var shared []core.Action
	first := true
	for kind := 1; kind < len(s.Game.Kinds); kind++ {
		if len(s.Game.Kinds[kind].Rules) == 0 || !s.Spend(s.Game.PieceSteps()+len(shared)*len(t.actions)/3) {
			continue
		}
		if t.actions = s.PieceMoves(from, program.CodeOf(c.Side(), kind), t.actions[:0]); first {
			shared, first = slices.Clone(t.actions), false
		}
		shared = slices.DeleteFunc(shared, func(a core.Action) bool {
			return !slices.ContainsFunc(t.actions, func(b core.Action) bool { return program.Target(a) == program.Target(b) })
		})
	}
	return shared
}

// takes reports whether an attack would fell an enemy that is not royal, as far as anyone can tell.
func (t *trial) takes(a core.Action) bool {
	if victim := t.At(core.Point(program.Target(a))); victim.ID == 0 || victim.Royal {
		return false
	}
	t.s.Spend(16)
	var x play.Act
	t.s.Describe(&x, a)
	why, _ := t.s.Barred(&x)
	if t.s.Game.Concealed {
		return x.Is == program.DoAttack && why != play.ByShelter && why != play.ByRegion
	}
	return x.Is == program.DoAttack && why == play.Allowed && program.Kills(t.s.Foresee(&x))
}

func (t *trial) fight(a core.Action) core.Fight {
	if t.s.Game.Concealed || t.s.Cells[program.Target(a)] == 0 {
		return core.DefenderFalls
	}
	var x play.Act
	t.s.Describe(&x, a)
	return t.s.Foresee(&x)
}

func trialMove(a core.Action) repetition.Move {
	return repetition.Move{From: core.Point(program.Origin(a)), To: core.Point(program.Target(a)), Action: a}
}

func (t *trial) InCheck(side core.Side) bool { return t.s.Exposed(int(side - 1)) }

// Checkers finds them one by one, and turns each into a friend of no kind, which still stands in the way.
func (t *trial) Checkers(side core.Side) (checkers []repetition.Piece) {
	s, own := t.s, int(side-1)
	s.Push()
	for s.Exposed(own) {
		p := s.Checker(own)
		checkers = append(checkers, t.At(core.Point(p)))
		s.Set(p, program.CodeOf(own, program.MaxKinds), 0)
	}
	s.Unmake()
	return checkers
}

func (t *trial) Try(move repetition.Move) {
	s, a := t.s, move.Action
	from := program.Origin(a)
	arrives, mark := s.Cells[from], s.Tags[from]
	switch {
	case t.fight(a) == core.BothFall:
		arrives, mark = 0, 0
	case program.Promotion(a) != 0 && !s.Game.Concealed:
		arrives = program.Payload(a)
	case arrives.Down():
		arrives = program.CodeOf(arrives.Side(), s.MovesAs(from))
	}
	s.Spend(8)
	s.Push()
	s.Set(from, 0, 0)
	s.Set(program.Target(a), arrives, mark)
}

func (t *trial) Lift(p core.Point) {
	t.s.Push()
	t.s.Set(program.Point(p), 0, 0)
}

func (t *trial) Undo() { t.s.Unmake() }

func (t *trial) Move(a core.Action) (repetition.Move, bool) {
	return trialMove(a), a&program.VerbMask == program.VerbMove && t.s.Cells[program.Target(a)] == 0 // An attack in a cycle has bounced.
}

func (t *trial) Advance(a core.Action) {
	left, before := t.s.Left(), t.s.Work()
	if left >= 0 { // Make begins the count of a ply, which here is part of a longer one.
		t.s.Make(a)
		t.s.Limit(left - (t.s.Work() - before))
	}
}
