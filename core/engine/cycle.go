package engine

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/repetition"
)

// Arbitrate rules on the last actions played, which led from the present position back to it.
// The outcome is not over if the rules let the game go on.
func (s *State) Arbitrate(cycle []core.Action) core.Outcome { return s.arbitrate(cycle, true) }

// ArbitrateUnlabelled is [State.Arbitrate] without the labels and threats, which cost a search more than the result does.
func (s *State) ArbitrateUnlabelled(cycle []core.Action) core.Outcome {
	return s.arbitrate(cycle, false)
}

func (s *State) arbitrate(cycle []core.Action, labelled bool) core.Outcome {
	if s.g.hooks.Repeat != nil {
		return s.g.hooks.Repeat(s, cycle)
	}
	ruling := s.g.repetition.Judge(s.newTrial(), cycle, int(s.plies), labelled)
	if ruling.Offender == core.NoSide && s.g.repetition.PlayOn {
		return core.Outcome{}
	}
	outcome := s.sentence(ruling)
	outcome.Scores = s.seatScores()
	for _, a := range cycle {
		outcome.Verdict.Cycle = append(outcome.Verdict.Cycle, s.g.format(a))
	}
	if labelled {
		s.clone().label(outcome.Verdict, cycle, ruling.Threats)
	}
	return outcome
}

// label plays a cycle, and adds to its verdict what each action threatens.
func (s *State) label(verdict *core.Verdict, cycle []core.Action, threats []repetition.Threat) {
	for i, t := range threats {
		s.Make(cycle[i])
		pieces, names := s.victims(t.Victims)
		threat := core.Threat{Pieces: pieces}
		if t.Opening != nil {
			threat.Action = s.g.format(*t.Opening)
		}
		threat.Message = t.Sentence(threat.Action, names)
		verdict.Labels, verdict.Threats = append(verdict.Labels, t.Label), append(verdict.Threats, threat)
	}
}

// Chases lists the points of the pieces that a legal move to an empty point would chase.
func (s *State) Chases(a core.Action) []core.Point {
	if _, quiet := (&trial{s: s}).Move(a); !quiet || s.cells[origin(a)].down() {
		return nil
	}
	return s.g.repetition.Chases(s.newTrial(), trialMove(a))
}

// sentence turns a ruling into an ending, in which every other team wins against an offender.
func (s *State) sentence(ruling repetition.Ruling) core.Outcome {
	verdict := &core.Verdict{Rule: ruling.Rule}
	var winners sideSet
	var offender core.Text
	if ruling.Offender != core.NoSide {
		side := s.g.info.Side(ruling.Offender)
		winners, offender, verdict.Offender = s.others(s.seatsOf(s.g.allies[ruling.Offender-1])), side.Title, side.Name
	}
	chased, victims := s.victims(ruling.Chased)
	verdict.Chased = chased
	outcome := s.decided(winners, ruling.Reason())
	outcome.Verdict, outcome.Message = verdict, ruling.Sentence(offender, victims)
	return outcome
}

// victims shows and names pieces as an onlooker knows them.
func (s *State) victims(victims []repetition.Piece) (pieces []core.Piece, names []core.Text) {
	for _, victim := range victims {
		p := point(victim.Point)
		piece := s.g.piece(s.cells[p], s.knows(onlooker, p), true)
		piece.Point = s.g.name(p)
		pieces, names = append(pieces, piece), append(names, s.phrase(onlooker, p))
	}
	return pieces, names
}
