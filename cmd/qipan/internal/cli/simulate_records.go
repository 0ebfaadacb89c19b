package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core/record"
)

// recordsWriter returns what writes each simulated game into a folder, which may hold none from before.
func recordsWriter(folder string, rulesets int) (func(ruleset, number int, game *record.Record) error, error) {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return nil, err
	}
	files, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(files, func(file os.DirEntry) bool { return strings.HasPrefix(file.Name(), "game-") }) {
		return nil, usagef("%s holds games already, and none is overwritten: give --records another folder", folder)
	}
	return func(ruleset, number int, game *record.Record) error {
		name := fmt.Sprintf("game-%05d.json", number+1)
		if rulesets > 1 {
			name = fmt.Sprintf("game-%05d-%d.json", number+1, ruleset+1)
		}
		data, err := game.Encode()
		if err != nil {
			return err
		}
		// A file is whole or absent, but is not synced: that would cost more than the game, which its seed brings back.
		path := filepath.Join(folder, name)
		if err := os.WriteFile(path+".part", data, 0o644); err != nil {
			return errors.Join(err, os.Remove(path+".part"))
		}
		return os.Rename(path+".part", path)
	}, nil
}
