package cli

import (
	"cmp"
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"github.com/qipan-go/qipan/cmd/qipan/internal/scaffold"
	"github.com/qipan-go/qipan/internal/textfile"
	"github.com/qipan-go/qipan/plugins"
)

func (a *app) pluginNewCommand() *cobra.Command {
	var project scaffold.Project
	var dir string
	roles := []string{plugins.RoleGame, plugins.RoleRule}
	command := &cobra.Command{
		Use:     "new NAME",
		Short:   "Start a plugin in Go: a project that builds, installs and passes the checks as it is",
		Example: "  qipan plugin new raiders --sdk ~/src/qipan\n  qipan plugin new sanctuary --role rule --sdk ~/src/qipan",
		Args:    cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			project.Name, dir = args[0], cmp.Or(dir, args[0])
			if err := plugins.CheckName(project.Name); err != nil {
				return usageError{phrases.Errorf("%w; --dir chooses the folder", err)}
			}
			if !slices.Contains(roles, project.Role) {
				return usagef("--role is game or rule, not %q", project.Role)
			}
			if slices.Contains(a.catalog().Names(), project.Name) {
				return usagef("%s is already the name of a game", project.Name)
			}
			if err := project.Write(dir); errors.Is(err, scaffold.ErrNoCheckout) {
				return usagef("%w; say where one is with --sdk PATH", err)
			} else if err != nil {
				return err
			}
			return a.say(phrases.Sprintf("wrote %s; next:\n  cd %[1]s\n  go build\n  qipan plugin check ./%s\n  qipan plugin install ./%[2]s",
				textfile.Printable(dir), project.Name))
		},
	}
	flags := command.Flags()
	flags.StringVar(&project.Role, "role", plugins.RoleGame, "what the plugin is: game or rule")
	flags.StringVar(&project.SDK, "sdk", "", "the `path` of a checkout of qipan to build against (default the one around the working folder or this program)")
	flags.StringVar(&dir, "dir", "", "the `folder` to make (default NAME)")
	_ = command.RegisterFlagCompletionFunc("role", cobra.FixedCompletions(roles, cobra.ShellCompDirectiveNoFileComp)) // The flag exists.
	return command
}
