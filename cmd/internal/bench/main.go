// Bench runs qipan and its peers in turn, and prints each one's best figure and their ratio. Run it from the top of the checkout:
//
//	go run ./cmd/internal/bench
//
// It builds qipan into a temporary folder and installs nothing. A row whose peer is missing says how to get it.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

func main() {
	runs := flag.Int("runs", 5, "how many times each side of a row is measured")
	only := flag.String("only", "", "measure only the rows whose name holds this text")
	earlier := flag.String("beside", "", "measure every shipped ruleset beside the earlier build of qipan at this path instead")
	house := flag.Bool("house", false, "measure every example of a house rule beside its parent instead")
	flag.Parse()
	table := func(q qipan) ([]row, error) { return append(rows(q), embeddedRows(q)...), nil }
	if *earlier != "" {
		table = func(q qipan) ([]row, error) { return earlierRows(q, qipan(*earlier), *only) }
	} else if *house {
		table = func(q qipan) ([]row, error) { return houseRows(q, *only) }
	}
	if err := run(table, max(*runs, 1), *only); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(table func(qipan) ([]row, error), runs int, only string) error {
	dir, err := os.MkdirTemp("", "qipan-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	binary := filepath.Join(dir, "qipan.exe") // Windows needs the ending, and no other system minds it.
	if out, err := exec.Command("go", "build", "-o", binary, "./cmd/qipan").CombinedOutput(); err != nil {
		return fmt.Errorf("building qipan: %w\n%s", err, out)
	}
	measured, err := table(qipan(binary))
	if err != nil {
		return err
	}
	fmt.Printf("Best of %d runs, %s/%s, %d cores, %s\n\n", runs, runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runtime.Version())
	fmt.Println("| Work | Beside | qipan | Beside it | Ratio | Target | Met |\n| --- | --- | --- | --- | --- | --- | --- |")
	for _, r := range measured {
		if !strings.Contains(r.work, only) {
			continue
		}
		ours, theirs, err := r.measure(runs)
		if lack, ok := errors.AsType[missing](err); ok {
			fmt.Printf("| %s | %s | | %s | | | |\n", r.work, r.beside, lack)
		} else if err != nil {
			return fmt.Errorf("%s: %w", r.work, err)
		} else {
			fmt.Println(r.line(ours, theirs))
		}
	}
	return nil
}

// measure takes turns, so that a change in the machine's speed falls on both sides alike, and keeps the best of each,
// since whatever else the host does can only make a run worse.
func (r row) measure(runs int) (ours, theirs float64, err error) {
	var samples [2][]float64
	for range runs * max(r.repeat, 1) {
		for i, gauge := range []gauge{r.theirs, r.ours} {
			value, err := gauge()
			if err != nil {
				return 0, 0, err
			}
			samples[i] = append(samples[i], value)
		}
	}
	if r.target.least == 0 {
		return slices.Min(samples[1]), slices.Min(samples[0]), nil
	}
	return slices.Max(samples[1]), slices.Max(samples[0]), nil
}
