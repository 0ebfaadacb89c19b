package cli

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/qipan-go/qipan/games/chess"
	"github.com/qipan-go/qipan/games/dice"
	"github.com/qipan-go/qipan/plugins"
	"github.com/qipan-go/qipan/plugins/sdk"
)

// pluginState holds the one host that all of a command's games share.
type pluginState struct {
	once sync.Once
	host *plugins.Host
}

// bundledPlugins lists the games that this program serves by running itself.
func bundledPlugins() []plugins.Bundled {
	self, _ := os.Executable() // Without it, opening one says that it cannot be started.
	bundled := []plugins.Bundled{
		{Name: chess.Name, Version: chess.Version, Local: chess.New},
		{Name: dice.Name, Version: dice.Version, Local: dice.New},
	}
	for i := range bundled {
		bundled[i].Path, bundled[i].Args = self, []string{"qipan", "plugin", "serve", bundled[i].Name}
	}
	return bundled
}

// pluginHost starts no process, and reads nothing, until a plugin is asked for.
func (a *app) pluginHost() *plugins.Host {
	a.plugins.once.Do(func() {
		host := &plugins.Host{Bundled: bundledPlugins()}
		if dir := configDir(); dir != "" {
			host.Dir = filepath.Join(dir, "plugins")
		}
		if err := a.debugPlugins(host); err != nil {
			a.tell(phrases.Sprintf("qipan: warning: %s", a.describe(err)))
		}
		a.plugins.host = host
		a.onClose(host.Close)
	})
	return a.plugins.host
}

// debugPlugins applies the variables that help a plugin's author.
func (a *app) debugPlugins(host *plugins.Host) error {
	if path := os.Getenv("QIPAN_PLUGIN_LOG"); path != "" {
		log, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
		if err != nil {
			return fmt.Errorf("%s: %w", "QIPAN_PLUGIN_LOG", err)
		}
		host.Log = log
		a.onClose(func() { _ = log.Close() }) // Nothing is buffered.
	}
	text := cmp.Or(os.Getenv("QIPAN_PLUGIN_TIMEOUT"), plugins.DefaultTimeout.String())
	timeout, err := time.ParseDuration(text)
	if err != nil || timeout <= 0 || timeout > 24*time.Hour {
		return phrases.Errorf("QIPAN_PLUGIN_TIMEOUT is %q, which is not a time such as 30s, of a day at most", text)
	}
	host.Timeout = timeout
	return nil
}

func (a *app) pluginCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "plugin",
		Aliases: []string{"plugins"},
		Short:   "Install, write and check games and rules that run as programs of their own",
	}
	command.AddCommand(a.pluginListCommand(), a.pluginInstallCommand(), a.pluginRemoveCommand(), a.pluginNewCommand(), a.pluginCheckCommand(), pluginServeCommand())
	return command
}

func pluginServeCommand() *cobra.Command {
	return &cobra.Command{
		Use:    "serve NAME",
		Short:  "Serve a bundled plugin; qipan runs this itself",
		Hidden: true,
		Args:   cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			bundled := bundledPlugins()
			i := slices.IndexFunc(bundled, func(b plugins.Bundled) bool { return b.Name == args[0] })
			if i < 0 {
				return usagef("no plugin named %q is bundled", args[0])
			}
			sdk.ServeGame(bundled[i].Version, bundled[i].Local())
			return nil
		},
	}
}

func (a *app) completePlugin(_ *cobra.Command, _ []string, prefix string) ([]string, cobra.ShellCompDirective) {
	names := slices.Concat(a.pluginHost().Games(), a.pluginHost().Rules())
	return slices.DeleteFunc(names, func(name string) bool { return !strings.HasPrefix(name, prefix) }), cobra.ShellCompDirectiveDefault
}
