package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"sync"
)

// embeddedRows measure the packages for other languages.
func embeddedRows(q qipan) (rows []row) {
	plies := unit{"k plies/s", 1e3}
	for _, threads := range []int{0, 1} {
		for game, count := range []int{4000, 1000} {
			name := []string{"banqi-dark-chain", "junqi-hidden"}[game]
			rows = append(rows, row{
				work: fmt.Sprintf("embedded: VectorEnv on %s, %s", name, []string{"as it comes", "one thread"}[threads]), beside: "simulate",
				ours: q.vectorEnv(name, count/2, threads), theirs: q.random(name, count), unit: plies, target: target{least: 0.2},
			})
		}
	}
	return append(rows, row{work: "embedded: random xiangqi in Node", beside: "ffish", ours: wasmRandom(200), theirs: ffishRandom(200), unit: plies, target: target{least: 1}})
}

func (q qipan) vectorEnv(game string, steps, threads int) gauge {
	python := cmp.Or(os.Getenv("QIPAN_PYTHON"), "python3")
	return func() (float64, error) {
		if exec.Command(python, "-c", "import numpy").Run() != nil {
			return 0, missing("missing: a Python with NumPy, which QIPAN_PYTHON may name")
		}
		command := exec.Command(python, "cmd/qipan-py/examples/speed.py", game, strconv.Itoa(steps), strconv.Itoa(threads))
		command.Env = append(os.Environ(), "PYTHONPATH=cmd/qipan-py/src", "QIPAN_BINARY="+string(q))
		return plyRate(command)
	}
}

func wasmRandom(games int) gauge {
	build := sync.OnceValue(exec.Command("node", "cmd/qipan-wasm/build.js").Run)
	return func() (float64, error) {
		if build() != nil {
			return 0, missing("missing: Node, to run cmd/qipan-wasm/build.js")
		}
		return plyRate(exec.Command("node", "cmd/qipan-wasm/example/random.mjs", strconv.Itoa(games)))
	}
}
