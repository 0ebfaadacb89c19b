package table

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/games/junqi"
)

func drafting(t *testing.T, game, players string) *Table {
	config := configOf(game, players)
	config.Drafting = true
	table := open(t, config)
	do(t, table)
	return table
}

func TestADraftIsArrangedAndThenHandedIn(t *testing.T) {
	table := drafting(t, "junqi-hidden", "human random")
	do(t, table, soundLayout)
	for swap, reason := range map[[2]string]string{
		{"b1", "a6"}: "the flag may not start on a6",
		{"a6", "a2"}: "the bomb may not start on a6",
		{"a6", "b5"}: "pick two of the pieces",
		{"a6", "a7"}: "pick two of the pieces",
	} {
		reply, err := table.Swap(swap[0], swap[1])
		require.NoError(t, err)
		assert.True(t, reply.Refused)
		assert.Contains(t, reply.Text, reason)
	}
	reply, err := table.Swap("b1", "d1")
	require.NoError(t, err)
	assert.False(t, reply.Refused)
	assert.Equal(t, core.PhaseSetup, sceneOf(t, table).View.Phase)

	do(t, table, "ready")
	assert.Contains(t, sceneOf(t, table).View.Position, strings.Replace(soundLayout, "JLJHH", "JHJLH w", 1))
}

func TestWhatIsShownIsWhatIsHandedIn(t *testing.T) {
	for _, lines := range [][]string{nil, {"random"}, {"hint"}, {"L@h1"}, {"L@h1", "undo"}} {
		table := drafting(t, "junqi-four", "human random random random")
		do(t, table, lines...)
		shown := sceneOf(t, table)
		require.True(t, shown.Drafting)
		do(t, table, "ready")
		assert.Subset(t, sceneOf(t, table).View.Pieces, shown.View.Pieces[len(shown.View.Pieces)-24:], lines)
	}
}

func TestRandomDealsAnotherDraft(t *testing.T) {
	table := drafting(t, "junqi-hidden", "human random")
	first := sceneOf(t, table).View.Pieces
	do(t, table, "random")
	assert.NotEqual(t, first, sceneOf(t, table).View.Pieces)
}

func TestADraftDoesNotUncoverTheOtherArmy(t *testing.T) {
	for _, piece := range sceneOf(t, drafting(t, "junqi-open", "human random")).View.Pieces {
		assert.Equal(t, piece.Side == "red", piece.Kind != "", piece.Point)
	}
}

func TestALayoutComesFromAJQLFile(t *testing.T) {
	data, err := junqi.WriteLayout(soundLayout)
	require.NoError(t, err)
	path := filepath.Join(t.TempDir(), "我的 布局.jql")
	table := open(t, configOf("junqi-hidden", "human random"))
	do(t, table)

	require.NoError(t, os.WriteFile(path, data[:30], 0o600))
	assert.Contains(t, refusalOf(t, table, "layout "+path), path)
	assert.Contains(t, refusalOf(t, table, "layout "+filepath.Dir(path)), "not an ordinary file")
	require.NoError(t, os.WriteFile(path, data, 0o600))
	do(t, table, "布局\u3000'"+path+"'")
	assert.Contains(t, sceneOf(t, table).View.Position, soundLayout)
}
