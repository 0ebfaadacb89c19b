package play

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// This file holds the only ways in which an effect or a hook changes the board. Each writes what events are read from.

// A Change is one thing that an action did besides its own move.
type Change struct {
	// What is one of core's Change constants. Rule is nil for a hook's change, or for a loser's piece that leaves.
	What string
	Rule *program.Sentence
	// Code is the piece on At, which went to To or became Into. It is 0 for a side's counter.
	At, To     program.Point
	Code, Into program.Code
	// Known is who knows what the piece is, and Seen who learns of the change at all.
	Known, Seen program.SideSet
	Counter     *program.Counter
	Side        int
	Value       int32
}

func (s *State) record(c Change, x *Act) {
	if s.recording && !x.blind && s.Spend(changeSteps) {
		c.Rule = x.rule
		s.changes = append(s.changes, c)
	}
}

// recordOn records a change to the piece that is on a point now.
func (s *State) recordOn(what string, p, to program.Point, x *Act) {
	if s.recording {
		s.record(Change{What: what, At: p, To: to, Code: s.Cells[p], Known: s.Audience(p), Seen: program.Everyone}, x)
	}
}

// fall takes a piece off the board, and returns who knows what it was.
func (s *State) fall(p program.Point, captor int, inFight bool) program.SideSet {
	g, c, seen := s.Game, s.Cells[p], program.Everyone
	if c.Down() && g.CaptorSees {
		seen = s.Audience(p) | 1<<captor&g.AllSides
	} else if g.Concealed && (!g.ShowsFallen || !inFight) {
		seen = s.Audience(p)
	}
	s.Fallen = append(s.Fallen, fallen{Tag: s.Tags[p], at: p, Code: c, Seen: seen, Witnesses: s.witnesses(c, captor, inFight), Captor: int8(captor)})
	s.Set(p, 0, 0)
	return seen
}

// follow keeps an act's pieces in step with the one that was on a point.
func (x *Act) follow(p program.Point) *Piece {
	for _, role := range [...]*Piece{&x.Mover, &x.Victim} {
		if role.Code != 0 && !role.Gone && role.At == p {
			return role
		}
	}
	return nil
}

func (s *State) remove(p program.Point, x *Act) {
	was, captor := s.pieceOn(p), x.actor%program.NoActor
	if x.Is == program.AtFall && x.captor != program.Unsettled {
		captor = int(x.captor)
	}
	role := x.follow(p)
	seen := s.fall(p, captor, role != nil && x.Is == program.DoAttack)
	if role != nil {
		role.Gone, role.Seen = true, seen
	}
	s.record(Change{What: core.ChangeRemove, At: p, To: program.Nowhere, Code: was.Code, Known: seen, Seen: program.Everyone}, x)
}

// bring puts a new piece on an empty point.
func (s *State) bring(p program.Point, c program.Code, x *Act) {
	s.Set(p, c, program.Tag(p))
	s.enlist(p, 1)
	s.recordOn(core.ChangeAdd, p, program.Nowhere, x)
}

// enlist counts the piece on a point into the full set, or out of it, if everyone knows what it is.
func (s *State) enlist(p program.Point, n int32) {
	if slot := s.Game.Surplus + int(s.Cells[p].Up()); n != 0 && slot < len(s.Values) && s.Audience(p) == program.Everyone && !s.Game.Fog {
		s.store(slot, s.Values[slot]+n)
	}
}

// displace takes a piece to an empty point.
func (s *State) displace(from, to program.Point, x *Act) {
	s.recordOn(core.ChangeMove, from, to, x)
	if role := x.follow(from); role != nil {
		role.At = to
	}
	s.Carry(from, to)
	s.leftHome(to, x)
}

// leftHome turns up a piece that could lie face down only on the point where it started.
func (s *State) leftHome(p program.Point, x *Act) {
	if c := s.Cells[p]; c.Down() && s.Game.MovesFaceDown && !x.blind {
		s.turnOver(p, c.Up(), x)
	}
}

func (s *State) swap(p, q program.Point, x *Act) {
	s.recordOn(core.ChangeSwap, p, q, x)
	first, second := s.pieceOn(p), s.pieceOn(q)
	here, there := x.follow(p), x.follow(q)
	if here != nil {
		here.At = q
	}
	if there != nil {
		there.At = p
	}
	s.Set(p, 0, 0)
	s.Set(q, first.Code, first.tag)
	s.Set(p, second.Code, second.tag)
	s.leftHome(p, x)
	s.leftHome(q, x)
}

// transform gives a piece another kind or side. Whoever knew it still does.
func (s *State) transform(p program.Point, into program.Code, x *Act) {
	c, t, known := s.Cells[p], s.Tags[p], s.Audience(p)
	if c == into {
		return
	}
	if x.occasions |= program.AfterLoss; c.Side() != into.Side() && s.Game.Concealed {
		t = t.Showing(known)
	}
	if c.Down() && s.Game.MovesFaceDown && c.Side() != into.Side() && !x.blind {
		into = into.Up()
	}
	s.enlist(p, -1)
	s.Set(p, into, t)
	s.enlist(p, 1)
	s.record(Change{What: core.ChangeBecome, At: p, To: program.Nowhere, Code: c, Into: into, Known: s.Audience(p), Seen: s.Audience(p) | program.Everyone*program.SideSet(program.OneIf(c.Side() != into.Side() && !c.Down()))}, x)
}

