package vector

import (
	"cmp"
	"fmt"
	"sync/atomic"
	"time"
)

const (
	// batch is how many rows a thread takes at once.
	batch = 4
	// patience is how long the caller looks for the other threads' last rows before it sleeps.
	patience = 100 * time.Microsecond
)

// A run is the rows that one thread begins with, so that they stay in its cache from step to step.
type run struct {
	next atomic.Int64
	end  int
	_    [48]byte // Each has a cache line to itself.
}

// share calls do for every row, and returns the first row's error. Waking a thread takes as long as dozens of rows do,
// so one that is through with its own run goes on with the others', and nobody waits for one that has yet to wake.
func share(rows, threads int, do func(int) error) error {
	runs, faults, done := make([]run, threads), make([]error, rows), make(chan struct{})
	var left atomic.Int64
	left.Store(int64(rows))
	for i := range runs {
		runs[i].next.Store(int64(i * rows / threads))
		runs[i].end = (i + 1) * rows / threads
	}
	work := func(thread int) {
		did := 0
		for i := range runs {
			did += runs[(thread+i)%threads].take(do, faults)
		}
		if did > 0 && left.Add(int64(-did)) == 0 {
			close(done)
		}
	}
	for thread := 1; thread < threads; thread++ {
		go work(thread)
	}
	work(0)
	for began := time.Now(); left.Load() > 0 && time.Since(began) < patience; {
		continue
	}
	<-done
	return cmp.Or(faults...)
}

// take does rows of the run until none is left, and counts them. After a fault it only counts.
func (r *run) take(do func(int) error, faults []error) (did int) {
	for failed := false; ; {
		first := int(r.next.Add(batch)) - batch
		if first >= r.end {
			return did
		}
		for i := first; i < min(first+batch, r.end); i++ {
			if did++; failed {
				continue
			}
			if err := do(i); err != nil {
				faults[i], failed = fmt.Errorf("row %d: %w", i, err), true
			}
		}
	}
}
