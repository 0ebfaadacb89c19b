package plugins

import (
	"regexp"
	"sync"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/engine"
	"github.com/qipan-go/qipan/core/ruleset"
	"github.com/qipan-go/qipan/plugins/internal/child"
	"github.com/qipan-go/qipan/plugins/internal/fault"
	"github.com/qipan-go/qipan/plugins/internal/remote"
	"github.com/qipan-go/qipan/plugins/internal/wire"
)

// A running plugin has said what it is.
type running struct {
	*child.Plugin
	about Plugin
	// game is nil for a rule.
	game core.Game
}

var (
	namePattern    = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[a-z][a-z0-9-]{0,39}$`) })
	versionPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[!-~]{1,40}$`) })
)

// CheckName says what is wrong with a plugin's name, if anything is.
func CheckName(name string) error {
	if !namePattern().MatchString(name) {
		return phrases.Errorf("%.50q cannot name a plugin: use up to 40 lower-case letters, digits and hyphens, beginning with a letter", name)
	}
	return nil
}

// start starts a program, and checks what it says of itself.
func start(program child.Program, local func() core.Game) (*running, error) {
	process, err := child.Start(program)
	if err != nil {
		return nil, err
	}
	described := process.Description
	r := &running{Plugin: process, about: Plugin{Name: described.GetName(), Version: described.GetVersion()}}
	nonsense := func(wrong error) error { return fault.Senseless(program.Name, "Describe", wrong) }
	switch wrong := CheckName(r.about.Name); {
	case wrong != nil:
		err = nonsense(wrong)
	case !versionPattern().MatchString(r.about.Version):
		err = nonsense(phrases.Errorf("its version must be one word of up to 40 ASCII characters"))
	case described.GetGame() != nil:
		r.about.Role, r.about.Summary = RoleGame, wire.Text(described.GetGame().GetInfo().GetSummary())
		r.game, err = remote.NewGame(process, described, local)
	case described.GetRule() != nil:
		r.about.Role, r.about.Summary = RoleRule, wire.Text(described.GetRule().GetSummary())
	default:
		err = nonsense(phrases.Errorf("it is neither a game nor a rule"))
	}
	if err != nil {
		process.Close()
		return nil, err
	}
	return r, nil
}

func (r *running) OpenRule(named ruleset.Plugin, info *core.Info) (engine.Hooks, core.PluginRef, error) {
	hooks, err := remote.NewRule(r, named, info)
	return hooks, core.PluginRef{Name: r.about.Name, Version: r.about.Version}, err
}
