package play

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
	"github.com/qipan-go/qipan/core/internal/wording"
)

// analysis is what follows from a position. It is worked out when first asked for.
type analysis struct {
	fresh, Check bool
	// ToAct is empty once the game is over.
	ToAct core.Seats
	// Legal holds the actions of the first seat to act, even if a draw has ended the game.
	Legal []core.Action
	// why and victors tell the ending, and claimable one that nobody has claimed.
	why, claimable program.Reason
	victors        program.SideSet
	// ruling is a hook's word, which outranks them.
	ruling *core.Outcome
}

// Analyse works out the legal actions and the outcome, unless they are known. It fails only if a hook does, or past a limit.
func (s *State) Analyse() error {
	if s.fresh {
		return nil
	}
	s.Refuel()
	return s.analyseAnew(false)
}

// analyseAnew goes on with the count of the ply. With counting, a check goes to the account of the side that moved last.
func (s *State) analyseAnew(counting bool) error {
	s.Legal = s.generate(s.Legal[:0])
	if counting && s.Check && s.Game.ChecksCounted > 0 && s.Quiet > 0 {
		if side := s.SideOf[s.frames[len(s.frames)-1].Seat]; side != program.Unsettled {
			s.checks[side]++
		}
	}
	s.why, s.victors, s.claimable, s.ruling = s.Ended, s.winners, program.NotEnded, nil
	if g := s.Game; s.Placing == 0 && (len(s.Legal) == 0 || s.Quiet >= g.LateQuiet || s.Plies >= g.LatePlies) {
		s.judgeLate()
	}
	if s.why != program.NotEnded && s.Game.Results != nil {
		s.changeResult()
	}
	if s.goOn(s.why == program.NotEnded); !s.Spend(len(s.Legal)) || s.spoilt || len(s.Legal) > MostActions && !s.Game.Lenient {
		s.fault = s.overrun()
	}
	if s.Hooks.End != nil && s.Placing == 0 && s.fault == nil {
		s.hookEnd()
	}
	err := s.fault
	s.fresh, s.fault = err == nil, nil
	return err
}

func (s *State) goOn(goesOn bool) {
	if s.ToAct = 0; goesOn {
		s.ToAct = s.seatsToAct()
	}
}

// judgeLate applies the endings that wait for the legal actions, in the ruleset's order.
func (s *State) judgeLate() {
	x := &s.resting
	x.actor = s.Actor()
	for i := 0; s.why == program.NotEnded && i < len(s.Game.Late); i++ {
		switch e := &s.Game.Late[i]; {
		case s.Quiet < e.Quiet || s.Plies < e.Plies:
		case e.When == nil:
			if len(s.Legal) == 0 {
				s.tryNoMoves()
			}
		case x.actor == program.NoActor && !e.Claimed || !s.holds(e.When, x):
		case e.Claimed && s.Unclaimed:
			s.claimable = max(s.claimable, e.Reason)
		default:
			s.why, s.victors = e.Reason, s.victorsBy(e.Result)
		}
	}
}

// changeResult gives an ending the result that the ruleset puts in place of its usual one.
func (s *State) changeResult() {
	result, changed := s.Game.Results[s.why]
	out := s.Out
	if s.Game.Sides == 2 { // The loser is a loser no longer.
		s.Out = 0
	}
	if changed && result != program.Reversed {
		s.victors = s.victorsBy(result)
	} else if changed && s.victors != 0 {
		s.victors = s.Others(s.victors)
	}
	s.Out = out
}

func (s *State) tryNoMoves() {
	if s.Check {
		s.why, s.victors = program.ByCheckmate, s.victorsBy(program.Lost)
	} else {
		s.why, s.victors = program.ByNoMoves, s.victorsBy(s.Game.NoMoves)
	}
}

// teamOf returns a seat's team.
func (s *State) teamOf(seat int) program.SideSet {
	if side := s.SideOf[seat]; side != program.Unsettled {
		return s.SeatsOf(s.Game.Allies[side])
	}
	return 1 << seat
}

// Others returns the seats outside a team whose own team still has somebody in the game.
func (s *State) Others(team program.SideSet) (seats program.SideSet) {
	for seat := range s.Game.Sides {
		if !(team | s.Out).Has(seat) {
			seats |= s.teamOf(seat)
		}
	}
	return seats
}

// victorsBy returns the seats that win by a result for the seat to move.
func (s *State) victorsBy(r program.Result) (victors program.SideSet) {
	switch r {
	case program.Won:
		return s.teamOf(int(s.Seat))
	case program.Lost:
		return s.Others(s.teamOf(int(s.Seat)))
	case program.LastMoverLoses:
		if s.FirstRulings {
			return s.Others(s.teamOf(int(s.seatBefore())))
		}
		return s.Others(s.teamOf(int(s.lastSeat)))
	case program.FirstLoses:
		return s.Others(s.teamOf(int(s.Game.First)))
	case program.MostPieces, program.MostPoints:
		best := -1
		for seat := range s.Game.Sides {
			team := s.teamOf(seat)
			worth := 10 * s.worth(team, r == program.MostPoints)
			for side, extra := range s.Game.ExtraTenths {
				if r == program.MostPoints && s.sidesAt(team&^s.Out).Has(side) {
					worth += extra
				}
			}
			if worth > best {
				best, victors = worth, team
			} else if worth == best && team != victors {
				victors = 0
			}
		}
	}
	return victors
}

