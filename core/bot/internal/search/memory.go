package search

import "github.com/qipan-go/qipan/core/bot/internal/eval"

// A merit runs from -mostMerit to mostMerit.
const mostMerit = 1 << 13

// A memory holds how well each calm action has done: by itself, and after the actions one and two plies before it.
type memory struct {
	alone [eval.Traces]int16
	// after is a hash table.
	after []int16
}

func newMemory(size int) *memory {
	return &memory{after: make([]int16, min(max(4*size, 2*eval.Traces), 1<<20))}
}

func (m *memory) forget() {
	clear(m.alone[:])
	clear(m.after)
}

// following returns the merits of the actions that come a number of plies after one, by trace.
func (m *memory) following(trace uint16, plies int) *[eval.Traces]int16 {
	return (*[eval.Traces]int16)(m.after[(uint32(trace)*2+uint32(plies))*0x9e3779b1>>8%uint32(len(m.after)-eval.Traces):])
}

// merits are the three tables that apply in one position.
type merits [3]*[eval.Traces]int16

func (m *merits) of(trace uint16) int32 {
	trace %= eval.Traces
	return int32(m[0][trace]) + int32(m[1][trace]) + int32(m[2][trace])
}

// add moves a merit the less, the nearer it is to its bound.
func (m *merits) add(trace uint16, bonus int32) {
	for _, table := range m {
		merit := &table[trace%eval.Traces]
		*merit += int16(bonus - int32(*merit)*max(bonus, -bonus)/mostMerit)
	}
}
