package position

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/play"
	"github.com/qipan-go/qipan/core/internal/program"
)

// This file writes and reads the fields of a position that hold its counters. It goes by their declarations alone.

// unknownValue stands for a counter that the viewer may not know.
const unknownValue = "?"

// counterField returns a counter's field as a viewer may know it, or "" if it has nothing to say.
func (s writer) counterField(k *program.Counter) string {
	var values []string
	switch {
	case k.Letter != 0 && s.Hooks.WriteFEN == nil, k == s.Game.Passing && s.passedPoint() != program.Nowhere:
	case k.Notation == program.AsFollowUp:
		return s.followUpField()
	case k.Notation == program.AsHand:
		if hands := s.hands(); hands != "" && !s.bracketsHands() {
			values = []string{hands}
		}
	case k.Scope == program.PerPiece:
		values = s.marks(k)
	default:
		values = s.sideValues(k)
	}
	if values == nil {
		return ""
	}
	return k.Name + "=" + strings.Join(values, ",")
}

func (s writer) sideValues(k *program.Counter) (values []string) {
	says := k.AlwaysWritten
	for side := range k.Width {
		value, word := s.Value(k, side), unknownValue
		if s.eye.Sees(s.ValueAudience(k, side)) {
			word, says = s.Game.WriteValue(k, value), says || value != k.Start[side]
		}
		values = append(values, word)
	}
	if !says {
		return nil
	}
	return values
}

func (s writer) marks(k *program.Counter) (values []string) {
	for p, t := range s.Tags {
		switch value := k.On(t); {
		case value == 0 || !s.sight.Has(program.Point(p)) || !s.eye.Sees(s.MarkAudience(k, program.Point(p))):
		case value == 1:
			values = append(values, s.Game.Name(program.Point(p)))
		default:
			values = append(values, fmt.Sprintf("%s:%d", s.Game.Name(program.Point(p)), value))
		}
	}
	return values
}

func (s writer) followUpField() string {
	f := s.FollowUp()
	if !s.KnowsOwed(s.eye) {
		return ""
	}
	points := ""
	for _, p := range []program.Point{program.Origin(s.OwedMove()), program.Target(s.OwedMove())} {
		if p != program.Nowhere {
			points += s.Game.Name(p)
		}
	}
	return f.Field + "=" + cmp.Or(points, "-")
}

// bracketsHands reports a game that writes them after the board, as FEN does.
func (s writer) bracketsHands() bool { return s.Game.Hands != nil && s.Game.Fen && s.Game.Sides == 2 }

// hands lists the pieces in every hand, the unknown ones as x.
func (s writer) hands() string {
	var text []byte
	for side := range s.Game.Sides {
		known := s.eye.Sees(s.Game.CounterAudience(s.Game.Hands, side))
		for kind := 1; kind < len(s.Game.Kinds) && s.KnowsHand(s.eye, side); kind++ {
			for range s.Held(program.CodeOf(side, kind)) {
				text = s.Game.AppendPiece(text, program.CodeOf(side, kind), known)
			}
		}
	}
	return string(text)
}

// readCounter reads a field that names a counter or a follow-up.
func (s *reader) readCounter(name, value string) bool {
	g, list := s.Game, strings.Split(value, ",")
	if i := slices.IndexFunc(g.FollowUps, func(f *program.FollowUp) bool { return f.Field == name }); i >= 0 {
		return s.readFollowUp(g.FollowUps[i], value)
	}
	i := slices.IndexFunc(g.Counters, func(k *program.Counter) bool { return k.Name == name && k.Notation != program.AsFollowUp })
	if i < 0 { // These have always been read, even where they say nothing.
		return name == "captures" && g.FollowUps != nil || (name == "acted" || name == "checks") && strings.Trim(value, "0,") == ""
	}
	switch k := g.Counters[i]; {
	case k.Scope == program.PerPiece:
		return every(list, func(_ int, word string) bool { return s.readMark(k, word) })
	default:
		return len(list) == k.Width && every(list, func(side int, word string) bool {
			n, ok := g.ReadValue(k, word)
			if ok {
				s.Values[g.SlotOf(k, side)] = n
			}
			return ok || word == unknownValue && k.SeenBy != program.ByAll
		})
	}
}

func (s *reader) readMark(k *program.Counter, word string) bool {
	p, rest := s.Game.Grid.ReadPoint(word)
	value, ok := int32(1), rest == ""
	if count, given := strings.CutPrefix(rest, ":"); given {
		value, ok = s.Game.ReadValue(k, count)
	}
	if !ok || !s.occupies(p) {
		return false
	}
	s.Mark(k, program.Point(p), value)
	return true
}

func (s *reader) readFollowUp(f *program.FollowUp, value string) bool {
	from, to := program.Nowhere, program.Nowhere
	for rest := strings.TrimPrefix(value, "-"); rest != ""; {
		var p core.Point
		if p, rest = s.Game.Grid.ReadPoint(rest); p == core.NoPoint || from != program.Nowhere {
			return false
		}
		from, to = to, program.Point(p)
	}
	if q := f.Rule.Quota; q != nil && q.Counter.Lasts == program.OneAction {
		s.Values[q.Counter.Slot] = max(s.Values[q.Counter.Slot], 1)
	}
	s.Values[s.Game.Owed.Slot] = play.Owe(f, from, to)
	return to != program.Nowhere || !f.IsChain
}

func (s *reader) readHands(value string) error {
	g := s.Game
	if value = strings.TrimPrefix(value, "-"); g.Hands == nil && value != "" {
		return phrases.Errorf("no piece is ever in hand in this game")
	}
	for value != "" {
		piece, rest, err := g.ReadPiece(value)
		switch k := &g.Kinds[piece.Kind]; {
		case err != nil:
			return err
		case piece.Kind == 0 && (g.Hands.SeenBy == program.ByAll || piece.Side == program.Unsettled):
			return phrases.Errorf("a piece in hand is no secret in this game, or its side is not given")
		case piece.Kind == 0:
			piece.At, piece.Down, piece.Kinds = program.HeldUnseen, false, program.AnyKind&^g.Royals
			s.unknown = append(s.unknown, piece)
		case piece.Down || k.Base != 0 || k.Royal:
			return phrases.Errorf("%s cannot be in hand: a piece there is not royal, promoted or face down", g.WritePiece(piece.Code(), true))
		case s.Held(piece.Code()) == g.Hands.Most:
			return phrases.Errorf("a side may hold at most %d of a kind", g.Hands.Most)
		default:
			s.Values[g.HandSlot(piece.Code())]++
		}
		value = rest
	}
	return nil
}
