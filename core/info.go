package core

// Info is how a game describes itself: enough to draw it, name its pieces and referee it.
type Info struct {
	Name string `json:"name"`
	// Family selects notations, file formats and mixins.
	Family  string `json:"family,omitempty"`
	Title   Text   `json:"title"`
	Summary Text   `json:"summary,omitempty"`
	// Sides has one entry for each seat.
	Sides []SideInfo `json:"sides"`
	Kinds []KindInfo `json:"kinds"`
	// Board has no points in a game without a board.
	Board Geometry `json:"board"`
	// Hidden reports that a view may hold less than the state, or that chance lies ahead.
	Hidden bool `json:"hidden"`
	// Private reports that seats know different things during play, so they cannot share a screen.
	// A set-up is private in every game.
	Private bool `json:"private"`
	// Fog reports that a seat sees only a part of the board; see [View.Fog].
	Fog bool `json:"fog,omitempty"`
	// ShowAllAtEnd opens every secret once the game is over.
	ShowAllAtEnd bool           `json:"showAllAtEnd,omitempty"`
	Repetition   RepetitionRule `json:"repetition"`
	Conduct      Conduct        `json:"conduct"`
	// Notations are the other ways to write this game's actions.
	Notations []Notation `json:"-"`
}

// Seats returns the number of players.
func (i *Info) Seats() int { return len(i.Sides) }

// Side returns the description of a side, which must exist.
func (i *Info) Side(side Side) *SideInfo { return &i.Sides[side-1] }

// Kind returns the description of a kind, which must exist.
func (i *Info) Kind(kind Kind) *KindInfo { return &i.Kinds[kind-1] }

// SideNamed returns the side with this name, or NoSide.
func (i *Info) SideNamed(name string) Side {
	for n := range i.Sides {
		if i.Sides[n].Name == name {
			return Side(n + 1)
		}
	}
	return NoSide
}

// KindNamed returns the kind with this name, or NoKind.
func (i *Info) KindNamed(name string) Kind {
	for n := range i.Kinds {
		if i.Kinds[n].Name == name {
			return Kind(n + 1)
		}
	}
	return NoKind
}

// SideInfo describes an army.
type SideInfo struct {
	Name  string `json:"name"`
	Title Text   `json:"title"`
	// Color is one of red, black, white, blue, green, yellow and purple.
	Color string `json:"color"`
	// Team is equal for allies, from 1.
	Team int `json:"team"`
	// Facing is where the side sits, in quarter turns: 0 south, 1 east, 2 north, 3 west.
	Facing int `json:"facing"`
}

// A Kind is a type of piece, from 1, in the order of [Info.Kinds].
type Kind int

// NoKind is the kind of no piece.
const NoKind Kind = 0

// KindInfo describes a type of piece.
type KindInfo struct {
	Name string `json:"name"`
	// Letter is the upper-case letter of position text.
	Letter string `json:"letter"`
	Title  Text   `json:"title"`
	// Glyphs holds what is written on the piece, for each side.
	Glyphs []Text `json:"glyphs"`
	// Counts holds how many each side has in a full set.
	Counts []int `json:"counts"`
	// Value is the ruleset's hint to bots; 0 if it gives none. Points is what its capture scores.
	Value  int `json:"value,omitempty"`
	Points int `json:"points,omitempty"`
	// Royal may not be left attacked. Goal loses the game when it falls.
	Royal    bool `json:"royal,omitempty"`
	Goal     bool `json:"goal,omitempty"`
	Immobile bool `json:"immobile,omitempty"`
}

// A RepetitionRule tells the referee when a repeated position ends the game.
type RepetitionRule struct {
	// Count is the occurrence that ends it; 0 for never.
	Count int `json:"count,omitempty"`
	// Cycles asks instead that one run of actions be played Count times running.
	Cycles bool `json:"cycles,omitempty"`
	// ChaseLimit is the most moves in a row that may chase one piece, and ChaseRepeats the occurrence
	// of a position that no chase may bring about. Either is 0 for no such ban; see [Warden].
	ChaseLimit   int `json:"chaseLimit,omitempty"`
	ChaseRepeats int `json:"chaseRepeats,omitempty"`
	// Exchanges reports that a chase is judged by the material that it would win.
	Exchanges bool `json:"exchanges,omitempty"`
}

// Conduct holds the rules about players, which the referee applies.
type Conduct struct {
	// Skips is how many turns a seat may lose on time before the next timeout puts it out.
	Skips int `json:"skips,omitempty"`
	// DrawAfter and ResignAfter are the plies that must be played before a draw offer or a resignation.
	DrawAfter   int `json:"drawAfter,omitempty"`
	ResignAfter int `json:"resignAfter,omitempty"`
	// BareRoyalDraws makes a timeout a draw, in a game of two, if the opponent has nothing but royal pieces.
	BareRoyalDraws bool `json:"bareRoyalDraws,omitempty"`
}
