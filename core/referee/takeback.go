package referee

import (
	"slices"

	"github.com/qipan-go/qipan/core"
)

// checkpointSteps is the distance between the states that a take-back may start again from.
const checkpointSteps = 64

// lastTurn returns the index of the step with which the seat's last turn began. In a set-up that is its last placement.
func (m *Match) lastTurn(seat core.Seat) (int, error) {
	steps, setup := m.line.steps, m.settingUp
	own := func(i int) bool { return steps[i].seat == seat && steps[i].isAction() && steps[i].setup == setup }
	first := len(steps) - 1
	for first >= 0 && !own(first) {
		first--
	}
	if first < 0 {
		return 0, refuse(core.NotAllowed, "refuse.nothing-to-undo")
	}
	for !setup && first > 0 && own(first-1) {
		first--
	}
	return first, nil
}

// mayAskTakeback refuses a request that would bring a seat back into the game without its consent.
func (m *Match) mayAskTakeback(seat core.Seat) error {
	first, err := m.lastTurn(seat)
	retires := func(s step) bool { return !s.isAction() && s.kind() != core.EventSkip }
	if err == nil && !m.settingUp && slices.ContainsFunc(m.line.steps[first:], retires) {
		return refuse(core.NotAllowed, "refuse.left-since")
	}
	return err
}

// revivesNobody does the same for a seat that an action put out. The first release let that pass, so a replay does not ask.
func (m *Match) revivesNobody(seat core.Seat) error {
	if m.info.Seats() <= 2 || m.outcome.Over() || m.settingUp {
		return nil
	}
	first, err := m.lastTurn(seat)
	if err != nil {
		return nil // The offer itself is refused for that.
	}
	states, err := m.statesFrom(first, nil)
	if err != nil {
		return err
	}
	then, err := states[0].View(core.Spectator)
	if err != nil {
		return err
	}
	playing, err := m.playing()
	if err == nil && slices.Contains(playing, seat) && len(playing)+len(then.Out) < m.info.Seats() {
		return refuse(core.NotAllowed, "refuse.left-since")
	}
	return err
}

// takeBack undoes the seat's last turn and all that followed. In a set-up the other seats' steps stand.
func (m *Match) takeBack(h logEntry, seat core.Seat) error {
	first, err := m.lastTurn(seat)
	if err != nil {
		return err
	}
	undone := m.line.steps[first]
	var kept []step
	if undone.setup {
		kept = slices.Clone(m.line.steps[first+1:])
	}
	states, err := m.statesFrom(first, kept)
	if err != nil {
		return err
	}
	m.catchUpScribe()
	m.forgive(m.line.steps[first:])
	m.line.cut(first)
	for i, s := range kept {
		m.line.add(s, states[i+1])
	}
	m.surveyed += core.WorkOf(m.state) - core.WorkOf(m.checkpoints[min(first/checkpointSteps, len(m.checkpoints)-1)])
	m.standing, m.offer, m.scribe.state = standingOf(m.info, states[len(kept)]), nil, nil
	m.checkpoints = m.checkpoints[:min(len(m.checkpoints), first/checkpointSteps+1)]
	if m.clocks.on() && !undone.setup {
		m.clocks.rewind(undone.extras.clocks)
	}
	m.conclude()
	m.runClocks(h.ms)
	m.write(h)
	return nil
}

// forgive gives back the turns that were lost in steps that no longer stand.
func (m *Match) forgive(steps []step) {
	for _, s := range steps {
		if s.kind() == core.EventSkip {
			m.skips[s.seat]--
		}
	}
}

// statesFrom returns the state after the first n steps, and then after each of some others.
// It plays them again, so that nothing which a state remembers outlives the steps that taught it.
func (m *Match) statesFrom(n int, others []step) ([]core.State, error) {
	from := min(n/checkpointSteps, len(m.checkpoints)-1)
	state := m.checkpoints[from].Clone()
	for i := from * checkpointSteps; i < n; i++ {
		if err := m.line.steps[i].replay(state); err != nil {
			return nil, err
		}
		if i+1 == len(m.checkpoints)*checkpointSteps {
			m.checkpoints = append(m.checkpoints, state.Clone())
		}
	}
	states := []core.State{state}
	for _, s := range others {
		state = state.Clone()
		if err := s.replay(state); err != nil {
			return nil, err
		}
		states = append(states, state)
	}
	return states, nil
}
