package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/qipan-go/qipan/cmd/qipan/internal/batch"
	"github.com/qipan-go/qipan/core/rulecheck"
	"github.com/qipan-go/qipan/internal/textfile"
)

func (a *app) rulesCheckCommand() *cobra.Command {
	var checker rulecheck.Checker
	var asJSON bool
	command := &cobra.Command{
		Use:   "check RULESET...",
		Short: "Find every fault in a ruleset or a mixin, run its tests, and play random games by it",
		Example: `  qipan rules check grandpa.toml
  qipan rules check banqi --with chain,rush`,
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: a.completeRulesets,
		RunE: func(command *cobra.Command, args []string) error {
			if checker.Games < 0 {
				return usagef("--games must be 0 or more")
			}
			checker.Catalog = a.catalog()
			status := 0
			for _, name := range batch.Expand(args) {
				report, err := checker.Check(command.Context(), name)
				if err == nil {
					err = a.printCheck(report, asJSON)
				}
				status = max(status, a.status(command, err))
			}
			if status != 0 {
				return exit(status)
			}
			return nil
		},
	}
	flags := command.Flags()
	flags.IntVar(&checker.Games, "games", rulecheck.DefaultGames, "how many random games to play")
	flags.Uint64Var(&checker.Seed, "seed", 0, "the seed of the random games")
	flags.BoolVar(&asJSON, "json", false, "print JSON, one line for each ruleset")
	return a.takesRuleset(command)
}

func (a *app) printCheck(report rulecheck.Report, asJSON bool) (err error) {
	report.Diagnostics = report.Diagnostics.Translate(a.language)
	failed := report.Diagnostics.Failed()
	if asJSON {
		err = a.printJSON(report)
	} else {
		for _, diagnostic := range report.Diagnostics {
			fmt.Fprintln(a.stdout, diagnostic.In(a.language))
		}
		if !failed {
			err = a.say(phrases.Sprintf("%s: ok (tests passed: %d, random games: %d)", textfile.Printable(report.File), report.Tests, report.Games))
		}
	}
	if err == nil && failed {
		return exit(wanting)
	}
	return err
}
