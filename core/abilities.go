package core

import "math/rand/v2"

// The interfaces in this file are optional: ask for one with a type assertion.

// A Perfter is a [State] that counts action sequences by itself. Draws do not cut them short.
type Perfter interface {
	Perft(depth int) (uint64, error)
}

// A Sampler is a [Game] that can deal a state which agrees with a view.
type Sampler interface {
	Sample(View, *rand.Rand) (State, error)
}

// A Combatant is a [Game] that can show its tables.
type Combatant interface {
	// Fight returns the combat table's entry, before any move's or point's own rule.
	Fight(attacker, defender Kind) Fight
	// Reach lists the points that a face-up piece could move to or attack, if nothing hindered it.
	Reach(Side, Kind, Point) []Point
}

// A Sourced is a [Game] that says what a record must store to open it again.
type Sourced interface {
	Source() Source
}

// A Source is what a game is made from.
type Source struct {
	// Rules is the resolved ruleset as TOML; empty for a game that is a plugin.
	Rules   string      `json:"rules,omitempty"`
	Plugins []PluginRef `json:"plugins,omitempty"`
}

// A PluginRef names a plugin. It is never a path or a command.
type PluginRef struct {
	Name    string `json:"name"`
	Version string `json:"version"`
}

// An Arranger is a [State] of a game in which players lay out their own pieces.
// A layout lists a seat's rows, front first and each from its owner's left, joined by "/".
type Arranger interface {
	// SettingUp reports whether the set-up phase is still on.
	SettingUp() bool
	// Layout turns a layout into the placements that the seat has yet to make, or gives a [*Refusal].
	Layout(seat Seat, layout string) ([]Action, error)
	// RandomLayout completes the seat's placements at random. It is empty if the seat has none to make.
	RandomLayout(Seat, *rand.Rand) string
}

// A Teller is a [State] whose face-down pieces may be undetermined; see [Setup.Told].
type Teller interface {
	// Untold counts the undetermined pieces that an action would turn up, the mover's before its target.
	Untold(Action) int
	// Tell fixes them from their letters in position text, or gives a [*Refusal] and changes nothing.
	Tell(action Action, letters string) error
}

// A Steward is a [State] that the referee can move on without an action.
type Steward interface {
	// Retire puts a seat out while the others play on. The reason ends the game if one team is left.
	Retire(seat Seat, reason string) error
	// Skip passes over the seat to move.
	Skip() error
}

// An Arbiter is a [State] that rules on repetitions. Without one they draw.
type Arbiter interface {
	// Arbitrate rules on the last actions played, which led from the present position back to it.
	Arbitrate(cycle []Action) Outcome
}

// A Warden is a [Searcher] that tells a chase from another move, so that the referee can ban endless chasing.
type Warden interface {
	Searcher
	// Chases lists the points of the pieces that a legal action would chase. It depends on no secret.
	Chases(Action) []Point
}

// A Notation is another way to write actions. It reveals no secret.
type Notation interface {
	Name() string
	// Language is the language whose readers prefer it; empty for none.
	Language() string
	// Format writes a legal action.
	Format(State, Action) string
	// Parse reads text. It reports false for text that is not in this notation,
	// and gives a [*Refusal] for text that is, but fits no legal action or several.
	Parse(state State, seat Seat, text string) (action Action, recognised bool, err error)
}

// A PointNamer is a [Notation] whose readers' boards do not label the points. Their refusals and events are put in its words.
type PointNamer interface {
	// NamePoints replaces the names of points in a sentence, as a side sees the board.
	NamePoints(side Side, sentence string) string
	// Attempt writes a move that may be illegal, or gives "" if the notation cannot say it.
	Attempt(state State, seat Seat, text string) string
	// Seen writes a move from its event alone, which tells of no other piece, or gives "".
	Seen(Event) string
}

// A TurnKeeper is a [State] in which a turn may be several actions.
type TurnKeeper interface {
	// MidTurn reports that the last action did not end its seat's turn.
	MidTurn() bool
}
