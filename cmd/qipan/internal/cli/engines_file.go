package cli

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/qipan-go/qipan/cmd/qipan/internal/roster"
)

func enginesFlag(command *cobra.Command, path *string) {
	command.Flags().StringVar(path, "engines", "", "a TOML `file` that names players and their settings (default engines.toml in the configuration folder)")
}

// loadEngines reads the file that the flag names, or else the user's own if there is one.
func loadEngines(r *roster.Roster, path string) error {
	if path == "" {
		path = filepath.Join(configDir(), "engines.toml")
		if _, err := os.Stat(path); err != nil || configDir() == "" {
			return nil
		}
	}
	return r.Load(path)
}

// readBots reads players joined by commas, for a command that takes only bots and only some of their settings.
// The user's own engines file is opened only for a name that is no level, so that a fault in it stops nothing else.
func readBots(text, enginesFile string, settings ...string) (bots []roster.Bot, err error) {
	players := slices.DeleteFunc(roster.Split([]string{strings.ReplaceAll(text, "、", ",")}), func(player string) bool { return player == "" })
	var r roster.Roster
	if enginesFile != "" || slices.ContainsFunc(players, func(player string) bool { return !r.IsBot(player) }) {
		if err := loadEngines(&r, enginesFile); err != nil {
			return nil, err
		}
	}
	for _, player := range players {
		b, err := r.Bot(player, settings...)
		if err != nil {
			return nil, usageError{err}
		}
		bots = append(bots, b)
	}
	return bots, nil
}

// offeredEngines reads only a file that is named, so that a server never offers the user's own engines unasked.
func offeredEngines(path string) ([]roster.Engine, error) {
	if path == "" {
		return nil, nil
	}
	var r roster.Roster
	if err := r.Load(path); err != nil {
		return nil, err
	}
	engines, err := r.Engines()
	if err != nil {
		return nil, usagef("%s: %w", path, err)
	}
	return engines, nil
}
