package engine

import (
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/repetition"
)

// A trial is a copy of a state as a [repetition.Board]. It goes by the tables alone, and by what an onlooker knows:
// a face-down piece is what it moves as, and a concealed one does only what every kind that moves could do.
type trial struct {
	s       *State
	foes    [core.MaxSeats][]core.Side
	actions []core.Action
}

func (s *State) newTrial() *trial {
	t := &trial{s: s.clone()}
	for p := range t.s.tags { // Two pieces that were placed on one point have the same origin.
		t.s.tags[p] = t.s.tags[p]&^pointMask | tag(p)
	}
	for side := range s.g.sides {
		for other := range s.g.sides {
			if s.hostile(side, other) {
				t.foes[side] = append(t.foes[side], core.Side(other+1))
			}
		}
	}
	return t
}

func (t *trial) Mover() core.Side { return t.s.Mover() }

func (t *trial) Foes(side core.Side) []core.Side { return t.foes[side-1] }

func (t *trial) Key() uint64 { return t.s.hash }

func (t *trial) At(at core.Point) repetition.Piece {
	s, p := t.s, point(at)
	c := s.cells[p]
	if c == 0 || c.down() && !s.g.sidesShow {
		return repetition.Piece{}
	}
	piece := repetition.Piece{ID: s.tags[p].origin() + 1, Point: at, Side: core.Side(c.side() + 1), Unknown: c.down() || s.g.concealed}
	if !s.g.concealed {
		piece.Kind, piece.Royal = core.Kind(s.movesAs(p)), s.royal[c.side()] == p
	}
	return piece
}

func (t *trial) Pieces(buf []repetition.Piece) []repetition.Piece {
	for p := range core.Point(t.s.g.board.Size()) {
		if piece := t.At(p); piece.ID != 0 {
			buf = append(buf, piece)
		}
	}
	return buf
}

func (t *trial) Moves(side core.Side, buf []repetition.Move) []repetition.Move {
	if t.s.g.concealed {
		return t.Attacks(side, buf)
	}
	t.actions = t.s.legalMoves(int(side-1), t.actions[:0])
	for _, a := range t.actions {
		if t.s.cells[target(a)] == 0 || t.takes(a) {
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
	for p, c := range s.cells[:s.g.board.Size()] {
		if c == 0 || c.side() != int(side-1) {
			continue
		}
		for _, a := range t.reach(point(p)) {
			if empty := s.cells[target(a)] == 0; empty && quiet || !empty && t.takes(a) {
				buf = append(buf, trialMove(a))
			}
		}
	}
	return buf
}

// reach returns the moves that the piece on a point is known to have. The next call overwrites them.
func (t *trial) reach(from point) []core.Action {
	s, c := t.s, t.s.cells[from]
	if !s.g.concealed {
		t.actions = s.pieceMoves(from, c, t.actions[:0])
		return t.actions
	}
	var shared []core.Action
	first := true
	for kind := 1; kind < len(s.g.kinds); kind++ {
		if len(s.g.kinds[kind].rules) == 0 {
			continue
		}
		if t.actions = s.pieceMoves(from, codeOf(c.side(), kind), t.actions[:0]); first {
			shared, first = slices.Clone(t.actions), false
		}
		shared = slices.DeleteFunc(shared, func(a core.Action) bool {
			return !slices.ContainsFunc(t.actions, func(b core.Action) bool { return target(a) == target(b) })
		})
	}
	return shared
}

// takes reports whether an attack would fell an enemy that is not royal, as far as anyone can tell.
func (t *trial) takes(a core.Action) bool {
	if victim := t.At(core.Point(target(a))); victim.ID == 0 || victim.Royal {
		return false
	}
	if t.s.g.concealed {
		why := t.s.barred(a)
		return why != byShelter && why != byRegion
	}
	return (!t.s.g.filtered || t.s.barred(a) == allowed) && kills(t.fight(a))
}

func (t *trial) fight(a core.Action) core.Fight {
	if s := t.s; s.g.concealed || s.cells[target(a)] == 0 || (s.cells[origin(a)] | s.cells[target(a)]).down() {
		return core.DefenderFalls
	}
	fight, _ := t.s.fight(a)
	return fight
}

func trialMove(a core.Action) repetition.Move {
	return repetition.Move{From: core.Point(origin(a)), To: core.Point(target(a)), Action: a}
}

func (t *trial) InCheck(side core.Side) bool { return t.s.exposed(int(side - 1)) }

// Checkers finds them one by one, and turns each into a friend of no kind, which still stands in the way.
func (t *trial) Checkers(side core.Side) (checkers []repetition.Piece) {
	s, own := t.s, int(side-1)
	s.push()
	for s.exposed(own) {
		p := s.attacker(s.royal[own], own)
		checkers = append(checkers, t.At(core.Point(p)))
		s.set(p, codeOf(own, maxKinds), 0)
	}
	s.Unmake()
	return checkers
}

func (t *trial) Try(move repetition.Move) {
	s, a := t.s, move.Action
	from := origin(a)
	arrives, mark := s.cells[from], s.tags[from]
	switch {
	case t.fight(a) == core.BothFall:
		arrives, mark = 0, 0
	case payload(a) != 0 && !s.g.concealed:
		arrives = payload(a)
	case arrives.down():
		arrives = codeOf(arrives.side(), s.movesAs(from))
	}
	s.push()
	s.set(from, 0, 0)
	s.set(target(a), arrives, mark)
}

func (t *trial) Lift(p core.Point) {
	t.s.push()
	t.s.set(point(p), 0, 0)
}

func (t *trial) Undo() { t.s.Unmake() }

func (t *trial) Move(a core.Action) (repetition.Move, bool) {
	return trialMove(a), a&verbMask == verbMove && t.s.cells[target(a)] == 0 // An attack in a cycle has bounced.
}

func (t *trial) Advance(a core.Action) { t.s.Make(a) }
