package plugins

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/internal/textfile"
)

// Install runs a local file to ask what it is, and records it with its checksum, in place of any plugin of that name.
// A program is copied into Dir. A script, which begins with #!, stays where it is, beside the modules that it needs.
// A game may not take any of the reserved names.
func (h *Host) Install(file string, reserved ...string) (Plugin, error) {
	if h.Dir == "" {
		return Plugin{}, phrases.Errorf("there is no folder to install plugins in")
	}
	m, err := survey(file)
	if err != nil {
		return Plugin{}, err
	}
	if m.Interpreter == nil {
		if m.File, err = h.stage(m.File); err != nil {
			return Plugin{}, err
		}
		defer os.Remove(m.File)
	}
	r, err := start(h.installed(m), nil)
	if err != nil {
		return Plugin{}, err
	}
	r.Close()
	m.Name, m.Version, m.Role, m.Summary = r.about.Name, r.about.Version, r.about.Role, r.about.Summary
	if h.bundled(m.Name) != nil || m.Role == RoleGame && slices.Contains(reserved, m.Name) {
		return Plugin{}, phrases.Errorf("the plugin calls itself %q, which is already the name of a game", m.Name)
	}
	return h.record(m)
}

// survey describes a file that is not installed, under the name that faults are to call it.
func survey(file string) (m manifest, err error) {
	if info, err := os.Stat(file); err != nil {
		return m, err
	} else if !info.Mode().IsRegular() {
		return m, phrases.Errorf("%s is not a file: name the program that was built, or a script", file)
	}
	m.Format, m.Name = manifestFormat, filepath.Base(file)
	if m.File, err = filepath.Abs(file); err != nil {
		return m, err
	}
	if m.SHA256, err = checksum(file); err != nil {
		return m, err
	}
	m.Interpreter, err = interpreter(file)
	return m, err
}

// interpreter reads a script's first line. It finds the command now, because the plugin will run without a PATH.
func interpreter(file string) ([]string, error) {
	script, err := os.Open(file)
	if err != nil {
		return nil, err
	}
	defer script.Close()
	line, _ := bufio.NewReader(io.LimitReader(script, 512)).ReadString('\n') // A short file has a first line too.
	line, isScript := strings.CutPrefix(strings.TrimPrefix(line, "\uFEFF"), "#!")
	words := strings.Fields(line)
	if !isScript || len(words) == 0 {
		return nil, nil
	}
	for len(words) > 1 && (path.Base(words[0]) == "env" || words[0] == "-S") {
		words = words[1:]
	}
	command, err := exec.LookPath(words[0])
	if err != nil {
		return nil, phrases.Errorf("%s needs %q, which is not installed", file, words[0])
	}
	words[0], err = filepath.Abs(command)
	return words, err
}

// stage copies a program into Dir, where it can be tried and then moved into place.
func (h *Host) stage(program string) (string, error) {
	dir, err := filepath.Abs(h.Dir)
	if err == nil {
		err = os.MkdirAll(dir, 0o700)
	}
	if err != nil {
		return "", err
	}
	source, err := os.Open(program)
	if err != nil {
		return "", err
	}
	defer source.Close()
	staged, err := os.CreateTemp(dir, ".new-*"+programSuffix())
	if err != nil {
		return "", err
	}
	_, err = io.Copy(staged, source)
	if err = errors.Join(err, staged.Chmod(0o700), staged.Sync(), staged.Close()); err != nil {
		return "", errors.Join(err, os.Remove(staged.Name()))
	}
	return staged.Name(), nil
}

func programSuffix() string {
	if runtime.GOOS == "windows" {
		return ".exe"
	}
	return ""
}

// record changes over to the new plugin in one step: each program has a name of its own, and the manifest picks one.
func (h *Host) record(m manifest) (Plugin, error) {
	folder := filepath.Join(h.Dir, m.Name)
	err := os.MkdirAll(folder, 0o700)
	if staged := m.File; err == nil && m.Interpreter == nil {
		m.File = m.Name + "-" + m.SHA256[:12] + programSuffix()
		err = os.Rename(staged, filepath.Join(folder, m.File))
	}
	if err != nil {
		return Plugin{}, err
	}
	text, _ := json.MarshalIndent(m, "", "  ") // It holds only strings and a number.
	if err := textfile.WriteAtomic(filepath.Join(folder, manifestFile), append(text, '\n'), 0o600); err != nil {
		return Plugin{}, err
	}
	earlier, _ := filepath.Glob(filepath.Join(folder, m.Name+"-"+strings.Repeat("[0-9a-f]", 12)+programSuffix()))
	for _, program := range earlier {
		if filepath.Base(program) != m.File {
			_ = os.Remove(program) // Windows keeps one that is running.
		}
	}
	m.File = h.file(m)
	return m.Plugin, nil
}

// Remove uninstalls a plugin. A script stays where it is.
func (h *Host) Remove(name string) error {
	if h.bundled(name) != nil {
		return phrases.Errorf("%s is bundled with the program, and cannot be removed", name)
	}
	folder, err := h.folder(name)
	if err != nil {
		return err
	}
	return os.RemoveAll(folder)
}
