package eval

import (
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
	// results are the ways in which it may end, if one of the two is secret and the other known.
	results []Result
}

func (o *Evaluator) tabulateDuels() {
	o.duels = gameinfo.Grid[duel](len(o.figures), len(o.figures))
	for a := 1; a < len(o.figures); a++ {
		for d := 1; d < len(o.figures); d++ {
			if attacker, defender := &o.figures[a], &o.figures[d]; attacker.mobile && attacker.sign != defender.sign || o.facts.Sides() > 2 {
				o.duels[a][d] = o.duel(attacker, defender)
				if !o.duels[a][d].sure && o.facts.Info.Private && min(len(attacker.odds), len(defender.odds)) == 1 {
					o.duels[a][d].results = o.split(attacker, defender)
				}
			}
		}
	}
}

func (o *Evaluator) duel(attacker, defender *figure) duel {
	var gain, kills, total float64
	var endings uint8
	for _, a := range attacker.odds {
		if o.facts.Info.Kind(a.kind).Immobile {
			continue
		}
		for _, d := range defender.odds {
			fight := o.facts.Fight(a.kind, d.kind)
			if o.facts.Allied(a.side, d.side) {
				fight = core.Forbidden
			}
			p := a.p * d.p
			gain += p * float64(gameinfo.Gain(fight, o.values[a.side][a.kind], o.values[d.side][d.kind]))
			if fight == core.DefenderFalls || fight == core.BothFall {
				kills += p
			}
			total, endings = total+p, endings|1<<fight
		}
	}
	if total == 0 {
		return duel{}
	}
	takesGoal := len(defender.odds) == 1 && o.facts.Info.Kind(defender.odds[0].kind).Goal && kills == total // What else falls hardly matters.
	return duel{gain: int(gain / total), kills: kills / total, sure: endings&(endings-1) == 0 || takesGoal}
}
