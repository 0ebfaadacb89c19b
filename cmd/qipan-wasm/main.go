//go:build wasip1

// Command qipan-wasm is the referee for browsers and Node. npm pack, run in this folder, builds it into a package.
//
// It is a library with the exports below. Text goes in and out through one buffer, whose address may change with each call.
package main

import (
	"context"
	"slices"
	"unsafe"

	"github.com/qipan-go/qipan/cmd/internal/bridge"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/games"
)

// An export has no receiver, so the instance's state lies here.
var (
	referee = newBridge()
	buffer  = make([]byte, 0, 4096)
	listed  []int32
)

func newBridge() *bridge.Bridge {
	c := games.Linked()
	c.Loader.NoFiles = true
	return bridge.New(c)
}

func main() {}

// room returns the address of the buffer, which then has at least this size.
//
//go:wasmexport room
func room(size int32) unsafe.Pointer {
	buffer = slices.Grow(buffer[:0], int(size))
	return unsafe.Pointer(unsafe.SliceData(buffer))
}

// call answers the request in the buffer, which a file's bytes may follow, and returns the length of the reply.
//
//go:wasmexport call
func call(request, data int32) int32 {
	reply := referee.Answer(context.Background(), buffer[:request], slices.Clone(buffer[request:request+data]))
	buffer = append(buffer[:0], reply...)
	return int32(len(buffer))
}

// The other exports are short cuts. With -1 they have changed nothing, and call says why.

// turn returns a bit for each seat that may act.
//
//go:wasmexport turn
func turn(handle int32) int32 {
	seats, ok := referee.Turn(int(handle))
	return result(int(seats), ok)
}

// legal writes the ids of the seat's actions, in four bytes each, and returns how many there are.
//
//go:wasmexport legal
func legal(handle, seat int32) int32 {
	var ok bool
	listed, ok = referee.AppendLegal(listed[:0], int(handle), core.Seat(seat))
	return result(len(listed), ok)
}

// ids returns the address of what legal wrote.
//
//go:wasmexport ids
func ids() unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(listed)) }

// step plays an action by its id.
//
//go:wasmexport step
func step(handle, seat, id int32) int32 {
	return result(0, referee.Step(int(handle), core.Seat(seat), int(id)))
}

func result(n int, ok bool) int32 {
	if !ok {
		return -1
	}
	return int32(n)
}
