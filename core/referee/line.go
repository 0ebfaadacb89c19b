package referee

import "github.com/qipan-go/qipan/core"

// A line is the steps that stand, and how often each position along them has stood.
type line struct {
	steps []step
	plies int
	// tally is not in use in a game in which repetition does not matter.
	tally tally
}

// A step changes the state: an action, a lost turn, or a seat retiring.
type step struct {
	seat   core.Seat
	action core.Action
	setup  bool
	// extras is nil for most steps, which keeps the line small.
	extras *stepExtras
}

// stepExtras holds what most steps lack.
type stepExtras struct {
	// kind is empty for an action, [core.EventSkip], or the reason for retiring.
	kind, told string
	// clocks are as they were before the step, in a match that has them.
	clocks  *[core.MaxSeats + 1]clock
	pursuit pursuit
}

func (s *step) more() *stepExtras {
	if s.extras == nil {
		s.extras = &stepExtras{}
	}
	return s.extras
}

func (s step) kind() string {
	if s.extras == nil {
		return ""
	}
	return s.extras.kind
}

func (s step) isAction() bool { return s.kind() == "" }

// newLine begins one in the memory of an old one.
func newLine(rule core.RepetitionRule, start core.State, old line) line {
	l := line{steps: old.steps[:0]}
	if rule.Count > 0 || rule.ChaseRepeats > 0 {
		l.tally = old.tally.emptied()
		l.tally.add(start.Key())
	}
	return l
}

// add appends a step, after which the state is as given.
func (l *line) add(s step, after core.State) {
	l.steps = push(l.steps, s)
	if s.isAction() {
		l.plies++
	}
	if l.tally.inUse() {
		l.tally.add(after.Key())
	}
}

// cut keeps the first n steps.
func (l *line) cut(n int) {
	for _, s := range l.steps[n:] {
		if s.isAction() {
			l.plies--
		}
	}
	l.steps = l.steps[:n]
	l.tally.cut(n + 1)
}

// repeated returns the steps over which the present position has come up the given number of times, or nil.
// With cycles they must be one run of actions, played that many times.
func (l *line) repeated(times int, cycles bool) []step {
	if times < 2 || int(l.tally.occurrences[len(l.steps)].count) < times {
		return nil
	}
	if cycles {
		return l.cycled(times)
	}
	first := int32(len(l.steps))
	for range times - 1 {
		first = l.tally.occurrences[first].previous
	}
	return l.steps[first:]
}

// longestCycle bounds the run of actions that cycled looks for, and so its cost.
const longestCycle = 256

func (l *line) cycled(times int) []step {
	end := len(l.steps)
	for at := l.tally.occurrences[end].previous; at >= 0; at = l.tally.occurrences[at].previous {
		period := end - int(at)
		if period*times > end || period > longestCycle {
			break
		}
		run, same := l.steps[end-period*times:], true
		for i := period; same && i < len(run); i++ {
			same = run[i].seat == run[i-period].seat && run[i].action == run[i-period].action
		}
		if same {
			return run
		}
	}
	return nil
}

func (s step) replay(state core.State) error {
	if s.isAction() {
		if teller, ok := state.(core.Teller); ok && s.extras != nil && s.extras.told != "" {
			if err := teller.Tell(s.action, s.extras.told); err != nil {
				return err
			}
		}
		_, err := state.Play(s.seat, s.action)
		return err
	}
	steward, ok := state.(core.Steward)
	switch {
	case !ok:
		return refuse(core.NotAllowed, "refuse.no-steward")
	case s.kind() == core.EventSkip:
		return steward.Skip()
	}
	return steward.Retire(s.seat, s.kind())
}

// firstRoom is how many entries a match's lists start with: few, for a server holds thousands of matches.
const firstRoom = 32

// push is append with fewer steps up to the length of a usual game, since copying shows in simulations.
func push[T any](list []T, item T) []T {
	if n := len(list); n == cap(list) && n <= 4*firstRoom {
		list = append(make([]T, 0, max(4*n, firstRoom)), list...)
	}
	return append(list, item)
}
