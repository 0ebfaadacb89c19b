package movegen

import (
	"math/bits"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// A Board is the pieces on their points, with what is needed to step back.
type Board struct {
	Game  *Tables
	Cells [program.PointMask + 1]program.Code
	Tags  []program.Tag
	Hash  uint64
	// Sets holds the points of each side's face-up pieces, and last those of all face-down ones.
	Sets [core.MaxSeats + 1]program.PointSet
	// occupied has a word for each lane.
	occupied [mostLanes]uint32
	// Count is by face-up code, and Alive by side. Both take in face-down pieces.
	Count [program.FaceDown]int16
	Alive [core.MaxSeats]int16
	Royal [core.MaxSeats]program.Point
	// Marks holds the points of the pieces that have a mark, and Marked counts them, so that a move can test for none in one comparison.
	Marks  program.PointSet
	Marked int16
	// Searching: positions come in the order of a search, each much like the last.
	Searching bool

	journal []undo
	meter
	room
}

// An undo is what stood on a point, or else the point from which its piece came.
type undo struct {
	tag      program.Tag
	at, from program.Point
	code     program.Code
}

// room is working space that a copy does not need.
type room struct {
	// These are sets of points that a new stamp empties. The first two are always renewed together.
	leaving, filling, reached stamps
	// attacked is what markThreats found.
	attacked bool
	flooded  []core.Action
}

// Reset readies an empty Board.
func (s *Board) Reset(g *Tables) {
	s.Game, s.Tags = g, append(s.Tags, make([]program.Tag, g.Grid.Size())...)
	s.Royal = [...]program.Point{program.Nowhere, program.Nowhere, program.Nowhere, program.Nowhere}
}

// Lists are the parts of a Board that lie outside it, emptied.
type Lists struct {
	tags    []program.Tag
	journal []undo
	room    room
}

// Lists returns the memory of a Board that is no longer wanted.
func (s *Board) Lists() Lists { return Lists{s.Tags[:0], s.journal[:0], s.room} }

// MoveInto makes a copy of a Board independent of the original. It cannot step back.
func (s *Board) MoveInto(l *Lists) {
	s.Tags, s.journal, s.room = append(l.tags, s.Tags...), l.journal, l.room
}

// A Checkpoint is a place in the journal.
type Checkpoint struct {
	hash uint64
	n    int
}

// Checkpoint marks the present board, to come back to.
func (s *Board) Checkpoint() Checkpoint { return Checkpoint{s.Hash, len(s.journal)} }

// Rewind takes back every change since a checkpoint.
func (s *Board) Rewind(to Checkpoint) {
	for i := len(s.journal) - 1; i >= to.n; i-- {
		if c := &s.journal[i]; c.from != program.Nowhere {
			s.relocate(c.at, c.from)
		} else {
			s.write(c.at, c.code, c.tag)
		}
	}
	s.Hash, s.journal = to.hash, s.journal[:to.n]
}

// Touched reports whether one of some points has changed since a checkpoint.
func (s *Board) Touched(since Checkpoint, points *program.PointSet) bool {
	for i := since.n; i < len(s.journal); i++ {
		if c := &s.journal[i]; points.Has(c.at) || points.Has(c.from) {
			return true
		}
	}
	return false
}

// ChangedSince appends each point that has changed since a checkpoint, at least once.
func (s *Board) ChangedSince(since Checkpoint, buf []program.Point) []program.Point {
	for _, c := range s.journal[since.n:] {
		if buf = append(buf, c.at); c.from != program.Nowhere {
			buf = append(buf, c.from)
		}
	}
	return buf
}

// Mark sets a counter on a point of a position that is being read, whose piece may come later.
func (s *Board) Mark(k *program.Counter, p program.Point, value int32) {
	s.write(p, s.Cells[p], k.With(s.Tags[p], value))
}

// Commit makes every change so far final.
func (s *Board) Commit() { s.journal = s.journal[:0] }

// OccupiedIn returns one word of the points on which a piece stands.
func (s *Board) OccupiedIn(word int) uint64 {
	word &= 15
	return s.Sets[0][word] | s.Sets[1][word] | s.Sets[2][word] | s.Sets[3][word] | s.Sets[4][word]
}

// AnyFaceDown reports whether some piece lies face down.
func (s *Board) AnyFaceDown() bool {
	for _, word := range s.Sets[core.MaxSeats][:s.Game.WordCount] {
		if word != 0 {
			return true
		}
	}
	return false
}

// MovesAs returns the kind whose moves the piece on a point has, or 0.
func (s *Board) MovesAs(p program.Point) int {
	switch c := s.Cells[p&program.PointMask]; {
	case !c.Down():
		return c.Kind()
	case s.Game.MovesFaceDown:
		return s.Game.Home[p].Kind()
	}
	return 0
}

// Set changes a point so that rewind can change it back.
func (s *Board) Set(p program.Point, c program.Code, t program.Tag) {
	old := s.Cells[p&program.PointMask]
	if old.Down() && !c.Down() {
		t &^= program.Untold | program.Shown // A stand-in that is turned up without being told is what it stood for.
	}
	s.journal = append(s.journal, undo{s.Tags[p], p, program.Nowhere, old})
	s.Hash ^= hashOf(p, old) ^ hashOf(p, c)
	s.write(p, c, t)
}

// Carry takes a piece to an empty point, so that rewind can take it back.
func (s *Board) Carry(from, to program.Point) {
	c := s.Cells[from&program.PointMask]
	s.journal = append(s.journal, undo{at: to, from: from})
	s.Hash ^= hashOf(from, c) ^ hashOf(to, c)
	s.relocate(from, to)
}

func (s *Board) relocate(from, to program.Point) {
	c := s.Cells[from&program.PointMask]
	set := &s.Sets[min(c>>5, core.MaxSeats)]
	set[from>>6&15] ^= 1 << (from & 63)
	set[to>>6&15] ^= 1 << (to & 63)
	s.Cells[from&program.PointMask], s.Cells[to&program.PointMask] = 0, c
	tag := s.Tags[from]
	if s.Tags[from], s.Tags[to] = 0, tag; tag>>program.FirstMarkBit != 0 {
		s.Marks[from>>6&15] ^= 1 << (from & 63)
		s.Marks[to>>6&15] ^= 1 << (to & 63)
	}
	if s.Royal[c.Side()] == from {
		s.Royal[c.Side()] = to
	}
	s.toggleLanes(from)
	s.toggleLanes(to)
}

// Put changes a point for good.
func (s *Board) Put(p program.Point, c program.Code, t program.Tag) {
	s.Hash ^= hashOf(p, s.Cells[p]) ^ hashOf(p, c)
	s.write(p, c, t)
}

func (s *Board) write(p program.Point, c program.Code, t program.Tag) {
	word, bit, old := p>>6&15, uint64(1)<<(p&63), s.Cells[p&program.PointMask]
	if old.Up() == c.Up() && c != 0 && !s.Game.Royals.Has(c.Kind()) { // It is only turned over, or marked.
		s.Sets[min(old>>5, core.MaxSeats)][word] &^= bit
		s.Sets[min(c>>5, core.MaxSeats)][word] |= bit
		s.Cells[p&program.PointMask] = c
		s.retag(p, t)
		return
	}
	if old != 0 {
		s.Sets[min(old>>5, core.MaxSeats)][word] &^= bit
		s.Count[old.Up()]--
		s.Alive[old.Side()]--
		if s.Royal[old.Side()] == p {
			s.Royal[old.Side()] = program.Nowhere
		}
	}
	if c != 0 {
		s.Sets[min(c>>5, core.MaxSeats)][word] |= bit
		s.Count[c.Up()]++
		s.Alive[c.Side()]++
		if s.Game.Royals.Has(c.Kind()) && !c.Down() {
			s.Royal[c.Side()] = p
		}
	}
	s.Poke(p, c)
	s.retag(p, t)
}

func (s *Board) retag(p program.Point, t program.Tag) {
	if marked := t>>program.FirstMarkBit != 0; marked != (s.Tags[p]>>program.FirstMarkBit != 0) {
		s.Marks[p>>6&15] ^= 1 << (p & 63)
		s.Marked += 2*int16(program.OneIf(marked)) - 1
	}
	s.Tags[p] = t
}

func hashOf(p program.Point, c program.Code) uint64 {
	if c == 0 {
		return 0
	}
	return Mix(uint64(p)<<8 | uint64(c))
}

// Mix scatters the bits of a number, for a key.
func Mix(x uint64) uint64 {
	hi, lo := bits.Mul64(x*0x9e3779b97f4a7c15+0xd1b54a32d192ed03, (x+1)*0xbf58476d1ce4e5b9)
	return hi ^ lo
}
