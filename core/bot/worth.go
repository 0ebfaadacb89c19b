package bot

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot/internal/gameinfo"
)

// MeanPiece is what the average piece of a full set is worth, in the unit of [Thought.Score]. It says what a score
// means in a game. Royal and goal pieces do not count.
func MeanPiece(game core.Game) int {
	l := gameinfo.Study(local(game))
	census := l.FullSet()
	values := l.Values(census)
	var worth, count float64
	for side := range l.EachSide {
		for kind, info := range l.EachKind {
			if !info.Royal && !info.Goal {
				worth, count = worth+census[side][kind]*float64(values[side][kind]), count+census[side][kind]
			}
		}
	}
	return max(int(100*worth/max(count, 1)/gameinfo.Unit), 100)
}
