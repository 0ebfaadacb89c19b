package referee

import (
	"math/rand/v2"

	"github.com/qipan-go/qipan/core"
)

var errNoAction = phrases.Errorf("the game goes on, but the seat to move has no action")

// PlayOut plays on at random, until the game ends or for so many actions. It is a loop over [Match.Legal] and [Match.Apply]
// for the first seat to act, which picks with rng.IntN, only quicker. The outcome may lack its message.
func (m *Match) PlayOut(rng *rand.Rand, actions int) (core.Outcome, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for ; actions > 0 && m.turn() != 0; actions-- {
		seat := m.toAct.First()
		if m.listed = m.legal(seat, m.listed[:0]); len(m.listed) == 0 {
			return core.Outcome{}, errNoAction
		}
		if err := m.apply(seat, m.listed[rng.IntN(len(m.listed))]); err != nil {
			return core.Outcome{}, err
		}
	}
	return copyOf(m.outcome), nil
}
