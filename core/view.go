package core

// A View is all that one seat may know at one moment. It is safe to send to that player as it is:
// two states that the seat cannot tell apart give equal views.
type View struct {
	// Seat is the viewer.
	Seat Seat `json:"seat"`
	// Sides names the side of each seat in order; an entry is empty until it is settled.
	Sides []string `json:"sides"`
	// Phase is [PhaseSetup] or [PhasePlay].
	Phase string `json:"phase"`
	// Turn lists the seats that may act.
	Turn []Seat `json:"turn"`
	// Out lists the seats that have left a game that has more than two.
	Out []Seat `json:"out,omitempty"`
	// Position is the position text, with an x for each unknown piece.
	Position string `json:"position"`
	// Pieces lists what stands on the board, in the order of [Geometry.Points].
	Pieces []Piece `json:"pieces"`
	// Fog lists the points that the viewer cannot see, in the same order. Position has a ? for each.
	Fog []string `json:"fog,omitempty"`
	// Fallen lists the pieces that have left the board, oldest first.
	Fallen []Piece `json:"fallen,omitempty"`
	// Hand lists pieces waiting to be placed: the viewer's in a set-up, or the one turned up from the pile.
	Hand []Piece `json:"hand,omitempty"`
	// Held lists the pieces that the sides have in hand, to drop in place of a move.
	Held []Piece `json:"held,omitempty"`
	// Counters lists what the ruleset's sentences count for the game and the sides. Those on pieces are their Marks.
	Counters []Counter `json:"counters,omitempty"`
	// Pile counts the pieces left in the pile.
	Pile int `json:"pile,omitempty"`
	// Unseen counts the pieces of the full set that the viewer has not identified.
	Unseen []Tally `json:"unseen,omitempty"`
	// Legal lists the viewer's actions; for the Referee, those of the first seat to act.
	Legal []string `json:"legal"`
	// Chain is the point of the piece that is in the middle of a chain of captures.
	Chain string `json:"chain,omitempty"`
	// Check reports that the royal piece of the side to move is attacked.
	Check bool `json:"check,omitempty"`
	// Scores holds each seat's points, in games that count them.
	Scores []int `json:"scores,omitempty"`
	// Status describes whatever the board does not show.
	Status  Text    `json:"status,omitempty"`
	Outcome Outcome `json:"outcome"`

	// The referee fills in the rest.

	// Ply counts the actions played and not taken back.
	Ply int `json:"ply"`
	// Events counts the match's events so far.
	Events int `json:"events"`
	// Repeats lists the legal actions that would bring back an earlier position, where that matters.
	Repeats []string `json:"repeats,omitempty"`
	// Recent holds, for the seat to act, the latest moves since the last capture, flip or placement, so that a bot can tell
	// which positions have stood before. It is empty in fog, and where repetition does not matter.
	Recent []Move `json:"-"`
	// Warning is the ending that one more repetition would bring.
	Warning *Outcome `json:"warning,omitempty"`
	Clocks  []Clock  `json:"clocks,omitempty"`
	Offer   *Offer   `json:"offer,omitempty"`
}

// The phases of a match.
const (
	PhaseSetup = "setup"
	PhasePlay  = "play"
)

// A Piece is a piece as one viewer knows it.
type Piece struct {
	Point string `json:"point,omitempty"`
	// Side and Kind are names from [Info], or empty where the viewer does not know.
	Side     string `json:"side,omitempty"`
	Kind     string `json:"kind,omitempty"`
	FaceDown bool   `json:"faceDown,omitempty"`
	// Could lists the kinds that an unknown piece may still be, given its moves and fights.
	Could []string `json:"could,omitempty"`
	// Marks lists the marks and counters on it that are above 0.
	Marks []Counter `json:"marks,omitempty"`
}

// A Counter is something that a ruleset's sentences remember.
type Counter struct {
	Name  string `json:"name"`
	Title Text   `json:"title"`
	// Side is empty for a counter of the whole game, or on a piece.
	Side  string `json:"side,omitempty"`
	Value int    `json:"value"`
}

// A Tally counts the pieces of one side and kind.
type Tally struct {
	Side  string `json:"side"`
	Kind  string `json:"kind"`
	Count int    `json:"count"`
}

// A Clock is one seat's time.
type Clock struct {
	// MainMs is the main time left, and Periods the byoyomi periods after it.
	MainMs  int64 `json:"mainMs"`
	Periods int   `json:"periods,omitempty"`
	// LeftMs is how long the seat can think about this turn before it loses on time.
	LeftMs  int64 `json:"leftMs"`
	Running bool  `json:"running,omitempty"`
}

// An Offer waits for the consent of the other seats.
type Offer struct {
	// Type is [EventOfferDraw] or [EventOfferTakeback].
	Type string `json:"type"`
	Seat Seat   `json:"seat"`
	// Waiting lists the seats that have not answered.
	Waiting []Seat `json:"waiting"`
}
