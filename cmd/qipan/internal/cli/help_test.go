package cli

import (
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestHelpFileHoldsEveryTextAndNoOther(t *testing.T) {
	var table map[string][2]string
	_, err := toml.Decode(helpFile, &table)
	require.NoError(t, err)
	var texts []string
	var walk func(*cobra.Command)
	walk = func(command *cobra.Command) {
		texts = append(texts, command.Short, command.Long)
		if command.Use != command.Name() {
			texts = append(texts, command.Use)
		}
		if strings.Contains(command.Example, " # ") {
			texts = append(texts, command.Example)
		}
		command.LocalFlags().VisitAll(func(flag *pflag.Flag) { texts = append(texts, flag.Usage) })
		for _, child := range command.Commands() {
			walk(child)
		}
	}
	root := (&app{stdout: io.Discard}).root()
	root.InitDefaultVersionFlag()
	walk(root)
	for _, text := range texts {
		if text != "" && (table[text][0] == "" || table[text][1] == "") {
			t.Errorf("help.toml lacks %q", text)
		}
	}
	for text := range table {
		assert.True(t, slices.Contains(texts, text), "help.toml does not need %q", text)
	}
}
