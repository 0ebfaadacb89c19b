package cli

import (
	"io"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"github.com/qipan-go/qipan/cmd/qipan/internal/batch"
	"github.com/qipan-go/qipan/internal/textfile"
)

// An output is where a command writes a file: standard output by default.
type output struct {
	path      string
	overwrite bool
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
		return usagef("%s exists: give --overwrite to replace it, or name the output with -o if this is an input", o.path)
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
