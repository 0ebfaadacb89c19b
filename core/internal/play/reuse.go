package play

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/movegen"
	"github.com/qipan-go/qipan/core/internal/program"
)

// This file lets a new state take over the memory of an old one. In a run of short games, new memory costs as much as the moves do.

// Recycle gives up a state, with every report that it has made. It does nothing to one that the engine does not play.
func Recycle(front core.State) {
	if s := Behind(front); s != nil {
		s.Game.Recycled.Put(s)
	}
}

// recycled returns memory for a state, which may hold an old one.
func recycled(g *movegen.Tables) *State {
	if s, ok := g.Recycled.Get().(*State); ok {
		return s
	}
	return new(State)
}

// lists are the parts of a state that lie outside it, emptied.
type lists struct {
	board        movegen.Lists
	values       []int32
	fallen       []fallen
	ruledOut     [][program.Onlooker + 1]program.KindSet
	frames       []frame
	oldValues    []oldValue
	legal, spare []core.Action
	changes      []Change
	front        any
}

func (s *State) lists() lists {
	return lists{s.Lists(), s.Values[:0], s.Fallen[:0], s.RuledOut[:0], s.frames[:0], s.oldValues[:0], s.Legal[:0], s.Spare[:0], s.changes[:0], s.Front}
}

// moveInto puts copies of the state's lists into other memory, and leaves it nothing to step back to.
func (s *State) moveInto(l *lists) {
	s.MoveInto(&l.board)
	s.Values, s.Fallen, s.RuledOut, s.Legal = append(l.values, s.Values...), append(l.fallen, s.Fallen...), append(l.ruledOut, s.RuledOut...), append(l.legal, s.Legal...)
	s.Front, s.frames, s.oldValues, s.scratch = l.front, l.frames, l.oldValues, scratch{Spare: l.spare, changes: l.changes}
}
