package pgn

import (
	"slices"
	"strings"

	"github.com/qipan-go/qipan/games/tree"
)

const (
	// maxSize bounds the text of one game, in bytes.
	maxSize = 16 << 20
	maxTags = 200
	// usualLength is a number of plies that few games pass.
	usualLength = 160
)

// A draft is the game being read. After its first damage it takes in nothing more, while the reader looks for its end.
type draft struct {
	Game
	// open holds the main line, and then each variation that has not been closed.
	open []openLine
	// pending holds the comments since the last move or bracket.
	pending     []string
	moves, size int
	sawProse    bool
	// bareNumber is the line of a move number that no move has followed yet. closed is set by a mark that ends the game.
	bareNumber int
	closed     bool
	part       wxfPart
}

type openLine struct {
	moves tree.Line
	// before is the comment that waits for the first move, and line where the variation opened.
	before string
	line   int
}

func (d *draft) fail(line int, key string, args ...any) {
	if d.Damage == nil {
		d.Damage = &tree.Damage{Line: line, Message: messages.Text(key, args...)}
	}
}

// grow counts text against the limits, and reports whether the game is still sound.
func (d *draft) grow(line, size int) bool {
	if d.size += size; d.size > maxSize || d.moves > tree.MaxMoves || len(d.Tags) > maxTags {
		d.fail(line, "large", "moves", tree.MaxMoves, "size", maxSize>>20)
	}
	return d.Damage == nil
}

func (d *draft) current() *openLine { return &d.open[len(d.open)-1] }

// last returns the move that a comment, a mark or a variation would belong to, or nil.
func (d *draft) last() *tree.Move {
	if moves := d.current().moves; len(moves) > 0 {
		return &moves[len(moves)-1]
	}
	return nil
}

func (d *draft) move(line int, text string) {
	d.bareNumber = 0
	if d.moves++; !d.grow(line, len(text)) {
		return
	}
	if len(d.pending) > 0 {
		d.settleComments()
	}
	open := d.current()
	if open.moves = append(open.moves, tree.Move{Text: text, Line: line}); open.before != "" {
		d.last().Annotate().Before, open.before = open.before, ""
	}
}

func (d *draft) mark(line, number int) {
	if move := d.last(); move != nil && d.grow(line, 8) {
		notes := move.Annotate()
		notes.Marks = append(notes.Marks, number)
	}
}

func (d *draft) comment(line int, text string) {
	if text = strings.TrimSpace(text); text != "" && d.grow(line, len(text)+16) {
		d.pending = append(d.pending, text)
	}
}

// prose keeps words that stand outside any comment. Among the moves they could be a damaged move, so the first is noted.
func (d *draft) prose(line int, text string) {
	if d.comment(line, text); d.moves > 0 && !d.sawProse {
		d.sawProse, d.Oddities = true, append(d.Oddities, messages.Text("prose", "line", line))
	}
}

func (d *draft) settleComments() {
	if len(d.pending) == 0 {
		return
	}
	into := &d.Comment
	if move := d.last(); move != nil {
		into = &move.Annotate().Comment
	} else if len(d.open) > 1 {
		into = &d.current().before
	}
	// Each variation of a move may bring it back here, so what is copied counts against the limit.
	d.size += len(*into)
	*into = strings.TrimSpace(*into + "\n" + strings.Join(d.pending, "\n"))
	d.pending = d.pending[:0]
}

func (d *draft) openVariation(line int) {
	if len(d.open) > tree.MaxDepth {
		d.fail(line, "deep", "limit", tree.MaxDepth)
	}
	if d.grow(line, 1) {
		d.settleComments()
		d.open = append(d.open, openLine{line: line})
	}
}

func (d *draft) closeVariation(line int) {
	if len(d.open) == 1 {
		d.fail(line, "unopened")
	}
	if d.Damage != nil {
		return
	}
	d.settleComments()
	closed := *d.current()
	d.bareNumber = 0
	d.open = d.open[:len(d.open)-1]
	switch move := d.last(); {
	case len(closed.moves) == 0:
		d.comment(line, closed.before)
	case move == nil:
		d.fail(closed.line, "early")
	default:
		// The alternatives to a variation's first move are alternatives to the same move.
		notes, others := move.Annotate(), closed.moves[0].Notes().Variations
		if notes.Variations = append(append(notes.Variations, closed.moves), others...); len(others) > 0 {
			closed.moves[0].Annotate().Variations = nil
		}
	}
}

func (d *draft) result(token tree.Result) {
	if d.Result != "" && token != "" && token != d.Result {
		d.Oddities = append(d.Oddities, messages.Text("results", "tag", d.Result, "token", token))
	} else if token != "" {
		d.Result = token
	}
}

// empty reports that nothing has been read that makes a game.
func (d *draft) empty() bool {
	return d.moves == 0 && !d.Tagged && d.Position == "" && d.Damage == nil
}

// finish returns the game, and starts on the next with the room that is left after its main line.
func (d *draft) finish() Game {
	if len(d.open) > 1 {
		d.fail(d.open[1].line, "variation")
	}
	d.settleComments()
	game, main := d.Game, d.open[0].moves
	if len(main) > 0 {
		game.Moves = slices.Clip(main)
	}
	room := main[len(main):]
	if len(main) > 0 && cap(room) < usualLength {
		room = make(tree.Line, 0, 6*usualLength)
	}
	*d = draft{open: append(d.open[:0], openLine{moves: room})}
	return game
}
