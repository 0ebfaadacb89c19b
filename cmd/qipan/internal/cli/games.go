package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/diagram"
	"github.com/qipan-go/qipan/internal/message"
)

// A listing is one line of the catalogue.
type listing struct {
	Name    string    `json:"name"`
	Family  string    `json:"family,omitempty"`
	Title   core.Text `json:"title,omitempty"`
	Summary core.Text `json:"summary,omitempty"`
	Seats   int       `json:"seats,omitempty"`
	// Error says why a user's ruleset or plugin cannot be opened.
	Error string `json:"error,omitempty"`
}

func (a *app) gamesCommand() *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:   "games",
		Short: "List the games: shipped, your own, and plugins",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			listings := a.listings()
			if asJSON {
				return a.printJSON(listings)
			}
			a.printListings(listings)
			return nil
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return command
}

func (a *app) listings() (listings []listing) {
	catalog := a.catalog()
	for _, name := range catalog.Names() {
		l := listing{Name: name}
		if game, err := catalog.Open(name); err != nil {
			l.Error, _, _ = strings.Cut(message.Tell(err, a.language), "\n")
		} else {
			info := game.Info()
			l.Family, l.Title, l.Summary, l.Seats = info.Family, info.Title, info.Summary, info.Seats()
		}
		listings = append(listings, l)
	}
	return listings
}

func (a *app) printListings(listings []listing) {
	var names, titles int
	for _, l := range listings {
		names, titles = max(names, diagram.Width(l.Name)), max(titles, diagram.Width(l.Title.In(a.language)))
	}
	for _, l := range listings {
		line := padCell(l.Name, names) + padCell(l.Title.In(a.language), titles) + diagram.Plain(l.Summary.In(a.language)+l.Error)
		fmt.Fprintln(a.stdout, strings.TrimSpace(line))
	}
}
