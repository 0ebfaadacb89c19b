package cli

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/qipan-go/qipan/core/ruleset"
)

func (a *app) rulesShowCommand() *cobra.Command {
	var bare bool
	command := &cobra.Command{
		Use:     "show RULESET",
		Short:   "Print all the rules as one TOML file, with the file and line that each came from",
		Example: "  qipan rules show banqi --with chain",
		Args:    cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			resolved, err := rulesOf(a.catalog(), args[0])
			if err != nil {
				return err
			}
			write := resolved.Annotated
			if bare {
				write = resolved.TOML
			}
			_, err = io.WriteString(a.stdout, write())
			return err
		},
	}
	command.Flags().BoolVar(&bare, "no-origins", false, "leave out where each value came from")
	return a.takesRuleset(command)
}

func (a *app) rulesDiffCommand() *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:   "diff [FROM] RULESET",
		Short: "List the rules in which a ruleset differs from another, or from its parent",
		Long:  "List the rules in which a ruleset differs from another, or from its parent.\n--with, --without and --set change the last ruleset named.",
		Example: `  qipan rules diff banqi banqi-hk
  qipan rules diff banqi --with rush`,
		Args:              cobra.RangeArgs(1, 2),
		ValidArgsFunction: a.completeRulesets,
		RunE: func(_ *cobra.Command, args []string) error {
			from, to, err := a.compared(args)
			if err != nil {
				return err
			}
			differences := append([]ruleset.Difference{}, ruleset.Diff(from, to)...)
			if asJSON {
				return a.printJSON(differences)
			}
			for _, difference := range differences {
				fmt.Fprintln(a.stdout, difference.In(a.language))
			}
			if len(differences) == 0 {
				a.tell(phrases.Sprintf("The rules are the same."))
			}
			return nil
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return a.takesRuleset(command)
}

func (a *app) compared(args []string) (from, to *ruleset.Resolved, err error) {
	catalog := a.catalog()
	if to, err = rulesOf(catalog, args[len(args)-1]); err != nil {
		return nil, nil, err
	}
	if len(args) == 2 {
		catalog.Loader = catalog.Loader.Unchanged()
		from, err = rulesOf(catalog, args[0])
	} else if from, err = to.Parent(); from == nil && err == nil {
		err = usagef("%s extends nothing: name a second ruleset to compare it with", args[0])
	}
	return from, to, err
}

func (a *app) rulesSchemaCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "schema",
		Short:   "Print the JSON Schema of ruleset files, for editors",
		Example: "  qipan rules schema > ruleset.schema.json",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			_, err := a.stdout.Write(ruleset.JSONSchema())
			return err
		},
	}
}
