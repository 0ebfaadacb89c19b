package records

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"
	"strings"

	"github.com/qipan-go/qipan/games/internal/lines"
	"github.com/qipan-go/qipan/games/internal/pgn"
	"github.com/qipan-go/qipan/games/tree"
	"github.com/qipan-go/qipan/games/xiangqi"
	"github.com/qipan-go/qipan/internal/textfile"
)

// maxSize is the largest game, in bytes. A file may hold any number of games.
const maxSize = 16 << 20

// An Entry is one game of a file, read but not yet checked.
type Entry struct {
	// Format is empty for the one entry that a file gives if it holds nothing that can be read.
	Format Format
	// Encoding is that of a text file.
	Encoding string
	// Number counts a file's games from 1. Line is where a game starts in a text file.
	Number, Line int

	// An entry has a tree of moves, or the whole file's data, or neither. With an error the tree is as long as it was sound.
	tree *tree.Game
	data []byte
	err  error
	// unclosed is as in [pgn.Game].
	unclosed bool
}

// typed reports a format whose moves are words, of any game.
func (e *Entry) typed() bool { return e.Format == PGN || e.Format == WXF || e.Format == Moves }

// Size is about how many moves the entry holds, for sharing out work.
func (e *Entry) Size() int {
	size := 1 + len(e.data)/16
	if e.tree != nil {
		size += len(e.tree.Moves) + len(e.tree.Comment)/32
		e.tree.Moves.EachNotes(func(notes *tree.Notes) {
			size += len(notes.Comment) / 32
			for _, variation := range notes.Variations {
				size += len(variation)
			}
		})
	}
	return size
}

// Read yields the games of a file in order, and holds no more than one of them at a time.
// It yields at least one entry: whatever is wrong with the file shows as a fault when that is checked.
func Read(file io.Reader) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		count := 0
		for entry := range entries(bufio.NewReaderSize(file, lines.HeadSize)) {
			count++
			if entry.Number = count; !yield(entry) {
				return
			}
		}
		if count == 0 {
			yield(Entry{Number: 1, err: damage("file.no-game")})
		}
	}
}

func entries(file *bufio.Reader) iter.Seq[Entry] {
	head, err := file.Peek(lines.HeadSize)
	switch format := signed(head); {
	case err != nil && !errors.Is(err, io.EOF):
		return only(Entry{err: err})
	case len(head) == 0:
		return only(Entry{err: damage("file.empty")})
	case format == CBL:
		return library(file)
	case format != "":
		return only(whole(file, format))
	}
	if err := foreign(head); err != nil {
		return only(Entry{err: err})
	}
	text, ok := lines.NewReader(file)
	if !ok {
		return only(Entry{err: damage("file.unknown")})
	}
	switch format := written(head, opening(head)); format {
	case PGN:
		return ending(text, pgnGames(text))
	case DhtmlXQ:
		return ending(text, dhtmlxqGames(text))
	default:
		return only(whole(file, format))
	}
}

// opening returns as much of a text's start as is needed to tell its format, which shows in its ASCII characters alone.
func opening(head []byte) string {
	return strings.TrimLeft(string(bytes.ReplaceAll(head, []byte{0}, nil)), "\uFEFF\uFFFD")
}

func only(entry Entry) iter.Seq[Entry] {
	return func(yield func(Entry) bool) { yield(entry) }
}

// whole reads a file of one game.
func whole(file io.Reader, format Format) Entry {
	e := Entry{Format: format}
	data, err := textfile.ReadAll(file, maxSize)
	switch {
	case errors.Is(err, textfile.ErrTooLarge):
		e.err = damage("file.large", "limit", maxSize>>20)
	case err != nil:
		e.err = err
	case format == XQF:
		e.tree, e.err = xiangqi.ReadXQF(data)
	case format == CBR:
		e.tree, e.err = xiangqi.ReadCBR(data)
	default:
		e.data = data
	}
	return e
}

func library(file io.Reader) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		for game, err := range xiangqi.ReadCBL(file) {
			if !yield(Entry{Format: CBL, tree: game, err: err}) {
				return
			}
		}
	}
}

func pgnGames(text *lines.Reader) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		reader := pgn.NewReader(text)
		for {
			game, ok := reader.Next()
			entry := Entry{Format: Moves, Encoding: text.Encoding(), Line: game.Line, tree: &game.Game, unclosed: game.Unclosed}
			if game.WXF {
				entry.Format = WXF
			} else if game.Tagged {
				entry.Format = PGN
			}
			if game.Damage != nil {
				entry.err = game.Damage
			}
			if !ok || !yield(entry) {
				return
			}
		}
	}
}

// ending adds an entry for whatever kept a text from being read to its end.
func ending(text *lines.Reader, games iter.Seq[Entry]) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		var format Format
		for entry := range games {
			if format = entry.Format; !yield(entry) {
				return
			}
		}
		err := text.Err()
		if errors.Is(err, bufio.ErrTooLong) {
			err = damage("file.long-line", "limit", lines.MaxLength>>20)
		}
		if err != nil {
			yield(Entry{Format: format, Line: text.Number() + 1, err: err})
		}
	}
}
