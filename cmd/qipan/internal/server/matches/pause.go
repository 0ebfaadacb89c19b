package matches

import (
	"slices"
	"time"

	"github.com/qipan-go/qipan/cmd/qipan/internal/store"
	"github.com/qipan-go/qipan/core"
)

// A pause is how far a match's clocks are behind the time of day. The referee is told a time that is earlier by so much.
type pause struct {
	Ms int64 `json:"ms"`
	// Until is the time up to which everything has been counted in.
	Until time.Time `json:"until"`
}

func (p pause) length() time.Duration { return time.Duration(p.Ms) * time.Millisecond }

// clockTime is the time by which the referee runs the clocks.
func (r *replica) clockTime() time.Time {
	if !r.started() {
		return time.Time{}
	}
	if r.frozen {
		return r.head.Record.Started.Add(time.Duration(r.lastMs) * time.Millisecond)
	}
	return r.now.Add(-r.pause.length() - r.excused)
}

// excuse works out how much of the time since the last change is not to be charged: the outages, and in a bot's turn
// all but its thinking. It reports whether that is worth storing by itself, since the match would be due otherwise.
func (r *replica) excuse(o *outages, thought time.Duration) (overdue bool) {
	r.excused = 0
	deadline, timed := r.match.Deadline()
	if !timed || r.frozen || r.status() != store.Playing {
		return false
	}
	since := r.head.Record.Started.Add(time.Duration(r.lastMs)*time.Millisecond + r.pause.length())
	if r.pause.Until.After(since) {
		since = r.pause.Until
	}
	if slices.ContainsFunc(r.match.Turn().List(), func(seat core.Seat) bool { return r.bot(seat) != "" }) {
		r.excused = max(r.now.Sub(since)-thought, 0).Truncate(time.Millisecond)
		return false
	}
	lost, lasts := o.within(since, r.now)
	r.excused = lost.Truncate(time.Millisecond)
	return r.excused > 0 && !lasts && !deadline.Add(r.pause.length()).After(r.now)
}

// paused returns the pause to store with a change, or nil if it has not grown.
func (r *replica) paused() *pause {
	if r.excused == 0 {
		return nil
	}
	return &pause{r.pause.Ms + r.excused.Milliseconds(), r.now.UTC()}
}
