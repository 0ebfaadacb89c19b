// Package play is a game in progress: whose turn it is, which actions the sentences allow, what they bring about,
// and how the game ends. It holds the whole truth, and decides who knows a piece.
//
// Nothing here is written for one rule: what a key or a sentence means is settled by the program.
// It may import core, and program, movegen and wording beside it.
package play

import (
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/movegen"
	"github.com/qipan-go/qipan/core/internal/program"
)

// A State is a position, with what is needed to step back from it.
type State struct {
	movegen.Board
	status
	// Values holds the counters that are not on pieces; see [program.Counter].
	Values []int32
	Fallen []fallen

	// Hooks is never nil. Front is whatever they are to be called with, or else that of a recycled state.
	Hooks *Hooks
	Front any

	// Pile is drawn from its end. Clones share it until it is told something.
	Pile     []program.Code
	PileTold bool
	// AnyUntold: some piece may be a stand-in. Dealt: every piece obeyed the set-up limits.
	AnyUntold, Dealt, Unclaimed bool
	// FirstRulings plays a stored match by the rulings that it began under; see [core.Setup.Rulings].
	FirstRulings bool
	// RuledOut holds what each viewer knows a concealed piece not to be, by the piece's origin.
	RuledOut [][program.Onlooker + 1]program.KindSet
	// Watch, if set, is told of each rule that applies.
	Watch func(*program.Sentence)

	frames    []frame
	oldValues []oldValue
	// allowance is the steps that a ply may take.
	allowance int64

	analysis
	scratch
}

// status is the part of a state that is saved whole before each action.
type status struct {
	// Extra belongs to the hooks.
	Extra        uint64
	Quiet, Plies int32
	// checks counts each side's checks since the quiet count was reset.
	checks [core.MaxSeats]uint16
	Piled  uint16
	// Drawn is the piece that was turned up from the pile and must be placed.
	Drawn program.Code
	// Seat is to move, from 0. With Anyone, every seat is. lastSeat acted last, and with MidTurn its turn goes on.
	Seat, lastSeat  uint8
	Anyone, MidTurn bool
	// SideOf and LastFlip are by seat, and hold a side or unsettled.
	SideOf, LastFlip [core.MaxSeats]int8
	// Placing holds the sides that are still setting up, Gone those that have lost, and Out their seats.
	Placing, Gone, Out program.SideSet
	// Ended is set by an ending that an action causes directly, and winners then holds seats.
	Ended   program.Reason
	winners program.SideSet
	// spoilt: an action that led here ran out of steps.
	spoilt bool
}

// A fallen piece has left the board. Seen is who knows what it was. With Held it has gone to a hand.
type fallen struct {
	Tag  program.Tag
	at   program.Point
	Code program.Code
	Seen program.SideSet
	// Witnesses is who knows that it fell.
	Witnesses program.SideSet
	Captor    int8
	Held      bool
}

type frame struct {
	status
	board          movegen.Checkpoint
	fallen, values int32
}

type oldValue struct{ slot, value int32 }

// scratch is working space that a clone does not need.
type scratch struct {
	Spare, pending, probe []core.Action
	// found and threats are stacks: each user takes off what it has put on.
	found   []program.Point
	threats []movegen.Attack
	// resting is an empty act, for conditions that look at none.
	resting Act
	// lookingAhead: another turn's actions are being listed into replies, and this one's pending are set aside.
	lookingAhead          bool
	Supposed              *program.Way // Taken to exist, while a refusal asks what a move by it would do.
	replies, outerPending []core.Action
	// specialsMade rises with each special move that is listed.
	specialsMade int
	// listed: restrictions are being applied to a turn's actions, and Check is that of the present position.
	listed bool
	// decreed, unless it is Forbidden, is how the attack that is being made ends.
	decreed core.Fight
	// unseenHidden: the pieces in the fog are off the board.
	unseenHidden bool
	// looking counts the conditions of moves and shields that are being worked out.
	looking int
	// changes lists what the present action has done besides its move, while recording.
	changes   []Change
	recording bool
	// fault is the error of a hook that could not return it.
	fault error
}

