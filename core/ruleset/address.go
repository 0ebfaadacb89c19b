package ruleset

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/qipan-go/qipan/internal/textfile"
)

// The origins of a ruleset or a mixin.
const (
	OriginShipped = "shipped"
	OriginUser    = "user"
	OriginFile    = "file"
	OriginPlugin  = "plugin"
)

const (
	extension = ".toml"
	mixinDir  = "mixins"
)

// An address says where a file is.
type address struct {
	// files is nil for the disk.
	files  fs.FS
	path   string
	origin string
	// text is the whole of a plugin's ruleset, which is no file.
	text string
}

// IsPath tells the path of a file from the name of something in the catalogue.
func IsPath(nameOrPath string) bool { return strings.ContainsAny(nameOrPath, `/\.`) }

// String is the file's name in messages.
func (a address) String() string {
	if a.origin == OriginShipped {
		return "rulesets/" + a.path
	}
	if a.origin == OriginPlugin {
		return "plugins/" + a.path
	}
	return a.path
}

// stem is the file's name without its folder and extension.
func (a address) stem() string {
	base := path.Base(filepath.ToSlash(a.path))
	return strings.TrimSuffix(base, path.Ext(base))
}

func (a address) amongMixins() bool { return path.Base(path.Dir(filepath.ToSlash(a.path))) == mixinDir }

// identity is equal for two addresses of one file.
func (a address) identity() string {
	if a.files != nil || a.origin == OriginPlugin {
		return a.origin + ":" + a.path
	}
	if absolute, err := filepath.Abs(a.path); err == nil {
		return absolute
	}
	return a.path
}

// beside returns the address of a path written in this file. Either kind of slash will do on any system.
func (a address) beside(relative string) address {
	relative = strings.ReplaceAll(relative, `\`, "/")
	switch {
	case a.files != nil:
		a.path = path.Join(path.Dir(a.path), relative)
	case filepath.IsAbs(relative):
		a.path = filepath.Clean(relative)
	default:
		a.path = filepath.Join(filepath.Dir(a.path), relative)
	}
	return a
}

// exists reports an ordinary file. Reading anything else, such as a pipe, might never end.
func (a address) exists() bool {
	stat := os.Stat
	if a.files != nil {
		stat = func(name string) (fs.FileInfo, error) { return fs.Stat(a.files, name) }
	}
	info, err := stat(a.path)
	return err == nil && info.Mode().IsRegular()
}

// read returns the file, or the first bytes past the limit of one that is too large.
func (a address) read() ([]byte, error) {
	if a.origin == OriginPlugin {
		return []byte(a.text), nil
	}
	open := func(name string) (fs.File, error) { return os.Open(name) }
	if a.files != nil {
		open = a.files.Open
	}
	file, err := open(a.path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := textfile.ReadAll(file, MaxFileSize)
	if errors.Is(err, textfile.ErrTooLarge) {
		return make([]byte, MaxFileSize+1), nil
	}
	return data, err
}

// siblings lists the TOML files in the same folder.
func (a address) siblings() []address {
	var entries []fs.DirEntry
	if a.files != nil {
		entries, _ = fs.ReadDir(a.files, path.Dir(a.path))
	} else {
		entries, _ = os.ReadDir(filepath.Dir(a.path))
	}
	var found []address
	for _, entry := range entries {
		if sibling := a.beside(entry.Name()); strings.HasSuffix(entry.Name(), extension) && !IsPath(sibling.stem()) && sibling.exists() {
			found = append(found, sibling)
		}
	}
	return found
}

func stems(addresses []address) []string {
	names := make([]string, len(addresses))
	for i, a := range addresses {
		names[i] = a.stem()
	}
	return names
}

func hasExtension(name string) bool { return strings.HasSuffix(strings.ToLower(name), extension) }
