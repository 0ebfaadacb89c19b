package properties_test

import (
	"maps"
	"reflect"
	"slices"

	"github.com/qipan-go/qipan/core/ruleset"
)

// earn notes an earned action. Of those that must fit a description, only the first counts.
func (p *position) earn(e *ruleset.Effect) {
	a := e.ActAgain
	if slices.Equal(verbsOf(a), []string{"any"}) && reflect.DeepEqual(*a, ruleset.Action{Action: a.Action}) && !e.Optional {
		p.earned++
	} else if p.owes == nil && a.Piece != nil && a.Piece.Is == "mover" {
		effect, action, piece := *e, *a, *a.Piece
		piece.Is, action.Piece, effect.ActAgain, p.owes = "last-moved", &piece, &action, &effect
	} else if p.owes == nil {
		p.owes = e
	}
}

func (p *position) begin() {
	p.judge()
	p.happen("turn-start")
	p.findPlayer()
}

// carryOn gives the player another action, or takes step 5.
func (p *position) carryOn(a action) {
	if p.result != "" {
		return
	}
	if !p.cut && !p.out[p.side] && !p.givesCheck(p.side) {
		q := p.clone()
		q.played, q.acting, q.acted, q.owed = p.played+1, false, p.acted-p.earned, p.owes
		if q.owed == nil || !q.canAct() { // An owed action takes the place of the one that earned it.
			q.acted, q.owed = q.acted+1, nil
		}
		if (q.owed != nil || (a.verb != "pass" || p.owed != nil && p.acted < 0) && q.acted < p.actionsPerTurn()) && q.canAct() {
			*p = *q
			return
		}
	}
	p.happen("turn-end")
	p.endTurn()
	p.findPlayer()
}

func (p *position) actionsPerTurn() int {
	if p.Turn.ActionsBySide != nil {
		return forSide(p.Turn.ActionsBySide, p.side)
	}
	return p.Turn.Actions
}

// endTurn closes this turn and starts the next that is not missed.
func (p *position) endTurn() {
	for p.result == "" {
		p.wearOff()
		p.turns[p.side]++
		p.forgetTurn()
		if p.judge(); p.acting {
			p.played, p.acting = p.played+1, false
		}
		for p.side = p.neighbour(p.side, 1); p.result == "" && p.out[p.side]; {
			p.side = p.neighbour(p.side, 1)
		}
		if p.skips[p.side] == 0 || p.inCheck(p.side) {
			p.happen("turn-start")
			return
		}
		p.skips[p.side]--
	}
}

func (p *position) forgetTurn() {
	p.acted, p.cut, p.owed = 0, false, nil
	maps.DeleteFunc(p.tallies, func(t tally, _ int) bool { return t.per == "turn" })
}

// findPlayer deals with the sides that cannot act.
func (p *position) findPlayer() {
	for skipped := 0; p.result == "" && (p.out[p.side] || !p.canAct()); skipped++ {
		switch {
		case p.out[p.side]:
		case p.End.NoMoves.Result != "skip":
			p.lost[p.side] = true
			p.judge()
		case skipped >= len(p.Sides):
			p.result = "draw"
		}
		p.endTurn()
	}
}

func (p *position) happen(verb string) {
	if p.result != "" {
		return
	}
	p.trigger(scene{action: moment(verb), side: p.side, captor: p.side, before: p.clone(), after: p})
	if p.triggerFalls(); verb == "turn-start" {
		p.judge()
	}
}

// ownerOf returns the side with whose turns a mark wears off: for a piece whose side is a secret, the first.
func (p *position) ownerOf(t tally) int {
	if t.per != "piece" {
		return t.owner
	}
	if one := p.now(piece{id: t.owner}); p.sideIsOpen(one) {
		return one.side
	}
	return 0
}

// lasting returns a mark's value: 1, or how many ends of its owner's turn wear it off. A turn that is under way is not one of its turns.
func (p *position) lasting(t tally, turns int, s scene) int {
	if turns > 0 && p.ownerOf(t) == p.side && s.verb != "turn-start" {
		return turns + 1
	}
	return max(turns, 1)
}

func (p *position) wearOff() {
	for t, left := range p.tallies {
		wears := slices.ContainsFunc(p.Rules, func(r ruleset.Rule) bool {
			return slices.ContainsFunc(r.Do, func(e ruleset.Effect) bool { return e.Mark == t.what && e.Turns > 0 })
		})
		if p.seen.met("Effect.turns", wears && left > 0 && p.ownerOf(t) == p.side) {
			p.tallies[t]--
		}
	}
}

// lastOf returns a side's last move. While an action is owed, the piece of the one that earned it counts as moved, even if it was flipped or dropped.
func (p *position) lastOf(side int) action {
	if p.owed != nil && side == p.side {
		return p.earning
	}
	return p.last[side]
}
