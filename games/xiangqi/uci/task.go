package uci

import (
	"cmp"
	"slices"
	"time"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot"
)

// A task is what a go command asks of our engine.
type task struct {
	bot.Limits
	// time ends the search, counted from go or from ponderhit; 0 for never.
	time time.Duration
	// scoreOnly is UCCI's depth 0, which asks for no move.
	scoreOnly, drawOffered bool
}

func (e *session) readGo(args []string, view core.View) (t task) {
	for _, action := range view.Legal {
		move := renumber(action, e.shift)
		if !slices.Contains(e.banned, move) && (slices.Contains(args, move) || !slices.Contains(args, "searchmoves")) {
			t.Allowed = append(t.Allowed, action)
		}
	}
	limit := func(key string) int {
		if n, ok := numberAfter(args, key); ok {
			return max(n, 1)
		}
		return 0
	}
	depth, hasDepth := numberAfter(args, "depth")
	t.scoreOnly = e.dialect == UCCI && hasDepth && depth <= 0
	t.drawOffered = e.dialect == UCCI && slices.Contains(args, "draw")
	t.Depth, t.Nodes, t.Infinite = limit("depth"), limit("nodes"), slices.Contains(args, "infinite")
	if t.Infinite {
		return t
	}
	moveTime, share := time.Duration(limit("movetime"))*time.Millisecond, e.shareOfClock(args, view)
	t.time = min(cmp.Or(moveTime, share), cmp.Or(share, moveTime))
	// A clock only shortens the search of a weaker level, which would otherwise be no weaker.
	strong := e.Bot == "hard" || e.Bot == "master"
	t.Infinite = moveTime > 0 || share > 0 && strong && len(t.Allowed) > 1
	return t
}

// shareOfClock is 0 if the command gives no clock.
func (e *session) shareOfClock(args []string, view core.View) time.Duration {
	clockKey, incrementKey, unit := "btime", "binc", time.Millisecond
	switch {
	case e.dialect == UCCI:
		if clockKey, incrementKey = "time", "increment"; !e.millis {
			unit = time.Second
		}
	case view.Sides[view.Seat-1] == e.Game.Info().Sides[0].Name:
		clockKey, incrementKey = "wtime", "winc"
	}
	left, timed := numberAfter(args, clockKey)
	if !timed {
		return 0
	}
	increment, incremental := numberAfter(args, incrementKey)
	movesToGo, counted := numberAfter(args, "movestogo")
	if e.dialect == UCCI && !incremental && !counted && !slices.Contains(args, "opptime") {
		movesToGo = 1 // A time alone is for this move, as ElephantEye reads it.
	}
	return timeShare(time.Duration(max(left, 0))*unit, time.Duration(max(increment, 0))*unit, max(movesToGo, 0))
}
