// Package plugins is the host: it runs games and rules as child processes, and hands them to a catalogue.
//
//	host := &plugins.Host{Dir: dir}
//	defer host.Close()
//	catalog := games.Catalog()
//	catalog.Plugins = host
//
// An installed plugin is trusted code, and is not sandboxed. The host guards against its bugs, not its intentions.
//
// The package may import core, the packages under it and the packages under itself.
package plugins

import (
	"cmp"
	"io"
	"sync"
	"time"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/engine"
	"github.com/qipan-go/qipan/core/ruleset"
	"github.com/qipan-go/qipan/plugins/internal/child"
	"github.com/qipan-go/qipan/plugins/internal/fault"
)

// DefaultTimeout is how long a plugin may take to answer a call. It always has ten seconds to start.
const DefaultTimeout = 5 * time.Second

// A Fault is the error of a plugin that has failed. Its Plugin names it, and its Kind is one of unfit, crash, hang,
// flood, failure and nonsense. The state that it was asked about is unchanged.
type Fault = fault.Fault

// A Host starts each plugin when it is first opened, and keeps one process of it for all matches. It is safe to share.
// Set its fields before the first use, and close it after the last.
type Host struct {
	// Dir holds the installed plugins. Without it there are none.
	Dir     string
	Bundled []Bundled
	// Timeout replaces [DefaultTimeout].
	Timeout time.Duration
	// Log, if set, receives what plugins print, from several goroutines. It may hold a game's secrets.
	Log io.Writer
	// Warn, if set, is told what [Host.Check] finds amiss that is no fault.
	Warn func(check string, warning core.Text)

	mu     sync.Mutex
	slots  map[string]*slot
	closed bool
}

// A Bundled game comes with the program, which serves it by running itself.
type Bundled struct {
	Name, Version string
	// Path and Args start it. Args begins with the name that the program is to see as its own.
	Path string
	Args []string
	// Local makes the same game in this process, for bots to search. It may be nil.
	Local func() core.Game
}

// A slot holds one plugin, so that a slow start delays no other.
type slot struct {
	mu      sync.Mutex
	running *running
}

// Games names the game plugins, without starting any.
func (h *Host) Games() []string { return h.names(RoleGame) }

// Rules names the rule plugins, without starting any.
func (h *Host) Rules() []string { return h.names(RoleRule) }

// OpenGame returns the game that a plugin serves.
func (h *Host) OpenGame(name string) (core.Game, error) {
	r, err := h.open(name, RoleGame)
	if err != nil {
		return nil, err
	}
	return r.game, nil
}

// OpenRule returns the hooks that a rule plugin adds to the game that info describes.
func (h *Host) OpenRule(named ruleset.Plugin, info *core.Info) (engine.Hooks, core.PluginRef, error) {
	r, err := h.open(named.Name, RoleRule)
	if err != nil {
		return engine.Hooks{}, core.PluginRef{}, err
	}
	return r.OpenRule(named, info)
}

func (h *Host) open(name, role string) (*running, error) {
	program, local, err := h.program(name)
	if err != nil {
		return nil, err
	}
	s := h.slot(name)
	s.mu.Lock()
	defer s.mu.Unlock()
	if h.isClosed() {
		return nil, fault.New(name, fault.Unfit, say("has been closed"))
	}
	if s.running == nil {
		if s.running, err = start(program, local); err != nil {
			return nil, err
		}
	}
	if is := s.running.about; is.Name != name || is.Role != role {
		return nil, fault.New(name, fault.Unfit, say("is not a %s of that name, but the %s %s", role, is.Role, is.Name))
	}
	return s.running, nil
}

func (h *Host) slot(name string) *slot {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.slots == nil {
		h.slots = map[string]*slot{}
	}
	if h.slots[name] == nil {
		h.slots[name] = &slot{}
	}
	return h.slots[name]
}

func (h *Host) isClosed() bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.closed
}

// program is the only way from a name to a process, and knows only what is bundled or installed.
func (h *Host) program(name string) (child.Program, func() core.Game, error) {
	if b := h.bundled(name); b != nil {
		local := b.Local
		if local != nil {
			local = sync.OnceValue(local)
		}
		return h.command(name, b.Path, b.Args), local, nil
	}
	m, err := h.manifest(name)
	if err != nil {
		return child.Program{}, nil, err
	}
	return h.installed(m), nil, nil
}

func (h *Host) command(name, path string, args []string) child.Program {
	return child.Program{Name: name, Path: path, Args: args, Timeout: cmp.Or(h.Timeout, DefaultTimeout), Log: h.Log}
}

// Close ends every plugin's process.
func (h *Host) Close() {
	h.mu.Lock()
	slots := h.slots
	h.slots, h.closed = nil, true
	h.mu.Unlock()
	var all sync.WaitGroup
	for _, s := range slots {
		all.Go(func() {
			s.mu.Lock()
			defer s.mu.Unlock()
			if s.running != nil {
				s.running.Close()
			}
		})
	}
	all.Wait()
}
