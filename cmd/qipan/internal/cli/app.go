package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/qipan-go/qipan/internal/message"
)

// An app is what every command shares.
type app struct {
	args           []string
	stdin          io.Reader
	stdout, stderr io.Writer
	// language is one of [message.Languages] once a command has begun.
	language string
	// begun is false while an error can only be one of usage.
	begun   bool
	rules   ruleFlags
	closers []func()
	plugins pluginState
}

func (a *app) languageFlag(root *cobra.Command) {
	root.PersistentFlags().StringVar(&a.language, "lang", "", "language of messages and boards: en, zh-Hans or zh-Hant (default from QIPAN_LANG or the locale)")
	_ = root.RegisterFlagCompletionFunc("lang", cobra.FixedCompletions(message.Languages(), cobra.ShellCompDirectiveNoFileComp)) // The flag exists.
}

func (a *app) begin() error {
	language, known := message.Match(cmp.Or(a.language, localLanguage()))
	if !known && a.language != "" {
		return usagef("unknown language %q: use en, zh-Hans or zh-Hant", a.language)
	}
	a.language, a.begun = language, true
	return nil
}

// say writes a line of standard output in the user's language.
func (a *app) say(line message.Phrase) error {
	_, err := fmt.Fprintln(a.stdout, line.In(a.language))
	return err
}

// tell writes a line of standard error in the user's language.
func (a *app) tell(line message.Phrase) { fmt.Fprintln(a.stderr, line.In(a.language)) }

// onClose notes something to do before the process ends.
func (a *app) onClose(closer func()) { a.closers = append(a.closers, closer) }

func (a *app) close() {
	for _, closer := range slices.Backward(a.closers) {
		closer()
	}
}

// printJSON writes a value on one line of standard output.
func (a *app) printJSON(value any) error {
	encoder := json.NewEncoder(a.stdout)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// configDir holds the user's rulesets, mixins and plugins. It is empty where the system has no such place.
func configDir() string {
	if dir := os.Getenv("QIPAN_CONFIG_DIR"); dir != "" {
		return dir
	}
	dir, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return filepath.Join(dir, "qipan")
}
