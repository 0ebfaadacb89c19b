package engine

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/actionid"
	"github.com/qipan-go/qipan/core/internal/knowledge"
)

// An encoder is a game's encoding, with the tables that fill it in. It is made when first asked for.
type encoder struct {
	core.Encoding
	ids    *actionid.Table
	layout *knowledge.Layout
}

func (g *Game) newEncoder() (*encoder, error) {
	ids, err := actionid.New(g.tables.Program, g.hooks.Actions != nil)
	if err != nil {
		return nil, err
	}
	layout := knowledge.NewLayout(g.tables.Program, g.hooks.Played != nil)
	encoding := core.Encoding{Version: core.EncodingVersion, Actions: ids.Names, Points: g.tables.Grid.Size(), Planes: layout.Planes, Scalars: layout.Scalars}
	return &encoder{encoding, ids, layout}, nil
}

// Encoding returns the ids of the game's actions, and the layout of an observation.
func (g *Game) Encoding() (*core.Encoding, error) {
	e, err := g.encoder()
	if err != nil {
		return nil, err
	}
	return &e.Encoding, nil
}

func (s *State) encoder() (e *encoder, err error) {
	if s.encoded == nil {
		s.encoded, err = s.g.encoder()
	}
	return s.encoded, err
}

// Observe writes what a viewer knows over an observation, which must have the encoding's size.
func (s *State) Observe(viewer core.Seat, observation []uint8) error {
	e, err := s.encoder()
	switch {
	case err != nil:
		return err
	case len(observation) != e.Size():
		return phrases.Errorf("an observation of this game has %d bytes, not %d", e.Size(), len(observation))
	case viewer < core.Referee || int(viewer) > s.g.tables.Sides:
		return phrases.Errorf("there is no seat %d", viewer)
	}
	return e.layout.Observe(s.s, viewer, observation)
}

// Mask writes over a list, which has an entry for each of the encoding's actions, whether the seat may play it.
func (s *State) Mask(seat core.Seat, mask []bool) error {
	e, err := s.encoder()
	if err != nil {
		return err
	} else if len(mask) != len(e.Actions) {
		return phrases.Errorf("a mask of this game has %d entries, not %d", len(e.Actions), len(mask))
	}
	clear(mask)
	for _, a := range s.s.Actions(seat) {
		id := e.ids.ID(a, &s.s.Cells)
		if id < 0 {
			return phrases.Errorf("%s has no id, for no game from this ruleset's own start could have it", s.Format(a))
		}
		mask[id] = true
	}
	return nil
}

// ActionID returns the id of a legal action, or -1 if it has none.
func (s *State) ActionID(a core.Action) int {
	e, err := s.encoder()
	if err != nil {
		return -1
	}
	return e.ids.ID(a, &s.s.Cells)
}

// ActionByID returns the seat's action with this id, if that is legal.
func (s *State) ActionByID(seat core.Seat, id int) (core.Action, bool) {
	e, err := s.encoder()
	if err != nil || id < 0 {
		return 0, false
	}
	for _, a := range s.s.Actions(seat) {
		if e.ids.ID(a, &s.s.Cells) == id {
			return a, true
		}
	}
	return 0, false
}
