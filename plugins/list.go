package plugins

import (
	"cmp"
	"os"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/internal/message"
)

// The roles of a plugin.
const (
	RoleGame = "game"
	RoleRule = "rule"
)

// A Plugin is what is known of one without starting it.
type Plugin struct {
	Name    string    `json:"name"`
	Version string    `json:"version"`
	Role    string    `json:"role"`
	Summary core.Text `json:"summary,omitempty"`
	Bundled bool      `json:"bundled,omitempty"`
	// File is the installed program or script, and SHA256 its checksum on that day.
	File   string `json:"file,omitempty"`
	SHA256 string `json:"sha256,omitempty"`
	// Problem says why it cannot be started as it is.
	Problem string `json:"problem,omitempty"`

	problem error
}

// ProblemIn is Problem in a language.
func (p Plugin) ProblemIn(language string) string {
	if p.problem == nil {
		return p.Problem
	}
	return message.Tell(p.problem, language)
}

// List describes the bundled and the installed plugins, by name, and verifies their checksums.
func (h *Host) List() []Plugin {
	list := []Plugin{}
	for _, b := range h.Bundled {
		p := Plugin{Name: b.Name, Version: b.Version, Role: RoleGame, Bundled: true}
		if b.Local != nil {
			p.Summary = b.Local().Info().Summary
		}
		list = append(list, p)
	}
	for _, name := range h.folders() {
		p := Plugin{Name: name}
		m, err := h.manifest(name)
		if err == nil {
			p = m.Plugin
			p.File, err = h.file(m), h.installed(m).Verify()
		}
		if err != nil {
			p.Problem, p.problem = err.Error(), err
		}
		list = append(list, p)
	}
	slices.SortFunc(list, func(a, b Plugin) int { return cmp.Compare(a.Name, b.Name) })
	return list
}

// Summary returns what an installed plugin said of itself, without starting it.
func (h *Host) Summary(name string) core.Text {
	m, _ := h.manifest(name) // One that is not there has said nothing.
	return m.Summary
}

func (h *Host) names(role string) (names []string) {
	for i := 0; role == RoleGame && i < len(h.Bundled); i++ {
		names = append(names, h.Bundled[i].Name)
	}
	for _, name := range h.folders() {
		if m, err := h.manifest(name); err == nil && m.Role == role {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// folders names whatever in Dir may be an installed plugin.
func (h *Host) folders() (names []string) {
	entries, _ := os.ReadDir(h.Dir) // Without the folder nothing is installed.
	for _, entry := range entries {
		if entry.IsDir() && CheckName(entry.Name()) == nil && h.bundled(entry.Name()) == nil {
			names = append(names, entry.Name())
		}
	}
	return names
}

func (h *Host) bundled(name string) *Bundled {
	if i := slices.IndexFunc(h.Bundled, func(b Bundled) bool { return b.Name == name }); i >= 0 {
		return &h.Bundled[i]
	}
	return nil
}
