package uci

import (
	"strconv"
	"strings"

	"github.com/qipan-go/qipan/core"
)

// Ranks says what an engine calls the first rank.
type Ranks int

// The numberings. The central cannon opening is h2e2 from zero and h3e3 from one.
const (
	Usual Ranks = iota
	FromZero
	FromOne
)

// shift is what to add to one of the game's rank numbers to get the engine's.
func (r Ranks) shift(info *core.Info) int {
	if r == Usual || len(info.Board.Ranks) == 0 {
		return 0
	}
	own, _ := strconv.Atoi(info.Board.Ranks[0]) // Ranks that are no numbers are left alone anyway.
	return int(r-FromZero) - own
}

// renumber shifts each rank in a move. What is no move stays no move, for the referee to refuse.
func renumber(move string, shift int) string {
	const digits = "0123456789"
	var out strings.Builder
	for shift != 0 && strings.ContainsAny(move, digits) {
		start := strings.IndexAny(move, digits)
		rest := strings.TrimLeft(move[start:], digits)
		number := move[start : len(move)-len(rest)]
		if rank, err := strconv.ParseInt(number, 10, 16); err == nil {
			number = strconv.Itoa(int(rank) + shift)
		}
		if strings.HasPrefix(number, "-") {
			number = "?" // A dash might pass for the one between two points.
		}
		out.WriteString(move[:start] + number)
		move = rest
	}
	return out.String() + move
}

// fullFEN adds the fields that some engines insist on.
func fullFEN(position string) string {
	const fields = 6
	words := strings.Fields(position)
	if len(words) == 3 {
		words = []string{words[0], words[1], "-", "-", words[2]}
	}
	defaults := []string{"", "w", "-", "-", "0", "1"}
	return strings.Join(append(words, defaults[min(len(words), fields):]...)[:fields], " ")
}

// withoutCounts returns a FEN that says nothing of how long the game has gone on.
func withoutCounts(position string) string {
	return strings.Join(strings.Fields(fullFEN(position))[:4], " ") + " 0 1"
}

// carries reports whether the protocol can express a game.
func carries(info *core.Info) bool {
	return info.Seats() == 2 && !info.Hidden && len(info.Board.Points) > 0
}
