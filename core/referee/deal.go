package referee

import (
	"slices"

	"github.com/qipan-go/qipan/core"
)

// trialDeals is how many deals KnownDeal compares. Chance repeats itself so often less than once in a million games.
const trialDeals = 32

// KnownDeal reports that a start hides something from some seat which is not left to chance, so that whoever wrote
// the rules or the position knows it. The position may be empty, for the game's own start.
//
// It compares several deals, and so needs to know nothing of how the game deals.
func KnownDeal(game core.Game, position string) bool {
	var first core.View
	var secrets []secret
	var work int64
	for n := uint64(0); n < trialDeals && work < 4*core.PlyWork; n++ {
		state, err := game.Start(core.Setup{Position: position, Seed: core.SeedOf(n)})
		if err != nil {
			return false
		}
		truth, err := state.View(core.Referee)
		if err != nil {
			return false
		}
		if work += core.WorkOf(state); n == 0 {
			first, secrets = truth, secretsOf(state, truth, game.Info().Seats())
		}
		pieces := byPoint(truth)
		secrets = slices.DeleteFunc(secrets, func(s secret) bool {
			return s.onlyWithAll && truth.Position != first.Position || s.of(pieces[s.point]) != s.value
		})
		if len(secrets) == 0 {
			return false
		}
	}
	return true
}

// A secret is the kind or the side of the piece on a point, where some seat cannot tell it. Without a point it is the pile.
type secret struct {
	point, value string
	side         bool
	// onlyWithAll marks one that chance is likely to repeat. It counts only if the whole deal is the same each time.
	onlyWithAll bool
}

func (s secret) of(piece core.Piece) string {
	if s.side {
		return piece.Side
	}
	return piece.Kind
}

func secretsOf(state core.State, truth core.View, seats int) (secrets []secret) {
	if truth.Pile > 1 {
		secrets = append(secrets, secret{onlyWithAll: true})
	}
	pieces := byPoint(truth)
	for seat := core.Seat(1); int(seat) <= seats; seat++ {
		view, _ := state.View(seat) // The referee's could be had.
		// Pieces that look alike are dealt among themselves. Without a value, the count is of them all.
		type look struct{ side, value string }
		alike, start := map[look]int{}, len(secrets)
		var looks []string
		for _, seen := range view.Pieces {
			for _, s := range []secret{{point: seen.Point}, {point: seen.Point, side: true}} {
				if s.value = s.of(pieces[s.point]); s.of(seen) == "" && s.value != "" && (s.side || len(seen.Could) != 1) {
					secrets, looks = append(secrets, s), append(looks, seen.Side)
					alike[look{seen.Side, s.value}]++
				}
			}
			if seen.Kind == "" {
				alike[look{side: seen.Side}]++
			}
		}
		for i, side := range looks {
			secrets[start+i].onlyWithAll = 2*alike[look{side, secrets[start+i].value}] > alike[look{side: side}]
		}
	}
	return secrets
}

func byPoint(view core.View) map[string]core.Piece {
	pieces := make(map[string]core.Piece, len(view.Pieces))
	for _, piece := range view.Pieces {
		pieces[piece.Point] = piece
	}
	return pieces
}
