package bot

import (
	"math/rand/v2"
	"unicode"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot/internal/deal"
	"github.com/qipan-go/qipan/core/bot/internal/eval"
)

// layOut returns a whole layout, or nothing if the game only takes single placements.
func (p *player) layOut(t turn) string {
	state, err := deal.One(p.game, t.view, t.rng)
	arranger, ok := state.(core.Arranger)
	if err != nil || !ok {
		return ""
	}
	seat := t.view.Seat
	layout := arranger.RandomLayout(seat, t.rng)
	inspector, ok := state.(core.Inspector)
	if !ok || layout == "" || p.level.swaps == 0 || state.SideOf(seat) == core.NoSide {
		return layout
	}
	formation := eval.NewFormation(p.facts(), state.SideOf(seat))
	return improve(layout, p.level.swaps, t.rng, func(layout string) (int, bool) {
		placements, err := arranger.Layout(seat, layout)
		moves := make([]core.Move, len(placements))
		for n, placement := range placements {
			moves[n] = inspector.Describe(placement)
		}
		return formation.Score(moves), err == nil
	})
}

// improve swaps pieces at random and keeps the swaps that help. It stops well short of the
// best layout, which an opponent could learn.
func improve(layout string, swaps int, rng *rand.Rand, score func(string) (int, bool)) string {
	best, _ := score(layout)
	for range swaps {
		letters := []rune(layout)
		i, j := rng.IntN(len(letters)), rng.IntN(len(letters))
		if letters[i] == letters[j] || !unicode.IsLetter(letters[i]) || !unicode.IsLetter(letters[j]) {
			continue
		}
		letters[i], letters[j] = letters[j], letters[i]
		if value, legal := score(string(letters)); legal && value > best {
			layout, best = string(letters), value
		}
	}
	return layout
}
