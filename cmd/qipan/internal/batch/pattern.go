package batch

import (
	"cmp"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// IsPattern reports a path with * or ? that names no file.
func IsPattern(name string) bool {
	if !strings.ContainsAny(strings.TrimPrefix(name, filepath.VolumeName(name)), "*?") {
		return false
	}
	_, err := os.Lstat(name)
	return err != nil
}

// Expand replaces each pattern with the paths that fit it, since the shells of Windows do not. As there, case does
// not matter and a bracket is a character like any other. A pattern that nothing fits stays as it is.
func Expand(names []string) (expanded []string) {
	for _, name := range names {
		if fitting := fit(name); IsPattern(name) && len(fitting) > 0 {
			expanded = append(expanded, fitting...)
		} else {
			expanded = append(expanded, name)
		}
	}
	return expanded
}

func fit(pattern string) (paths []string) {
	if !IsPattern(pattern) {
		return []string{pattern}
	}
	parent, last := filepath.Split(filepath.Clean(pattern))
	wanted := strings.NewReplacer(`[`, `\[`, `\`, `\\`).Replace(strings.ToLower(last))
	for _, folder := range fit(parent) {
		entries, _ := os.ReadDir(cmp.Or(folder, ".")) // Nothing fits in what is no folder.
		for _, entry := range entries {
			hidden := strings.HasPrefix(entry.Name(), ".") && !strings.HasPrefix(last, ".")
			if fits, _ := path.Match(wanted, strings.ToLower(entry.Name())); fits && !hidden {
				paths = append(paths, filepath.Join(folder, entry.Name()))
			}
		}
	}
	return paths
}
