// Package tree is a recorded game as files hold it: tags, a line of moves, variations and comments.
// It knows no game and checks no move. It may import core.
package tree

import "github.com/qipan-go/qipan/core"

// The limits of one game.
const (
	// MaxDepth is how deep variations may nest.
	MaxDepth = 500
	// MaxMoves counts the moves of all lines together.
	MaxMoves = 500_000
)

// A Game is one game of a file.
type Game struct {
	// Tags are named as in PGN. The position and the result are not among them.
	Tags Tags
	// Position is where the game starts; empty for the ruleset's own start.
	Position string
	// Result is what the file says, which the moves need not bear out.
	Result Result
	// Comment comes before the first move.
	Comment string
	Moves   Line
	// Oddities says what the reader had to pass over or guess.
	Oddities []core.Text
}

// A Damage says where and why a file cannot be read.
type Damage struct {
	// Line is the place in a text file, from 1; otherwise the message names the place.
	Line    int
	Message core.Text
}

func (d *Damage) Error() string { return d.In(core.English) }

// In returns the message in a language.
func (d *Damage) In(language string) string { return d.Message.In(language) }
