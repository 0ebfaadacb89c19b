// Package batch takes the games of many files through a piece of work in parallel, and keeps their order.
// It may import core, games and the packages under them.
package batch

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/games/records"
)

// Stdin is the path that stands for standard input.
const Stdin = "-"

// A File is one input.
type File struct {
	Path string
	// Found marks a file that was not named, but lay in a folder.
	Found bool
	// Info is nil if Err says why the file cannot be read.
	Info fs.FileInfo
	Err  error

	stream io.Reader
}

// List returns the named files, those that fit a pattern, and in each folder's place the files under it, sorted by name.
// It leaves out a folder's hidden files, and follows its links to files but not those to folders.
func List(paths []string, stdin io.Reader) (files []File) {
	for _, path := range Expand(paths) {
		file := File{Path: path}
		if IsPattern(path) {
			file.Err = &fs.PathError{Op: "find", Path: path, Err: fs.ErrNotExist}
		} else if path == Stdin {
			file.stream = stdin
			if opened, ok := stdin.(*os.File); ok {
				file.Info, _ = opened.Stat() // It only adds to the progress, and guards against writing to the same file.
			}
		} else if file.Info, file.Err = os.Stat(path); file.Err == nil && file.Info.IsDir() {
			files = listFolder(path, files)
			continue
		}
		files = append(files, file)
	}
	return files
}

func listFolder(folder string, files []File) []File {
	entries, err := os.ReadDir(folder)
	if err != nil {
		files = append(files, File{Path: folder, Err: err})
	}
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		if strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		if entry.IsDir() {
			files = listFolder(path, files)
		} else if info, err := os.Stat(path); err != nil || info.Mode().IsRegular() {
			files = append(files, File{Path: path, Found: true, Info: info, Err: err})
		}
	}
	return files
}

// Open returns the file's content.
func (f *File) Open() (io.ReadCloser, error) {
	switch {
	case f.Err != nil:
		return nil, f.Err
	case f.stream != nil:
		return io.NopCloser(f.stream), nil
	}
	return os.Open(f.Path)
}

// Stray reports a file in a folder that is no record and does not claim to be one, such as a picture or a README.
func (f *File) Stray(game *records.Game) bool {
	named := records.FormatNamed(f.Path)
	if !f.Found || named != "" && named != records.Native {
		return false
	}
	switch game.Format {
	case records.Moves, records.DhtmlXQ, records.Layout:
		// A table or a manual may have a line that looks like these.
		return !slices.Contains([]string{"", ".txt", ".fen", ".htm", ".html"}, strings.ToLower(filepath.Ext(f.Path)))
	}
	return game.Format == ""
}

// Holding returns the input that is the same file as another, by whatever path or link, or nil.
func Holding(files []File, other fs.FileInfo) *File {
	for i, file := range files {
		if file.Info != nil && other.Mode().IsRegular() && os.SameFile(file.Info, other) {
			return &files[i]
		}
	}
	return nil
}
