package chess

import (
	"cmp"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
)

// san is Standard Algebraic Notation, as in PGN, on any board and with any pieces.
type san struct{ info *core.Info }

func (san) Name() string     { return "san" }
func (san) Language() string { return core.English }

func (n san) Format(position core.State, a core.Action) string {
	s, ok := position.(core.Searcher)
	if !ok {
		return position.Format(a)
	}
	text := n.bare(s, a)
	s.Make(a)
	defer s.Unmake()
	switch {
	case !s.InCheck():
		return text
	case s.Outcome().Reason == core.Checkmate:
		return text + "#"
	}
	return text + "+"
}

func (n san) at(p core.Point) *core.PointInfo { return &n.info.Board.Points[p] }

func (n san) bare(s core.Searcher, a core.Action) string {
	move := s.Describe(a)
	if move.Type != core.EventMove || s.At(move.From).FaceDown {
		return s.Format(a)
	}
	kind, takes := n.info.Kind(s.At(move.From).Kind), s.At(move.To).Kind != core.NoKind
	from, to := n.at(move.From), n.at(move.To)
	var text strings.Builder
	switch wing := n.wing(s, a); {
	case wing > 0:
		return "O-O"
	case wing < 0:
		return "O-O-O"
	case kind.Name != "pawn":
		text.WriteString(kind.Letter + n.distinction(s, move))
	case from.X != to.X:
		text.WriteString(cmp.Or(n.pawnDistinction(s, move), from.Name[:1]))
		takes = takes || from.Y != to.Y
	default:
		text.WriteString(n.pawnDistinction(s, move))
	}
	if takes {
		text.WriteByte('x')
	}
	text.WriteString(to.Name)
	if move.Kind != core.NoKind {
		text.WriteString("=" + n.info.Kind(move.Kind).Letter)
	}
	return text.String()
}

// wing is 1 for castling to the right, -1 to the left, and 0 for any other action. To castle is to move the king along its rank,
// and have a piece land on a square that it crossed.
func (n san) wing(s core.Searcher, a core.Action) int {
	move := s.Describe(a)
	if move.Type != core.EventMove || n.info.Kind(s.At(move.From).Kind).Name != "king" || n.at(move.From).Y != n.at(move.To).Y {
		return 0
	}
	step := cmp.Compare(move.To, move.From)
	crossed := move.To - core.Point(step)
	if crossed == move.From || s.At(crossed).Kind != core.NoKind {
		return 0
	}
	s.Make(a)
	defer s.Unmake()
	if s.At(crossed).Kind == core.NoKind {
		return 0
	}
	return step
}

// rivals returns the squares of the other pieces of its kind that could go where a piece does.
func rivals(s core.Searcher, move core.Move) (points []core.Point) {
	for _, a := range s.Legal(s.Turn().First(), nil) {
		if other := s.Describe(a); other.Type == core.EventMove && other.To == move.To && other.From != move.From && s.At(other.From).Kind == s.At(move.From).Kind {
			points = append(points, other.From)
		}
	}
	return points
}

// distinction returns as much of the mover's square as tells it from its rivals.
func (n san) distinction(s core.Searcher, move core.Move) string {
	switch from, others := n.at(move.From), rivals(s, move); {
	case others == nil:
		return ""
	case !slices.ContainsFunc(others, func(p core.Point) bool { return n.at(p).X == from.X }):
		return from.Name[:1]
	case !slices.ContainsFunc(others, func(p core.Point) bool { return n.at(p).Y == from.Y }):
		return from.Name[1:]
	default:
		return from.Name
	}
}

// pawnDistinction returns a pawn's whole square, where a variant gives it a rival on its own file.
func (n san) pawnDistinction(s core.Searcher, move core.Move) string {
	if from := n.at(move.From); slices.ContainsFunc(rivals(s, move), func(p core.Point) bool { return n.at(p).X == from.X }) {
		return from.Name
	}
	return ""
}
