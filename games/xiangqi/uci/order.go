package uci

import (
	"cmp"
	"fmt"
	"time"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/internal/process"
)

// An order is a go command, and the time that it allows. A limit that it cannot express is held by sending stop:
// after stopAfter, or when the engine reports stopNodes.
type order struct {
	line               string
	allowed, stopAfter time.Duration
	stopNodes          int
}

func (o *order) stopBy(limit time.Duration) {
	if limit > 0 {
		o.stopAfter = min(cmp.Or(o.stopAfter, limit), limit)
	}
}

func (c *client) order(view core.View) order {
	limits, left := c.Limits, process.TimeLeft(view)
	if limits == (arena.Limits{}) && left == 0 {
		limits.MoveTime = DefaultMoveTime
	}
	o := order{allowed: cmp.Or(left, limits.MoveTime)}
	var clock string
	if left > 0 {
		main := time.Duration(view.Clocks[view.Seat-1].MainMs) * time.Millisecond
		// The protocols know neither byoyomi nor a limit for each turn. A fifth is kept for the answer to arrive.
		turn := c.turnLimit(main > 0) * 4 / 5
		o.stopBy(turn)
		switch {
		case main == 0:
			turn = cmp.Or(turn, left)
			limits.MoveTime = min(cmp.Or(limits.MoveTime, turn), turn)
		case limits != arena.Limits{}, c.Dialect == UCCI && !c.Millis && main < time.Second:
			// Given another limit, engines forget their clock. And one that is told of a whole second may not have it.
			o.stopBy(timeShare(main, time.Duration(c.clock.IncrementMs)*time.Millisecond, 0))
			fallthrough
		default:
			clock = c.clockWords(view)
		}
	}
	if c.Dialect == UCI {
		o.line = "go" + clock + uciLimits(limits)
		return o
	}
	// UCCI's modes exclude each other.
	switch o.stopBy(limits.MoveTime); {
	case limits.Depth > 0:
		o.line, o.stopNodes = fmt.Sprint("go depth ", limits.Depth), limits.Nodes
	case limits.Nodes > 0:
		o.line = fmt.Sprint("go nodes ", limits.Nodes)
	case clock != "":
		o.line = "go" + clock
	default:
		o.line = fmt.Sprint("go time ", max(c.units(limits.MoveTime.Milliseconds()), 1), " movestogo 1")
	}
	return o
}

func uciLimits(limits arena.Limits) (words string) {
	if limits.MoveTime > 0 {
		words += fmt.Sprint(" movetime ", max(limits.MoveTime.Milliseconds(), 1))
	}
	if limits.Depth > 0 {
		words += fmt.Sprint(" depth ", limits.Depth)
	}
	if limits.Nodes > 0 {
		words += fmt.Sprint(" nodes ", limits.Nodes)
	}
	return words
}

func (c *client) turnLimit(onMainTime bool) time.Duration {
	ms := c.clock.PerMoveMs
	if !onMainTime && c.clock.ByoyomiMs > 0 {
		ms = min(cmp.Or(ms, c.clock.ByoyomiMs), c.clock.ByoyomiMs)
	}
	return time.Duration(ms) * time.Millisecond
}

func (c *client) clockWords(view core.View) string {
	own, other, increment := view.Clocks[view.Seat-1].MainMs, view.Clocks[2-view.Seat].MainMs, c.clock.IncrementMs
	if c.Dialect == UCCI {
		return fmt.Sprintf(" time %d increment %d opptime %d oppincrement %[2]d", max(c.units(own), 1), c.units(increment), max(c.units(other), 1))
	}
	if view.Sides[view.Seat-1] != c.info.Sides[0].Name {
		own, other = other, own
	}
	return fmt.Sprintf(" wtime %d btime %d winc %d binc %[3]d", max(own, 1), max(other, 1), increment)
}

// units converts milliseconds for a UCCI engine.
func (c *client) units(ms int64) int64 {
	if c.Millis {
		return ms
	}
	return ms / 1000
}
