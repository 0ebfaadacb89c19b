package cli

import (
	"encoding/csv"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/diagram"
)

var (
	// typed is what a user types as it stands: a command, a quoted line of a file, or a list of flags.
	typed = regexp.MustCompile(`(?m)(qipan|go|echo|cd) [ -~]*|^ *\d* \| .*|\[[a-z -]+\]`)
	// english is two words running, or a heading, or a slip in a format.
	english = regexp.MustCompile(`(?m)(^|[^-\w./])[A-Za-z][a-z]+ [a-z]{2,}\b|^[A-Z][a-z]+:|%!`)
	// otherScript has common characters that a script does not use.
	otherScript = map[string]string{core.Simplified: "請個這沒選為裡檔", core.Traditional: "请个这没选为让读"}
)

// says runs a command line, and returns all that it prints and its exit status.
func says(t *testing.T, args ...string) (string, int) {
	var out strings.Builder
	a := &app{args: args, stdin: strings.NewReader(""), stdout: &out, stderr: &out}
	status := a.run(t.Context())
	return out.String(), status
}

func assertChinese(t *testing.T, language, output string, args []string) {
	t.Helper()
	assert.Regexp(t, `\p{Han}`, output, "%q", args)
	assert.Empty(t, english.FindAllString(typed.ReplaceAllString(output, "…"), -1), "%q prints:\n%s", args, output)
	assert.False(t, strings.ContainsAny(output, otherScript[language]), "%q mixes the scripts:\n%s", args, output)
}

func TestEveryHelpIsChinese(t *testing.T) {
	var walk func(*cobra.Command)
	walk = func(command *cobra.Command) {
		for language := range otherScript {
			args := append(strings.Fields(command.CommandPath())[1:], "--help", "--lang", language)
			page, status := says(t, args...)
			assert.Zero(t, status)
			assertChinese(t, language, page, args)
			_, flags, _ := strings.Cut(page, phrases.Sprintf("Flags:").In(language)+"\n")
			flags, _, _ = strings.Cut(flags, "\n\n")
			columns := map[int]bool{}
			for line := range strings.Lines(flags) {
				columns[diagram.Width(line[:strings.LastIndex(line, "  ")])] = true
			}
			assert.Len(t, columns, 1, "the descriptions do not line up:\n%s", flags)
		}
		for _, child := range command.Commands() {
			walk(child)
		}
	}
	walk((&app{}).root())
}

func TestCommandsSpeakChinese(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/chinese/commands.txtar")
	require.NoError(t, err)
	reader := csv.NewReader(strings.NewReader(string(archive.Comment)))
	reader.Comma, reader.Comment, reader.FieldsPerRecord = ' ', '#', -1
	lines, err := reader.ReadAll()
	require.NoError(t, err)
	for language := range otherScript {
		t.Run(language, func(t *testing.T) {
			t.Chdir(t.TempDir())
			t.Setenv("QIPAN_CONFIG_DIR", "config")
			require.NoError(t, txtar.Write(archive, "."))
			require.NoError(t, os.WriteFile("binary.toml", []byte("a\x00b"), 0o644))
			for _, line := range lines {
				args := append(line[1:len(line):len(line)], "--lang", language)
				output, status := says(t, args...)
				assert.Equal(t, line[0], strconv.Itoa(status), "%q prints:\n%s", args, output)
				assertChinese(t, language, output, args)
			}
		})
	}
}

func TestAWrongCommandLineStillChoosesItsLanguage(t *testing.T) {
	t.Setenv("QIPAN_LANG", "zh_TW.UTF-8")
	for line, want := range map[string]string{
		"judge --nope":                          "沒有 --nope 這個選項",
		"--lang=zh-CN judge --nope":             "没有 --nope 这个选项",
		"judge --lang zh --nope --lang en":      "unknown flag: --nope",
		"judge xiangqi -- --lang en":            "多了一個參數",
		"judge xiangqi --lang fr":               "不支援語言",
		"judge xiangqi --lang":                  "--lang 後面少了值",
		"judge xiangqi -x":                      "沒有 -x 這個選項",
		"convert a.pgn -o":                      "-o 後面少了值",
		"__complete jud":                        "judge\t從某個局面走棋",
		"__complete judge --lang zh-Hans --mov": "--moves\t要走的着法",
	} {
		output, _ := says(t, strings.Fields(line)...)
		assert.Contains(t, output, want, line)
	}
}
