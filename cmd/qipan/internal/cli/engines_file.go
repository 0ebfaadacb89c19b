package cli

import (
	"os"
	"path/filepath"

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
