package position

import (
	"cmp"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/board"
	"github.com/qipan-go/qipan/core/internal/program"
)

// This file writes and reads the third and fourth fields of a FEN, which hold the marks that are declared to stand there.

// letters returns the third field: the first side's in capitals, and then the second's.
func (s writer) letters() string {
	var text []byte
	for side := range byte(2) {
		for _, k := range s.Game.Lettered {
			if s.Value(k, int(side)) > 0 && s.eye.Sees(s.ValueAudience(k, int(side))) {
				text = append(text, k.Letter|side<<5)
			}
		}
	}
	return cmp.Or(string(text), "-")
}

// passedPoint returns the point of the fourth field. It is nowhere unless that says all that there is to say of the mark.
func (s writer) passedPoint() program.Point {
	k := s.Game.Passing
	if k == nil || s.Marked == 0 || s.Game.Info.Private || s.Hooks.WriteFEN != nil || len(s.marks(k)) != 1 {
		return program.Nowhere
	}
	return s.PassedOver(k, program.Point(slices.IndexFunc(s.Tags, func(t program.Tag) bool { return k.On(t) > 0 })))
}

func (s writer) fenFields() (third, fourth string) {
	if s.Hooks.WriteFEN != nil {
		return s.Hooks.WriteFEN(s.State)
	}
	if p := s.passedPoint(); p != program.Nowhere {
		return s.letters(), s.Game.Name(p)
	}
	return s.letters(), "-"
}

func (s *reader) readFEN(third, fourth string) error {
	g := s.Game
	switch {
	case s.Hooks.ReadFEN != nil:
		return s.Hooks.ReadFEN(s.State, third, fourth)
	case g.Lettered == nil && g.Passing == nil && (third != "-" || fourth != "-"):
		return phrases.Errorf("this game writes - for both")
	}
	if err := s.readLetters(third); err != nil || fourth == "-" {
		return err
	}
	if passed, rest := g.Grid.ReadPoint(fourth); g.Passing != nil && passed != core.NoPoint && rest == "" && s.Mover() != program.Unsettled {
		if p := g.Grid.Step(passed, board.Vector{Y: 1}, 1-s.Mover()); p != core.NoPoint && s.PassedOver(g.Passing, program.Point(p)) == program.Point(passed) {
			s.Mark(g.Passing, program.Point(p), 1)
			return nil
		}
	}
	return phrases.Errorf("%q is not a point that a piece has just passed", fourth)
}

func (s *reader) readLetters(field string) error {
	var known []byte
	rest := strings.TrimPrefix(field, "-")
	for side := range byte(2) {
		for _, k := range s.Game.Lettered {
			known = append(known, k.Letter|side<<5)
			before, after, found := strings.Cut(rest, string(known[len(known)-1:]))
			rest, s.Values[s.Game.SlotOf(k, int(side))] = before+after, int32(program.OneIf(found))
		}
	}
	if rest != "" {
		return phrases.Errorf("the third is - or some of the letters %q, and not %q", known, field)
	}
	return nil
}
