package cli

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/diagram"
	"github.com/qipan-go/qipan/internal/message"
)

//go:embed help.toml
var helpFile string

// helpIn returns what translates the texts that describe commands and flags, those of cobra's own commands too.
func helpIn(language string) func(english string) string {
	var table map[string][2]string
	_, _ = toml.Decode(helpFile, &table) // A test reports a damaged file.
	return func(english string) string {
		if language == core.Traditional {
			return cmp.Or(table[english][1], english)
		}
		return cmp.Or(table[english][0], english)
	}
}

// offerHelp leaves English help to cobra, whose headings and columns suit no other language.
func (a *app) offerHelp(root *cobra.Command) {
	english := root.HelpFunc()
	root.SetHelpFunc(func(command *cobra.Command, args []string) {
		language := a.wantedLanguage()
		if language == core.English {
			english(command, args)
			return
		}
		translateHelp(root, language)
		fmt.Fprint(a.stdout, helpPage(command, language))
	})
}

// translateHelp rewrites the descriptions of every command and flag.
func translateHelp(root *cobra.Command, language string) {
	if language == core.English {
		return
	}
	translate := helpIn(language)
	root.InitDefaultVersionFlag()
	var walk func(*cobra.Command)
	walk = func(command *cobra.Command) {
		command.InitDefaultHelpFlag()
		command.Short, command.Long = translate(command.Short), translate(command.Long)
		command.Example = translate(command.Example)
		command.LocalFlags().VisitAll(func(flag *pflag.Flag) { flag.Usage = translate(flag.Usage) })
		command.Flags().Lookup("help").Usage = phrases.Sprintf("help for %s", command.Name()).In(language)
		for _, child := range command.Commands() {
			walk(child)
		}
	}
	walk(root)
}

// A useLine is how a command is called, as in "qipan judge RULESET [flags]".
type useLine struct{ command *cobra.Command }

func (u useLine) String() string { return u.command.UseLine() }

func (u useLine) In(language string) string {
	if language == core.English {
		return u.String()
	}
	line := strings.Replace(u.String(), u.command.Use, helpIn(language)(u.command.Use), 1)
	return strings.Replace(line, "[flags]", phrases.Sprintf("[flags]").In(language), 1)
}

// helpPage lays out the help of a translated command as cobra does.
func helpPage(command *cobra.Command, language string) string {
	page := strings.TrimSpace(cmp.Or(command.Long, command.Short)) + "\n"
	section := func(heading message.Phrase, body string) {
		if body != "" {
			page += "\n" + heading.In(language) + "\n" + strings.TrimRight(body, "\n") + "\n"
		}
	}
	usage := "  " + useLine{command}.In(language)
	var children [][2]string
	for _, child := range command.Commands() {
		if child.IsAvailableCommand() || child.Name() == "help" {
			children = append(children, [2]string{child.Name(), child.Short})
		}
	}
	if len(children) > 0 {
		usage += "\n  " + phrases.Sprintf("%s [command]", command.CommandPath()).In(language)
	}
	section(phrases.Sprintf("Usage:"), usage)
	if len(command.Aliases) > 0 {
		section(phrases.Sprintf("Aliases:"), "  "+command.NameAndAliases())
	}
	section(phrases.Sprintf("Examples:"), command.Example)
	section(phrases.Sprintf("Available Commands:"), helpColumns(children))
	section(phrases.Sprintf("Flags:"), helpColumns(flagRows(command.LocalFlags(), language)))
	section(phrases.Sprintf("Global Flags:"), helpColumns(flagRows(command.InheritedFlags(), language)))
	if len(children) > 0 {
		page += "\n" + phrases.Sprintf(`Use "%s [command] --help" for more information about a command.`, command.CommandPath()).In(language) + "\n"
	}
	return page
}

func flagRows(flags *pflag.FlagSet, language string) (rows [][2]string) {
	kinds := map[string]message.Phrase{
		"string": phrases.Sprintf("text"), "int": phrases.Sprintf("integer"), "uint": phrases.Sprintf("integer"),
		"float": phrases.Sprintf("number"), "duration": phrases.Sprintf("duration"),
	}
	flags.VisitAll(func(flag *pflag.Flag) {
		if flag.Hidden {
			return
		}
		name := "    --" + flag.Name
		if flag.Shorthand != "" {
			name = "-" + flag.Shorthand + ", --" + flag.Name
		}
		value, usage := pflag.UnquoteUsage(flag)
		if !slices.Contains([]string{"", "0", "0s", "false", "[]"}, flag.DefValue) {
			usage = phrases.Sprintf("%s (default %s)", usage, flag.DefValue).In(language)
		}
		rows = append(rows, [2]string{name + " " + cmp.Or(kinds[value].In(language), value), usage})
	})
	return rows
}

func helpColumns(rows [][2]string) (text string) {
	var width int
	for _, row := range rows {
		width = max(width, diagram.Width(row[0]))
	}
	for _, row := range rows {
		text += "  " + padCell(row[0], width) + row[1] + "\n"
	}
	return text
}
