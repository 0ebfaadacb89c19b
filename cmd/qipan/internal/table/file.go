package table

import (
	"bytes"
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/qipan-go/qipan/core/record"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/internal/message"
	"github.com/qipan-go/qipan/internal/textfile"
)

const (
	savedExtension = ".json"
	// A record holds the deal, so only its owner may read it.
	privateFile, privateFolder = 0o600, 0o700
)

// A file keeps the record of a match.
type file struct {
	path, folder string
	// automatic finds a path in the folder at the first save.
	automatic bool
	// written is what the file should hold.
	written []byte
}

// save writes the record. If its file fails, or another program has written to it, play goes on in a new one.
func (t *Table) save() error {
	f := &t.file
	if f.path == "" && !f.automatic {
		return nil
	}
	var cause error
	switch {
	case f.path == "":
	case f.usurped():
		cause = errors.New(t.say("file.usurped", "file", f.path))
	default:
		if cause = f.write(t.match); cause == nil {
			return nil
		}
	}
	err := f.moveTo(cmp.Or(f.folder, os.TempDir()), t.match)
	if err != nil {
		err = f.moveTo(os.TempDir(), t.match)
	}
	if err != nil {
		return cmp.Or(cause, err)
	}
	if cause != nil {
		t.notices = append(t.notices, t.say("file.moved", "cause", message.Tell(cause, t.style.Language), "file", f.path))
	}
	return nil
}

func (f *file) write(match *referee.Match) error {
	data, err := match.Save()
	if err == nil {
		err = textfile.WriteAtomic(f.path, data, privateFile)
	}
	if err == nil {
		f.written = data
	}
	return err
}

func (f *file) usurped() bool {
	if f.written == nil || !holdsData(f.path) {
		return false
	}
	data, _ := textfile.ReadBytes(f.path, record.MaxSize) // What cannot be read is not ours either.
	return !bytes.Equal(data, f.written)
}

// moveTo writes the record to a new file in a folder.
func (f *file) moveTo(folder string, match *referee.Match) error {
	if err := os.MkdirAll(folder, privateFolder); err != nil {
		return err
	}
	name := strings.Map(func(r rune) rune {
		if isPlain(r) {
			return r
		}
		return '-'
	}, match.Game().Info().Name)
	created, err := os.CreateTemp(folder, time.Now().Format(time.DateOnly)+"-"+name+"-*"+savedExtension)
	if err != nil {
		return err
	}
	f.path, f.written = created.Name(), nil
	return errors.Join(created.Close(), f.write(match))
}

// namesOtherFormat reports a name from which other programs would expect one of their own files.
func namesOtherFormat(path string) bool {
	return slices.Contains([]string{".pgn", ".wxf", ".xqf", ".cbr", ".cbl", ".ubb", ".jgs"}, strings.ToLower(filepath.Ext(path)))
}

func isPlain(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' || r == '_' }

// shellWord quotes a path that a shell would take apart.
func shellWord(path string) string {
	if !strings.ContainsFunc(path, func(r rune) bool { return !isPlain(r) && r != filepath.Separator && r != '.' && r != ':' }) {
		return path
	}
	if filepath.Separator == '\\' {
		return `"` + path + `"`
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}
