package eval

import (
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
		p.carryHidden(core.Point(from), core.Point(to), e.Fight == core.DefenderFalls)
	}
	p.track()
}
