package table

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/diagram"
)

// A Scene is all that may be on the screen now. Its text is in the table's language and safe to print.
type Scene struct {
	View core.View
	// Drafting reports that the viewer's pieces on the board are a draft; see [Table.Swap].
	Drafting bool
	// Style draws the board for the viewer, with the last move marked.
	Style diagram.Options
	Seats []SeatScene
	// Moves lists the actions of play that stand.
	Moves []core.Event
	// Notes says what the board does not show, and Warning what one more repetition would bring.
	Notes   []string
	Warning string
	// Question says what the table waits for, or how the game has ended.
	Question string
}

// A SeatScene is one seat as the viewer knows it.
type SeatScene struct {
	Seat core.Seat
	// Side is [core.NoSide] until play has settled it.
	Side core.Side
	// Title names the side and its player. Standing holds its clock and score, or says that it is out.
	Title, Standing string
	// Lost lists its fallen pieces.
	Lost string
}

// Scene returns what the viewer may see.
func (t *Table) Scene() (Scene, error) {
	view, err := t.match.View(t.Viewer())
	if err != nil {
		return Scene{}, err
	}
	s := Scene{View: view, Style: t.style, Moves: t.standing(t.match.Events(view.Seat, 0))}
	if s.Drafting, err = t.showDraft(&s.View); err != nil {
		return Scene{}, err
	}
	s.Style.Facing, s.Style.Marks = t.facing(), map[string]diagram.Mark{}
	if len(s.Moves) > 0 {
		s.Style.Marks = diagram.LastMove(s.Moves[len(s.Moves)-1])
	}
	for seat := core.Seat(1); int(seat) <= t.info.Seats(); seat++ {
		s.Seats = append(s.Seats, t.seatScene(view, seat))
	}
	if view.Warning != nil {
		s.Warning = diagram.Plain(view.Warning.Message.In(t.style.Language))
	}
	s.Notes, s.Question = t.notes(s.View), t.question(s)
	return s, nil
}

// Title names the game.
func (t *Table) Title() string {
	return diagram.Plain(cmp.Or(t.info.Title.In(t.style.Language), t.info.Name))
}

// SeatName names a seat by its side, or by its number until it has one.
func (t *Table) SeatName(seat core.Seat) string {
	return diagram.SeatName(t.info, t.public.Sides, seat, t.style.Language)
}

// Player names a seat and who plays it.
func (t *Table) Player(seat core.Seat) string {
	chair := t.chairs[seat]
	return t.say("seat", "who", t.SeatName(seat), "player", cmp.Or(diagram.Plain(chair.name), PlayerTitle(chair.player, t.style.Language)))
}

func (t *Table) seatScene(view core.View, seat core.Seat) SeatScene {
	s, n := SeatScene{Seat: seat, Title: t.Player(seat)}, int(seat)-1
	var standing []string
	if n < len(view.Scores) {
		standing = append(standing, t.say("score", "points", view.Scores[n]))
	}
	if n < len(view.Clocks) && t.lostOnTime(view, seat) {
		standing = append(standing, minutes(0))
	} else if n < len(view.Clocks) {
		standing = append(standing, clockFace(view.Clocks[n]))
	}
	if slices.Contains(view.Out, seat) {
		standing = []string{t.say("out")}
	}
	s.Standing = strings.Join(standing, "  ")
	if n < len(view.Sides) && view.Sides[n] != "" {
		s.Side = t.info.SideNamed(view.Sides[n])
		s.Lost = t.tally(slices.DeleteFunc(slices.Clone(view.Fallen), func(p core.Piece) bool { return p.Side != view.Sides[n] }), t.glyph)
	}
	return s
}

// tally counts pieces by kind, in the ruleset's order, as in "車 卒*3".
func (t *Table) tally(pieces []core.Piece, name func(core.Piece) string) string {
	slices.SortStableFunc(pieces, func(a, b core.Piece) int { return cmp.Compare(t.info.KindNamed(a.Kind), t.info.KindNamed(b.Kind)) })
	var words []string
	for len(pieces) > 0 {
		word, count := name(pieces[0]), 1
		for count < len(pieces) && pieces[count].Kind == pieces[0].Kind {
			count++
		}
		if count > 1 {
			word += fmt.Sprintf("*%d", count)
		}
		words, pieces = append(words, word), pieces[count:]
	}
	return strings.Join(words, " ")
}

func (t *Table) glyph(piece core.Piece) string { return diagram.Glyph(t.info, piece, t.style) }
