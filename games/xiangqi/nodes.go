package xiangqi

import (
	"strings"

	"github.com/qipan-go/qipan/games/tree"
)

// A node is one entry of the move tree of XQF and CBR, which list a move, all that follows it, and then its alternative.
type node struct {
	offset                 int
	from, to               square
	comment                string
	continues, alternative bool
}

// A cursor reads a file from front to back.
type cursor struct {
	data []byte
	at   int
}

func (c *cursor) take(n int) ([]byte, error) {
	if n < 0 || n > len(c.data)-c.at {
		return nil, damage("file.short", "offset", len(c.data))
	}
	c.at += n
	return c.data[c.at-n : c.at], nil
}

// A nodeSource gives a file's nodes in turn.
type nodeSource func() (node, error)

// readTree fills in the game's comment and moves. After an error the main line is as long as it was sound.
// The source reads from the cursor.
func (next nodeSource) readTree(game *tree.Game, file *cursor) error {
	next = next.limited()
	root, err := next()
	if game.Comment = root.comment; err != nil || !root.continues {
		return err
	}
	// Editors save diagrams so, and a game that was cut just here looks the same.
	if file.at == len(file.data) {
		game.Oddities = append(game.Oddities, messages.Text("file.no-moves"))
		return nil
	}
	var more bool
	if game.Moves, more, err = next.line(0); more && err == nil {
		err = next.alternatives(&game.Moves[0], 0)
	}
	return err
}

func (next nodeSource) limited() nodeSource {
	count := 0
	return func() (node, error) {
		if count++; count > tree.MaxMoves {
			return node{}, damage("file.large", "limit", tree.MaxMoves)
		}
		return next()
	}
}

// line reads a move and all that follows from it, and reports whether an alternative to that move comes next.
func (next nodeSource) line(depth int) (line tree.Line, more bool, err error) {
	var forks []int
	for n := (node{continues: true}); n.continues; {
		if n, err = next(); err != nil {
			return line, false, err
		}
		if !n.from.valid() || !n.to.valid() {
			return line, false, damage("file.point", "offset", n.offset)
		}
		if n.alternative {
			forks = append(forks, len(line))
		}
		if line = append(line, tree.Move{Text: moveText(n.from, n.to)}); n.comment != "" {
			line[len(line)-1].Annotate().Comment = n.comment
		}
	}
	for i := len(forks) - 1; i >= 0 && forks[i] > 0 && err == nil; i-- {
		err = next.alternatives(&line[forks[i]], depth)
	}
	return line, len(forks) > 0 && forks[0] == 0, err
}

func (next nodeSource) alternatives(move *tree.Move, depth int) error {
	if depth >= tree.MaxDepth {
		return damage("file.deep", "limit", tree.MaxDepth)
	}
	for {
		variation, more, err := next.line(depth + 1)
		if err != nil {
			return err
		}
		notes := move.Annotate()
		if notes.Variations = append(notes.Variations, variation); !more {
			return nil
		}
	}
}

// tidy gives text from a binary file the line ends and edges that text files have.
func tidy(text string) string {
	text, _, _ = strings.Cut(text, "\x00")
	return strings.TrimSpace(strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n"))
}

// codedResult reads the result byte of XQF and CBR.
func codedResult(code byte) tree.Result {
	if results := [...]tree.Result{"", tree.FirstWins, tree.SecondWins, tree.Drawn}; int(code) < len(results) {
		return results[code]
	}
	return ""
}

// A field is a tag's place in a header.
type field struct {
	tag          string
	offset, size int
}
