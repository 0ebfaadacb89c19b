package core

// A Refusal says why an action is illegal. It holds nothing that the acting seat may not know.
type Refusal struct {
	// Code is stable: one of the constants below, or a plugin's own.
	Code string `json:"code"`
	// Points names the points involved, such as the mover's, the target and a blocker.
	Points []string `json:"points,omitempty"`
	// Rule is the ruleset key that is responsible, where there is one.
	Rule    string `json:"rule,omitempty"`
	Message Text   `json:"message"`
}

func (r *Refusal) Error() string { return r.Text(English) }

// Text returns the reason as a sentence in a language.
func (r *Refusal) Text(language string) string { return r.Message.In(language) }

// In is Text, under the name that every error with translations has.
func (r *Refusal) In(language string) string { return r.Text(language) }

// The codes of refusals.
const (
	Malformed     = "malformed"      // not an action on this board
	GameOver      = "game-over"      // after the end
	NotYourTurn   = "not-your-turn"  // another seat is to act
	NoPiece       = "no-piece"       // the point is empty
	NotYours      = "not-yours"      // another side's piece
	FaceDown      = "face-down"      // the mover or the target is face down
	FaceUp        = "face-up"        // the piece to flip is face up
	Immobile      = "immobile"       // the kind never moves
	Locked        = "locked"         // the point holds its piece
	NoPath        = "no-path"        // the piece does not move so
	Blocked       = "blocked"        // a piece is in the way
	OutsideZone   = "outside-zone"   // it may not go there
	OwnPiece      = "own-piece"      // the target is a friend
	Screen        = "screen"         // the wrong number of screens
	CannotCapture = "cannot-capture" // the combat table forbids it
	Sheltered     = "sheltered"      // the target's point is safe
	Guarded       = "guarded"        // other pieces must fall first
	ExposesRoyal  = "exposes-royal"  // it leaves the royal piece attacked
	MustContinue  = "must-continue"  // a chain or a placement is in progress
	MustCapture   = "must-capture"   // a capture is compulsory
	MustTell      = "must-tell"      // the referee must be told what was turned up
	Occupied      = "occupied"       // the point to place on is taken
	SetupLimit    = "setup-limit"    // a placement or layout breaks a limit
	Ambiguous     = "ambiguous"      // the notation fits more than one action
	NotAllowed    = "not-allowed"    // the rules have no such action at this time
)

// HouseRule is the code of a refusal or an ending that one of the ruleset's own sentences gives. Its Rule says which.
const HouseRule = "house-rule"
