package referee

import (
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/internal/refused"
)

const randomLayout = "random"

// isLayout tells one from a single action in a set-up. A layout of one row has no slash, and is known by its width.
func (m *Match) isLayout(seat core.Seat, text string) bool {
	if text == randomLayout || strings.Contains(text, "/") {
		return true
	}
	if _, err := m.state.Parse(seat, text); !refused.For(err, core.Malformed) {
		return false
	}
	arranger, _ := m.state.(core.Arranger) // The caller saw it setting up.
	_, err := arranger.Layout(seat, text)
	return err == nil || refused.For(err, core.SetupLimit)
}

// layOut plays the placements that a layout stands for. A layout that is refused places nothing.
func (m *Match) layOut(seat core.Seat, layout string, ms int64) error {
	arranger, _ := m.state.(core.Arranger) // The caller saw it setting up.
	if layout == randomLayout {
		layout = arranger.RandomLayout(seat, m.head.Seed.Derive("layout", uint64(m.log.len)).Rand())
	}
	placements, err := arranger.Layout(seat, layout)
	for i := 0; err == nil && i < len(placements); i++ {
		err = m.act(seat, placements[i], "", ms)
	}
	return err
}

// SetupLength counts the events up to the last placement of the set-up so far. It is 0 in a match without one.
func (m *Match) SetupLength() int {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.log.setup
}
