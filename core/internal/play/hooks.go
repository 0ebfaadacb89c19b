package play

import (
	"cmp"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// Hooks are the calls that a game's code has asked for. Any may be nil but Adopt, which gives a copy its front.
type Hooks struct {
	Adopt    func(s *State)
	Actions  func(s *State, legal []core.Action) ([]core.Action, error)
	Refuse   func(s *State, a core.Action) (*core.Refusal, error)
	Fight    func(s *State, a core.Action, table core.Fight) (core.Fight, error)
	Played   func(s *State, a core.Action)
	Told     func(s *State, x Act, changes []Change) ([]core.Counter, error)
	End      func(s *State, outcome core.Outcome) (core.Outcome, error)
	ReadFEN  func(s *State, third, fourth string) error
	WriteFEN func(s *State) (third, fourth string)
}

func (s *State) hookActions(buf []core.Action, start int) []core.Action {
	check := s.Check
	legal, err := s.Hooks.Actions(s, buf[start:])
	if s.Check = check; err != nil {
		s.fault = err
		return buf[:start]
	}
	return append(buf[:start], legal...)
}

func (s *State) hookFight(x *Act) {
	fight, err := s.Hooks.Fight(s, x.action, x.Fight)
	switch {
	case err != nil:
		s.fault = err
	case fight == core.Forbidden || fight > core.NobodyFalls:
		x.Fight = core.NobodyFalls
	default:
		x.Fight = fight
	}
}

// performTold is perform for a game whose hook is told what changed, even where nothing is being reported.
func (s *State) performTold(x *Act) program.Progress {
	recording, first := s.recording, len(s.changes)
	s.recording = true
	did := s.perform(x)
	values, err := s.Hooks.Told(s, *x, s.changes[first:])
	for _, value := range values {
		err = cmp.Or(err, s.keep(value, x))
	}
	if s.fault, s.recording = cmp.Or(s.fault, err), recording; !recording {
		s.changes = s.changes[:first]
	}
	return did
}

// keep sets one of the hooks' own counters.
func (s *State) keep(value core.Counter, x *Act) error {
	side := slices.Index(s.Game.SideNames, value.Side)
	for _, k := range s.Game.Counters {
		if k.Hooks && k.Name == value.Name && (side < 0) == (k.Scope == program.PerGame) {
			s.countFor(k, max(side, 0), int32(min(max(value.Value, 0), int(k.Most))), x)
			return nil
		}
	}
	return phrases.Errorf("a hook has set the counter %.40q, which it has not declared for that side or for the game", value.Name)
}

func (s *State) hookEnd() {
	s.fresh = true // The hook may ask for the view.
	ruling, err := s.Hooks.End(s, s.outcome())
	switch {
	case err != nil:
		s.fault = err
	case ruling.Over() || ruling.Claim != "":
		s.ruling = new(ruling)
		s.goOn(!ruling.Over())
	}
}

// Attacked reports whether a side could take a royal piece of the side to move that stood on the point.
func (s *State) Attacked(p program.Point, by int) bool {
	return s.wouldCheck(p, max(s.Mover(), 0), 1<<by)
}

// Exposes reports whether a move, with all that the hook Played adds to it, leaves the mover's royal piece attacked.
func (s *State) Exposes(a core.Action) bool {
	var x Act
	recording := s.recording
	s.recording = false
	fresh := s.Try(&x, a)
	if s.Hooks.Played != nil {
		s.Hooks.Played(s, a)
	}
	exposed := s.Exposed(x.actor)
	s.TakeBack(fresh)
	s.recording = recording
	return exposed
}

// Among runs a function while the game is taken to go on with these legal actions, for a hook that runs before it is judged.
func (s *State) Among(legal []core.Action, run func()) {
	judged := s.analysis
	s.analysis = analysis{fresh: true, ToAct: s.seatsToAct(), Check: s.Exposed(s.Mover()), Legal: legal}
	run()
	s.analysis = judged
}

// Unhooked returns the actions that the rules allow, before the hook Actions drops or adds any.
func (s *State) Unhooked() []core.Action {
	plain := s.Clone()
	plain.Hooks = &Hooks{}
	return plain.generate(nil)
}
