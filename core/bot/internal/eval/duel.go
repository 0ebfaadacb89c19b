package eval

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot/internal/gameinfo"
)

// A duel is what to expect when one figure attacks another.
type duel struct {
	// gain is for the attacker, and kills the chance that the defender falls.
	gain  int
	kills float64
	// sure reports that the fight ends the same way whatever the two are.
	sure bool
	// results are the ways in which it may end, the likeliest first, if one of the two is secret and the other known.
	results []Result
}

// nature is that of the attack, given whether either piece is unknown.
func (d *duel) nature(anyHidden bool) Nature {
	if anyHidden && !d.sure {
		return Gamble
	}
	return Forcing
}

func (o *Evaluator) tabulateDuels() {
	o.duels = gameinfo.Grid[duel](len(o.figures), len(o.figures))
	for a := 1; a < len(o.figures); a++ {
		for d := 1; d < len(o.figures); d++ {
			if attacker, defender := &o.figures[a], &o.figures[d]; attacker.mobile && attacker.sign != defender.sign || o.facts.Sides() > 2 {
				o.duels[a][d] = o.duel(attacker, defender)
			}
		}
	}
}

func (o *Evaluator) duel(attacker, defender *figure) duel {
	var room [8]ending
	endings, total := o.endings(attacker, defender, room[:0])
	if total == 0 {
		return duel{}
	}
	var gain, kills float64
	var fights uint8
	for _, e := range endings {
		if gain, fights = gain+e.gain, fights|1<<e.fight; e.fight == core.DefenderFalls || e.fight == core.BothFall {
			kills += e.weight
		}
	}
	takesGoal := len(defender.odds) == 1 && endings[0].goal && kills == total // What else falls hardly matters.
	d := duel{gain: int(gain / total), kills: kills / total, sure: bits.OnesCount8(fights) == 1 || takesGoal}
	if !d.sure && o.facts.Info.Private && min(len(attacker.odds), len(defender.odds)) == 1 && fights&(1<<core.Forbidden) == 0 {
		for _, e := range endings {
			d.results = append(d.results, Result{Fight: e.fight, Goal: e.goal, Odds: e.weight / total, Gain: int(e.gain / e.weight)})
		}
		slices.SortStableFunc(d.results, func(a, b Result) int { return cmp.Compare(b.Odds, a.Odds) })
	}
	return d
}

// An ending adds up the pairs of kinds whose fight ends in one way: their chances, and their gains by those chances.
type ending struct {
	fight        core.Fight
	goal         bool
	weight, gain float64
}

// endings appends the ways in which a fight may end, and returns the sum of their weights.
func (o *Evaluator) endings(attacker, defender *figure, buf []ending) (_ []ending, total float64) {
	for _, a := range attacker.odds {
		if o.facts.Info.Kind(a.kind).Immobile {
			continue
		}
		for _, d := range defender.odds {
			fight, goal := o.facts.Fight(a.kind, d.kind), o.facts.Info.Kind(d.kind).Goal
			if o.facts.Allied(a.side, d.side) {
				fight = core.Forbidden
			}
			i := slices.IndexFunc(buf, func(e ending) bool { return e.fight == fight && e.goal == goal })
			if i < 0 {
				i, buf = len(buf), append(buf, ending{fight: fight, goal: goal})
			}
			buf[i].weight += a.p * d.p
			buf[i].gain += a.p * d.p * float64(gameinfo.Gain(fight, o.values[a.side][a.kind], o.values[d.side][d.kind]))
		}
	}
	for _, e := range buf {
		total += e.weight
	}
	return buf, total
}