// WithPoints adds each side's points to the sentence of an ending that they decide.
func (s *State) WithPoints(text core.Text) core.Text {
	var each []core.Text
	for side := range s.Game.Sides {
		tenths := 10*s.worth(s.SeatsOf(1<<side), true) + s.Game.ExtraTenths[side]
		each = append(each, wording.Say("status.side", "side", s.Game.Info.Sides[side].Title, "value", float64(tenths)/10))
	}
	return wording.Say("ending.points", "text", text, "points", wording.Join("part", each...))
}

// RepetitionVictors returns the seats that win a repetition for which nobody is at fault.
func (s *State) RepetitionVictors() (seats, sides program.SideSet) {
	seats = s.victorsBy(s.Game.Repeated)
	return seats, s.sidesAt(seats)
}

// worth adds up the pieces, or their points, that these seats have on the board.
func (s *State) worth(seats program.SideSet, points bool) (sum int) {
	for seat, side := range s.SideOf[:s.Game.Sides] {
		for kind := 1; side != program.Unsettled && (seats &^ s.Out).Has(seat) && kind < len(s.Game.Kinds); kind++ {
			each := 1
			if points {
				each = s.Game.Kinds[kind].Points
			}
			sum += each * int(s.Count[program.CodeOf(int(side), kind)])
		}
	}
	return sum
}

// Outcome says whether the game is over.
func (s *State) Outcome() core.Outcome {
	if s.Analyse() != nil {
		return core.Outcome{}
	}
	if s.ruling != nil {
		return *s.ruling
	}
	return s.outcome()
}

func (s *State) outcome() core.Outcome {
	if s.why == program.NotEnded {
		return core.Outcome{Claim: s.claimable.String()}
	}
	outcome := s.Decided(s.victors, s.why.String())
	outcome.Scores = s.SeatScores()
	if s.why >= program.ByFirstRule {
		r := s.Game.EndingRules[s.why-program.ByFirstRule]
		outcome.Rule = strings.Join(r.Key, ".")
		outcome.Message = s.worded(func(winners program.SideSet) core.Text { return wording.Of(s.Game.Program).Ending(r, winners) })
		if slices.ContainsFunc(r.Effects, func(e program.Effect) bool { return e.Op == program.OpDecide && e.By == program.MostPoints }) {
			outcome.Message = s.WithPoints(outcome.Message)
		}
	}
	if _, changed := s.Game.Results[s.why]; changed {
		outcome.Message = s.worded(func(winners program.SideSet) core.Text { return wording.Of(s.Game.Program).Changed(s.why, winners) })
	}
	if s.Game.Margin {
		outcome.Scores = make([]int, s.Game.Sides)
		for _, seat := range outcome.Winners {
			outcome.Scores[seat-1] = s.worth(1<<(seat-1), true)
		}
	}
	return outcome
}

// worded returns the sentence for the ending. It is put into words once, for that takes as long as a short game does.
func (s *State) worded(say func(winners program.SideSet) core.Text) core.Text {
	winners := s.sidesAt(s.victors)
	key := uint16(s.why)<<8 | uint16(winners)
	text, known := s.Game.Worded.Load(key)
	if !known {
		text, _ = s.Game.Worded.LoadOrStore(key, say(winners))
	}
	return maps.Clone(text.(core.Text))
}

// Decided returns the outcome in which these seats win, or a draw if there are none.
func (s *State) Decided(seats program.SideSet, reason string) core.Outcome {
	if seats == 0 {
		return core.Outcome{Result: core.Draw, Reason: reason}
	}
	winners := core.Seats(seats << 1).List()
	var names [core.MaxSeats]string
	for i, seat := range winners {
		if side := s.SideOf[seat-1]; side != program.Unsettled {
			names[i] = s.Game.SideNames[side]
		} else {
			names[i] = strconv.Itoa(int(seat))
		}
	}
	return core.Outcome{Result: strings.Join(names[:len(winners)], "+"), Reason: reason, Winners: winners}
}

// SeatScores returns each seat's score, or nil in a game without any.
func (s *State) SeatScores() []int {
	if s.Game.Score == nil {
		return nil
	}
	scores := make([]int, s.Game.Sides)
	for seat := range scores {
		if side := s.SideOf[seat]; side != program.Unsettled {
			scores[seat] = int(s.Value(s.Game.Score, int(side)))
		}
	}
	return scores
}

// sidesAt returns the sides that these seats play.
func (s *State) sidesAt(seats program.SideSet) (sides program.SideSet) {
	for seat, side := range s.SideOf[:s.Game.Sides] {
		if side != program.Unsettled && seats.Has(seat) {
			sides |= 1 << side
		}
	}
	return sides
}
