package pasted

import (
	"slices"
	"strconv"
	"strings"

	"github.com/qipan-go/qipan/core"
)

var twoPoints = pattern(`^([A-Za-z])([1-9]\d?)-?([A-Za-z])([1-9]\d?)$`)

// CountsFromOne decides that some moves number the ranks from 1, in a game that numbers them from 0.
// Read so, legal of them can be played, and otherwise only usual. One stray move must not pass for another that is legal,
// so it takes a rank 10, or a gain of two moves that leaves all legal, or else a gain of four.
func CountsFromOne(moves []string, legal, usual int) bool {
	gain := legal - usual
	tenth := slices.ContainsFunc(moves[:legal], func(move string) bool { return strings.Contains(move, "10") })
	return gain >= 4 || gain >= 2 && legal == len(moves) || gain >= 1 && tenth
}

// renumbered returns the moves with their ranks from 0, if they count them from 1.
func renumbered(game core.Game, setup core.Setup, moves []string) ([]string, bool) {
	if ranks := game.Info().Board.Ranks; len(ranks) == 0 || ranks[0] != "0" || len(moves) == 0 {
		return nil, false
	}
	lowered := make([]string, len(moves))
	for i, move := range moves {
		parts := twoPoints().FindStringSubmatch(move)
		if parts == nil {
			return nil, false
		}
		from, _ := strconv.Atoi(parts[2]) // Both are digits.
		to, _ := strconv.Atoi(parts[4])
		lowered[i] = strings.ToLower(parts[1] + strconv.Itoa(from-1) + parts[3] + strconv.Itoa(to-1))
	}
	state, err := game.Start(setup)
	if err != nil {
		return nil, false
	}
	usual, _ := playAll(game.Info(), state.Clone(), moves)
	legal, _ := playAll(game.Info(), state, lowered)
	return lowered, CountsFromOne(moves, legal, usual)
}
