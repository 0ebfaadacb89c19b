package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/catalog"
	"github.com/qipan-go/qipan/games"
	"github.com/qipan-go/qipan/internal/pasted"
	"github.com/qipan-go/qipan/internal/textfile"
)

// ruleFlags change the ruleset that a command opens.
type ruleFlags struct{ with, without, set []string }

// takesRuleset gives a command the flags that change a ruleset, and completes its first argument as one.
func (a *app) takesRuleset(command *cobra.Command) *cobra.Command {
	flags := command.Flags()
	flags.StringArrayVar(&a.rules.with, "with", nil, "add a `mixin`, by name or path; repeat the flag or join several with commas")
	flags.StringArrayVar(&a.rules.without, "without", nil, "drop a `mixin` that the ruleset has")
	flags.StringArrayVar(&a.rules.set, "set", nil, "change one key, as in draw.quiet_plies=40 (`key=value`)")
	for _, flag := range []string{"with", "without"} {
		_ = command.RegisterFlagCompletionFunc(flag, a.completeMixin) // The flag exists.
	}
	if command.ValidArgsFunction == nil {
		command.ValidArgsFunction = a.completeRuleset
	}
	return command
}

// catalog returns what is shipped and what the user has installed, changed as the flags say.
func (a *app) catalog() catalog.Catalog {
	c := games.Catalog()
	c.Loader.UserDir, c.Plugins = configDir(), a.pluginHost()
	c.Loader.With, c.Loader.Without, c.Loader.Set = splitList(a.rules.with...), splitList(a.rules.without...), a.rules.set
	return c
}

func (a *app) open(nameOrPath string) (core.Game, error) { return a.catalog().Open(nameOrPath) }

// splitList splits words at commas of either keyboard.
func splitList(words ...string) (list []string) {
	for item := range strings.FieldsFuncSeq(strings.Join(words, ","), func(r rune) bool { return r == ',' || r == '，' || r == '、' }) {
		list = append(list, strings.TrimSpace(item))
	}
	return list
}

// tellGuess says what had to be guessed in reading a position and its moves.
func (a *app) tellGuess(start pasted.Start) {
	if note := start.Note.In(a.language); note != "" {
		fmt.Fprintln(a.stderr, "qipan:", note)
	}
}

func (a *app) completeRuleset(command *cobra.Command, args []string, prefix string) ([]string, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	return a.completeRulesets(command, args, prefix)
}

// completeRulesets is for a command whose every argument is a ruleset.
func (a *app) completeRulesets(_ *cobra.Command, _ []string, prefix string) ([]string, cobra.ShellCompDirective) {
	var names []string
	for _, name := range a.catalog().Names() {
		if strings.HasPrefix(name, prefix) {
			names = append(names, name)
		}
	}
	return names, cobra.ShellCompDirectiveDefault
}

func (a *app) completeMixin(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	var names []string
	language := a.wantedLanguage()
	for _, mixin := range a.catalog().Loader.Mixins() {
		names = append(names, cobra.CompletionWithDesc(mixin.Name, textfile.Printable(mixin.Title.In(language))))
	}
	return names, cobra.ShellCompDirectiveDefault
}
