package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/core/ruleset"
	"github.com/qipan-go/qipan/internal/message"
	"github.com/qipan-go/qipan/internal/textfile"
)

// The exit statuses besides success.
const (
	// wanting: the input was found wanting.
	wanting = 1
	// misused: wrong usage, a missing file or a malformed position.
	misused = 2
)

// An exit ends a command that has already said what is wrong.
type exit int

func (e exit) Error() string { return fmt.Sprintf("exit status %d", int(e)) }

type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

// usagef returns an error in how a command was called.
func usagef(format string, args ...any) error { return usageError{phrases.Errorf(format, args...)} }

// status tells the user of a command's error, and returns the exit status for it.
func (a *app) status(command *cobra.Command, err error) int {
	if err == nil {
		return 0
	}
	if status, ok := errors.AsType[exit](err); ok {
		return int(status)
	}
	if !a.begun {
		a.language = a.wantedLanguage()
	}
	if diagnostics, ok := errors.AsType[ruleset.Diagnostics](err); ok {
		fmt.Fprintln(a.stderr, message.Tell(diagnostics, a.language))
		return wanting
	}
	fmt.Fprintln(a.stderr, "qipan:", a.describe(err))
	if !a.begun {
		a.tell(phrases.Sprintf("See '%s --help'.", command.CommandPath()))
	}
	_, usage := errors.AsType[usageError](err)
	_, position := errors.AsType[*core.PositionError](err)
	if !a.begun || usage || position || errors.Is(err, ruleset.ErrNotFound) || missesFile(err) || errors.Is(err, referee.ErrNoSeat) {
		return misused
	}
	return wanting
}

// missesFile reports a path that leads to nothing, or to a folder in place of a file, or the reverse.
func missesFile(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.EISDIR) || errors.Is(err, syscall.ENOTDIR)
}

// describe returns an error's text, in the user's language and safe for a terminal.
func (a *app) describe(err error) string {
	lines := strings.Split(strings.TrimSpace(message.Tell(err, a.language)), "\n")
	for i, line := range lines {
		lines[i] = textfile.Printable(strings.ReplaceAll(line, "\t", "  "))
	}
	return strings.Join(lines, "\n")
}
