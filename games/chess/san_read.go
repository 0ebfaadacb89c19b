package chess

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/qipan-go/qipan/core"
)

var (
	sanPattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(\+?[A-Z])?([a-wyz])?(\d{1,2})?[-x:×]?([a-z]\d{1,2})(?:[=/(]?(\+?[A-Za-z])\)?)?$`)
	})
	figurines = strings.NewReplacer(
		"♔", "K", "♕", "Q", "♖", "R", "♗", "B", "♘", "N", "♙", "", "♚", "K", "♛", "Q", "♜", "R", "♝", "B", "♞", "N", "♟", "",
		"e.p.", "", "e.p", "", " ", "", "–", "-")
)

// A sanMove is what a move in SAN says.
type sanMove struct {
	kind, becomes core.Kind
	// file and rank are those of the mover's square, or empty.
	file, rank string
	to         core.Point
}

func (n san) kindLettered(letter string) core.Kind {
	return core.Kind(1 + slices.IndexFunc(n.info.Kinds, func(k core.KindInfo) bool { return strings.EqualFold(k.Letter, letter) }))
}

// readMove forgives what people leave out or add: the mark of a capture, and a small letter for a piece where no file has it.
func (n san) readMove(text string) (w sanMove, ok bool) {
	if text != "" && text[0] >= 'a' && text[0] <= 'w' && !slices.Contains(n.info.Board.Files, text[:1]) {
		text = strings.ToUpper(text[:1]) + text[1:]
	}
	parts := sanPattern().FindStringSubmatch(text)
	if parts == nil {
		return w, false
	}
	w = sanMove{kind: n.kindLettered(parts[1]), file: parts[2], rank: parts[3], to: n.info.Board.PointNamed(parts[4]), becomes: n.kindLettered(parts[5])}
	ok = w.to != core.NoPoint && (w.kind == core.NoKind) == (parts[1] == "") && (w.becomes == core.NoKind) == (parts[5] == "")
	if w.kind == core.NoKind && (w.file == "" || w.rank == "") { // With both squares it is any piece's move.
		w.kind, w.file = n.info.KindNamed("pawn"), cmp.Or(w.file, parts[4][:1])
	} else if w.kind == n.info.KindNamed("pawn") {
		w.file = cmp.Or(w.file, parts[4][:1])
	}
	return w, ok
}

// castle returns the castling on a wing, or the refusal of the king's move that comes nearest to it.
func (n san) castle(s core.Searcher, seat core.Seat, wing int, text string) (core.Action, error) {
	legal := s.Legal(seat, nil)
	if i := slices.IndexFunc(legal, func(a core.Action) bool { return n.wing(s, a) == wing }); i >= 0 {
		return legal[i], nil
	}
	var best error = refuse(core.NoPiece, "san.no-piece", "text", text)
	for _, king := range s.Units(nil) {
		for steps := 4; steps >= 2 && king.Side == s.SideOf(seat) && !king.FaceDown && n.info.Kind(king.Kind).Name == "king"; steps-- {
			from := n.at(king.Point)
			to := slices.IndexFunc(n.info.Board.Points, func(p core.PointInfo) bool { return p.X == from.X+wing*steps && p.Y == from.Y })
			if to < 0 {
				continue
			}
			_, err := s.Parse(seat, from.Name+n.at(core.Point(to)).Name)
			if refusal, ok := errors.AsType[*core.Refusal](err); ok {
				if best = refusal; refusal.Code != core.NoPath {
					return 0, best
				}
			}
		}
	}
	return 0, best
}

func (n san) fits(w sanMove, unit core.Unit) bool {
	name := n.at(unit.Point).Name
	return (w.kind == core.NoKind || w.kind == unit.Kind && !unit.FaceDown) && strings.HasPrefix(name, w.file) && (w.rank == "" || w.rank == name[1:])
}

// ownForm writes a sanMove as the move of the piece on a point.
func (n san) ownForm(w sanMove, from core.Point) string {
	text := n.at(from).Name + n.at(w.to).Name
	if w.becomes != core.NoKind {
		text += strings.ToLower(n.info.Kind(w.becomes).Letter[:1])
	}
	return text
}

func (n san) Parse(position core.State, seat core.Seat, text string) (core.Action, bool, error) {
	s, ok := position.(core.Searcher)
	if !ok || position.SideOf(seat) == core.NoSide {
		return 0, false, nil
	}
	bare := strings.TrimRight(figurines.Replace(text), "+#!?")
	if wing := slices.Index([]string{"OO", "OOO"}, strings.ToUpper(strings.NewReplacer("0", "O", "-", "").Replace(bare))); wing >= 0 {
		action, err := n.castle(s, seat, 1-2*wing, text)
		return action, true, err
	}
	if bare != text && (strings.Contains(bare, "@") || bare == "pass") {
		action, err := s.Parse(seat, bare)
		return action, true, err
	}
	w, ok := n.readMove(bare)
	if !ok {
		return 0, false, nil
	}
	fitting := slices.DeleteFunc(s.Legal(seat, nil), func(a core.Action) bool {
		move := s.Describe(a)
		return move.Type != core.EventMove || move.To != w.to || move.Kind != w.becomes || !n.fits(w, s.At(move.From))
	})
	switch len(fitting) {
	case 0:
		return 0, true, n.explain(s, seat, w, text)
	case 1:
		return fitting[0], true, nil
	}
	return 0, true, refuse(core.Ambiguous, "san.ambiguous", "text", text, "one", n.bare(s, fitting[0]), "other", n.bare(s, fitting[1]))
}

// explain gives the refusal of the piece that comes nearest to making the move.
func (n san) explain(s core.Searcher, seat core.Seat, w sanMove, text string) error {
	best, bestRank := refuse(core.NoPiece, "san.no-piece", "text", text), -1
	for _, unit := range s.Units(nil) {
		if unit.Side != s.SideOf(seat) || !n.fits(w, unit) {
			continue
		}
		_, err := s.Parse(seat, n.ownForm(w, unit.Point))
		if refusal, ok := errors.AsType[*core.Refusal](err); ok {
			if rank := slices.Index([]string{core.NoPath, core.OwnPiece, core.Blocked}, refusal.Code) & 3; rank > bestRank {
				best, bestRank = refusal, rank // Any other code ranks above these three.
			}
		}
	}
	return best
}
