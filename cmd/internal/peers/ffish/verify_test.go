//go:build linux

// Package ffish holds the tests and benchmarks that run qipan beside npm's ffish, and the scripts that drive that.
package ffish

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/internal/testenv"
)

// A cost is the best of several runs of a program.
type cost struct {
	cpu, wall, megabytes float64
}

// BenchmarkVerify times the whole qipan process, from its start to its last line of JSON, and of ffish only
// the loop that plays moves which it was handed ready split. Both are processor time, summed over all threads.
func BenchmarkVerify(b *testing.B) {
	node, bulk := needFfish(b), testenv.Reference(b, "xiangqi", "records", "bulk-hu-ronghua.pgn")
	dir := b.TempDir()
	binary := filepath.Join(dir, "qipan")
	output, err := exec.Command("go", "build", "-o", binary, filepath.Join(testenv.Root(b), "cmd", "qipan")).CombinedOutput()
	require.NoError(b, err, "%s", output)
	games, err := os.ReadFile(bulk)
	require.NoError(b, err)
	list, plies := moveList(games)
	moves, small, large := repeated(b, dir, list, 1), repeated(b, dir, games, 10), repeated(b, dir, games, 100)

	var peer, tenfold, hundredfold cost
	for b.Loop() {
		peer.keepBest(replayWithFfish(b, node, moves, plies))
		tenfold.keepBest(verify(b, binary, small, 10*plies))
		hundredfold.keepBest(verify(b, binary, large, 100*plies))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(plies)/peer.cpu, "ffish-plies/s")
	b.ReportMetric(float64(10*plies)/tenfold.cpu, "qipan-plies/s")
	b.ReportMetric(10*peer.cpu/tenfold.cpu, "times-ffish")
	b.ReportMetric(10*peer.cpu/tenfold.wall, "times-ffish-wall")
	b.ReportMetric(hundredfold.cpu/tenfold.cpu, "10x-file-time")
	b.ReportMetric(tenfold.megabytes, "MB")
	b.ReportMetric(hundredfold.megabytes, "10x-file-MB")
}

func (c *cost) keepBest(run cost) {
	if c.cpu == 0 || run.cpu < c.cpu {
		*c = run
	}
}

// moveList returns a line for each game of a PGN in coordinates, with the ranks counted from 1 as ffish has them.
func moveList(pgn []byte) (list []byte, plies int) {
	move := regexp.MustCompile(`\b[a-i]\d[a-i]\d\b`)
	for line := range bytes.Lines(pgn) {
		if !bytes.HasPrefix(line, []byte("1. ")) {
			continue
		}
		var moves []string
		for _, m := range move.FindAll(line, -1) {
			moves = append(moves, string(m[:1])+strconv.Itoa(int(m[1]-'0')+1)+string(m[2:3])+strconv.Itoa(int(m[3]-'0')+1))
		}
		list, plies = append(list, strings.Join(moves, " ")+"\n"...), plies+len(moves)
	}
	return list, plies
}

func repeated(b *testing.B, dir string, content []byte, times int) string {
	file, err := os.CreateTemp(dir, "games")
	require.NoError(b, err)
	for range times {
		_, err = file.Write(content)
		require.NoError(b, err)
	}
	require.NoError(b, file.Close())
	return file.Name()
}

func replayWithFfish(b *testing.B, node, moves string, plies int) cost {
	output, err := exec.Command(node, "replay.js", moves).Output()
	require.NoError(b, err)
	var result struct {
		Plies   int
		Seconds float64
	}
	require.NoError(b, json.Unmarshal(output, &result))
	require.Equal(b, plies, result.Plies)
	return cost{cpu: result.Seconds}
}

func verify(b *testing.B, binary, file string, plies int) cost {
	var summary strings.Builder
	command := exec.Command(binary, "verify", "--json", "--lang", "en", file)
	command.Stdout, command.Stderr = io.Discard, &summary
	began := time.Now()
	require.NoError(b, command.Run())
	wall, state := time.Since(began), command.ProcessState
	require.Contains(b, summary.String(), "plies: "+strconv.Itoa(plies)+";")
	usage, _ := state.SysUsage().(*syscall.Rusage)
	return cost{(state.UserTime() + state.SystemTime()).Seconds(), wall.Seconds(), float64(usage.Maxrss) / 1024}
}