// turnOver turns a piece face up or down.
func (s *State) turnOver(p program.Point, into program.Code, x *Act) {
	if s.Cells[p] == into {
		return
	}
	if into.Down() {
		s.Set(p, into, s.Tags[p]|program.Shown)
		s.recordOn(core.ChangeTurnDown, p, program.Nowhere, x)
		return
	}
	s.Set(p, into, s.Tags[p])
	s.recordOn(core.ChangeTurnUp, p, program.Nowhere, x)
}

func (s *State) show(p program.Point, audience program.SideSet, x *Act) {
	if audience&^s.Audience(p) != 0 && !x.blind {
		s.record(Change{What: core.ChangeShow, At: p, To: program.Nowhere, Code: s.Cells[p], Known: audience, Seen: audience &^ s.Audience(p)}, x)
		s.Set(p, s.Cells[p], s.Tags[p].Showing(audience))
	}
}

// justFallen returns the entry of a piece that has fallen in the present action, or nil.
func (s *State) justFallen(p *Piece) *fallen {
	first := 0
	if n := len(s.frames); n > 0 {
		first = int(s.frames[n-1].fallen)
	}
	for i := len(s.Fallen) - 1; i >= first; i-- {
		if f := &s.Fallen[i]; f.at == p.At && f.Tag.Origin() == p.tag.Origin() && f.Code.Side() == p.Code.Side() {
			return f
		}
	}
	return nil
}

func (s *State) showFallen(p *Piece, audience program.SideSet, x *Act) {
	f := s.justFallen(p)
	if f == nil || audience&^f.Seen == 0 {
		return
	}
	s.record(Change{What: core.ChangeShow, At: p.At, To: program.Nowhere, Code: f.Code, Known: audience, Seen: audience &^ f.Seen}, x)
	f.Seen |= audience
	for _, role := range [...]*Piece{&x.Mover, &x.Victim} {
		if role.Gone && role.Code == p.Code && role.tag == p.tag {
			role.Seen = f.Seen
		}
	}
}

// toHand puts a piece that has just fallen into a side's hand, once.
func (s *State) toHand(p *Piece, side int, x *Act) {
	if f := s.justFallen(p); f != nil && !f.Held && !s.Game.Royals.Has(f.Code.Kind()) {
		f.Held, f.Seen = true, f.Seen|1<<side
		s.hold(program.CodeOf(side, f.Code.Kind()), x)
	}
}

// hold adds a piece to its side's hand.
func (s *State) hold(c program.Code, x *Act) {
	k := s.Game.Hands
	c = s.Game.Unpromoted(c)
	s.store(s.Game.HandSlot(c), min(s.Held(c)+1, k.Most))
	s.record(Change{What: core.ChangeHand, At: program.Nowhere, To: program.Nowhere, Code: c, Known: s.Game.CounterAudience(k, c.Side()), Seen: program.Everyone}, x)
}

// countOn changes a counter on a piece.
func (s *State) countOn(k *program.Counter, p program.Point, value int32, x *Act) {
	if value = min(max(value, 0), k.Most); value == k.On(s.Tags[p]) {
		return
	}
	c := s.Cells[p]
	if s.Set(p, c, k.With(s.Tags[p], value)); s.recording && k.Title != nil && !k.InFEN {
		s.record(Change{What: core.ChangeCount, At: p, To: program.Nowhere, Code: c, Known: s.Audience(p), Seen: s.MarkAudience(k, p), Counter: k, Value: value}, x)
	}
}

// countFor changes a counter of a side, its team or the game.
func (s *State) countFor(k *program.Counter, side int, value int32, x *Act) {
	old := s.Value(k, side)
	s.setValue(k, side, value)
	if x.occasions |= program.AfterScore; s.recording && s.Value(k, side) != old && !k.InFEN && (k.Title != nil || x.rule != nil && x.rule.Written()) {
		s.record(Change{What: core.ChangeCount, At: program.Nowhere, To: program.Nowhere, Seen: s.ValueAudience(k, side), Counter: k, Side: side, Value: s.Value(k, side)}, x)
	}
}

// PutUnit sets a piece on a point, or empties it with 0, for a hook.
func (s *State) PutUnit(p program.Point, c program.Code) {
	var x Act
	switch s.moment(&x, 0); {
	case c == 0 && s.Cells[p] != 0:
		s.recordOn(core.ChangeRemove, p, program.Nowhere, &x)
		s.Set(p, 0, 0)
	case c != 0:
		s.Set(p, c, program.Tag(p))
		s.recordOn(core.ChangeAdd, p, program.Nowhere, &x)
	}
}

// ShiftUnit moves a piece to an empty point, for a hook.
func (s *State) ShiftUnit(from, to program.Point) { s.displace(from, to, &Act{}) }

// Capture takes the piece on a point, if there is one, for a hook and the side that has acted.
func (s *State) Capture(p program.Point) {
	if s.Cells[p] != 0 {
		var x Act
		s.moment(&x, program.DoAttack)
		x.Victim = s.pieceOn(p)
		s.remove(p, &x)
	}
}

// ByWrittenRule reports a change that one of the ruleset's own sentences made.
func (c Change) ByWrittenRule() bool { return c.Rule != nil && c.Rule.Written() }
