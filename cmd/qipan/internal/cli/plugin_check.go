package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/gametest"
)

// A pluginFinding is one line of plugin check.
type pluginFinding struct {
	Check string `json:"check"`
	Error string `json:"error,omitempty"`
	// Warnings are about what is amiss, but does not fail the check.
	Warnings []string `json:"warnings,omitempty"`
}

func (a *app) pluginCheckCommand() *cobra.Command {
	var options gametest.Options
	var asJSON bool
	command := &cobra.Command{
		Use:               "check NAME|FILE",
		Short:             "Run the conformance suite on a plugin, installed or not",
		Example:           "  qipan plugin check chess\n  qipan plugin check ./phalanx --games 20",
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: a.completePlugin,
		RunE: func(_ *cobra.Command, args []string) (verdict error) {
			if options.Games < 1 {
				return usagef("--games must be 1 or more")
			}
			var warnings []string
			a.pluginHost().Warn = func(_ string, warning core.Text) { warnings = append(warnings, warning.In(a.language)) }
			checks, err := a.pluginHost().Check(args[0], a.catalog(), options)
			if err != nil {
				return err
			}
			for name, fault := range checks {
				finding := pluginFinding{Check: name, Warnings: warnings}
				if warnings = nil; fault != nil {
					finding.Error, verdict = a.describe(fault), exit(wanting)
				}
				if err := a.printFinding(finding, asJSON); err != nil {
					return err
				}
			}
			return verdict
		},
	}
	flags := command.Flags()
	flags.IntVar(&options.Games, "games", 2, "how many random games each check plays")
	flags.Uint64Var(&options.Seed, "seed", 0, "the seed of the random games")
	flags.BoolVar(&asJSON, "json", false, "print JSON, one line for each check")
	return command
}

func (a *app) printFinding(finding pluginFinding, asJSON bool) error {
	switch {
	case asJSON:
		return a.printJSON(finding)
	case finding.Error == "" && finding.Warnings != nil:
		return a.say(phrases.Sprintf("warn %s: %s", finding.Check, strings.Join(finding.Warnings, "\n     ")))
	case finding.Error == "":
		return a.say(phrases.Sprintf("ok   %s", finding.Check))
	}
	return a.say(phrases.Sprintf("FAIL %s: %s", finding.Check, strings.ReplaceAll(finding.Error, "\n", "\n     ")))
}
