package play

import (
	"math/bits"
	"slices"

	"github.com/qipan-go/qipan/core/internal/movegen"
	"github.com/qipan-go/qipan/core/internal/program"
)

// Key is equal for positions that count as a repetition.
func (s *State) Key() uint64 {
	g, key := s.Game, s.Hash
	if g.Concealed { // Two secret pieces must not count as alike, or a repetition would show that they are.
		key = 0
	}
	for w := 0; (g.Concealed || s.Marked > 0) && w < g.WordCount; w++ {
		set := s.OccupiedIn(w)
		if !g.Concealed {
			set &= s.Marks[w]
		}
		for s.Spend(bits.OnesCount64(set)); set != 0; set &= set - 1 {
			p := w<<6 | bits.TrailingZeros64(set)
			if t := s.Tags[p]; g.Concealed {
				key ^= movegen.Mix(movegen.Mix(uint64(t)) ^ uint64(p)<<8 ^ uint64(s.Cells[p]))
			} else {
				key ^= movegen.Mix(uint64(t>>program.FirstMarkBit)<<16 | uint64(p) | 1<<15)
			}
		}
	}
	for _, k := range g.Counters {
		for slot := k.Slot; slot < k.Slot+k.Width && (!k.SinceFirst || !s.FirstRulings); slot++ {
			if value := keyed(k, s.Values[slot]); value != 0 {
				key ^= movegen.Mix(movegen.Mix(value) ^ uint64(slot))
			}
		}
	}
	mover := uint64(s.SideOf[s.Seat&3]) // A search from before the first flip meets each seat on each side.
	if s.Mover() == program.Unsettled {
		mover = uint64(s.Seat) | 1<<8
	}
	turn := mover | uint64(s.Drawn)<<24 | uint64(s.Piled)<<32 | uint64(s.Out)<<48 | 1<<62
	return key ^ movegen.Mix(turn) ^ movegen.Mix(^s.Extra)
}

// keyed is as much of a value as the rules can tell.
func keyed(k *program.Counter, value int32) uint64 {
	if !k.IsClock || k.ReadWhole {
		return uint64(value)
	}
	passed, _ := slices.BinarySearch(k.Steps, value+1)
	told := uint64(passed)
	for _, period := range k.Periods {
		told = told*1009 + uint64(value%period)
	}
	return told
}
