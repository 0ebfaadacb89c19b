package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"
)

// A qipan is the path of the built command.
type qipan string

// missing says how to get a peer that is not installed.
type missing string

func (m missing) Error() string { return string(m) }

// timed runs a command, and returns its output and the seconds of the whole process.
func timed(command *exec.Cmd) (string, float64, error) {
	command.Stderr = os.Stderr
	began := time.Now()
	out, err := command.Output()
	return string(out), time.Since(began).Seconds(), err
}

// counted reads the count that a perft prints last.
func counted(command *exec.Cmd) (nodes, seconds float64, err error) {
	out, seconds, err := timed(command)
	if err != nil {
		return 0, 0, err
	}
	out = strings.TrimSpace(out)
	nodes, err = strconv.ParseFloat(out[strings.LastIndexAny(out, " \n")+1:], 64)
	return nodes, seconds, err
}

func nodeRate(command *exec.Cmd) (float64, error) {
	nodes, seconds, err := counted(command)
	return nodes / seconds, err
}

// plyRate reads the plies and the seconds that a command prints as JSON.
func plyRate(command *exec.Cmd) (float64, error) {
	out, _, err := timed(command)
	if err != nil {
		return 0, err
	}
	var played struct{ Plies, Seconds float64 }
	err = json.Unmarshal([]byte(out), &played)
	return played.Plies / played.Seconds, err
}

func (q qipan) count(game string, depth int, more ...string) *exec.Cmd {
	return exec.Command(string(q), append([]string{"perft", game, strconv.Itoa(depth)}, more...)...)
}

func (q qipan) perft(game string, depth int) gauge {
	return func() (float64, error) { return nodeRate(q.count(game, depth)) }
}

func (q qipan) simulate(game string, games int, more ...string) *exec.Cmd {
	return exec.Command(string(q), append([]string{"simulate", game, "--games", strconv.Itoa(games), "--seed", "1", "--threads", "1", "--json"}, more...)...)
}

func (q qipan) random(game string, games int, more ...string) gauge {
	return func() (float64, error) { return plyRate(q.simulate(game, games, more...)) }
}

func (q qipan) memory(games int) gauge {
	return func() (float64, error) {
		command := q.simulate("banqi", games, "--threads", "2")
		if _, _, err := timed(command); err != nil {
			return 0, err
		}
		return peakMemory(command.ProcessState)
	}
}

func (q qipan) seconds(args ...string) gauge {
	return func() (float64, error) {
		_, seconds, err := timed(exec.Command(string(q), args...))
		return seconds, err
	}
}

func fairyPerft(game string, depth int) gauge {
	return func() (float64, error) {
		path, err := exec.LookPath("fairy-stockfish")
		if err != nil {
			path, err = exec.LookPath("/usr/games/fairy-stockfish")
		}
		if err != nil {
			return 0, missing("missing: apt install fairy-stockfish")
		}
		command := exec.Command(path)
		command.Stdin = strings.NewReader(fmt.Sprintf("uci\nsetoption name UCI_Variant value %s\nposition startpos\ngo perft %d\nquit\n", game, depth))
		return nodeRate(command)
	}
}

// pikafishPerft leaves out the engine's start, which is a fifth of the whole.
func pikafishPerft(depth int) gauge {
	return func() (float64, error) {
		path := os.Getenv("QIPAN_PIKAFISH")
		if path == "" {
			return 0, missing("missing: a build of Pikafish, which QIPAN_PIKAFISH names")
		}
		return afterStart(depth, func(depth int) *exec.Cmd {
			command := exec.Command(path)
			command.Stdin = strings.NewReader(fmt.Sprintf("position startpos\ngo perft %d\nquit\n", depth))
			return command
		})()
	}
}

// afterStart is the rate of a perft, less the time that the same program takes for a depth of 1.
func afterStart(depth int, perft func(depth int) *exec.Cmd) gauge {
	return func() (float64, error) {
		_, start, err := timed(perft(1))
		if err != nil {
			return 0, err
		}
		nodes, seconds, err := counted(perft(depth))
		return nodes / (seconds - start), err
	}
}

func ffishRandom(games int) gauge {
	const folder = "cmd/internal/peers/ffish"
	return func() (float64, error) {
		if _, err := os.Stat(folder + "/node_modules/ffish"); err != nil {
			return 0, missing("missing: npm ci --prefix " + folder)
		}
		return plyRate(exec.Command("node", folder+"/random.js", strconv.Itoa(games)))
	}
}
