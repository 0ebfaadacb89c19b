package referee

import (
	"strconv"

	"github.com/qipan-go/qipan/core"
)

// Outcome says whether and how the game has ended.
func (m *Match) Outcome() core.Outcome {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.worded(m.outcome)
}

// conclude asks the game and then the repetition rule whether the last step ended the match.
func (m *Match) conclude() {
	m.follow()
	if m.warned = nil; m.outcome.Reason != "" || m.head.Unclaimed || m.toAct == 0 { // Otherwise it is as empty as it was.
		m.outcome = m.state.Outcome()
	}
	if m.line.tally.repeats() {
		m.judgeRepetition()
	}
}

// retire puts a seat out for a reason of the referee's. With more than two seats the game may go on.
func (m *Match) retire(h logEntry, reason string) error {
	if _, ok := m.state.(core.Steward); !ok || m.info.Seats() == 2 {
		m.outcome = m.victory(reason, func(seat core.Seat) bool { return m.team(seat) != m.team(h.seat) })
	} else if err := m.intervene(reason, h.seat); err != nil {
		return err
	}
	if m.info.Seats() > 2 {
		h.more().out = []core.Seat{h.seat}
	}
	m.offer = nil
	m.runClocks(h.ms)
	m.write(h)
	return nil
}

// intervene changes the state without an action.
func (m *Match) intervene(kind string, seat core.Seat) error {
	s := step{seat: seat, setup: m.settingUp, extras: &stepExtras{kind: kind}}
	m.catchUpScribe()
	if err := s.replay(m.state); err != nil {
		return err
	}
	m.scribe.state = nil
	m.line.add(s, m.state)
	m.conclude()
	return nil
}

// team is equal for allies. A seat without a side plays alone.
func (m *Match) team(seat core.Seat) int {
	if side := m.state.SideOf(seat); side != core.NoSide {
		return m.info.Side(side).Team
	}
	return -int(seat)
}

func (m *Match) victory(reason string, wins func(core.Seat) bool) core.Outcome {
	outcome := core.Outcome{Reason: reason}
	for seat := core.Seat(1); int(seat) <= m.info.Seats(); seat++ {
		if !wins(seat) {
			continue
		}
		name := strconv.Itoa(int(seat))
		if side := m.state.SideOf(seat); side != core.NoSide {
			name = m.info.Side(side).Name
		}
		if outcome.Winners = append(outcome.Winners, seat); outcome.Result != "" {
			name = "+" + name
		}
		outcome.Result += name
	}
	return outcome
}
