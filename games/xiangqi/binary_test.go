package xiangqi

import (
	"bytes"
	"io"
	"slices"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/games/tree"
)

func TestEveryVersionOfXQF(t *testing.T) {
	for _, version := range []byte{10, 11, 12, 13, 15, 16, 18} {
		for _, mask := range []byte{0, 0xA7} {
			game, err := ReadXQF(append(sampleXQF(version, mask, sampleNodes()), "junk may follow"...))
			assertSample(t, game, err)
		}
	}
}

func TestXQFWithoutMovesBelievesItsSideByte(t *testing.T) {
	data := sampleXQF(18, 1, []node{{}})
	data[50] = 1
	game, err := ReadXQF(data)
	require.NoError(t, err)
	assert.Empty(t, game.Moves)
	assert.Equal(t, samplePosition, game.Position)
}

func TestBothVersionsOfCBR(t *testing.T) {
	for _, version := range []byte{1, 2} {
		game, err := ReadCBR(sampleCBR(version))
		assertSample(t, game, err)
	}
	_, err := ReadCBR(sampleCBR(3))
	assert.EqualError(t, err, "CBR version 3 is not known")
}

func TestAFileThatIsCutShortSaysSoAndKeepsItsMainLine(t *testing.T) {
	for _, c := range []struct {
		read func([]byte) (*tree.Game, error)
		data []byte
	}{{ReadXQF, sampleXQF(18, 9, sampleNodes())}, {ReadCBR, sampleCBR(2)}} {
		diagrams := 0
		for size := 20; size < len(c.data); size++ {
			if game, err := c.read(c.data[:size]); err == nil && len(game.Oddities) > 0 { // It ends just after its root.
				diagrams++
				assert.Contains(t, game.Oddities[0]["en"], "may be cut short")
				assert.Empty(t, game.Moves)
				assert.NotEmpty(t, game.Position)
			} else if size != 2214 { // A CBR may end where its tree would start.
				require.ErrorContains(t, err, "cut short", size)
			}
		}
		assert.Equal(t, 1, diagrams)
		game, _ := c.read(c.data[:len(c.data)-1])
		assert.Len(t, game.Moves, 3)
	}
}

func TestVariationsMayNestOnlySoDeep(t *testing.T) {
	move := sampleNodes()[3]
	on, fork := move, move
	on.continues, fork.alternative = true, true
	nodes := append([]node{{continues: true}}, slices.Repeat([]node{on, fork}, tree.MaxDepth+2)...)
	_, err := ReadXQF(sampleXQF(18, 9, append(nodes, move)))
	assert.ErrorContains(t, err, "nested more than 500 deep")
}

func TestALibraryYieldsEachRecordAndMissesNone(t *testing.T) {
	faults := func(data []byte) (errors []string) {
		for game, err := range ReadCBL(iotest.HalfReader(bytes.NewReader(data))) {
			if errors = append(errors, ""); err != nil {
				errors[len(errors)-1] = err.Error()
			} else {
				assertSample(t, game, err)
			}
		}
		return errors
	}
	whole := sampleCBL(3)
	assert.Equal(t, []string{"", "", ""}, faults(whole))
	assert.Equal(t, []string{"", "", "the library lists 3 records, but only 2 are there: it is cut short or damaged"}, faults(whole[:len(whole)-4096]))
	assert.Equal(t, []string{"the file is cut short at byte 100"}, faults(whole[:100]))

	whole[101952+4096+2120] = 0x99
	assert.Equal(t, []string{"", "byte 2120 is no piece", ""}, faults(whole))
}

// requireOnBoard checks what every reader promises of a game that it returns, even with an error.
func requireOnBoard(t *testing.T, game *tree.Game, err error) {
	t.Helper()
	require.True(t, game != nil || err != nil)
	for i := 0; game != nil && i < len(game.Moves); i++ {
		_, _, ok := squaresOf(game.Moves[i].Text)
		require.True(t, ok, game.Moves[i].Text)
	}
}

func FuzzXQF(f *testing.F) {
	f.Add(sampleXQF(10, 0, sampleNodes()))
	f.Add(sampleXQF(18, 9, sampleNodes()))
	f.Fuzz(func(t *testing.T, data []byte) {
		game, err := ReadXQF(data)
		requireOnBoard(t, game, err)
	})
}

func FuzzCBR(f *testing.F) {
	f.Add(sampleCBR(1))
	f.Add(sampleCBR(2))
	f.Fuzz(func(t *testing.T, data []byte) {
		game, err := ReadCBR(data)
		requireOnBoard(t, game, err)
	})
}

func FuzzCBL(f *testing.F) {
	f.Add(sampleCBL(0)[:64], slices.Concat(sampleCBL(1)[66624:66900], sampleCBR(2), sampleCBR(1)))
	gap := make([]byte, cblIndexAt)
	f.Fuzz(func(t *testing.T, head, body []byte) {
		file := io.MultiReader(bytes.NewReader(head), bytes.NewReader(gap[min(len(head), len(gap)):]), bytes.NewReader(body))
		for game, err := range ReadCBL(file) {
			requireOnBoard(t, game, err)
		}
	})
}
