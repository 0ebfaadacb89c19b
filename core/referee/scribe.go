package referee

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/internal/phase"
)

// A scribe writes actions in the game's notations. That needs the state before each action, so it keeps
// a state of its own, which follows the match only when somebody reads the events.
type scribe struct {
	// state stands before log[next]. It is nil after the match changed in any way but by a plain action.
	state core.State
	next  int
}

func (m *Match) wakeScribe() {
	if m.scribe.state == nil {
		m.scribe = scribe{state: m.state.Clone(), next: m.log.len}
	}
}

func (m *Match) catchUpScribe() {
	for s := &m.scribe; s.state != nil && s.next < m.log.len; s.next++ {
		h := m.log.at(s.next)
		if h.report == nil {
			continue
		}
		// A placement names a piece that may be secret, and no notation has a better word for it.
		if !phase.SettingUp(s.state) {
			written := make(map[string]string, len(m.info.Notations))
			for _, notation := range m.info.Notations {
				written[notation.Name()] = notation.Format(s.state, h.action)
			}
			h.more().written = written
		}
		if _, err := s.state.Play(h.seat, h.action); err != nil {
			s.state = nil // A plugin failed. These events keep their plain text.
		}
	}
}
