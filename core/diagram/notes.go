package diagram

import (
	"cmp"
	"strings"

	"github.com/qipan-go/qipan/core"
)

// Notes returns the lines that go under a board: the scores, and the status, which tells counters and the titles of marks.
func Notes(info *core.Info, view core.View, language string) (lines []string) {
	n := narrator{info, view.Sides, Options{Language: language}}
	var scores []string
	for i, points := range view.Scores {
		scores = append(scores, n.say("score", "who", n.seat(core.Seat(i+1)), "points", points))
	}
	if scores != nil {
		lines = append(lines, Plain(n.say("scores", "scores", strings.Join(scores, n.say("between-items")))))
	}
	// Without a board the status is drawn in its place.
	if status := view.Status.In(language); status != "" && len(info.Board.Points) > 0 {
		lines = append(lines, Plain(status))
	}
	return lines
}

// PieceDetails is [PieceName] for a piece on the board: it adds that a known one lies face down, and the titles of its marks.
func PieceDetails(info *core.Info, piece core.Piece, language string) string {
	words := []string{PieceName(info, piece, language)}
	if piece.FaceDown && piece.Kind != "" {
		words = append(words, messages.In(language, "lies-face-down"))
	}
	for _, mark := range piece.Marks {
		words = append(words, markTitle(mark, language))
	}
	return strings.Join(words, messages.In(language, "between-items"))
}

func markTitle(mark core.Counter, language string) string {
	return Plain(cmp.Or(mark.Title.In(language), mark.Name))
}
