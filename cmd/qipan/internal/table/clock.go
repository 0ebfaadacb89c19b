package table

import (
	"fmt"
	"slices"
	"time"

	"github.com/qipan-go/qipan/core"
)

// Deadline returns when the next flag falls. Call [Table.Tick] then.
func (t *Table) Deadline() (deadline time.Time, ok bool) { return t.match.Deadline() }

// Tick records the timeouts that are due.
func (t *Table) Tick() error {
	if err := t.match.Tick(); err != nil {
		return err
	}
	return t.settle()
}

// lostOnTime reports a seat whose flag has fallen. Its clock stands ready for a turn that never comes.
func (t *Table) lostOnTime(view core.View, seat core.Seat) bool {
	if !view.Outcome.Over() && !slices.Contains(view.Out, seat) {
		return false
	}
	for _, entry := range slices.Backward(t.match.Entries(0)) {
		if entry.Seat == seat {
			return entry.Type == core.EventTimeout
		}
	}
	return false
}

// A clock with more than forever left has no limit on the present turn.
const forever = 100 * 365 * 24 * int64(time.Hour/time.Millisecond)

// clockFace shows the main time, and after it the limit on this turn where that is another.
func clockFace(clock core.Clock) string {
	face := minutes(clock.MainMs)
	switch {
	case clock.LeftMs > forever:
		return "-:--"
	case clock.Periods > 0 && clock.MainMs > 0:
		return fmt.Sprintf("%s +%dx", face, clock.Periods)
	case clock.Periods > 0:
		return fmt.Sprintf("%s (%dx)", minutes(clock.LeftMs), clock.Periods)
	case clock.MainMs == 0:
		return minutes(clock.LeftMs)
	case clock.LeftMs < clock.MainMs:
		return face + " / " + minutes(clock.LeftMs)
	}
	return face
}

// minutes rounds up, so that 0:00 means that the time has gone.
func minutes(ms int64) string {
	seconds := (ms + 999) / 1000
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
