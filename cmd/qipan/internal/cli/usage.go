package cli

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/qipan-go/qipan/internal/message"
)

// plainUsage makes every slip in calling a command an error, in the user's terms instead of the parser's.
func plainUsage(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	root.SetFlagErrorFunc(plainFlagError)
	for _, command := range root.Commands() {
		plainArguments(command)
		if command.Name() == "help" {
			command.Args = knownTopic
		}
	}
}

func plainArguments(command *cobra.Command) {
	for _, child := range command.Commands() {
		plainArguments(child)
	}
	check := command.Args
	switch {
	case command.HasSubCommands():
		command.Args = knownChild
		command.RunE = func(command *cobra.Command, _ []string) error { return command.Help() }
	case check != nil:
		command.Args = func(command *cobra.Command, args []string) error {
			if check(command, args) == nil {
				return nil
			}
			return miscounted(command, check, args)
		}
	}
}

// miscounted names the first argument too many, or else says that one is missing.
func miscounted(command *cobra.Command, check cobra.PositionalArgs, args []string) error {
	for n := len(args) - 1; n >= 0; n-- {
		if check(command, args[:n]) == nil {
			return phrases.Errorf("%q is an argument too many; a value with spaces needs quotes around it\nUsage: %s", args[n], useLine{command})
		}
	}
	return phrases.Errorf("an argument is missing\nUsage: %s", useLine{command})
}

func knownChild(command *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	var names []string
	for _, child := range command.Commands() {
		if child.IsAvailableCommand() {
			names = append(names, child.Name())
		}
	}
	return phrases.Errorf("unknown command %q for %q: choose from %s", args[0], command.CommandPath(), message.List(names))
}

func knownTopic(help *cobra.Command, args []string) error {
	topic, rest, _ := help.Root().Find(args) // Its error is that there is a rest.
	if !topic.HasSubCommands() {
		return nil
	}
	return knownChild(topic, rest)
}

func plainFlagError(_ *cobra.Command, err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		if number, fault := strconv.Atoi(unknown.GetSpecifiedShortnames()); fault == nil {
			return phrases.Errorf("-%d is negative, and no argument may be", number)
		}
	}
	invalid, ok := errors.AsType[*pflag.InvalidValueError](err)
	if !ok {
		return err
	}
	flag, value := invalid.GetFlag(), invalid.GetValue()
	if errors.Is(err, strconv.ErrRange) {
		return phrases.Errorf("--%s cannot take a number as large as %s", flag.Name, value)
	}
	wanted, ok := map[string]message.Phrase{
		"int":      phrases.Sprintf("a whole number"),
		"uint64":   phrases.Sprintf("a whole number from 0"),
		"bool":     phrases.Sprintf("true or false"),
		"duration": phrases.Sprintf("a time with its unit, such as 500ms, 30s or 24h"),
	}[flag.Value.Type()]
	if !ok {
		return err
	}
	return phrases.Errorf("--%s takes %s, not %q", flag.Name, wanted, value)
}

// commandError restates cobra's error about an unknown first word, which it finds before any hook runs.
func commandError(root *cobra.Command, err error) error {
	var name string
	if _, fault := fmt.Sscanf(err.Error(), `unknown command %q for "qipan"`, &name); fault != nil {
		return err
	}
	unknown := phrases.Errorf("unknown command %q for %q", name, root.Name())
	if near := root.SuggestionsFor(name); len(near) > 0 {
		return phrases.Errorf("%w\n\nDid you mean this?\n\t%s", unknown, strings.Join(near, "\n\t"))
	}
	return unknown
}
