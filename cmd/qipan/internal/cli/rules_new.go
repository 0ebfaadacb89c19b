package cli

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/qipan-go/qipan/core/ruleset"
	"github.com/qipan-go/qipan/internal/textfile"
)

func (a *app) rulesNewCommand() *cobra.Command {
	var extends string
	var with []string
	command := &cobra.Command{
		Use:   "new [FILE]",
		Short: "Start a house rule: a commented file that offers the mixins and the usual keys",
		Long:  "Start a house rule: a commented file that offers the mixins and the usual keys.\nWithout FILE it is printed. A file that exists is never replaced.",
		Example: `  qipan rules new grandpa.toml --extends banqi --with chain
  qipan rules new club.toml --extends junqi-flip --lang zh-Hans`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			path, catalog := "house.toml", a.catalog()
			if len(args) > 0 && !command.Flags().Changed("extends") && slices.Contains(catalog.Names(), args[0]) {
				extends, args = args[0], nil // A game's name can only mean the parent.
			}
			if len(args) > 0 {
				path = strings.TrimSuffix(args[0], ".toml") + ".toml"
			}
			catalog.Loader.With = splitList(with...)
			resolved, err := rulesOf(catalog, extends)
			if err != nil {
				return err
			}
			text := resolved.Starter(ruleset.Start{
				File: path, Extends: extends, With: catalog.Loader.With, Mixins: catalog.Loader.Mixins(), Language: a.language,
			})
			if len(args) == 0 {
				_, err = io.WriteString(a.stdout, text)
				return err
			}
			return a.createRuleset(path, text)
		},
	}
	command.Flags().StringVar(&extends, "extends", "banqi", "the `ruleset` to start from")
	command.Flags().StringArrayVar(&with, "with", nil, "switch a `mixin` on; repeat the flag or join several with commas")
	_ = command.RegisterFlagCompletionFunc("extends", a.completeRuleset) // The flags exist.
	_ = command.RegisterFlagCompletionFunc("with", a.completeMixin)
	return command
}

func (a *app) createRuleset(path, text string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if errors.Is(err, fs.ErrExist) {
		return usagef("%s exists already: choose another name", path)
	} else if err != nil {
		return err
	}
	_, err = io.WriteString(file, text)
	if err = errors.Join(err, file.Close()); err == nil {
		a.tell(phrases.Sprintf("Wrote %s. Edit it, then run: qipan rules check %[1]s", textfile.Printable(path)))
	}
	return err
}
