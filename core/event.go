package core

// An Event is one thing that happened, as one viewer saw it. Every viewer gets the same number of events.
type Event struct {
	// Number counts a match's events from 1. Ply is how many actions stand after this one.
	Number int    `json:"number"`
	Ply    int    `json:"ply"`
	Type   string `json:"type"`
	Seat   Seat   `json:"seat,omitempty"`
	// Action is the action's text, with an x for a piece that the viewer may not know. In fog, an end of a move at which
	// the viewer noticed nothing is a ?, and From or To is empty.
	Action string `json:"action,omitempty"`
	// Written holds the action in each of the game's notations, by the notation's name.
	Written map[string]string `json:"written,omitempty"`
	From    string            `json:"from,omitempty"`
	To      string            `json:"to,omitempty"`
	// Piece was moved, flipped, drawn or placed, and Target was attacked.
	Piece  *Piece `json:"piece,omitempty"`
	Target *Piece `json:"target,omitempty"`
	// Fight is who fell, as [Fight.String] writes it.
	Fight string `json:"fight,omitempty"`
	// Shown lists other pieces that the action revealed to all.
	Shown []Piece `json:"shown,omitempty"`
	// Changes lists, in order, all else that the action did and the viewer saw. Message tells them too.
	Changes []Change `json:"changes,omitempty"`
	// Out lists the seats that it put out of a game that has more than two.
	Out   []Seat `json:"out,omitempty"`
	Check bool   `json:"check,omitempty"`
	// Message tells whatever the other fields cannot, such as a throw of dice.
	Message Text `json:"message,omitempty"`
	// Offer is the one that an [EventAccept] or an [EventDecline] answers, with the seats that it then still waits for.
	Offer *Offer `json:"offer,omitempty"`
	// Outcome is set on the event that ended the game.
	Outcome *Outcome `json:"outcome,omitempty"`
}

// A Change is something that an action did besides its own move, flip or placement.
type Change struct {
	// Type is one of the Change constants, and Rule the key of the sentence that made it, if one did.
	Type string `json:"type"`
	Rule string `json:"rule,omitempty"`
	// Piece is the piece concerned, on the point where it stood. It went to To, or became Into.
	Piece *Piece `json:"piece,omitempty"`
	To    string `json:"to,omitempty"`
	Into  *Piece `json:"into,omitempty"`
	// Counter holds the new value.
	Counter *Counter `json:"counter,omitempty"`
}

// The types of changes.
const (
	ChangeInstead  = "instead" // the move's usual changes were not made, and those that follow were
	ChangeRemove   = "remove"
	ChangeAdd      = "add"
	ChangeMove     = "move"
	ChangeSwap     = "swap" // with the piece on To
	ChangeBecome   = "become"
	ChangeHand     = "hand" // the piece is added to its side's hand
	ChangeTurnUp   = "turn-up"
	ChangeTurnDown = "turn-down"
	ChangeShow     = "show"
	ChangeCount    = "count"
)

// The types of events that actions cause. A plugin may have others.
const (
	EventMove  = "move"
	EventFlip  = "flip"
	EventTake  = "take" // the top piece of the pile is turned up
	EventPlace = "place"
	EventPass  = "pass"
)

// EventLayout stands for a run of one seat's placements in a set-up, where those are told as one. Its Changes add the pieces.
const EventLayout = "layout"

// The types of events that the referee records.
const (
	EventResign        = "resign"
	EventTimeout       = "timeout"
	EventSkip          = "skip" // a turn is lost, and the seat plays on
	EventForfeit       = "forfeit"
	EventAdjudicate    = "adjudicate"
	EventOfferDraw     = "offer-draw"
	EventOfferTakeback = "offer-takeback"
	EventAccept        = "accept"
	EventDecline       = "decline"
	EventUndo          = "undo"
)

// A Fight is an entry of the combat table.
type Fight uint8

// The ways in which an attack can end.
const (
	Forbidden Fight = iota
	DefenderFalls
	AttackerFalls
	BothFall
	NobodyFalls
)

// String returns the word that rulesets use: who falls, or "forbidden".
func (f Fight) String() string {
	words := [...]string{"forbidden", "defender", "attacker", "both", "nobody"}
	return words[min(int(f), len(words)-1)]
}

// ParseFight reads what String wrote.
func ParseFight(word string) (Fight, bool) {
	for f := Forbidden; f <= NobodyFalls; f++ {
		if f.String() == word {
			return f, true
		}
	}
	return Forbidden, false
}
