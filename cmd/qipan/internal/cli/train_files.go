package cli

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/qipan-go/qipan/cmd/qipan/internal/roster"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot"
	"github.com/qipan-go/qipan/internal/textfile"
)

// checkWritable begins to write a file and breaks off, which leaves it as it was.
func checkWritable(path string) error {
	if info, err := os.Stat(filepath.Dir(path)); err != nil || !info.IsDir() {
		return usagef("cannot write %s: there is no folder %s", path, filepath.Dir(path))
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return usagef("cannot write %s: it is a folder", path)
	}
	begun := false
	err := textfile.WriteAtomicFunc(path, 0o644, func(io.Writer) error {
		begun = true
		return errors.ErrUnsupported
	})
	if begun {
		return nil
	}
	return err
}

// checkDistinct sees through links and other spellings once the file exists.
func (f trainFlags) checkDistinct() error {
	if filepath.Clean(f.output) == filepath.Clean(f.positions) || textfile.Same(f.output, f.positions) {
		return usagef("--output and --positions must be two files")
	}
	return nil
}

// openPositions checks again that the files are two, since only the file system can tell that of a new one.
func (f trainFlags) openPositions() (*os.File, error) {
	_, missing := os.Stat(f.positions)
	store, err := os.OpenFile(f.positions, os.O_RDWR|os.O_CREATE, 0o644)
	if err != nil {
		return nil, err
	}
	if err := f.checkDistinct(); err != nil {
		_ = store.Close() // Nothing was written.
		if made, linkErr := filepath.EvalSymlinks(f.positions); missing != nil && linkErr == nil {
			err = errors.Join(err, os.Remove(made))
		}
		return nil, err
	}
	return store, nil
}

// wasRead tells a training that refused its positions from one that did not get so far.
func wasRead(store bot.Store) bool {
	if store == nil {
		return false
	}
	offset, err := store.Seek(0, io.SeekCurrent)
	return err == nil && offset > 0
}

// resumedWeights returns nil if the output does not exist yet.
func resumedWeights(output string, game core.Game) (*bot.Weights, error) {
	weights, err := roster.ReadWeights(output)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err == nil {
		_, err = bot.NewWith("hard", game, core.Seed{}, bot.Options{Weights: weights})
	}
	if err != nil {
		return nil, phrases.Errorf("cannot resume training from the existing output %s: %w; to start afresh, name another --output", output, err)
	}
	return weights, nil
}
