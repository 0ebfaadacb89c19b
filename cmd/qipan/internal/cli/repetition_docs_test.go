package cli_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// blocksOf returns the code blocks in one language that a page of the manual shows.
func blocksOf(t *testing.T, page, language string) (blocks []string) {
	for _, found := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(rulesPage(t, page), -1) {
		blocks = append(blocks, found[1])
	}
	require.NotEmpty(t, blocks)
	return blocks
}

func TestTheRepetitionPageDoesWhatItShows(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "strict.toml"), []byte(blocksOf(t, "repetition.md", "toml")[0]), 0o644))
	sessions := strings.Split("\n"+strings.Join(blocksOf(t, "repetition.md", "console"), ""), "\n$ qipan ")[1:]
	for _, session := range sessions {
		line, shown, _ := strings.Cut(session, "\n")
		assertShownOutput(t, dir, line, shown)
	}
	assert.Len(t, sessions, 4)
}

func TestTheRecordThatTheManualShowsIsSound(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "shown.json"), []byte(blocksOf(t, "record-format.md", "json")[0]), 0o644))
	assertShownOutput(t, dir, "verify shown.json --json", `"plies":1,..."result":"red"`)
}
