package cli

import (
	"cmp"
	"context"
	"os"
	"runtime"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/qipan-go/qipan/cmd/internal/bridge"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/catalog"
	"github.com/qipan-go/qipan/games"
)

func (a *app) bridgeCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "bridge",
		Short: "Referee for another program, which sends requests as lines of JSON",
		Long: `Referee for another program, which sends requests as lines of JSON on standard input.
The Python package speaks this protocol, and any language can. It ends with its input, or with its parent.`,
		Example: `  echo '{"id":1,"method":"games"}' | qipan bridge`,
		Args:    cobra.NoArgs,
		RunE:    func(command *cobra.Command, _ []string) error { return a.bridge(command.Context()) },
	}
}

func (a *app) bridge(ctx context.Context) error {
	c := a.catalog()
	c.Plugins = linkedFirst{c.Plugins, games.Linked().Plugins}
	b := bridge.New(c)
	b.UsePainter(painter())
	defer runtime.KeepAlive(make([]byte, ballast))
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	served := make(chan error, 1)
	go func() {
		err := b.Serve(ctx, a.stdin, a.stdout)
		served <- cmp.Or(err, b.Close())
	}()
	// The end of the input is not enough: a search may be under way, or a fork of the parent may hold the pipe.
	parent, ticks := os.Getppid(), time.NewTicker(200*time.Millisecond)
	defer ticks.Stop()
	for os.Getppid() == parent {
		select {
		case err := <-served:
			return err
		case <-ticks.C:
		}
	}
	return nil
}

// linkedFirst runs the bundled games in this process, where they are faster and have an encoding.
type linkedFirst struct {
	catalog.Plugins
	linked catalog.Plugins
}

func (p linkedFirst) OpenGame(name string) (core.Game, error) {
	if slices.Contains(p.linked.Games(), name) {
		return p.linked.OpenGame(name)
	}
	return p.Plugins.OpenGame(name)
}
