// Package arbiter lets the rules on repetition look at a state, and turns their ruling into an outcome.
// It may import core, and repetition, program, wording and play beside it.
package arbiter

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/play"
	"github.com/qipan-go/qipan/core/internal/program"
	"github.com/qipan-go/qipan/core/internal/repetition"
	"github.com/qipan-go/qipan/core/internal/wording"
)

// The most steps for one ruling, and for one that weighs exchanges by searching. Past that nobody is found at fault.
const rulingWork, searchingWork = core.PlyWork, 50 * core.PlyWork

// A judge rules on one state.
type judge struct{ *play.State }

// Arbitrate rules on the last actions played, which led from the present position back to it.
// The outcome is not over if the rules let the game go on. With labelled, its verdict says what each action threatens.
func Arbitrate(state *play.State, cycle []core.Action, labelled bool) core.Outcome {
	s := judge{state}
	rules := s.Game.RepetitionRules
	var ruling repetition.Ruling
	weigh := func(t *trial) { ruling = rules.Judge(t, cycle, int(s.Plies), labelled) }
	steps := int64(rulingWork)
	if rules.Exchange != nil {
		steps = searchingWork
	}
	if !s.onTrial(steps, weigh) {
		unlabelled := labelled && rules.Exchange == nil // The labels may be all that was too much.
		if labelled = false; !unlabelled || !s.onTrial(rulingWork, weigh) {
			rules.Chase, rules.Check = false, false
			s.onTrial(rulingWork, weigh)
		}
	}
	if ruling.Offender == core.NoSide && s.Game.RepetitionRules.PlayOn {
		return core.Outcome{}
	}
	outcome := s.sentence(ruling)
	outcome.Scores = s.SeatScores()
	for _, a := range cycle {
		outcome.Verdict.Cycle = append(outcome.Verdict.Cycle, s.Game.Format(a))
	}
	if labelled {
		judge{s.Fork()}.label(outcome.Verdict, cycle, ruling.Threats)
	}
	return outcome
}

// label plays a cycle, and adds to its verdict what each action threatens.
func (s judge) label(verdict *core.Verdict, cycle []core.Action, threats []repetition.Threat) {
	for i, t := range threats {
		s.Make(cycle[i])
		pieces, names := s.victims(t.Victims)
		threat := core.Threat{Pieces: pieces}
		if t.Opening != nil {
			threat.Action = s.Game.Format(*t.Opening)
		}
		threat.Message = t.Sentence(threat.Action, names)
		verdict.Labels, verdict.Threats = append(verdict.Labels, t.Label), append(verdict.Threats, threat)
	}
}

// Chases lists the points of the pieces that a legal move to an empty point would chase.
func Chases(state *play.State, a core.Action) []core.Point {
	s := judge{state}
	if _, quiet := (&trial{s: state}).Move(a); !quiet || s.Cells[program.Origin(a)].Down() {
		return nil
	}
	var chased []core.Point
	if !s.onTrial(core.PlyWork/2, func(t *trial) { chased = s.Game.RepetitionRules.Chases(t, trialMove(a)) }) {
		return nil
	}
	return chased
}

// sentence turns a ruling into an ending, in which every other team wins against an offender.
func (s judge) sentence(ruling repetition.Ruling) core.Outcome {
	verdict := &core.Verdict{Rule: ruling.Rule}
	var winners program.SideSet
	var offender core.Text
	if ruling.Offender != core.NoSide {
		side := s.Game.Info.Side(ruling.Offender)
		winners, offender, verdict.Offender = s.Others(s.SeatsOf(s.Game.Allies[ruling.Offender-1])), side.Title, side.Name
	}
	chased, victims := s.victims(ruling.Chased)
	verdict.Chased = chased
	outcome := s.Decided(winners, ruling.Reason())
	outcome.Message = ruling.Sentence(offender, victims)
	if seats, sides := s.RepetitionVictors(); winners == 0 && seats != 0 {
		outcome = s.Decided(seats, ruling.Reason())
		outcome.Message = wording.Of(s.Game.Program).Repeated(sides)
		if s.Game.Repeated == program.MostPoints {
			outcome.Message = s.WithPoints(outcome.Message)
		}
	}
	outcome.Verdict = verdict
	return outcome
}

// victims shows and names pieces as an onlooker knows them.
func (s judge) victims(victims []repetition.Piece) (pieces []core.Piece, names []core.Text) {
	for _, victim := range victims {
		p := program.Point(victim.Point)
		piece := s.Game.DescribePiece(s.Cells[p], s.Knows(program.Onlooker, p), true)
		piece.Point = s.Game.Name(p)
		pieces, names = append(pieces, piece), append(names, wording.Of(s.Game.Program).PieceOn(p, s.Cells[p], s.Knows(program.Onlooker, p)))
	}
	return pieces, names
}
