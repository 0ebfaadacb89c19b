package records_test

import (
	"cmp"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/games/records"
	"github.com/qipan-go/qipan/internal/testenv"
)

// eachPublicFile visits the real files of a folder, each with its row of expected values.
func eachPublicFile(t *testing.T, folder string, visit func(t *testing.T, want map[string]string, checked []*records.Game)) {
	table, err := os.ReadFile(testenv.Reference(t, folder, "expected.tsv"))
	require.NoError(t, err)
	rows := strings.Split(strings.TrimSpace(string(table)), "\n")
	for _, row := range rows[1:] {
		want, cells := map[string]string{}, strings.Split(row, "\t")
		for i, column := range strings.Split(rows[0], "\t")[:len(cells)] {
			if cells[i] != "-" {
				want[column] = cells[i]
			}
		}
		t.Run(want["file"], func(t *testing.T) {
			data, err := os.ReadFile(testenv.Reference(t, folder, want["file"]))
			require.NoError(t, err)
			visit(t, want, checkAll(data))
		})
	}
}

func board(position string) string {
	rows, _, _ := strings.Cut(position, " ")
	return rows
}

func TestPublicFilesReadAsOtherReadersDo(t *testing.T) {
	for _, folder := range []string{filepath.Join("xiangqi", "records"), filepath.Join("junqi", "files")} {
		eachPublicFile(t, folder, func(t *testing.T, want map[string]string, checked []*records.Game) {
			for _, game := range checked {
				require.Nil(t, game.Fault, "game %d", game.Number)
			}
			first := checked[0]
			for column, got := range map[string]string{
				"games": strconv.Itoa(len(checked)), "plies": strconv.Itoa(first.Plies), "result": first.Result,
				"layout": first.Layout, "position": board(first.Position),
			} {
				assert.Equal(t, cmp.Or(board(want[column]), got), got, column)
			}
		})
	}
}

func TestPublicGamesGoThroughPGNInEveryNotation(t *testing.T) {
	eachPublicFile(t, filepath.Join("xiangqi", "records"), func(t *testing.T, _ map[string]string, checked []*records.Game) {
		for _, game := range checked {
			coordinates, _ := convert(t, game, records.Target{Format: records.PGN, Notation: "iccs"})
			for _, notation := range []string{"chinese", "chinese-traditional", "wxf"} {
				text, _ := convert(t, game, records.Target{Format: records.PGN, Notation: notation})
				if !strings.Contains(text, "{") {
					_, moves, _ := strings.Cut(text, "\n\n")
					require.NotRegexp(t, `[a-i]\d[a-i]\d`, moves, "a move fell back to coordinates")
				}
				again := checkOne(t, text)
				require.Equal(t, [2]any{game.Plies, game.Position}, [2]any{again.Plies, again.Position})
				back, lost := convert(t, again, records.Target{Format: records.PGN, Notation: "iccs"})
				require.Empty(t, lost)
				require.Equal(t, coordinates, back, "game %d in %s", game.Number, notation)
			}
		}
	})
}

func TestPublicGamesKeepTheirCommentsAndVariationsInDhtmlXQ(t *testing.T) {
	movetext := func(game *records.Game) string {
		text, _ := convert(t, game, records.Target{Format: records.PGN, Notation: "iccs"})
		_, moves, _ := strings.Cut(text, "\n\n")
		return moves
	}
	eachPublicFile(t, filepath.Join("xiangqi", "records"), func(t *testing.T, _ map[string]string, checked []*records.Game) {
		for _, game := range checked[:min(len(checked), 40)] {
			text, _ := convert(t, game, records.Target{Format: records.DhtmlXQ})
			require.Equal(t, movetext(game), movetext(checkOne(t, text)))
		}
	})
}

func TestPublicReplaysBecomeRecordsAndLayouts(t *testing.T) {
	eachPublicFile(t, filepath.Join("junqi", "files"), func(t *testing.T, want map[string]string, checked []*records.Game) {
		game := checked[0]
		if want["kind"] == "replay" {
			text, _ := convert(t, game, records.Target{Format: records.Native})
			again := checkOne(t, text)
			require.Nil(t, again.Fault)
			assert.Equal(t, game.Plies, again.Plies)
		}
		jql, _ := convert(t, game, records.Target{Format: records.JQL, Seat: core.Seat(2)})
		assert.Nil(t, checkOne(t, jql).Fault)
	})
}
