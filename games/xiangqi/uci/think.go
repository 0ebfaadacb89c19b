package uci

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/qipan-go/qipan/core/bot"
)

// A search runs beside the dialogue. A nil one has ended.
type search struct {
	cancel context.CancelFunc
	done   chan struct{}
	// answered is set just before the answer is written.
	answered atomic.Bool
	// release starts the search's time, and lets it answer. Until then it is held.
	release func()
	held    bool
}

// stop reports whether the answer was still to come.
func (s *search) stop() (thinking bool) {
	if s == nil {
		return false
	}
	thinking = !s.answered.Load()
	s.cancel()
	<-s.done
	return thinking
}

// ponderHit turns a search on the opponent's time into one on the engine's own.
func (s *search) ponderHit() {
	if s != nil {
		s.release()
		s.held = false
	}
}

// linger gives a search that will end by itself a little time, for commands that come from a script.
func (s *search) linger() {
	if s != nil && !s.held {
		select {
		case <-s.done:
		case <-time.After(10 * time.Second):
		}
	}
	s.stop()
}

func (e *session) think(ctx context.Context, args []string) {
	e.search.linger()
	player, err := bot.NewWith(e.Bot, e.Game, e.Seed.Derive("game", e.games), bot.Options{Weights: e.Weights, Threads: e.Threads})
	if e.match == nil || err != nil {
		e.say("%s", noMove[e.dialect])
		return
	}
	view, err := e.match.View(e.match.Turn().First())
	if err != nil || len(view.Legal) == 0 {
		e.say("%s", noMove[e.dialect])
		return
	}
	task := e.readGo(args, view)
	if len(task.Allowed) == 0 {
		e.say("%s", noMove[e.dialect])
		return
	}
	if began := time.Now(); !task.scoreOnly {
		task.Progress = func(t bot.Thought) { e.say("%s", e.infoLine(t, time.Since(began))) }
	}
	ctx, cancel := context.WithCancel(ctx)
	released := make(chan struct{})
	s := &search{cancel: cancel, done: make(chan struct{}), held: slices.Contains(args, "infinite") || slices.Contains(args, "ponder")}
	s.release = sync.OnceFunc(func() {
		if close(released); task.time > 0 {
			time.AfterFunc(task.time, cancel)
		}
	})
	if e.search = s; !s.held {
		s.release()
	}
	go func() {
		defer close(s.done)
		thought, err := player.Think(ctx, view, task.Limits)
		select { // The protocols forbid an answer before stop or ponderhit.
		case <-released:
		case <-ctx.Done():
		}
		s.answered.Store(true)
		e.say("%s", e.answer(task, thought, err))
	}()
}

var noMove = map[Dialect]string{UCI: "bestmove (none)", UCCI: "nobestmove"}

func (e *session) answer(task task, thought bot.Thought, err error) string {
	switch move := renumber(thought.Action, e.shift); {
	case err != nil:
		return fmt.Sprintf("info string %v\n%s", err, noMove[e.dialect])
	case task.scoreOnly:
		return fmt.Sprintf("info depth 0 score %d\n%s", toUCCI(thought), noMove[e.dialect])
	case task.drawOffered && thought.Score < -drawMargin:
		return "bestmove " + move + " draw"
	default:
		return "bestmove " + move
	}
}

// drawMargin is how far behind the engine must be to accept a draw.
const drawMargin = 50

func (e *session) infoLine(t bot.Thought, elapsed time.Duration) string {
	var score string
	switch {
	case e.dialect == UCCI:
		score = fmt.Sprint(toUCCI(t))
	case t.Mate > 0:
		score = fmt.Sprint("mate ", (t.Mate+1)/2)
	case t.Mate < 0:
		score = fmt.Sprint("mate ", (t.Mate-1)/2)
	default:
		score = fmt.Sprint("cp ", t.Score)
	}
	return fmt.Sprintf("info depth %d score %s nodes %d time %d pv %s", t.Depth, score, t.Nodes, elapsed.Milliseconds(), renumber(t.Action, e.shift))
}
