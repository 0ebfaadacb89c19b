package cli

import "github.com/spf13/cobra"

func (a *app) commands() []*cobra.Command {
	return []*cobra.Command{
		a.playCommand(),
		a.gamesCommand(),
		a.judgeCommand(),
		a.perftCommand(),
		a.pluginCommand(),
		a.serveCommand(),
		a.rulesCommand(),
		a.verifyCommand(),
		a.convertCommand(),
		a.replayCommand(),
		a.renderCommand(),
		a.analyseCommand(),
		a.simulateCommand(),
		a.matchCommand(),
		a.trainCommand(),
		a.engineCommand(),
		a.bridgeCommand(),
	}
}
