package properties_test

import (
	"slices"

	"github.com/qipan-go/qipan/core/ruleset"
)

// A scene is what a sentence speaks of: its own side, and the action or the moment.
type scene struct {
	action
	side, captor int
	// mover and victim are as they were in before, the position in which the action was chosen.
	mover, victim piece
	before        *position
	// after is set once the action is made.
	after *position
	// described is the piece with which same and other compare.
	described piece
}

func (p *position) sceneOf(side int, a action) scene {
	s := scene{action: a, side: side, captor: side, before: p}
	switch a.verb {
	case "move":
		s.mover, s.victim, s.falls = p.board[a.from], p.board[a.to], p.expected(side, a)
	case "flip":
		s.mover, s.from = p.board[a.to], a.to
	case "drop":
		s.mover = piece{id: p.lastID + 1, side: side, kind: a.kind, at: a.to}
	}
	return s
}

// role returns the mover or the victim, if a word names one of them.
func (s scene) role(word string) piece {
	roles := map[string]piece{"mover": s.mover, "victim": s.victim}
	if s.after != nil && s.falls == "defender" {
		roles["winner"], roles["loser"] = s.mover, s.victim
	} else if s.after != nil && s.falls == "attacker" {
		roles["winner"], roles["loser"] = s.victim, s.mover
	}
	return roles[word]
}

func moment(verb string) action { return action{verb: verb, from: nowhere, to: nowhere} }

// applies reports whether a rule that is judged before the action is about this one.
func (p *position) applies(rule *ruleset.Rule, patterns []ruleset.Action, s scene) bool {
	return !p.leftOut(rule) && p.matchesAny(patterns, s) && p.inForce(rule, s)
}

func (p *position) inForce(rule *ruleset.Rule, s scene) bool {
	return (rule.By == nil || p.seen.test("Rule.by", slices.Contains(rule.By, p.Sides[s.side]))) &&
		(rule.If == nil || p.seen.test("Rule.if", p.all(rule.If, s))) &&
		(rule.Unless == nil || p.seen.test("Rule.unless", !p.all(rule.Unless, s)))
}

func (p *position) matchesAny(patterns []ruleset.Action, s scene) bool {
	return slices.ContainsFunc(patterns, func(a ruleset.Action) bool { return p.matches(&a, s) })
}

func (p *position) matches(a *ruleset.Action, s scene) bool {
	test, before := p.seen.test, s.before
	return p.seen.oneOf("Action.action", verbsOf(a), func(word string) bool { return s.is(word) }) &&
		(a.Piece == nil || test("Action.piece", s.mover.id != 0 && before.fits(a.Piece, s.mover, s))) &&
		(a.Victim == nil || test("Action.victim", s.victim.id != 0 && before.fits(a.Victim, s.victim, s))) &&
		(a.From == "" || test("Action.from", s.verb != "flip" && slices.Contains(before.place(a.From, s), s.from))) &&
		(a.To == "" || test("Action.to", slices.Contains(before.place(a.To, s), s.to))) &&
		(a.Distance == nil || test("Action.distance", s.verb == "move" && p.inRange(a.Distance, s.from.towards(s.to).length()))) &&
		(a.Direction == nil || p.seen.oneOf("Action.direction", a.Direction, s.heads)) &&
		(a.Using == nil || test("Action.using", slices.ContainsFunc(s.ways, func(m *ruleset.Move) bool { return slices.Contains(a.Using, m.Name) }))) &&
		(a.Falls == nil || p.seen.oneOf("Action.falls", a.Falls, func(word string) bool { return word == s.falls })) &&
		(a.While == nil || test("Action.while", before.all(a.While, s))) &&
		(a.Check == nil || test("Action.check", s.outcome().givesCheck(s.side) == *a.Check)) &&
		(a.Mate == nil || test("Action.mate", s.outcome().mates(s.side) == *a.Mate)) &&
		(a.Leaves == nil || test("Action.leaves", s.outcome().all(a.Leaves, s)))
}

func verbsOf(a *ruleset.Action) []string {
	switch {
	case a.Action != nil:
		return a.Action
	case a.Piece != nil || a.Victim != nil || a.From != "" || a.To != "" || a.Distance != nil || a.Direction != nil || a.Using != nil || a.Falls != nil:
		return []string{"move"}
	}
	return []string{"any"}
}

func (s scene) is(word string) bool {
	switch word {
	case "any":
		return s.verb == "move" || s.verb == "flip" || s.verb == "drop" || s.verb == "pass"
	case "step":
		return s.verb == "move" && s.victim.id == 0
	case "attack":
		return s.falls != ""
	case "capture":
		return captures(s.falls)
	}
	return s.verb == word
}

func (s scene) heads(word string) bool {
	last := s.before.lastOf(s.side)
	step, earlier := s.from.towards(s.to), last.from.towards(last.to)
	parallel := last.verb != "" && step.x*earlier.y == step.y*earlier.x
	switch {
	case s.verb != "move":
		return false
	case last.verb == "drop" && (word == "onward" || word == "in-line"): // It came from no direction.
		return true
	case word == "back":
		return last.verb == "move" && s.from == last.to && s.to == last.from
	case word == "onward":
		return parallel && step.x*earlier.x+step.y*earlier.y > 0
	case word == "in-line":
		return parallel
	}
	return s.before.goes(word, s.side, step)
}

// outcome returns the position that the action leaves.
func (s scene) outcome() *position {
	if s.after != nil {
		return s.after
	}
	return s.before.foreseen(s.action)
}

func (p *position) inRange(r *ruleset.Range, n int) bool {
	test := p.seen.test
	return (r.Exactly == 0 || test("Range.exactly", n == r.Exactly)) &&
		(r.AtLeast == 0 || test("Range.at_least", n >= r.AtLeast)) &&
		(r.AtMost == 0 || test("Range.at_most", n <= r.AtMost))
}
