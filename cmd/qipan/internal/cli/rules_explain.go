package cli

import (
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/qipan-go/qipan/cmd/qipan/internal/batch"
	"github.com/qipan-go/qipan/core/rulesheet"
)

func (a *app) rulesExplainCommand() *cobra.Command {
	var asHTML bool
	var out output
	command := &cobra.Command{
		Use:   "explain RULESET",
		Short: "Write a rule sheet for the players, as text or as a page to print",
		Example: `  qipan rules explain banqi-rush
  qipan rules explain grandpa.toml --lang zh-Hant --output grandpa.html`,
		Args: cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			extension := strings.ToLower(filepath.Ext(out.path))
			if extension == ".toml" || extension == ".pdf" {
				return usagef("the sheet is text or HTML, not a %s file: end --output in .txt, or in .html and print that from a browser", extension)
			}
			if err := a.mayWrite(out, batch.List(append(splitList(a.rules.with...), args[0]), a.stdin)); err != nil {
				return err
			}
			catalog := a.catalog()
			resolved, err := rulesOf(catalog, args[0])
			if err != nil {
				return err
			}
			sheet, err := rulesheet.New(catalog, resolved, a.language)
			if err != nil {
				return err
			}
			write := func(w io.Writer) error {
				_, err := io.WriteString(w, sheet.Text())
				return err
			}
			if asHTML || extension == ".html" || extension == ".htm" {
				write = sheet.WriteHTML
			}
			return a.write(out, nil, write)
		},
	}
	command.Flags().BoolVar(&asHTML, "html", false, "write a page to print, as an --output ending in .html does")
	out.outputFlags(command)
	return a.takesRuleset(command)
}
