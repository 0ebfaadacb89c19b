package repetition

import "github.com/qipan-go/qipan/core"

const (
	// longestMate is the most checks in a threat of mate, where the rules give no number.
	longestMate = 7
	// longestRun is the most checks that may prepare a capture.
	longestRun = 4
	// A capture is unsound if it allows a mate in so many checks: fewer for the later captures of a run.
	punishingChecks, punishingChecksInRun = 6, 2
	// A study may visit so many positions for one move, and so many for a whole ruling.
	// Past either, it looks again at one check only, with a brief effort.
	moveEffort, rulingEffort, briefEffort = 40_000, 160_000, 3_000
)

// A study searches the positions of one cycle for mates and for ways to win material.
type study struct {
	*Rules
	b Board
	// mateChecks and runChecks are the most checks that the present search looks through.
	mateChecks, runChecks int
	// left is what remains of the effort for the move, and reserve of that for the ruling.
	left, reserve int
	// spared are the pieces that were not material when the move was made, by ID.
	spared []int
	// mateless holds the longest run of checks that is known not to mate.
	mateless map[attempt]int
	checking map[attempt][]Move
	findings map[occasion]finding
	moves    []Move
}

// A finding is what a search has proved of one move. It holds points and no IDs, for like pieces may change places.
type finding struct {
	// mate is the first move of a mate that it threatens, and mateAdded says that there was no such way to mate before.
	mate      *Move
	mateAdded bool
	chases    []gain
}

type attempt struct {
	key  uint64
	side core.Side
}

type occasion struct {
	attempt
	move Move
}

func newStudy(r *Rules, b Board) *study {
	return &study{
		Rules: r, b: b, reserve: rulingEffort,
		mateless: map[attempt]int{}, checking: map[attempt][]Move{}, findings: map[occasion]finding{},
	}
}

// once makes a search, unless it was made for this move in this position. What one that was cut short says is never used.
func (s *study) once(move Move, side core.Side, search func() finding) finding {
	at, checks := occasion{attempt{s.b.Key(), side}, move}, longestMate
	if f, known := s.findings[at]; known {
		return f
	}
	if s.Exchange != nil {
		checks = s.Exchange.Checks
	}
	f, done := s.within(min(moveEffort, s.reserve), checks, longestRun, search)
	if !done {
		f, _ = s.within(briefEffort, min(checks, 1), 1, search)
	}
	s.findings[at] = f
	return f
}

func (s *study) within(effort, mateChecks, runChecks int, search func() finding) (f finding, done bool) {
	s.left, s.mateChecks, s.runChecks = effort, mateChecks, runChecks
	f = search()
	if s.reserve = max(s.reserve-effort+s.left, 0); s.left < 0 {
		return finding{}, false
	}
	return f, true
}

// spend pays for one more position, if it can.
func (s *study) spend() bool {
	s.left = max(s.left-1, -1)
	return s.left >= 0
}

// disregardCheck lets a side move as if it were not in check, until the function that it returns is called.
func (s *study) disregardCheck(side core.Side) (restore func()) {
	b := s.b
	if b.InCheck(side) {
		s.b = unchecked{b, side, b.Checkers(side)}
	}
	return func() { s.b = b }
}
