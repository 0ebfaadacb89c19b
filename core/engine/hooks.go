package engine

import (
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/knowledge"
	"github.com/qipan-go/qipan/core/internal/play"
	"github.com/qipan-go/qipan/core/ruleset"
)

// Hooks are the engine's one seam for code. Any may be nil, and a game without them pays nothing.
// They run outside the generation loop, must not keep the state, and must give the same answer for the same position.
type Hooks struct {
	// Actions drops from and appends to the actions that the tables allow; see [Move]. It is not called in a set-up.
	Actions func(s *State, legal []core.Action) ([]core.Action, error)
	// Refuse says why Actions dropped an action, or did not add it. With nil the tables explain.
	Refuse func(s *State, a core.Action) (*core.Refusal, error)
	// Fight decides an attack that is about to be made. To answer Forbidden is to let it bounce.
	Fight func(s *State, a core.Action, table core.Fight) (core.Fight, error)
	// Played runs after an action has changed the board and before the turn passes.
	// It may call [State.Put], [State.Shift], [State.Capture] and [State.SetExtra].
	// Events tell what it changes, and the endings are judged after it.
	Played func(s *State, a core.Action)
	// Counters declares state of the game or the sides, which keys, position text, undo and views then hold like a ruleset's own.
	Counters []ruleset.Counter
	// Told runs after Played, and is told all that the action has changed. It returns new values for any of the counters.
	Told func(s *State, event core.Event) ([]core.Counter, error)
	// End may end a game that goes on, or change how one ends.
	End func(s *State, outcome core.Outcome) (core.Outcome, error)
	// Repeat rules on a repetition instead of the ruleset; see [core.Arbiter].
	Repeat func(s *State, cycle []core.Action) core.Outcome
	// ReadFEN and WriteFEN own the third and fourth fields of a FEN. ReadFEN may call [State.SetExtra].
	ReadFEN  func(s *State, third, fourth string) error
	WriteFEN func(s *State) (third, fourth string)
}

// inner returns the same hooks as play calls them.
func (h Hooks) inner() play.Hooks {
	var inner play.Hooks
	if h.Actions != nil {
		inner.Actions = func(s *play.State, legal []core.Action) ([]core.Action, error) { return h.Actions(front(s), legal) }
	}
	if h.Refuse != nil {
		inner.Refuse = func(s *play.State, a core.Action) (*core.Refusal, error) { return h.Refuse(front(s), a) }
	}
	if h.Fight != nil {
		inner.Fight = func(s *play.State, a core.Action, table core.Fight) (core.Fight, error) {
			return h.Fight(front(s), a, table)
		}
	}
	if h.Played != nil {
		inner.Played = func(s *play.State, a core.Action) { h.Played(front(s), a) }
	}
	if h.Told != nil {
		inner.Told = func(s *play.State, x play.Act, changes []play.Change) ([]core.Counter, error) {
			return h.Told(front(s), knowledge.Truth(s, &x, changes))
		}
	}
	if h.End != nil {
		inner.End = func(s *play.State, outcome core.Outcome) (core.Outcome, error) { return h.End(front(s), outcome) }
	}
	if h.ReadFEN != nil {
		inner.ReadFEN = func(s *play.State, third, fourth string) error { return h.ReadFEN(front(s), third, fourth) }
		inner.WriteFEN = func(s *play.State) (string, string) { return h.WriteFEN(front(s)) }
	}
	return inner
}

func joinHooks(all []Hooks) (joined Hooks) {
	for _, next := range all {
		first := joined
		joined.Actions = either(first.Actions == nil, next.Actions == nil, first.Actions, next.Actions,
			func(s *State, legal []core.Action) ([]core.Action, error) {
				legal, err := first.Actions(s, legal)
				if err != nil {
					return nil, err
				}
				return next.Actions(s, legal)
			})
		joined.Refuse = either(first.Refuse == nil, next.Refuse == nil, first.Refuse, next.Refuse,
			func(s *State, a core.Action) (*core.Refusal, error) {
				if refusal, err := first.Refuse(s, a); refusal != nil || err != nil {
					return refusal, err
				}
				return next.Refuse(s, a)
			})
		joined.Fight = either(first.Fight == nil, next.Fight == nil, first.Fight, next.Fight,
			func(s *State, a core.Action, table core.Fight) (core.Fight, error) {
				fight, err := first.Fight(s, a, table)
				if err != nil {
					return table, err
				}
				return next.Fight(s, a, fight)
			})
		joined.Played = either(first.Played == nil, next.Played == nil, first.Played, next.Played,
			func(s *State, a core.Action) {
				first.Played(s, a)
				next.Played(s, a)
			})
		joined.End = either(first.End == nil, next.End == nil, first.End, next.End,
			func(s *State, outcome core.Outcome) (core.Outcome, error) {
				outcome, err := first.End(s, outcome)
				if err != nil {
					return outcome, err
				}
				return next.End(s, outcome)
			})
		joined.Counters = slices.Concat(first.Counters, next.Counters)
		joined.Told = either(first.Told == nil, next.Told == nil, first.Told, next.Told,
			func(s *State, event core.Event) ([]core.Counter, error) {
				values, err := first.Told(s, event)
				if err != nil {
					return nil, err
				}
				more, err := next.Told(s, event)
				return slices.Concat(values, more), err
			})
		if next.Repeat != nil {
			joined.Repeat = next.Repeat
		}
		if next.ReadFEN != nil && next.WriteFEN != nil {
			joined.ReadFEN, joined.WriteFEN = next.ReadFEN, next.WriteFEN
		}
	}
	return joined
}

func either[F any](noFirst, noNext bool, first, next, both F) F {
	switch {
	case noNext:
		return first
	case noFirst:
		return next
	}
	return both
}
