package properties_test

import (
	"slices"

	"github.com/qipan-go/qipan/core/ruleset"
)

// A fall is a piece that has fallen, and waits for the rules about that.
type fall struct {
	piece
	captor int
}

// play returns the position after a legal action, by "The order of things".
func (p *position) play(a action) *position {
	q := p.made(a, false)
	q.judge()
	q.carryOn(a)
	return q
}

// foreseen returns what a player can tell that an action would leave.
func (p *position) foreseen(a action) *position { return p.made(a, true) }

// made takes steps 1 to 3.
func (p *position) made(a action, blind bool) *position {
	p.trials++
	q, s := p.clone(), p.sceneOf(p.side, a)
	q.blind, q.acting, q.gone, q.earned, q.owes = blind, true, nil, 0, nil
	if !blind {
		if s.falls = a.falls; a.falls != "" && p.shielded(p.side, a, false) {
			s.falls = "nobody"
		}
	}
	if rule := q.instead(s); p.seen.met("Rule.instead", rule != nil) {
		q.turnUpFighters(s)
		s.after = q
		q.run(rule, s)
		if s.falls != "" && p.FaceDown.VictimSeenBy != "all" {
			q.turnUp(q.now(s.victim))
		}
		if s.falls != "" {
			s.falls = whoFell(q.now(s.mover).id == 0, q.now(s.victim).id == 0)
		}
	} else {
		q.makeUsual(s)
		s.after = q
	}
	q.trigger(s)
	q.remember(s)
	q.triggerFalls()
	if q.earning = (action{}); q.now(s.mover).id != 0 {
		q.earning = action{verb: a.verb, from: s.from, to: q.now(s.mover).at}
	}
	return q
}

func whoFell(mover, victim bool) string {
	return map[[2]bool]string{{false, false}: "nobody", {false, true}: "defender", {true, false}: "attacker", {true, true}: "both"}[[2]bool{mover, victim}]
}

// counts is false for a rule that a player who thinks ahead cannot go by.
func (p *position) counts(rule *ruleset.Rule, s scene) bool {
	return !p.blind || !s.before.readsSecret(rule, s) && !p.leftOut(rule)
}

func (p *position) instead(s scene) *ruleset.Rule {
	for i := range p.Rules {
		if rule := &p.Rules[i]; s.verb == "move" && rule.Instead != nil && p.counts(rule, s) && p.chosen(rule, s) && p.usesLeft(rule, s) && s.before.applies(rule, rule.Instead, s) {
			return rule
		}
	}
	return nil
}

// turnUpFighters turns up the mover, and its victim unless that may yet fall where only a captor sees it.
func (p *position) turnUpFighters(s scene) {
	if p.turnUp(s.mover); s.falls != "" && (p.FaceDown.VictimSeenBy == "all" || !captures(s.falls)) {
		p.turnUp(s.victim)
	}
}

func (p *position) makeUsual(s scene) {
	switch s.verb {
	case "flip":
		p.turnUp(s.mover)
	case "drop":
		p.hands[holding{s.side, s.kind}]--
		p.add(s.mover)
	case "move":
		p.move(s)
	}
}

func (p *position) move(s scene) {
	if !captures(s.falls) && s.falls != "" {
		p.turnUp(s.victim)
	}
	p.turnUp(s.mover)
	mover, victim := p.board[s.from], p.board[s.to]
	if captures(s.falls) {
		p.fell(victim, s.side)
	}
	switch {
	case s.falls == "attacker" || s.falls == "both":
		p.fell(mover, victim.side)
		p.falls[len(p.falls)-1].at, p.gone[len(p.gone)-1].at = s.to, s.to
	case s.falls == "" && victim.id != 0:
		p.swap([]piece{mover}, []piece{victim})
	case s.falls != "nobody":
		p.relocate(mover, s.to)
	}
}

func (p *position) fell(one piece, captor int) {
	delete(p.board, one.at)
	p.falls, p.gone = append(p.falls, fall{one, captor}), append(p.gone, one)
}

// remember notes the action for last, limit, moved and the like. The after rules have seen those as they were before it.
func (p *position) remember(s scene) {
	runs := map[*ruleset.Quantity]bool{}
	for _, q := range p.runs {
		runs[q] = p.matchesAny(q.Last, s)
	}
	for i := range p.Rules {
		if rule := &p.Rules[i]; among(rule.By, p.Sides[s.side]) && p.matchesAny(rule.Limit, s) {
			p.tallies[p.tally(rule, rule.Per, s.side, s.mover)]++
		}
	}
	for q, goesOn := range runs {
		if p.tallies[tally{q, "side", s.side}]++; !goesOn {
			p.tallies[tally{q, "side", s.side}] = 0
		}
	}
	if len(s.ways) > 0 && s.ways[0].Times != nil {
		p.tallies[p.tally(s.ways[0], s.ways[0].Per, s.side, s.mover)]++
	}
	p.last[s.side], p.owed = action{}, nil
	if at := p.latest(s.mover).at; s.verb == "move" && at != s.from {
		p.last[s.side] = action{verb: "move", from: s.from, to: at}
	}
	if mover := p.now(s.mover); s.verb == "move" && mover.id != 0 && (s.falls == "" || s.falls == "defender") {
		mover.moved = true
		p.board[mover.at] = mover
	}
}

// trigger runs the after rules that fit.
func (p *position) trigger(s scene) {
	for i := range p.Rules {
		rule, judged := &p.Rules[i], p
		if rule.Choice != nil {
			judged = s.before
		}
		if rule.After != nil && p.counts(rule, s) && p.chosen(rule, s) && p.matchesAny(rule.After, s) && judged.usesLeft(rule, s) && judged.inForce(rule, s) {
			p.seen.met("Rule.after", true)
			p.run(rule, s)
		}
	}
}

func (p *position) triggerFalls() {
	for len(p.falls) > 0 {
		f := p.falls[0]
		p.falls = p.falls[1:]
		p.trigger(scene{action: action{verb: "fall", from: f.at, to: f.at}, side: f.side, captor: f.captor, mover: f.piece, before: p.clone(), after: p})
		p.mourn(f)
	}
}

func (p *position) run(rule *ruleset.Rule, s scene) {
	if rule.Times != nil {
		p.tallies[p.tally(rule, rule.Per, s.side, s.mover)]++
	}
	p.seen.met("Rule.choice", rule.Choice != nil)
	for i := range rule.Do {
		p.do(&rule.Do[i], s)
	}
}

func (p *position) usesLeft(rule *ruleset.Rule, s scene) bool {
	t := p.tally(rule, rule.Per, s.side, s.mover)
	return rule.Times == nil || p.seen.test("Rule.per="+t.per, p.tallies[t] < forSide(rule.Times, s.side))
}

func (p *position) chosen(rule *ruleset.Rule, s scene) bool {
	return rule.Choice == nil || s.verb == "move" && slices.ContainsFunc(rule.Choice, func(word string) bool {
		return word == s.kind || word == "mover" && s.before.movesAs(s.mover) == s.kind
	})
}
