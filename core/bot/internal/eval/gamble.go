package eval

import (
	"cmp"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot/internal/gameinfo"
	"github.com/qipan-go/qipan/core/internal/program"
)

// A Result is one way in which a fight may end.
type Result struct {
	Fight core.Fight
	// Goal: the defender is a goal piece.
	Goal bool
	Odds float64
	// Gain is for the attacker.
	Gain int
}

// Results returns how a gamble may end, or nil if it cannot be played in each way.
func (p *Position) Results(a core.Action) []Result {
	if p.direct == nil || !p.direct.Game.Concealed || program.Payload(a) != 0 {
		return nil
	}
	return p.duels[p.figureAt(program.Origin(a))][p.figureAt(program.Target(a))].results
}

// MakeGamble plays a gamble so that it ends in one way.
func (p *Position) MakeGamble(a core.Action, e Result) {
	from, to := program.Origin(a), program.Target(a)
	attacker, defender := &p.figures[p.figureAt(from)], &p.figures[p.figureAt(to)]
	p.mark(core.Point(from), core.Point(to))
	p.direct.MakeFight(a, e.Fight)
	p.ledger += attacker.sign * (e.Gain - gameinfo.Gain(e.Fight, attacker.sign*attacker.worth, defender.sign*defender.worth))
	if p.direct.Cells[from] == 0 {
		p.carryVeil(core.Point(from), core.Point(to), e.Fight == core.DefenderFalls)
	}
	p.track()
}

// split lists the ways in which a fight may end, the likeliest first.
func (o *Evaluator) split(attacker, defender *figure) (results []Result) {
	var gains []float64
	total := 0.0
	for _, a := range attacker.odds {
		for _, d := range defender.odds {
			if o.facts.Info.Kind(a.kind).Immobile {
				continue
			}
			e := Result{Fight: o.facts.Fight(a.kind, d.kind), Goal: o.facts.Info.Kind(d.kind).Goal}
			if e.Fight == core.Forbidden || o.facts.Allied(a.side, d.side) {
				return nil
			}
			i := slices.IndexFunc(results, func(other Result) bool { return other.Fight == e.Fight && other.Goal == e.Goal })
			if i < 0 {
				i, results, gains = len(results), append(results, e), append(gains, 0)
			}
			results[i].Odds, total = results[i].Odds+a.p*d.p, total+a.p*d.p
			gains[i] += a.p * d.p * float64(gameinfo.Gain(e.Fight, o.values[a.side][a.kind], o.values[d.side][d.kind]))
		}
	}
	for i := range results {
		results[i].Gain, results[i].Odds = int(gains[i]/results[i].Odds), results[i].Odds/total
	}
	slices.SortStableFunc(results, func(a, b Result) int { return cmp.Compare(b.Odds, a.Odds) })
	return results
}
