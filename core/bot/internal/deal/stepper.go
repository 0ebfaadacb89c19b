package deal

import "github.com/qipan-go/qipan/core"

// A step of a plugin's state is a call to another process.
const (
	stepperCost  = 100
	stepperDeals = 4
)

// A stepper makes any state a [core.Searcher], by cloning it for each step and reading its views.
type stepper struct {
	core.State
	info *core.Info
	// seen is read when first needed.
	seen *snapshot
	past []step
	// err is the first fault. After it the stepper stands still and has no actions.
	err error
}

type step struct {
	state core.State
	seen  *snapshot
}

type snapshot struct {
	board []core.Unit
	check bool
}

func newStepper(info *core.Info, state core.State) *stepper {
	return &stepper{State: state, info: info}
}

func (s *stepper) Make(action core.Action) {
	s.past = append(s.past, step{s.State, s.seen})
	if s.err != nil {
		return
	}
	s.State, s.seen = s.Clone(), nil
	_, s.err = s.Play(s.Turn().First(), action)
}

func (s *stepper) Unmake() {
	last := s.past[len(s.past)-1]
	s.State, s.seen, s.past = last.state, last.seen, s.past[:len(s.past)-1]
}

func (s *stepper) Legal(seat core.Seat, buf []core.Action) []core.Action {
	if s.err != nil {
		return buf
	}
	return s.State.Legal(seat, buf)
}

func (s *stepper) At(point core.Point) core.Unit { return s.look().board[point] }

func (s *stepper) InCheck() bool { return s.look().check }

func (s *stepper) Units(buf []core.Unit) []core.Unit {
	for _, unit := range s.look().board {
		if unit.Kind != core.NoKind && unit.Side != core.NoSide {
			buf = append(buf, unit)
		}
	}
	return buf
}

func (s *stepper) Describe(action core.Action) core.Move {
	return ReadMove(&s.info.Board, s.Format(action))
}

// look takes the referee's view, which is no secret: the state is the bot's own guess.
func (s *stepper) look() *snapshot {
	if s.seen == nil {
		var view core.View
		if s.err == nil {
			view, s.err = s.View(core.Referee)
		}
		s.seen = &snapshot{board: Units(s.info, view), check: view.Check}
	}
	return s.seen
}
