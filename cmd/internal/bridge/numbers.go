package bridge

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/referee"
)

func (b *Bridge) addNumbers() {
	b.onGame("encoding", func(game *openGame, _ *call) (any, error) {
		encoding, err := referee.EncodingOf(game.Game)
		return encoding, orElse(unsupported, err)
	})
	b.onMatch("observe", b.observe)
	b.onMatch("actionId", func(m *referee.Match, c *call) (any, error) {
		action, err := m.Parse(c.Seat, c.Text)
		if err != nil {
			return nil, err
		}
		ids, err := m.AppendIDs(nil, action)
		if err != nil {
			return nil, orElse(unsupported, err)
		}
		return ids[0], nil
	})
	b.onMatch("step", func(m *referee.Match, c *call) (any, error) {
		asked := struct {
			ID int `json:"id"`
		}{-1}
		if err := decode(c.Options, &asked); err != nil {
			return nil, err
		}
		action, err := m.ActionByID(c.Seat, asked.ID)
		if err != nil {
			return nil, masked(m.Game(), asked.ID, err)
		}
		err = m.Apply(c.Seat, action)
		return m.Turn().List(), err
	})
}

// masked names the action that a refusal is about.
func masked(game core.Game, id int, err error) *failure {
	f := failureOf(err)
	if encoding, err := referee.EncodingOf(game); err == nil && id >= 0 && id < len(encoding.Actions) {
		f.because(phrases.Errorf("action %d (%s) is masked: %w", id, encoding.Actions[id], f.cause))
	}
	return f
}

type observed struct {
	Observation []uint8 `json:"observation"`
	// Legal holds ids, in the order of match.legal.
	Legal []int32 `json:"legal"`
}

func (b *Bridge) observe(m *referee.Match, c *call) (any, error) {
	encoding, err := referee.EncodingOf(m.Game())
	if err != nil {
		return nil, orElse(unsupported, err)
	}
	b.legal = m.Legal(actor(m, c.Seat), b.legal[:0])
	o := observed{Observation: make([]uint8, encoding.Size())}
	if o.Legal, err = m.AppendIDs([]int32{}, b.legal...); err != nil {
		return nil, err
	}
	return o, m.Observe(c.Seat, o.Observation)
}
