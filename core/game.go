package core

// A Game is a set of rules. It is immutable and safe to share between goroutines.
type Game interface {
	// Info describes the game. Callers must not change what it returns.
	Info() *Info
	// Start deals a first state. A malformed position gives a [*PositionError].
	Start(Setup) (State, error)
}

// Setup says how a game begins.
type Setup struct {
	// Position is the position text to start from; empty for the game's own start.
	Position string
	// Seed decides every shuffle and throw.
	Seed Seed
	// Told leaves face-down pieces undetermined until a [Teller] is told what they are.
	Told bool
	// Unclaimed lets play go on past draws that players must claim; see [Outcome.Claim].
	Unclaimed bool
	// Rulings is [FirstRulings] to replay a match that began under them, and otherwise 0.
	Rulings int
}

// FirstRulings are those of the first release. Where one has since been corrected, a stored match keeps it.
const FirstRulings = 1

// An Action is one step of a turn. Its value means something only to the state that listed it.
type Action uint32

// A State is the whole truth of a game at one moment, secrets included. It belongs to one goroutine.
//
// The methods that return an error do so for a refused action or for a fault in a plugin.
type State interface {
	// Clone returns an independent copy.
	Clone() State
	// Turn returns the seats that may act: several during a set-up, none after the end.
	Turn() Seats
	// Legal appends the seat's actions to buf, in an order that depends on no secret.
	Legal(seat Seat, buf []Action) []Action
	// Parse reads an action of the seat. One that is not legal gives a [*Refusal].
	Parse(seat Seat, text string) (Action, error)
	// Format writes a legal action as Parse reads it.
	Format(Action) string
	// Play applies an action that Legal or Parse gave for the seat, and refuses any other.
	// After an error the state is unchanged.
	Play(Seat, Action) (Report, error)
	// Outcome says whether the game is over. Repetition, clocks and offers are the referee's business.
	Outcome() Outcome
	// Key is equal for positions that count as a repetition. It must never reach a player.
	Key() uint64
	// SideOf returns the side that a seat plays, or NoSide until that is settled.
	SideOf(Seat) Side
	// Position writes the true position as [Setup.Position] reads it.
	Position() string
	// View returns what a seat, a [Spectator] or the [Referee] may know.
	View(Seat) (View, error)
}

// A Report remembers what one action did. It stays valid while play goes on.
type Report interface {
	// SeenBy tells the action as the viewer saw it.
	SeenBy(viewer Seat) Event
}

// A PositionError says where and why a position's text is malformed.
type PositionError struct {
	// Place names the part at fault, such as "rank 7" or "side to move".
	Place string
	Cause string
	// Message, if set, says "place: cause" in any language.
	Message interface{ In(language string) string }
}

func (e *PositionError) Error() string {
	return "malformed position: " + e.Place + ": " + e.Cause
}

// In is Error in a language.
func (e *PositionError) In(language string) string {
	start := Text{English: "malformed position: ", Simplified: "局面有误：", Traditional: "局面有誤："}.In(language)
	if e.Message == nil {
		return start + e.Place + ": " + e.Cause
	}
	return start + e.Message.In(language)
}
