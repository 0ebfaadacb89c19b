package message_test

import (
	"os"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/internal/testenv"
)

// englishOnly lists the folders that no player meets, and the starts of errors that only a programmer can cause.
var englishOnly = []string{
	// Tools.
	"cmd/internal/api/", "cmd/internal/bench/", "cmd/internal/browsertest/", "cmd/internal/peers/", "internal/testenv/",
	// No call of a vector names a language.
	"cmd/internal/vector/",
	// These run in a plugin, whose words reach the host as plain text.
	"plugins/examples/", "plugins/sdk/", "plugins/internal/serve/",
	// These go to the server's log, or it words them anew.
	"cmd/qipan/internal/server/matches/", "the request took too long", "no processor came free", "give either ruleset or source",
	// Replies of MGTP, a protocol.
	"games/banqi/mgtp/",
	// Never shown, or a programmer's.
	"the players have left", "unfit", "the game's own PGN cannot", "a placement failed after",
	"an observation of this game", "a mask of this game", "%q differs between",
}

func TestEverySentenceHasItsTranslation(t *testing.T) {
	faults, err := untranslated(os.DirFS(testenv.Root(t)), englishOnly)
	require.NoError(t, err)
	for _, fault := range faults {
		t.Error(fault)
	}
}

func TestTheSearchFindsEachKindOfGap(t *testing.T) {
	faults, err := untranslated(fstest.MapFS{
		"tool/tool.go": {Data: []byte(`package tool; var err = errors.New("for programmers")`)},
		"p/phrases.toml": {Data: []byte(`
			"%s has %d" = ["有 %[2]d 个的是 %[1]s", "%d 個屬於 %s"]
			"left over" = ["多余", "多餘"]`)},
		"p/p.go": {Data: []byte(`package p
func (c *compiler) fault(key []string, format string, args ...any) { c.add(phrases.Sprintf(format, args...)) }
func (c *compiler) run() error {
	c.fault(nil, "%s has %d", "the horse", 2)
	again := func(format string) { c.fault(nil, format) }
	again("no " + "entry")
	c.fault(nil, c.format)
	c.fault(nil, "%s: %s", name, err.Error())
	return fmt.Errorf("bare words: %w", fmt.Errorf("%s: %w", name, err))
}`)},
	}, []string{"tool/"})
	require.NoError(t, err)
	assert.Equal(t, []string{
		"p/p.go:4:28: this argument is English only",
		"p/p.go:7:15: the format is not a constant",
		"p/p.go:8:31: this argument is English only",
		`p/p.go:9:9: fmt.Errorf is English only: "bare words: %w"`,
		`p/phrases.toml lacks "no entry"`,
		`p/phrases.toml: "%d 個屬於 %s" does not translate "%s has %d"`,
		`p/phrases.toml does not need "left over"`,
	}, faults)
}
