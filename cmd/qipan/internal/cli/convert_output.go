package cli

import (
	"bytes"
	"io"
	"io/fs"
	"os"
	"unicode"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/qipan-go/qipan/cmd/qipan/internal/batch"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/internal/message"
	"github.com/qipan-go/qipan/internal/textfile"
)

// An output is where a command writes a file: standard output by default.
type output struct {
	path      string
	overwrite bool
	// hint ends the refusal to replace a file.
	hint message.Phrase
}

func (o *output) outputFlags(command *cobra.Command) {
	command.Flags().StringVarP(&o.path, "output", "o", "", "the `file` to write (default standard output)")
	command.Flags().BoolVar(&o.overwrite, "overwrite", false, "replace the output if it exists, unless it is an input")
}

func (o output) isStdout() bool { return o.path == "" || o.path == "-" }

// mayWrite refuses an output that is one of the inputs, or that exists and may not be replaced.
func (a *app) mayWrite(o output, inputs []batch.File) error {
	existing, err := os.Stat(o.path)
	if stdout, ok := a.stdout.(*os.File); ok && o.isStdout() {
		existing, err = stdout.Stat()
	}
	if err != nil {
		return nil
	}
	switch input := batch.Holding(inputs, existing); {
	case input != nil:
		return usagef("the output is the input %s, which is never overwritten: choose another name", input.Path)
	case o.isStdout():
	case existing.IsDir():
		return usagef("the output %s is a folder: name a file", o.path)
	case existing.Mode().IsRegular() && !o.overwrite:
		return usagef("%s exists: give --overwrite to replace it%s", o.path, o.hint)
	}
	return nil
}

// write leaves the file as it was if content fails. A record may hold secrets, so the file is no more open than the inputs.
func (a *app) write(o output, inputs []batch.File, content func(io.Writer) error) error {
	if o.isStdout() {
		return content(a.stdout)
	}
	mode := fs.FileMode(0o644)
	for _, input := range inputs {
		if input.Info != nil && input.Info.Mode().IsRegular() {
			mode &= input.Info.Mode().Perm() | 0o600
		}
	}
	return textfile.WriteAtomicFunc(o.path, mode, content)
}

// printable readies a text for the output, and adds to what is lost if that changes it.
// Standard output may reach a terminal through a pipe, so this does not ask whether it is one.
func (o output) printable(text []byte, lost []core.Text) ([]byte, []core.Text) {
	if o.isStdout() {
		if shown := printableFile(text); !bytes.Equal(shown, text) {
			return shown, append(lost, batch.ControlCharacters())
		}
	}
	return text, lost
}

// printableFile replaces what a terminal would obey in a text of any encoding that keeps ASCII, and keeps its lines and tabs.
func printableFile(text []byte) []byte {
	shown, wide := make([]byte, 0, len(text)), utf8.Valid(text)
	for len(text) > 0 {
		r, size := rune(text[0]), 1
		if wide {
			r, size = utf8.DecodeRune(text)
		}
		spacing := r == '\n' || r == '\t' || bytes.HasPrefix(text, []byte("\r\n"))
		if !spacing && (wide || r < utf8.RuneSelf) && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			shown = append(shown, '?')
		} else {
			shown = append(shown, text[:size]...)
		}
		text = text[size:]
	}
	return shown
}
