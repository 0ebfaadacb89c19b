package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/diagram"
	"github.com/qipan-go/qipan/core/ruleset"
)

func (a *app) rulesMixinsCommand() *cobra.Command {
	var suited string
	var asJSON bool
	command := &cobra.Command{
		Use:   "mixins [WORD...]",
		Short: "List the ready-made house rules, or search them in English or Chinese",
		Example: `  qipan rules mixins --for junqi-flip
  qipan rules mixins cannon face-down
  qipan rules mixins 連吃`,
		RunE: func(_ *cobra.Command, words []string) error {
			mixins, err := a.searchMixins(suited, words)
			switch {
			case err != nil:
				return err
			case asJSON:
				return a.printJSON(mixins)
			case len(mixins) == 0:
				a.tell(phrases.Sprintf("No mixin fits. Search for less, or write the rule yourself: qipan rules new"))
			}
			a.printMixins(mixins)
			return nil
		},
	}
	command.Flags().StringVar(&suited, "for", "", "list only those that apply to this `ruleset`")
	command.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	_ = command.RegisterFlagCompletionFunc("for", a.completeRulesets) // The flag exists.
	return command
}

func (a *app) searchMixins(suited string, words []string) ([]ruleset.Mixin, error) {
	catalog := a.catalog()
	mixins := slices.DeleteFunc(catalog.Loader.Mixins(), func(m ruleset.Mixin) bool { return !m.Mentions(words...) })
	if suited == "" {
		return mixins, nil
	}
	resolved, err := rulesOf(catalog, suited)
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(mixins, func(m ruleset.Mixin) bool { return !resolved.Suits(m) }), nil
}

// printMixins groups the mixins by what they apply to. Players know them by their Chinese names in any language.
func (a *app) printMixins(mixins []ruleset.Mixin) {
	script := a.language
	if script == core.English {
		script = core.Simplified
	}
	var names, titles int
	for _, m := range mixins {
		names, titles = max(names, diagram.Width(m.Name)), max(titles, diagram.Width(m.Title.In(script)))
	}
	slices.SortStableFunc(mixins, func(a, b ruleset.Mixin) int { return strings.Compare(a.Scope(), b.Scope()) })
	for i, m := range mixins {
		if i == 0 || m.Scope() != mixins[i-1].Scope() {
			fmt.Fprintln(a.stdout, strings.Repeat("\n", min(i, 1))+phrases.Sprintf("%s:", diagram.Plain(m.ScopeIn(a.language))).In(a.language))
		}
		line := "  " + padCell(m.Name, names) + padCell(m.Title.In(script), titles) + diagram.Plain(m.Summary.In(a.language))
		fmt.Fprintln(a.stdout, strings.TrimRight(line, " "))
	}
}

// padCell fills a column of this width, and the gap after it.
func padCell(text string, width int) string {
	return diagram.Plain(text) + strings.Repeat(" ", width+2-diagram.Width(text))
}
