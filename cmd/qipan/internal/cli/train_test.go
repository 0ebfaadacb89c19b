package cli

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot"
)

func TestTheRecordedCommandCanBeRun(t *testing.T) {
	a := &app{rules: ruleFlags{with: []string{"chain,/home/mei/my rule.toml"}, without: []string{"fog"}, set: []string{"draw.quiet_plies=40", `title="it's"`}}}
	assert.Equal(t,
		`qipan train ./house --with chain --with 'my rule.toml' --without fog --set draw.quiet_plies=40 --set 'title="it'\''s"' `+
			`--seconds 5 --seed 0 --threads 0 --output 暗棋.weights`,
		a.trainingCommand(trainFlags{seconds: 5, output: "/home/mei/暗棋.weights"}, "/home/mei/house"))
}

func TestAHandfulOfGamesGivesNoPercentage(t *testing.T) {
	for won, want := range map[int]string{0: "not known", 3: "too few games", fewestForGain: "It scores 100%"} {
		var out strings.Builder
		a := &app{stdout: &out, language: core.English}
		require.NoError(t, a.sayGain("w", bot.Trained{Won: won}))
		assert.Contains(t, out.String(), want)
		assert.Equal(t, won >= fewestForGain, strings.Contains(out.String(), "%"))
	}
}

func TestAnUnwritableOutputIsFoundBeforeTraining(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("needs Linux's limit on the length of a path")
	}
	// Permissions do not stop root, but nobody can save in a folder whose path leaves no room for a temporary file's name.
	t.Chdir(t.TempDir())
	folder := strings.Repeat(strings.Repeat("d", 203)+"/", 20) + "folder"
	require.NoError(t, os.MkdirAll(folder, 0o755))
	output, status := says(t, "train", "minixiangqi", "--seconds", "1", "--output", folder+"/w", "--lang", "en")
	assert.Equal(t, wanting, status)
	assert.Regexp(t, `^qipan: write d.*/w: file name too long\n$`, output)
}

// A folderRemover is a terminal at which the user removes a folder as soon as anything is printed.
type folderRemover struct {
	strings.Builder
	folder string
}

func (r *folderRemover) Write(text []byte) (int, error) {
	r.Builder.Write(text)
	return len(text), os.RemoveAll(r.folder)
}

func TestAFailedSaveIsReportedAtOnce(t *testing.T) {
	out := &folderRemover{folder: t.TempDir()}
	a := &app{stdout: out, stderr: out, args: []string{
		"train", "minixiangqi", "--seconds", "1", "--threads", "1", "--output", filepath.Join(out.folder, "w"), "--lang", "en",
	}}
	assert.NotZero(t, a.run(t.Context()))
	assert.Regexp(t, `^\d+ of 1 s: .*\nqipan: the weights were not saved`, out.String())
}
