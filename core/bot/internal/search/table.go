package search

import (
	"math/bits"
	"sync/atomic"

	"github.com/qipan-go/qipan/core"
)

// The table takes from 16 KiB to 16 MiB.
const (
	leastEntries = 1 << 10
	mostEntries  = 1 << 20
)

// A Table remembers positions and which actions did well. Threads share the positions without a lock. The zero value is ready.
type Table struct {
	slots []slot
	// age tells the present search's entries from those of earlier ones.
	age uint8
	// memories holds each thread's.
	memories []*memory
}

// A slot holds an entry's data, and its key with the data mixed in, so that a half-written one matches nothing.
type slot struct{ check, data atomic.Uint64 }

type entry struct {
	score, depth int
	action       core.Action
	bound        bound
}

type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
	exactly = atLeast | atMost
)

// The low bits of a key choose the slot, so in the slot they can hold the bound and the age.
const spareBits = 1<<10 - 1

// prepare readies the table for a search of about so many nodes, or with 0 of any number.
func (t *Table) prepare(nodes, threads int, keep bool) {
	size := mostEntries
	if nodes > 0 {
		size = min(max(1<<bits.Len(uint(nodes/2)), leastEntries), mostEntries)
	}
	if keep && len(t.slots) >= size/2 { // The time for a move changes a little as a clock runs.
		size = len(t.slots)
	}
	if t.age++; len(t.slots) != size {
		t.slots, t.memories = make([]slot, size), nil
	} else if !keep {
		clear(t.slots)
		for _, m := range t.memories {
			m.forget()
		}
	}
	for len(t.memories) < threads {
		t.memories = append(t.memories, newMemory(size))
	}
}

func (t *Table) find(key uint64, ply int) (e entry, found bool) {
	s := &t.slots[key&uint64(len(t.slots)-1)]
	data := s.data.Load()
	check := s.check.Load() ^ data
	if (check^key)&^spareBits != 0 {
		return entry{action: noAction}, false
	}
	return entry{shiftMate(int(int64(data)>>39), -ply), depthOf(data), core.Action(data), bound(check) & exactly}, true
}

func depthOf(data uint64) int { return int(data >> 32 & 127) }

// store keeps an entry unless its slot has a much deeper one of this search.
func (t *Table) store(key uint64, ply int, e entry) {
	s := &t.slots[key&uint64(len(t.slots)-1)]
	old := s.data.Load()
	check := s.check.Load() ^ old
	if uint8(check>>2) == t.age && depthOf(old) > e.depth+3 && e.bound != exactly {
		return
	} else if e.action == noAction && (check^key)&^spareBits == 0 {
		e.action = core.Action(old)
	}
	data := uint64(shiftMate(e.score, ply))<<39 | uint64(e.depth)<<32 | uint64(e.action)
	s.data.Store(data)
	s.check.Store((key&^spareBits | uint64(t.age)<<2 | uint64(e.bound)) ^ data)
}

// settles reports that the entry makes a search within the window needless, if it is deep enough.
func (e *entry) settles(alpha, beta int) bool {
	return e.bound == exactly || e.bound == atLeast && e.score >= beta || e.bound == atMost && e.score <= alpha
}

// refine returns a position's score as far as the entry corrects it.
func (e *entry) refine(standing int) int {
	if e.score > -decided/4 && e.score < decided/4 && (e.bound&atLeast != 0 && e.score > standing || e.bound&atMost != 0 && e.score < standing) {
		return e.score
	}
	return standing
}

func boundOf(score, alpha, beta int) bound {
	switch {
	case score >= beta:
		return atLeast
	case score <= alpha:
		return atMost
	}
	return exactly
}

// shiftMate turns a distance from the root into one from the position, and back.
func shiftMate(score, plies int) int {
	switch {
	case score >= decided:
		return score + plies
	case score <= -decided:
		return score - plies
	}
	return score
}
