package gametest

import (
	"errors"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/internal/message"
)

// observedAlike checks that two matches give a viewer the same observation and mask, in a game that has them.
func observedAlike(viewer core.Seat, a, b *referee.Match) error {
	encoding, err := referee.EncodingOf(a.Game())
	if errors.Is(err, referee.ErrNoEncoding) {
		return nil
	} else if err != nil {
		return err
	}
	var observations [2][]uint8
	var masks [2][]bool
	for i, match := range []*referee.Match{a, b} {
		observations[i], masks[i] = make([]uint8, encoding.Size()), make([]bool, len(encoding.Actions))
		if err = match.Observe(viewer, observations[i]); err == nil && viewer > core.Spectator {
			err = match.Mask(viewer, masks[i])
		}
		if err != nil {
			return err
		}
	}
	for i, value := range observations[0] {
		if other := observations[1][i]; other != value {
			return phrases.Errorf("for seat %d, %s in the observation is %d and not %d", viewer, featureAt(encoding, i), other, value)
		}
	}
	for id, legal := range masks[0] {
		if masks[1][id] != legal {
			return phrases.Errorf("for seat %d, the masks differ at %s", viewer, encoding.Actions[id])
		}
	}
	return nil
}

func featureAt(encoding *core.Encoding, offset int) message.Phrase {
	if scalar := offset - len(encoding.Planes)*encoding.Points; scalar >= 0 {
		return message.Verbatim(encoding.Scalars[scalar].Name)
	}
	return say("%s on point %d", encoding.Planes[offset/encoding.Points].Name, offset%encoding.Points)
}
