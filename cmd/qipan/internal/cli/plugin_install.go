package cli

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/qipan-go/qipan/core/diagram"
	"github.com/qipan-go/qipan/internal/message"
	"github.com/qipan-go/qipan/internal/textfile"
	"github.com/qipan-go/qipan/plugins"
)

func (a *app) pluginListCommand() *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:   "list",
		Short: "List the bundled and the installed plugins, and verify their checksums",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			list := a.pluginHost().List()
			if asJSON {
				return a.printJSON(list)
			}
			return a.printPlugins(list)
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return command
}

func (a *app) printPlugins(list []plugins.Plugin) error {
	var rows [][4]string
	var widths [4]int
	for _, p := range list {
		origin := fmt.Sprintf("sha256:%.12s", textfile.Printable(p.SHA256))
		if p.Bundled {
			origin = phrases.Sprintf("bundled").In(a.language)
		}
		row := [4]string{p.Name, textfile.Printable(p.Version), roleName(p.Role).In(a.language), origin}
		for i, cell := range row {
			widths[i] = max(widths[i], diagram.Width(cell))
		}
		rows = append(rows, row)
	}
	for i, p := range list {
		var line string
		for column, cell := range rows[i] {
			line += padCell(cell, widths[column])
		}
		if _, err := fmt.Fprintln(a.stdout, line+textfile.Printable(cmp.Or(p.ProblemIn(a.language), p.Summary.In(a.language)))); err != nil {
			return err
		}
	}
	return nil
}

func roleName(role string) message.Phrase {
	return message.Among(role, phrases.Sprintf("game"), phrases.Sprintf("rule"))
}

func (a *app) pluginInstallCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "install FILE",
		Short: "Install a plugin from a program or a script that you trust",
		Long: `Install a plugin from a local file, in place of any of the same name.

A plugin is trusted code. It runs as you do, without a sandbox, and installing it runs it once to ask its name.

A program is copied. A script, which begins with #!, stays where it is. Either way its checksum is recorded,
and it is not started again once it has changed.`,
		Example: "  qipan plugin install ./phalanx",
		Args:    cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			p, err := a.pluginHost().Install(args[0], a.catalog().Loader.Rulesets()...)
			if err != nil {
				return err
			}
			use := phrases.Sprintf("play it with: qipan play %s", p.Name)
			if p.Role == plugins.RoleRule {
				use = phrases.Sprintf("name it in a ruleset with: [plugins.%s]", p.Name)
			}
			return a.say(phrases.Sprintf("installed the %s %s %s (sha256:%s)\n%s", roleName(p.Role), p.Name, p.Version, p.SHA256, use))
		},
	}
}

func (a *app) pluginRemoveCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "remove NAME",
		Short:             "Uninstall a plugin",
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: a.completePlugin,
		RunE: func(_ *cobra.Command, args []string) error {
			if err := a.pluginHost().Remove(args[0]); err != nil {
				return err
			}
			return a.say(phrases.Sprintf("removed %s", args[0]))
		},
	}
}
