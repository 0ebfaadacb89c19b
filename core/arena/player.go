package arena

import (
	"context"
	"time"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/record"
)

// An Entrant takes part in a tournament, and may be in several games at once.
type Entrant struct {
	Name string
	// Settings says what plays, and how. A tournament is resumed only with the same.
	Settings string
	// New returns a player that has not started anything yet.
	New func() Player
	// OwnMovesOnly marks a player that cannot be told of actions of its seat that it did not choose.
	// It cannot take a move back, go on with a stored match, or analyse.
	OwnMovesOnly bool
}

// A Player plays one seat of one game at a time.
//
// An error loses the game: a [*Fault] says how, and any other counts as a crash. The player is then closed,
// after End if it was only illegal or late.
// An error that wraps [ErrUnfit] stops the whole tournament instead.
type Player interface {
	// Begin prepares a game. The clock is not running.
	Begin(context.Context, Briefing) error
	// Observe tells what happened, the player's own actions included, as its seat saw it. The clock is not running.
	Observe(context.Context, []core.Event) error
	// Choose answers before the context's deadline, which is set if the game has a clock.
	Choose(context.Context, core.View) (Choice, error)
	// End tells the result. After an error the player is closed and replaced, with no penalty.
	End(context.Context, core.Outcome) error
	// Close stops whatever the player started.
	Close()
}

// A Briefing is all that a player learns before a game.
type Briefing struct {
	Game core.Game
	// View is the seat's view of the start. The opening's moves follow as events.
	View core.View
	// Placed reports that the start is not the game's own.
	Placed bool
	Clock  record.TimeControl
	// QuietLimit is how many plies without progress draw the game; 0 for never.
	QuietLimit int
	// Seed is for the player's own choices, and says nothing about the deal.
	Seed core.Seed
	// Log takes the lines of a protocol, each marked with its direction. It may be nil.
	Log func(mark, line string)
}

// A Choice is a player's answer.
type Choice struct {
	// Action is text for the referee: an action, or a layout in a set-up.
	Action string
	Resign bool
	// Score is the player's opinion of its own chances, in hundredths of the least piece, if it has one.
	Score *int
	Depth int
}

// Mate is the score of a forced win, less the moves that it takes.
const Mate = 100_000

// Limits bound the search for one move. A zero field sets no bound.
type Limits struct {
	Depth, Nodes int
	MoveTime     time.Duration
}
