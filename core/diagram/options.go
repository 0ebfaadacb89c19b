// Package diagram shows a view to a reader: as text, as SVG, and event by event as sentences.
//
// It knows a game only by its [core.Info], so it draws any ruleset or plugin, and only what the view holds.
// It may import core and internal/message.
package diagram

import "github.com/qipan-go/qipan/core"

// Options says how to draw. The zero value is English, seen from the south, and lines up in any terminal.
type Options struct {
	Language string
	// Letters writes the letters of position text on the pieces instead of their glyphs.
	Letters bool
	// Facing is the edge that is drawn at the bottom, as in [core.SideInfo.Facing]; see [Facing].
	Facing int
	// Numbered also counts the files from each player's right, as some notations do.
	Numbered bool
	// Marks picks out points by name.
	Marks map[string]Mark
	// Notation names the notation in which sentences write an action; the game's own form by default.
	Notation string

	// Box draws text with box-drawing characters instead of ASCII. Some East Asian terminals make them two cells wide.
	Box bool
	// Width and Height bound the text in cells, or are 0. It is drawn tighter to fit, as far as the board allows.
	Width, Height int
}

// A Mark picks out a point.
type Mark uint8

// The marks. Text shows them on empty points only.
const (
	Unmarked Mark = iota
	Target        // a piece can go here
	Attack        // a piece can come here only to attack
	Origin        // the last move began here, or a piece left
	Arrival       // the last action ended here, or changed what stands here
)

// LastMove marks the points of an event, and those that its changes touched.
func LastMove(event core.Event) map[string]Mark {
	marks := map[string]Mark{event.From: Origin, event.To: Arrival}
	for _, change := range event.Changes {
		// A mark that wears off and an army that leaves the game are no part of the move.
		if change.Piece == nil || change.Rule == "" && (change.Type == core.ChangeCount || change.Type == core.ChangeRemove && len(event.Out) > 0) {
			continue
		}
		marks[change.Piece.Point], marks[change.To] = Arrival, Arrival
		if change.Type == core.ChangeRemove || change.Type == core.ChangeMove || change.Type == core.ChangeHand && change.Piece.Point != event.To {
			marks[change.Piece.Point] = Origin
		}
	}
	delete(marks, "")
	return marks
}

// Facing returns the edge at which a seat sits. Where play decides the sides, everyone shares the view from the south.
func Facing(game core.Game, seat core.Seat) int {
	if seat < 1 || int(seat) > game.Info().Seats() {
		return 0
	}
	state, err := game.Start(core.Setup{})
	if err != nil || state.SideOf(seat) == core.NoSide {
		return 0
	}
	return game.Info().Side(state.SideOf(seat)).Facing
}
