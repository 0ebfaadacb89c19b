package uci

import "time"

const (
	// movesAhead is how many more moves a clock is shared among, unless it says.
	movesAhead = 30
	// leastReserve is kept for an answer to arrive.
	leastReserve = 30 * time.Millisecond
)

// timeShare is how much of a clock one move may take. movesToGo counts those until it is refilled, or is 0.
func timeShare(left, increment time.Duration, movesToGo int) time.Duration {
	usable := max(left-max(left/10, leastReserve), left/4)
	if movesToGo == 0 {
		usable, movesToGo = min(usable, left/2), movesAhead
	}
	return max(min(left/time.Duration(movesToGo)+increment*3/4, usable), time.Millisecond)
}
