//go:build js && wasm

// Command qipan-wasm is the referee for browsers and Node. npm pack, run in this folder, builds it into a package.
package main

import (
	"syscall/js"

	"github.com/qipan-go/qipan/cmd/qipan-wasm/internal/bridge"
	"github.com/qipan-go/qipan/games"
)

func main() {
	b := bridge.New(games.Linked())
	// The global object is the private one that src/runtime.js made.
	js.Global().Set("call", js.FuncOf(func(_ js.Value, args []js.Value) any {
		var data []byte
		if !args[2].IsUndefined() {
			data = make([]byte, args[2].Length())
			js.CopyBytesToGo(data, args[2])
		}
		return b.Call(args[0].String(), args[1].String(), data)
	}))
	select {}
}
