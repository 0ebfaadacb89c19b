package records

import (
	"errors"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/games/tree"
	"github.com/qipan-go/qipan/internal/message"
)

// A Game is an entry that has been checked. With a fault, it describes the game as far as it was sound.
type Game struct {
	Entry
	// Rules is what it was checked by; nil if the fault came before that was known.
	Rules core.Game
	Tags  tree.Tags
	// Plies counts the moves of the main line, without any set-up, and Position stands just after the last.
	Plies    int
	Position string
	// Result is [core.Ongoing], [core.Draw] or the winner. Reason is the code of the ending,
	// and is empty where the result is only the file's word.
	Result, Reason string
	// Layout holds the rows of a layout, front first. Such an entry has no moves.
	Layout string
	// Notes tell what is odd but no fault, such as play past a repetition that nobody claimed.
	Notes []core.Text
	Fault *Fault

	checker *Checker
	// A game from a tree has a reading and the steps of its main line. Any other has a match.
	reading reading
	steps   []step
	match   *referee.Match
	// unclaimed is set where the moves need [referee.Unclaimed].
	unclaimed bool
}

func (g *Game) note(key string, args ...any) { g.Notes = append(g.Notes, messages.Text(key, args...)) }

// Damaged is the code of a [Fault] that is no illegal move.
const Damaged = "damaged"

// A Fault says where and why a game is damaged or illegal.
type Fault struct {
	// Line is the place in a text file. Ply counts from 1, and Move is that ply as the file has it. Any may be unknown.
	Line, Ply int
	Move      string
	// Variation reports that the move is not in the main line.
	Variation bool
	// Code is that of the [core.Refusal], or [Damaged]. Rule is the ruleset key that is responsible, where there is one.
	Code, Rule string
	// Message names the move, and gives the reason.
	Message core.Text

	points []string
}

func (f *Fault) Error() string { return f.In(core.English) }

// In returns the message in a language.
func (f *Fault) In(language string) string { return f.Message.In(language) }

func faultOf(err error) *Fault {
	if refusal, ok := errors.AsType[*core.Refusal](err); ok {
		return &Fault{Code: refusal.Code, Rule: refusal.Rule, Message: refusal.Message, points: refusal.Points}
	}
	if damage, ok := errors.AsType[*tree.Damage](err); ok {
		return &Fault{Code: Damaged, Line: damage.Line, Message: damage.Message}
	}
	text := message.OfError(err).Text()
	for language, lines := range text {
		text[language], _, _ = strings.Cut(lines, "\n")
	}
	return &Fault{Code: Damaged, Message: text}
}

// at puts a move in front of the reason. The label is the move as a player would cite it.
func (f *Fault) at(ply int, move string, label any) *Fault {
	key := "fault.move"
	if f.Variation {
		key = "fault.variation"
	}
	f.Ply, f.Move, f.Message = ply, move, messages.Text(key, "ply", ply, "move", label, "why", f.Message)
	return f
}
