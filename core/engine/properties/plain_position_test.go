package properties_test

import (
	"cmp"
	"maps"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/ruleset"
)

// A piece keeps its id wherever it goes. The zero piece is none.
type piece struct {
	id, side    int
	kind        string
	at          cell
	down, moved bool
	shown       [core.MaxSeats]bool
}

var shownToAll = [core.MaxSeats]bool{true, true, true, true}

type holding struct {
	side int
	kind string
}

// A tally names one number that is remembered. What is a counter's name, or the part of the ruleset that counts.
// The owner is a piece's id, a side, a team, or 0, as per says.
type tally struct {
	what  any
	per   string
	owner int
}

// A position is all that the plain interpreter knows of a game at one moment.
type position struct {
	*plainGame
	board   map[cell]piece
	hands   map[holding]int
	tallies map[tally]int
	lastID  int

	side, played, acted int
	turns, skips, score [core.MaxSeats]int
	last                [core.MaxSeats]action
	earned              int
	// earning is the action that earned the one owed.
	earning action
	// owed is the act_again that the present action must fit, and owes the one that it earns.
	owed, owes *ruleset.Effect
	// acting is set from an action until its ply is counted, and cut once an effect has ended the turn.
	acting, cut bool

	falls []fall
	// gone holds the pieces that have left the board in this action, each where it fell.
	gone           []piece
	won, lost, out [core.MaxSeats]bool
	drawn          bool
	result         string
	// asking is set while the condition of a move or a shield asks what attacks what.
	asking bool
	// blind is set where a player thinks an action through, and so turns nothing up.
	blind bool
	// supposing is set in the turn that can or mate asks about.
	supposing bool
}

func newPosition(g *plainGame, pieces []piece, side int) *position {
	p := &position{plainGame: g, board: map[cell]piece{}, hands: map[holding]int{}, tallies: map[tally]int{}, side: side}
	for _, one := range pieces {
		p.add(one)
	}
	for _, counter := range g.Counters {
		for side := range g.Sides {
			if counter.Start != nil {
				p.tallies[p.tally(counter.Name, g.counter(counter.Name).Per, side, piece{})] = forSide(counter.Start, side)
			}
		}
	}
	p.begin()
	return p
}

func (p *position) clone() *position {
	q := *p
	q.board, q.hands, q.tallies = maps.Clone(p.board), maps.Clone(p.hands), maps.Clone(p.tallies)
	q.falls, q.gone = slices.Clone(p.falls), slices.Clone(p.gone)
	return &q
}

func (p *position) add(one piece) piece {
	p.lastID++
	one.id = p.lastID
	p.board[one.at] = one
	return one
}

func (p *position) taken(c cell) bool { return p.board[c].id != 0 }

func (p *position) relocate(one piece, to cell) {
	delete(p.board, one.at)
	one.at = to
	p.board[to] = one
}

// pieces lists the pieces in the order of the board's points.
func (p *position) pieces() []piece {
	all := make([]piece, 0, len(p.board))
	for _, c := range p.points {
		if one, ok := p.board[c]; ok {
			all = append(all, one)
		}
	}
	return all
}

// now returns the piece as it now stands, or none if it has left the board.
func (p *position) now(was piece) piece {
	for _, one := range p.board {
		if one.id == was.id {
			return one
		}
	}
	return piece{}
}

// latest returns the piece as it now stands, or as it fell.
func (p *position) latest(was piece) piece {
	if i := slices.IndexFunc(p.gone, func(one piece) bool { return one.id == was.id }); i >= 0 {
		return p.gone[i]
	}
	return cmp.Or(p.now(was), was)
}

func (p *position) count(side int, kind string) (n int) {
	for _, one := range p.board {
		if one.side == side && (kind == "" || one.kind == kind) {
			n++
		}
	}
	return n
}

// knows reports whether a side knows what a piece is.
func (p *position) knows(side int, one piece) bool {
	without := p.kind(one.kind).ShownWithout
	return one.shown[side] || !one.down && (p.View.Pieces == "all" || one.side == side || without != "" && p.count(one.side, without) == 0)
}

func (p *position) tally(what any, per string, side int, one piece) tally {
	switch per {
	case "piece":
		return tally{what, per, one.id}
	case "team":
		return tally{what, per, p.info.Sides[side].Team}
	case "side":
		return tally{what, per, side}
	case "turn": // A rule's uses belong to the turn, whoever it speaks to. A move's belong to the side.
		if _, isMove := what.(*ruleset.Move); isMove {
			return tally{what, per, side}
		}
		return tally{what, per, 0}
	}
	return tally{what, "game", 0}
}

// counter returns a counter's declaration, with what the effects that name it imply.
func (g *plainGame) counter(name string) ruleset.Counter {
	c := ruleset.Counter{Name: name}
	if i := slices.IndexFunc(g.Counters, func(c ruleset.Counter) bool { return c.Name == name }); i >= 0 {
		c = g.Counters[i]
	}
	for _, rule := range g.Rules {
		for _, e := range rule.Do {
			if c.Per == "" && (e.Mark == name && e.Of == nil || e.Raise == name && e.On != nil) {
				c.Per = "piece"
			}
		}
	}
	if c.Per == "" {
		c.Per = "side"
	}
	if c.Max == 0 && c.Per == "piece" {
		c.Max = 255
	} else if c.Max == 0 {
		c.Max = 1_000_000
	}
	return c
}

func forSide(numbers []int, side int) int { return numbers[side%len(numbers)] }
