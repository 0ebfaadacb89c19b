package plugins

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/internal/textfile"
	"github.com/qipan-go/qipan/plugins/internal/child"
)

const (
	manifestFile   = "plugin.json"
	manifestFormat = 1
)

// A manifest is what installing leaves in a plugin's folder. Its File is in that folder, unless it is an absolute path.
type manifest struct {
	Format int `json:"format"`
	Plugin
	// Interpreter is the command that runs a script.
	Interpreter []string `json:"interpreter,omitempty"`
}

// A missing plugin is like a missing file.
type missing string

func (m missing) In(language string) string {
	return say("no plugin named %.50q is installed", string(m)).In(language)
}

func (m missing) Error() string      { return m.In(core.English) }
func (missing) Is(target error) bool { return target == fs.ErrNotExist }

func (h *Host) folder(name string) (string, error) {
	folder := filepath.Join(h.Dir, name)
	if h.Dir == "" || CheckName(name) != nil {
		return "", missing(name)
	}
	if _, err := os.Stat(folder); errors.Is(err, fs.ErrNotExist) {
		return "", missing(name)
	}
	return folder, nil
}

func (h *Host) manifest(name string) (m manifest, err error) {
	folder, err := h.folder(name)
	if err != nil {
		return m, err
	}
	path := filepath.Join(folder, manifestFile)
	text, err := textfile.Read(path, 64<<10)
	if err == nil {
		err = json.Unmarshal([]byte(text), &m)
	}
	switch {
	case err == nil && m.Format > manifestFormat:
		return m, phrases.Errorf("%s has format %d, and needs a newer qipan", path, m.Format)
	case err != nil, m.Name != name, m.File == "", m.Role != RoleGame && m.Role != RoleRule:
		return m, phrases.Errorf("%s is missing or damaged: install the plugin again", path)
	}
	return m, nil
}

func (h *Host) file(m manifest) string {
	if filepath.IsAbs(m.File) {
		return m.File
	}
	path, _ := filepath.Abs(filepath.Join(h.Dir, m.Name, m.File)) // Without a working folder it fails to open.
	return path
}

// installed returns the way to start a manifest's file, as long as that is still the one that was installed.
func (h *Host) installed(m manifest) child.Program {
	file := h.file(m)
	args := append(slices.Clone(m.Interpreter), file)
	program := h.command(m.Name, args[0], args)
	program.Verify = func() error {
		sum, err := checksum(file)
		if err == nil && sum != m.SHA256 {
			err = phrases.Errorf("%s has changed since it was installed: install it again if you trust it", file)
		}
		return err
	}
	return program
}

func checksum(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	hash := sha256.New()
	_, err = io.Copy(hash, file)
	return hex.EncodeToString(hash.Sum(nil)), err
}
