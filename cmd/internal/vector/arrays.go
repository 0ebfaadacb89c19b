package vector

import (
	"fmt"
	"unsafe"

	"github.com/qipan-go/qipan/core"
)

// A Map tells the client where the arrays lie. It maps the file, and then deletes it.
type Map struct {
	Path   string           `json:"path"`
	Size   int              `json:"size"`
	Arrays map[string]Array `json:"arrays"`
}

// An Array is in the machine's own byte order, with its rows one after another. Its type has NumPy's name.
type Array struct {
	Offset int    `json:"offset"`
	Type   string `json:"type"`
	Shape  []int  `json:"shape"`
}

// arrays are what the two processes share. The client writes only the actions.
type arrays struct {
	memory *memory
	layout Map
	// size, ids and players are the widths of an observation, a mask and a row of rewards.
	size, ids, players int

	observations           []uint8
	masks, done, truncated []bool
	rewards                []float32
	actions, seats, random []int32
}

func newArrays(rows, players int, encoding *core.Encoding) (a *arrays, err error) {
	a = &arrays{size: encoding.Size(), ids: len(encoding.Actions), players: players, layout: Map{Arrays: map[string]Array{}}}
	if need := int64(rows) * int64(a.size+a.ids+64); need > mostBytes {
		return nil, fmt.Errorf("%d games would need %d MiB of arrays, and a vector may have %d", rows, need>>20, mostBytes>>20)
	}
	views := []func([]byte){
		place(&a.layout, &a.observations, "observations", rows, a.size), place(&a.layout, &a.masks, "masks", rows, a.ids),
		place(&a.layout, &a.rewards, "rewards", rows, players), place(&a.layout, &a.done, "done", rows),
		place(&a.layout, &a.truncated, "truncated", rows), place(&a.layout, &a.seats, "seats", rows),
		place(&a.layout, &a.random, "random", rows), place(&a.layout, &a.actions, "actions", rows),
	}
	if a.memory, err = newMemory(a.layout.Size); err != nil {
		return nil, fmt.Errorf("cannot share %d bytes of memory: %w", a.layout.Size, err)
	}
	a.layout.Path = a.memory.path
	for _, view := range views {
		view(a.memory.bytes)
	}
	return a, nil
}

// place finds room for an array, and returns what points a slice at it once there is memory.
func place[T uint8 | bool | int32 | float32](m *Map, slice *[]T, name string, shape ...int) func([]byte) {
	const cacheLine = 64
	var item T
	offset, length := m.Size, 1
	for _, n := range shape {
		length *= n
	}
	m.Arrays[name] = Array{offset, fmt.Sprintf("%T", item), shape}
	m.Size += (length*int(unsafe.Sizeof(item))/cacheLine + 1) * cacheLine
	return func(memory []byte) { *slice = unsafe.Slice((*T)(unsafe.Pointer(&memory[offset])), length) }
}

// Map says where the arrays lie.
func (a *arrays) Map() Map { return a.layout }

// Close gives up the memory. The client's mapping of it stays valid.
func (a *arrays) Close() error { return a.memory.close() }

func (a *arrays) clearResults() {
	clear(a.rewards)
	clear(a.done)
	clear(a.truncated)
}
