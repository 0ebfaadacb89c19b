package roster

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/BurntSushi/toml"

	"github.com/qipan-go/qipan/internal/textfile"
)

// maxFileSize is small, because the time to parse TOML grows quadratically with its nesting.
const maxFileSize = 32 << 10

// fileFormat is the version of the file, which its optional key "format" may state.
const fileFormat = 1

// Load reads a TOML file with a table for each player. Paths in it start from its own folder.
func (r *Roster) Load(path string) error {
	text, err := textfile.Read(path, maxFileSize)
	if err != nil {
		return err
	}
	if r.known, err = parseFile(path, text); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	for name, e := range r.known {
		if filepath.Base(e.command.Path) != e.command.Path { // A bare name is looked for on the PATH.
			e.command.Path = beside(path, e.command.Path)
		}
		e.command.Dir = beside(path, e.command.Dir)
		r.known[name] = e
	}
	return nil
}

func beside(file, path string) string {
	if path == "" || filepath.IsAbs(path) {
		return path
	}
	return filepath.Dir(file) + string(filepath.Separator) + path
}

func parseFile(path, text string) (map[string]entry, error) {
	var tree map[string]any
	meta, err := toml.Decode(text, &tree)
	if err != nil {
		return nil, err
	}
	known := map[string]entry{}
	for _, key := range meta.Keys() { // They come in the file's order, in which options are to be set.
		value := valueAt(tree, key)
		_, isTable := value.(map[string]any)
		e, ok := known[key[0]]
		if !ok {
			e.name = key[0]
		}
		switch {
		case len(key) == 1 && key[0] == "format" && !isTable:
			if value != int64(fileFormat) {
				return nil, phrases.Errorf("this qipan reads format %d, not %v", fileFormat, value)
			}
			continue
		case len(key) == 1 && !isTable:
			return nil, phrases.Errorf("%s stands above the first player: begin each with [NAME]", key)
		case !isTable:
			if file, isText := value.(string); isText && len(key) == 2 && key[1] == "weights" { // It is read at once.
				value = beside(path, file)
			}
			if err := e.setValue(strings.Join(key[1:], "."), value); err != nil {
				return nil, fmt.Errorf("[%s]: %w", key[:1], err)
			}
		}
		known[key[0]] = e
	}
	return known, nil
}

func valueAt(tree map[string]any, key toml.Key) (value any) {
	for _, part := range key {
		value = tree[part]
		tree, _ = value.(map[string]any)
	}
	return value
}

func (e *entry) setValue(key string, value any) error {
	switch value := value.(type) {
	case string, int64, float64, bool:
		return e.set(key, fmt.Sprint(value))
	case []any:
		if key == "arg" || key == "games" {
			var err error
			for _, argument := range value {
				err = errors.Join(err, e.setValue(key, argument))
			}
			return err
		}
	}
	return phrases.Errorf("%q must be one word, number or text; only arg and games take a list", key)
}
