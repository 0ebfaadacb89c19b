package diagram_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/diagram"
)

// house plays moves under an example rule, and returns what the first seat then knows.
func house(t *testing.T, name, position, moves string) (*core.Info, core.View, core.Event) {
	t.Helper()
	match := matchOf(t, "../../rulesets/examples/house/"+name+".toml", position)
	for move := range strings.FieldsSeq(moves) {
		_, err := match.Play(match.Turn().First(), move)
		require.NoError(t, err)
	}
	var last core.Event
	for _, event := range match.Events(1, 0) {
		last = event
	}
	return match.Game().Info(), viewOf(t, match, 1), last
}

func TestHandsAreDrawnUnderTheBoard(t *testing.T) {
	info, view, _ := house(t, "prisoners-return", "5k3/9/9/9/9/9/9/9/9/3K5[PNPc] w", "")
	assert.True(t, strings.HasSuffix(diagram.Text(info, view, diagram.Options{Letters: true}), "\nin hand (N) (P)2 [c]\n"))
	assert.Contains(t, diagram.SVG(info, view, diagram.Options{}), "<title>black cannon</title>")

	_, height := diagram.Draw(info, view, diagram.Options{Height: 20}).Size()
	assert.LessOrEqual(t, height, 20, "the board makes room for them")
}

func TestAMarkHasABadgeAndATitle(t *testing.T) {
	info, view, _ := house(t, "horse-stuns", "7p/8/N1a5/7P w", "a2b2")
	assert.Contains(t, diagram.Text(info, view, diagram.Options{Letters: true}), "|(N)|[a*|")
	assert.Equal(t, []string{"frozen: c2"}, diagram.Notes(info, view, core.English))

	view.Pieces = []core.Piece{{Point: "c2", Side: "black", Kind: "advisor", FaceDown: true, Marks: []core.Counter{{Name: "<b>\x1b"}}}}
	assert.Contains(t, diagram.SVG(info, view, diagram.Options{}), "<title>c2 black advisor, face down, &lt;b&gt;</title>")
}

func TestChangesAreMarkedAndToldOnce(t *testing.T) {
	info, view, event := house(t, "elephant-pushes", "7p/8/1Ba5/8 w", "b2c2")
	assert.Equal(t, map[string]diagram.Mark{"b2": diagram.Origin, "c2": diagram.Arrival, "d2": diagram.Arrival}, diagram.LastMove(event))
	assert.Equal(t, "red plays b2c2 (red elephant); "+event.Message.In(core.English), diagram.Sentence(info, view.Sides, event, diagram.Options{}))
}
