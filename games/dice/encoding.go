package dice

import (
	"fmt"
	"math"

	"github.com/qipan-go/qipan/core"
)

// newEncoding has the one action. Purses are counted from the viewer's own.
func newEncoding() core.Encoding {
	return core.Encoding{
		Version: core.EncodingVersion, Actions: []string{throwText}, Planes: []core.Feature{},
		Scalars: []core.Feature{
			{Name: "turn.0", Max: 1}, {Name: "turn.1", Max: 1}, {Name: "ply", Max: mostTurns},
			{Name: "purse.0", Max: math.MaxUint8}, {Name: "purse.1", Max: math.MaxUint8},
		},
	}
}

func (g *game) Encoding() (*core.Encoding, error) { return &g.encoding, nil }

func (s *state) Observe(viewer core.Seat, observation []uint8) error {
	own := min(max(int(viewer)-1, 0), 1)
	all := [...]uint8{0, 0, uint8(min(s.turns, mostTurns)), uint8(min(s.purses[own], math.MaxUint8)), uint8(min(s.purses[1-own], math.MaxUint8))}
	if len(observation) != len(all) {
		return fmt.Errorf("an observation of this game has %d bytes, not %d", len(all), len(observation))
	}
	if !s.over() {
		all[(int(s.seat)-1)^own] = 1
	}
	copy(observation, all[:])
	return nil
}

func (s *state) Mask(seat core.Seat, mask []bool) error {
	if len(mask) != 1 {
		return fmt.Errorf("a mask of this game has 1 entry, not %d", len(mask))
	}
	mask[0] = s.Turn().Has(seat)
	return nil
}

func (*state) ActionID(core.Action) int { return 0 }

func (s *state) ActionByID(seat core.Seat, id int) (core.Action, bool) {
	return throwAction, id == 0 && s.Turn().Has(seat)
}
