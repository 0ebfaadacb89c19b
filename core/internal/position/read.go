package position

import (
	"slices"
	"strconv"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/play"
	"github.com/qipan-go/qipan/core/internal/program"
	"github.com/qipan-go/qipan/internal/message"
)

// A reader fills in an empty state.
type reader struct {
	*play.State
	// unknown lists the pieces that the text does not name. Their points already have their tags.
	unknown []program.Slot
}

// Read fills an empty state from a position's text, and returns the pieces that are still to be decided.
func Read(s *play.State, text string) (unknown []program.Slot, err error) {
	slots, fields, err := s.Game.ReadRows(text)
	if err != nil {
		return nil, err
	}
	if len(fields) == 0 {
		return nil, message.Malformed(say("side to move"), say("it is missing: after the rows, write %s", s.Game.SideWords()))
	}
	r := &reader{State: s}
	for _, slot := range slots {
		if slot.Kind == 0 {
			r.unknown = append(r.unknown, slot)
		} else {
			s.Put(slot.At, slot.Code(), program.Tag(slot.At))
		}
	}
	err = r.readFields(fields)
	return r.unknown, err
}

// ReadFields reads what follows the rows into a state that has its pieces.
func ReadFields(s *play.State, fields []string) error { return (&reader{State: s}).readFields(fields) }

// readFields reads what follows the rows: the side to move, the counts, and then any named fields.
func (s *reader) readFields(fields []string) error {
	side, ok := s.Game.ReadSide(fields[0])
	if !ok || side == program.Unsettled && !s.Game.FreeSides {
		return message.Malformed(say("side to move"), say("%q is not %s", fields[0], s.Game.SideWords()))
	}
	if s.Seat = uint8(side); side == program.Unsettled {
		s.Unsettle()
		s.Seat = s.Game.First
	}
	plain := 1
	for plain < len(fields) && !strings.Contains(fields[plain], "=") && fields[plain] != "setup" {
		plain++
	}
	if err := s.readCounts(fields[1:plain]); err != nil {
		return err
	}
	for _, field := range fields[plain:] {
		if name, value, _ := strings.Cut(field, "="); name == "hand" {
			if err := s.readHands(value); err != nil {
				return message.Malformed(say("hand"), say("%v", err))
			}
		} else if !s.readField(name, value) {
			return message.Malformed(say("field %q", field), say("this game has no such field, or its value is wrong"))
		}
	}
	if seat := slices.Index(s.SideOf[:s.Game.Sides], int8(side)); side != program.Unsettled && seat >= 0 {
		s.Seat = uint8(seat)
	} else if s.Mover() != side {
		return message.Malformed(say("side to move"), say("it does not agree with the field seats"))
	}
	return nil
}

func readCount(word string, into *int32) bool {
	n, err := strconv.Atoi(word)
	*into = int32(n)
	return err == nil && n >= 0 && n <= program.LargestCount
}

// readCounts reads the quiet count, or the last four fields of a FEN.
func (s *reader) readCounts(words []string) error {
	g, third, fourth, move := s.Game, "-", "-", int32(1)
	if g.Fen && len(words) > 0 && (words[0][0] < '0' || words[0][0] > '9') && words[0] != unknownValue {
		if third, words = words[0], words[1:]; len(words) > 0 {
			fourth, words = words[0], words[1:]
		}
	}
	if len(words) > 0 && !readCount(words[0], &s.Quiet) && (!g.Fog || words[0] != unknownValue) {
		return message.Malformed(say("quiet count"), say("%q is not a count", words[0]))
	}
	if len(words) > 1 && (!g.Fen || len(words) > 2 || !readCount(words[1], &move)) {
		return message.Malformed(say("after the quiet count"), say("%q does not belong here", strings.Join(words[1:], " ")))
	}
	if g.Fen {
		s.Plies = max(move-1, 0)*int32(g.Sides) + int32(s.Seat)
	}
	if err := s.readFEN(third, fourth); err != nil {
		return message.Malformed(say("third and fourth fields"), say("%v", err))
	}
	return nil
}

func (s *reader) readField(name, value string) bool {
	g, list := s.Game, strings.Split(value, ",")
	switch pile := g.Method == program.ByPile; {
	case name == "setup" && g.Method == program.ByPlayers:
		s.Placing = g.AllSides
		return value == ""
	case name == "pile" && pile:
		return s.readPile(value)
	case name == "drawn" && pile:
		slot, rest, err := g.ReadPiece(value)
		s.Drawn = slot.Code().Up()
		return err == nil && rest == "" && slot.Kind != 0
	case name == "ply":
		return readCount(value, &s.Plies)
	case name == "shown" && g.Info.Hidden:
		return every(list, s.readShown)
	case name == "out" && g.Sides > 2:
		return every(list, s.readOut)
	case name == "turn" && s.Mover() == program.Unsettled:
		seat, err := strconv.Atoi(value)
		if s.Anyone = value == "any"; err == nil && seat >= 1 && seat <= g.Sides {
			s.Seat = uint8(seat - 1)
			return true
		}
		return s.Anyone
	case (name == "seats" || name == "flips") && g.FreeSides && len(list) == g.Sides:
		return s.readSides(list, name == "seats")
	}
	return s.readCounter(name, value)
}

func every(list []string, read func(i int, word string) bool) bool {
	for i, word := range list {
		if !read(i, word) {
			return false
		}
	}
	return true
}

// readPile reads the pile's pieces, top first, or only how many there are.
func (s *reader) readPile(value string) bool {
	s.Pile = nil
	if n, err := strconv.Atoi(value); err == nil && n >= 0 && n <= program.PointMask {
		s.Pile, s.PileTold, value = make([]program.Code, n), true, ""
	}
	for value != "" {
		slot, rest, err := s.Game.ReadPiece(value)
		if err != nil || slot.Kind == 0 {
			return false
		}
		s.Pile, value = append(s.Pile, slot.Code().Up()), rest
	}
	slices.Reverse(s.Pile)
	s.Piled = uint16(len(s.Pile))
	return true
}

func (s *reader) readShown(_ int, word string) bool {
	word, sides, some := strings.Cut(word, ":")
	p, rest := s.Game.Grid.ReadPoint(word)
	if rest != "" || !s.occupies(p) || some && (sides == "" || strings.Trim(sides, "1234"[:s.Game.Sides]) != "") {
		return false
	}
	if !some {
		s.Tags[p] |= program.Shown
	}
	for _, digit := range sides {
		s.Tags[p] = s.Tags[p].Showing(1 << (digit - '1'))
	}
	return true
}

// occupies reports a point that holds a piece, known or not.
func (s *reader) occupies(p core.Point) bool {
	return p != core.NoPoint && (s.Cells[p] != 0 || slices.ContainsFunc(s.unknown, func(u program.Slot) bool { return u.At == program.Point(p) }))
}

func (s *reader) readOut(_ int, word string) bool {
	seat, ok := s.Game.ReadSide(word)
	if !ok || seat == program.Unsettled {
		return false
	}
	if s.Out |= 1 << seat; s.SideOf[seat] != program.Unsettled {
		s.Gone |= 1 << s.SideOf[seat]
	}
	return true
}

func (s *reader) readSides(list []string, owned bool) bool {
	into := &s.LastFlip
	if owned {
		into = &s.SideOf
	}
	return every(list, func(seat int, word string) bool {
		side, ok := s.Game.ReadSide(word)
		if ok = ok && (!owned || side == program.Unsettled || !slices.Contains(into[:seat], int8(side))); ok {
			into[seat] = int8(side)
		}
		return ok
	})
}
