package properties_test

import (
	"fmt"
	"maps"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/engine"
)

// eventsExplain checks that each event, as the referee sees it, leads from the board before it to the board after.
func eventsExplain(in invention) error {
	return in.walk(40, func(state *engine.State, ply int) error {
		if state.Turn() == 0 {
			return nil
		}
		board, after := shownBoard(state), state.Clone()
		report, err := after.Play(state.Turn().First(), in.choose(state, ply))
		if err != nil {
			return err
		}
		event := report.SeenBy(core.Referee)
		board.replay(event)
		return differ("after "+event.Action, "the event", board.list(), "the game", shownBoard(after).list())
	})
}

// A shown board is what a client draws: pieces with their marks by point, and the hands.
type shown struct {
	pieces map[string]core.Piece
	hands  map[string]int
}

func shownBoard(state core.State) shown {
	view, _ := state.View(core.Referee)
	b := shown{map[string]core.Piece{}, map[string]int{}}
	for _, one := range view.Pieces {
		b.pieces[one.Point] = one
	}
	for _, one := range view.Held {
		b.hands[one.Side+" "+one.Kind]++
	}
	return b
}

func (b shown) list() (facts []string) {
	for _, point := range slices.Sorted(maps.Keys(b.pieces)) {
		one := b.pieces[point]
		facts = append(facts, fmt.Sprint(point, " ", one.Side, " ", one.Kind, " ", one.FaceDown))
		for _, mark := range one.Marks {
			facts = append(facts, fmt.Sprint(point, " ", mark.Name, "=", mark.Value))
		}
	}
	for held, n := range b.hands {
		facts = append(facts, slices.Repeat([]string{"hand " + held}, max(n, -n))...)
	}
	return facts
}

func (b shown) replay(e core.Event) {
	has := func(kind string) bool { return len(e.Changes) > 0 && e.Changes[0].Type == kind }
	switch {
	case e.Type == core.EventFlip:
		b.turn(e.To, false)
	case e.Type == core.EventPlace:
		b.pieces[e.To] = *e.Piece
		b.hands[e.Piece.Side+" "+e.Piece.Kind]--
	case e.Type == core.EventMove && has(core.ChangeInstead):
		b.turn(e.From, false)
		if e.Target != nil && !e.Target.FaceDown {
			b.turn(e.To, false)
		}
	case e.Type == core.EventMove && (e.Fight != "" || b.pieces[e.To].Kind == ""): // A move onto a friend is told as a swap.
		b.move(e)
	}
	for _, c := range e.Changes {
		b.change(c)
	}
}

func (b shown) move(e core.Event) {
	b.turn(e.From, false)
	b.turn(e.To, false)
	switch e.Fight {
	case "", "defender":
		b.pieces[e.To] = b.pieces[e.From]
	case "both":
		delete(b.pieces, e.To)
	case "nobody":
		return
	}
	delete(b.pieces, e.From)
}

func (b shown) turn(point string, down bool) {
	if one, ok := b.pieces[point]; ok {
		one.FaceDown = down
		b.pieces[point] = one
	}
}

func (b shown) change(c core.Change) {
	if c.Piece == nil {
		return
	}
	at := c.Piece.Point
	one := b.pieces[at]
	switch c.Type {
	case core.ChangeRemove:
		delete(b.pieces, at)
	case core.ChangeAdd:
		b.pieces[at] = *c.Piece
	case core.ChangeMove:
		delete(b.pieces, at)
		b.pieces[c.To] = one
	case core.ChangeSwap:
		b.pieces[at], b.pieces[c.To] = b.pieces[c.To], one
	case core.ChangeBecome:
		one.Side, one.Kind, one.FaceDown = c.Into.Side, c.Into.Kind, c.Into.FaceDown
		b.pieces[at] = one
	case core.ChangeHand:
		b.hands[c.Piece.Side+" "+c.Piece.Kind]++
	case core.ChangeTurnUp, core.ChangeTurnDown:
		b.turn(at, c.Type == core.ChangeTurnDown)
	case core.ChangeCount:
		one.Marks = slices.DeleteFunc(slices.Clone(one.Marks), func(m core.Counter) bool { return m.Name == c.Counter.Name })
		if c.Counter.Value > 0 {
			one.Marks = append(one.Marks, *c.Counter)
		}
		b.pieces[at] = one
	}
}
