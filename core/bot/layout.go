package bot

import (
	"math/rand/v2"
	"unicode"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot/internal/deal"
	"github.com/qipan-go/qipan/core/bot/internal/eval"
	"github.com/qipan-go/qipan/core/bot/internal/gameinfo"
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
	return p.level.improve(layout, t.rng, func(layout string) (int, bool) {
		placements, err := arranger.Layout(seat, layout)
		moves := make([]core.Move, len(placements))
		for n, placement := range placements {
			moves[n] = inspector.Describe(placement)
		}
		return formation.Score(moves), err == nil
	})
}

// improve swaps pieces at random, and keeps the swaps that help and some that do little harm.
// Without those every layout would be near the best, which an opponent could learn.
func (l level) improve(layout string, rng *rand.Rand, score func(string) (int, bool)) string {
	now, _ := score(layout)
	for range l.swaps {
		letters := []rune(layout)
		i, j := rng.IntN(len(letters)), rng.IntN(len(letters))
		if letters[i] == letters[j] || !unicode.IsLetter(letters[i]) || !unicode.IsLetter(letters[j]) {
			continue
		}
		letters[i], letters[j] = letters[j], letters[i]
		if value, legal := score(string(letters)); legal && value > now-rng.IntN(l.whim*gameinfo.Unit+1) {
			layout, now = string(letters), value
		}
	}
	return layout
}
