package program

import (
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/internal/message"
	"github.com/qipan-go/qipan/internal/textfile"
)

// longestPosition bounds a position's text, in bytes.
const longestPosition = 32 << 10

// A Slot is a piece as text gives it. Its kind is 0 if unknown, and its side may then be unsettled.
type Slot struct {
	At         Point
	Side, Kind int
	Down       bool
	// InFog: it is a point that the text's viewer cannot see, which may be empty.
	InFog bool
	// Kinds is what an unknown piece may be.
	Kinds KindSet
}

// The points of slots that are not on the board.
const (
	InPile = Nowhere - iota
	HeldUnseen
	OffBoard
)

// Code returns the piece that was written.
func (s Slot) Code() Code {
	if s.Down {
		return CodeOf(s.Side, s.Kind) | FaceDown
	}
	return CodeOf(s.Side, s.Kind)
}

// malformed returns a fault in position text.
func malformed(place message.Phrase, format string, args ...any) error {
	return message.Malformed(place, say(format, args...))
}

// SplitPosition returns the rows and the fields after them, among which it puts any hands.
func SplitPosition(text string) (rows string, fields []string) {
	words := strings.Fields(textfile.Fold(text))
	for len(words) > 0 && (rows == "" || strings.HasSuffix(rows, "/") || strings.HasPrefix(words[0], "/")) {
		rows, words = rows+words[0], words[1:] // The rows of a ruleset's position may stand on lines of their own.
	}
	if at := bracketedHand.FindStringIndex(rows); at != nil && len(words) > 0 {
		rows, words = rows[:at[0]], append(words, "hand="+rows[at[0]+1:at[1]-1])
	}
	return rows, words
}

// bracketedHand finds the hands after a FEN's board. A piece in brackets ends in a digit.
var bracketedHand = regexp.MustCompile(`\[(-|[+~0-9A-Za-z]*[A-Za-z]|)\]$`)

// ReadRows reads the pieces of position text, and returns the fields that follow them.
func (g *Program) ReadRows(text string) (slots []Slot, fields []string, err error) {
	if len(text) > longestPosition {
		return nil, nil, malformed(say("text"), "it is longer than %d bytes", longestPosition)
	}
	board, fields := SplitPosition(text)
	rows := strings.Split(board, "/")
	if len(rows) != g.Grid.Height {
		return nil, nil, malformed(say("board"), "it has %d rows joined by /, and needs %d", len(rows), g.Grid.Height)
	}
	for i, row := range rows {
		y, x := len(rows)-1-i, 0
		place := func() message.Phrase { return say("rank %s", g.Info.Board.Ranks[y]) }
		for row != "" {
			if run, rest := ReadRun(row); run > 0 {
				x, row = x+run, rest
				continue
			}
			var slot Slot
			if rest, unseen := strings.CutPrefix(row, "?"); unseen && g.Fog {
				slot.InFog, row = true, rest
			} else if slot, row, err = g.ReadPiece(row); err != nil {
				return nil, nil, malformed(place(), "%v", err)
			}
			if p := g.Grid.At(x, y); p != core.NoPoint {
				slot.At = Point(p)
				slots = append(slots, slot)
			} else if x < g.Grid.Width {
				return nil, nil, malformed(place(), "a piece stands on file %s, where there is no point", g.Info.Board.Files[x])
			}
			x++
		}
		if x != g.Grid.Width {
			return nil, nil, malformed(place(), "it covers %d files, and the board has %d", x, g.Grid.Width)
		}
	}
	return slots, fields, nil
}

// ReadRun takes a number of empty cells off the front of text. It is 0 if there is none.
func ReadRun(text string) (run int, rest string) {
	end := 0
	for ; end < len(text) && end < 3 && text[end] >= '0' && text[end] <= '9'; end++ {
		run = run*10 + int(text[end]-'0')
	}
	return run, text[end:]
}

// ReadPiece takes one piece off the front of text: "K", "~k", "+P", "x" or "[A1]".
func (g *Program) ReadPiece(text string) (s Slot, rest string, err error) {
	text, down := strings.CutPrefix(text, "~")
	text, promoted := strings.CutPrefix(text, "+")
	if s, rest, err = g.readLetter(text, down); err != nil || !promoted {
		return s, rest, err
	}
	if s.Kind = g.Kinds[s.Kind].Plus; s.Kind == 0 {
		return s, "", phrases.Errorf("this game has no promoted piece +%c", strings.TrimLeft(text, "[~")[0])
	}
	return s, rest, nil
}

