package referee

import "github.com/qipan-go/qipan/core"

// ErrNoEncoding is wrapped by the error for a game that is no [core.Encoder], as most game plugins are not.
var ErrNoEncoding = phrases.Errorf("no numbers for its actions and observations")

// EncodingOf returns the ids of a game's actions, and the layout of its observations.
func EncodingOf(game core.Game) (*core.Encoding, error) {
	encoder, ok := game.(core.Encoder)
	if !ok {
		return nil, phrases.Errorf("%s is no ruleset, and has %w", game.Info().Name, ErrNoEncoding)
	}
	return encoder.Encoding()
}

func (m *Match) observer() (core.Observer, *core.Encoding, error) {
	var err error
	if m.encoding == nil {
		m.encoding, err = EncodingOf(m.game)
	}
	observer, ok := m.state.(core.Observer)
	if err == nil && !ok {
		err = phrases.Errorf("a state of %s has %w", m.info.Name, ErrNoEncoding)
	}
	return observer, m.encoding, err
}

// Observe writes what a viewer knows over an observation of [core.Encoding.Size] bytes. It allocates nothing.
func (m *Match) Observe(viewer core.Seat, observation []uint8) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	observer, encoding, err := m.observer()
	if err == nil {
		err = m.viewer(viewer)
	}
	if err == nil {
		err = observer.Observe(viewer, observation)
	}
	if err != nil || !m.line.tally.inUse() || len(encoding.Scalars) == 0 {
		return err
	}
	if last := &encoding.Scalars[len(encoding.Scalars)-1]; last.Name == core.FeatureRepeats {
		observation[len(observation)-1] = uint8(min(m.line.tally.occurrences[len(m.line.steps)].count-1, int32(last.Max)))
	}
	return nil
}

// Mask writes over a list, which has an entry for each of [core.Encoding.Actions], whether the seat may play that action.
func (m *Match) Mask(seat core.Seat, mask []bool) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	observer, _, err := m.observer()
	if err == nil {
		err = m.seated(seat)
	}
	if err == nil {
		err = observer.Mask(seat, mask)
	}
	if err != nil {
		return err
	}
	if m.outcome.Reason != "" {
		clear(mask)
		return nil
	}
	for banned := range m.bans(seat) {
		mask[observer.ActionID(banned)] = false
	}
	return nil
}

// AppendIDs appends the ids of actions that Legal or Parse has just given.
func (m *Match) AppendIDs(ids []int32, actions ...core.Action) ([]int32, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	observer, _, err := m.observer()
	if err != nil {
		return ids, err
	}
	for _, action := range actions {
		id := observer.ActionID(action)
		if id < 0 {
			return ids, phrases.Errorf("%s has no id", m.state.Format(action))
		}
		ids = append(ids, int32(id))
	}
	return ids, nil
}

// ActionByID returns the seat's action with an id, for [Match.Apply]. One that is masked gives an [*IllegalError] that says why.
func (m *Match) ActionByID(seat core.Seat, id int) (core.Action, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	observer, encoding, err := m.observer()
	if err == nil {
		err = m.mayAct(seat)
	}
	if err != nil {
		return 0, err
	}
	if id < 0 || id >= len(encoding.Actions) {
		return 0, refuse(core.Malformed, "refuse.no-id", "id", id, "last", len(encoding.Actions)-1)
	}
	action, legal := observer.ActionByID(seat, id)
	if !legal {
		if _, err := m.state.Parse(seat, encoding.Actions[id]); err != nil {
			return 0, m.spoken(seat, encoding.Actions[id], err)
		}
		return 0, refuse(core.NotAllowed, "refuse.not-listed") // A player may leave out or add a letter, but an id is exact.
	}
	if refusal := m.bans(seat)[action]; refusal != nil {
		return 0, m.spoken(seat, encoding.Actions[id], refusal)
	}
	return action, nil
}
