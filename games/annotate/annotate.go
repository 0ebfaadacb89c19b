// Package annotate writes an analysis into a game's PGN. It may import core, games and the packages under them.
package annotate

import (
	"bufio"
	"bytes"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/analysis"
	"github.com/qipan-go/qipan/core/catalog"
	"github.com/qipan-go/qipan/games/internal/lines"
	"github.com/qipan-go/qipan/games/internal/pgn"
	"github.com/qipan-go/qipan/games/records"
	"github.com/qipan-go/qipan/games/tree"
)

// marks holds PGN's numbers for ?!, ? and ??.
var marks = map[string]int{analysis.Inaccuracy: 6, analysis.Mistake: 2, analysis.Blunder: 4}

// PGN returns a game with a comment on each analysed ply, and for each mistake a mark and the best move as a variation.
// The game's own comments, marks and variations stay. The result is as from [records.Game.Convert].
func PGN(c catalog.Catalog, game *records.Game, target records.Target, plies []analysis.Ply,
	comment func(analysis.Ply) string,
) (data []byte, lost []core.Text, err error) {
	plain, lost, err := game.Convert(records.Target{Format: records.PGN})
	if err != nil {
		return nil, nil, err
	}
	source, ok := lines.NewReader(bufio.NewReader(bytes.NewReader(plain)))
	if !ok {
		return nil, nil, errUnread
	}
	read, ok := pgn.NewReader(source).Next()
	if !ok || read.Damage != nil {
		return nil, nil, errUnread
	}
	for _, ply := range plies {
		if ply.Played != "" && ply.Ply >= 1 && ply.Ply <= len(read.Moves) {
			addTo(read.Moves[ply.Ply-1].Annotate(), ply, comment(ply))
		}
	}
	// Converting it again numbers the moves, and spells the new ones as the target wants.
	text, _ := pgn.Write(&read.Game, 0)
	for entry := range records.Read(strings.NewReader(text)) {
		data, more, err := records.NewChecker(c, game.Rules).Check(entry).Convert(target)
		more = slices.DeleteFunc(more, func(what core.Text) bool {
			return slices.ContainsFunc(lost, func(told core.Text) bool { return maps.Equal(told, what) })
		})
		return data, append(lost, more...), err
	}
	return nil, nil, errUnread
}

var errUnread = errors.New("the game's own PGN cannot be read back")

func addTo(notes *tree.Notes, ply analysis.Ply, comment string) {
	notes.Comment = strings.TrimSpace(notes.Comment + "\n" + comment)
	mark, mistaken := marks[ply.Mistake]
	if !mistaken {
		return
	}
	// The numbers up to 6 judge the move, and a move has one of them at most.
	if !slices.ContainsFunc(notes.Marks, func(own int) bool { return own <= 6 }) {
		notes.Marks = append(notes.Marks, mark)
	}
	if ply.Best != "" {
		notes.Variations = append(notes.Variations, tree.Line{{Text: ply.Best}})
	}
}
