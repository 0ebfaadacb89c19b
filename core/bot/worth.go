package bot

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot/internal/gameinfo"
)

// MeanPiece is what the average piece of a full set is worth, in the unit of [Thought.Score]. It says what a score
// means in a game. Royal and goal pieces do not count.
func MeanPiece(game core.Game) int {
	return 100 * gameinfo.Study(local(game)).MeanPiece / gameinfo.Unit
}
