package arena

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/referee"
)

// A NumericPlayer is a [Player] that is also given its seat's observation before each choice; see [core.Encoding].
type NumericPlayer interface {
	Player
	// SetObservation is given nil in a game that has no encoding.
	SetObservation([]uint8)
}

func observationOf(match *referee.Match, seat core.Seat) []uint8 {
	encoding, err := referee.EncodingOf(match.Game())
	if err != nil {
		return nil
	}
	observation := make([]uint8, encoding.Size())
	if match.Observe(seat, observation) != nil {
		return nil
	}
	return observation
}
