// Package cli is the command line. A command parses its flags, calls a library and prints; no game logic lives here.
// It may import any package of the module.
package cli

import (
	"context"
	"os"
	"slices"

	"github.com/spf13/cobra"
)

// Main runs the command that the process was started with, and returns its exit status.
func Main() int {
	a := &app{args: os.Args[1:], stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr}
	cobra.MousetrapHelpText = "" // After a double-click on Windows, cobra would print this and exit, in place of the picker.
	return a.run(context.Background())
}

func (a *app) run(ctx context.Context) int {
	defer a.close()
	root := a.root()
	root.SetArgs(a.args)
	if slices.Contains(a.args, "--lang") {
		// Cobra adds these too late to know that they take no value, and would read the language in "--help --lang zh" as a command.
		root.InitDefaultHelpFlag()
		root.InitDefaultVersionFlag()
	}
	command, err := root.ExecuteContextC(ctx)
	if err != nil && command == root {
		err = commandError(root, err)
	}
	return a.status(command, err)
}

func (a *app) root() *cobra.Command {
	root := &cobra.Command{
		Use:           "qipan",
		Short:         "A rules framework and referee for xiangqi, banqi, junqi and their relatives",
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
		RunE:          a.pickOrHelp,
		PersistentPreRunE: func(command *cobra.Command, _ []string) error {
			if err := command.ValidateRequiredFlags(); err != nil {
				return err
			}
			if err := command.ValidateFlagGroups(); err != nil {
				return err
			}
			if command.Name() == cobra.ShellCompRequestCmd { // A shell shows the help beside what it offers.
				translateHelp(command.Root(), a.wantedLanguage())
			}
			return a.begin()
		},
	}
	root.SetIn(a.stdin)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	a.languageFlag(root)
	root.AddCommand(a.commands()...)
	plainUsage(root)
	a.offerHelp(root)
	return root
}
