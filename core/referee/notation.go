package referee

import (
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
)

// Format writes actions that Legal or Parse has just given: in one of the game's notations, or with "" in its own form.
func (m *Match) Format(notation string, actions ...core.Action) ([]string, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	named := slices.IndexFunc(m.info.Notations, func(n core.Notation) bool { return n.Name() == notation })
	if named < 0 && notation != "" {
		names := []string{`""`}
		for _, n := range m.info.Notations {
			names = append(names, n.Name())
		}
		return nil, refuse(core.Malformed, "refuse.no-notation", "notation", notation, "names", strings.Join(names, ", "))
	}
	texts, plain := make([]string, len(actions)), named < 0 || m.settingUp
	for i, action := range actions {
		if plain {
			texts[i] = m.state.Format(action)
		} else {
			texts[i] = m.info.Notations[named].Format(m.state, action)
		}
	}
	return texts, nil
}