func (g *Program) readLetter(text string, down bool) (s Slot, rest string, err error) {
	s.Down = down
	inner, numbered := strings.CutPrefix(text, "[")
	if numbered {
		var down bool
		if inner, down = strings.CutPrefix(inner, "~"); len(inner) < 3 || inner[2] != ']' || inner[1] < '1' || int(inner[1]-'1') >= g.Sides {
			return s, "", phrases.Errorf("write a piece in brackets as a letter and a side from 1 to %d, such as [%c1]", g.Sides, g.Kinds[1].Letter)
		}
		text, rest, s.Side, s.Down = inner, inner[3:], int(inner[1]-'1'), s.Down || down
	} else if text == "" {
		return s, "", phrases.Errorf("a piece's letter is missing")
	} else if rest = text[1:]; text[0] >= 'a' {
		s.Side = 1
	}
	if text[0]|0x20 == 'x' {
		return g.unknownPiece(s, numbered || g.Sides == 2), rest, nil
	}
	if s.Kind = g.KindLettered(text[0]); s.Kind == 0 {
		return s, "", phrases.Errorf("%s is no piece's letter; the letters are %s", QuoteFirst(text), g.letterList())
	}
	if g.Sides > 2 && !numbered {
		return s, "", phrases.Errorf("with more than two sides, write %c with its side, as in [%[1]c1]", text[0]&^0x20)
	}
	return s, rest, nil
}

// unknownPiece decides what an x means in this game: a face-down piece, or a concealed one.
func (g *Program) unknownPiece(s Slot, sided bool) Slot {
	s.Kinds = AnyKind
	s.Down = !g.Concealed && g.Method != ByPlayers
	if !sided || s.Down && !g.SidesShow {
		s.Side = Unsettled
	}
	return s
}

// QuoteFirst quotes the first character of a text.
func QuoteFirst(text string) string {
	r, _ := utf8.DecodeRuneInString(text)
	return strconv.Quote(string(r))
}

func (g *Program) letterList() string {
	letters := make([]byte, 0, len(g.Kinds))
	for _, k := range g.Kinds[1:] {
		if k.Base == 0 && k.Letter != 0 {
			letters = append(letters, k.Letter)
		}
	}
	return string(letters)
}

// WritePiece writes a piece for position text, for a reader who knows it or does not.
func (g *Program) WritePiece(c Code, known bool) string { return string(g.AppendPiece(nil, c, known)) }

// AppendPiece appends what WritePiece writes.
func (g *Program) AppendPiece(text []byte, c Code, known bool) []byte {
	letter := g.Kinds[c.Kind()].Letter
	switch {
	case !known && c.Down() && !g.SidesShow:
		return append(text, 'x')
	case !known:
		letter = 'X'
	case c.Down():
		text = append(text, '~')
	}
	if known && g.Kinds[c.Kind()].Base != 0 {
		text = append(text, '+')
	}
	if g.Sides == 2 && c.Side() == 1 || g.Sides > 2 && !known {
		letter |= 0x20
	}
	if g.Sides > 2 {
		return append(text, '[', letter, byte('1'+c.Side()), ']')
	}
	return append(text, letter)
}

// ReadSide reads a side from position text.
func (g *Program) ReadSide(word string) (side int, ok bool) {
	switch word = strings.ToLower(word); {
	case word == "-":
		return Unsettled, true
	case g.Sides == 2:
		return strings.Count(word, "b"), word == "w" || word == "r" || word == "b"
	}
	n, err := strconv.Atoi(word)
	return n - 1, err == nil && n >= 1 && n <= g.Sides
}

// WriteSide writes a side for position text.
func (g *Program) WriteSide(side int8) string {
	switch {
	case side == Unsettled:
		return "-"
	case g.Sides == 2:
		return "wb"[side : side+1]
	}
	return strconv.Itoa(int(side + 1))
}

// SideWords says what ReadSide accepts, for a fault.
func (g *Program) SideWords() message.Phrase {
	words := say("w or b")
	if g.Sides > 2 {
		words = say("a number from 1 to %d", g.Sides)
	}
	if g.FreeSides {
		words = say("%s, or - before the sides are settled", words)
	}
	return words
}