// New returns an empty board, with the first seat to move.
func New(g *movegen.Tables, hooks *Hooks) *State {
	s := recycled(g)
	lists := s.lists()
	*s = State{}
	s.moveInto(&lists)
	s.Hooks, s.Values, s.allowance = hooks, append(s.Values, make([]int32, g.Slots)...), core.PlyWork*g.Leeway()
	s.Reset(g)
	s.Refuel()
	s.Seat = g.First
	for seat := range core.MaxSeats {
		s.SideOf[seat], s.LastFlip[seat] = int8(seat), program.Unsettled
	}
	for _, k := range g.Counters {
		for side := 0; k.Scope != program.PerPiece && k.Notation == program.AsNumber && side < g.Sides; side++ {
			s.Values[g.SlotOf(k, side)] = k.Start[side]
		}
	}
	if g.Concealed {
		s.RuledOut = append(s.RuledOut, make([][program.Onlooker + 1]program.KindSet, g.Grid.Size())...)
	}
	return s
}

// Fork is Clone for a copy that goes on being played with its hooks.
func (s *State) Fork() *State {
	c := s.Clone()
	s.Hooks.Adopt(c)
	return c
}

// Clone returns an independent copy, which cannot step back and is yet to be given a front.
func (s *State) Clone() *State {
	c := recycled(s.Game)
	lists := c.lists()
	*c = *s
	c.moveInto(&lists)
	return c
}

// Push marks the point that Unmake goes back to.
func (s *State) Push() {
	n := len(s.frames)
	if n == cap(s.frames) {
		s.frames = slices.Grow(s.frames, 1)
	}
	s.frames = s.frames[:n+1]
	f := &s.frames[n]
	f.status, f.board, f.fallen, f.values = s.status, s.Checkpoint(), int32(len(s.Fallen)), int32(len(s.oldValues))
	s.fresh = false
}

// Unmake takes back the last Make, and all that was played after it.
func (s *State) Unmake() {
	f := &s.frames[len(s.frames)-1]
	s.Rewind(f.board)
	for i := len(s.oldValues) - 1; i >= int(f.values); i-- {
		s.Values[s.oldValues[i].slot], s.oldValues = s.oldValues[i].value, s.oldValues[:i]
	}
	s.status, s.Fallen, s.frames = f.status, s.Fallen[:f.fallen], s.frames[:len(s.frames)-1]
	s.fresh = false
}

// settle analyses the position after a change, and takes the change back if that fails.
// Otherwise the change is for good, unless it follows a Make that may yet be taken back.
func (s *State) settle() error {
	if err := s.analyseAnew(true); err != nil {
		s.Unmake()
		return err
	}
	if s.frames = s.frames[:len(s.frames)-1]; len(s.frames) == 0 {
		s.Commit()
		s.oldValues = s.oldValues[:0]
	}
	return nil
}

// Begin readies a state whose pieces and fields are in place.
func (s *State) Begin() error {
	s.MidTurn = s.Drawn != 0 || slices.ContainsFunc(s.Game.Timers, func(k *program.Counter) bool {
		return k.Lasts >= program.OneTurn && s.Values[k.Slot] != 0
	})
	if s.lastSeat = s.Seat; !s.MidTurn {
		s.lastSeat = s.seatBefore()
	}
	if s.Placing == 0 {
		s.lapse(&Act{}, true)
		s.judgeStart()
	}
	s.Commit()
	s.oldValues, s.fresh = s.oldValues[:0], false
	return s.analyseAnew(false)
}

// Mover returns the side to move, or unsettled.
func (s *State) Mover() int { return int(s.SideOf[s.Seat&3]) }

// Actor is the side to move as sentences index it.
func (s *State) Actor() int { return int(min(uint8(s.SideOf[s.Seat&3]), program.NoActor)) }
