package play

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// An Act is an action, or a moment, as sentences see it, with what they have made of it so far.
type Act struct {
	action core.Action
	Is     program.ActionTypes
	// actor is the side for which own and enemy are read.
	actor    int
	From, To program.Point
	// Mover and Victim are as they were before. Their points follow them.
	Mover, Victim Piece
	Fight         core.Fight
	captor        int8
	// blind marks a trial, which goes only by what the actor can see. past: the present ply is the one that has been played.
	blind, past bool
	// checked: it is the moment after the actor's moves were listed, which has told whether it is in check.
	checked bool

	// rule is the one whose effects are being made.
	rule *program.Sentence
	// fired holds the triggers' patterns that have been set off.
	fired     uint64
	occasions program.Occasions
	verdict
	// earned counts the actions that it has earned, and kept those of them that outlast a chain: a written rule's do.
	earned, kept int32
	followUp     *program.FollowUp
	endsTurn     bool
}

// Action returns the action that it is.
func (x *Act) Action() core.Action { return x.action }

// A Piece is one that an act singles out, or that a selector is tried on. Its code is 0 if there is none.
// With no more than four fields, it is kept in registers.
type Piece struct {
	tag  program.Tag
	At   program.Point
	Code program.Code
	fate
}

// A fate tells a piece that is not on the board. If it has fallen, Seen is who knows what it was.
type fate struct {
	Gone bool
	Seen program.SideSet
}

func (s *State) pieceOn(p program.Point) Piece {
	return Piece{tag: s.Tags[p], At: p, Code: s.Cells[p&program.PointMask]}
}

// now returns what has become of an act's piece.
func (s *State) now(p *Piece) Piece {
	if p.Gone || p.Code == 0 {
		return *p
	}
	return s.pieceOn(p.At)
}

// moment readies an act that is no action.
func (s *State) moment(x *Act, is program.ActionTypes) {
	x.Is, x.actor, x.From, x.To, x.captor = is, s.Actor(), program.Nowhere, program.Nowhere, program.Unsettled
}

// Describe readies an empty act for an action that is about to be made.
func (s *State) Describe(x *Act, a core.Action) {
	s.moment(x, program.DoPass)
	x.action = a
	switch to := program.Target(a); a & program.VerbMask {
	case program.VerbMove:
		x.From, x.To, x.Mover, x.Victim = program.Origin(a), to, s.pieceOn(program.Origin(a)), s.pieceOn(to)
		x.actor = x.Mover.Code.Side()
		x.Is = s.Game.MoveType(x.actor, x.Victim.Code)
	case program.VerbFlip:
		x.Is, x.From, x.To, x.Mover = program.DoFlip, to, to, s.pieceOn(to)
	case program.VerbTake:
		x.Is = program.DoTake
	case program.VerbPlace:
		x.Is, x.To, x.Mover = program.DoDrop, to, Piece{tag: program.Tag(to), At: to, Code: program.Payload(a), fate: fate{Gone: true}}
	}
}

// Flagged returns the patterns of an index that an action may fit.
func (s *State) Flagged(m *program.Masks, a core.Action) uint64 {
	switch a & program.VerbMask {
	case program.VerbMove:
		return m.ForMove(a, s.Cells[program.Origin(a)], s.Cells[program.Target(a)])
	case program.VerbFlip:
		return m.ForOther(a, s.Cells[program.Target(a)])
	}
	return m.ForOther(a, program.Payload(a))
}

// flaggedFor is the same for an act, and leaves out what a trial may not go by.
func (s *State) flaggedFor(in *program.Index, x *Act) (flags uint64) {
	if in.Masks == nil {
		return 0
	}
	if m := &in.Masks[x.actor]; x.Is&program.AnyMove != 0 {
		flags = m.ForMove(x.action, x.Mover.Code, x.Victim.Code)
	} else {
		flags = m.ForOther(x.action, x.Mover.Code)
	}
	if flags != 0 && x.blind {
		flags = s.asked(in, flags&^s.unseen(in, x))
	}
	return flags
}

// unseen returns the patterns whose rules read something that the actor cannot see.
func (s *State) unseen(in *program.Index, x *Act) uint64 {
	flags := in.Secret
	if x.Mover.Code.Down() {
		flags |= in.MoverSecret
	}
	if s.hidesVictim(x) {
		flags |= in.VictimSecret
	}
	return flags
}

func (s *State) hidesVictim(x *Act) bool {
	return x.Victim.Code.Down() || s.Game.Concealed && x.Victim.Code != 0 && !s.audienceOf(x.Victim.Code, x.Victim.tag).Has(x.actor)
}
