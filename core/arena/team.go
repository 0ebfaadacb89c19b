package arena

import (
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/arena/stats"
	"github.com/qipan-go/qipan/core/internal/wording"
)

// A Team is sides that win together, and how often they did in a [Balance].
type Team struct {
	// Sides holds their names, and Title their titles.
	Sides   []string       `json:"sides"`
	Title   core.Text      `json:"title"`
	Wins    int            `json:"wins"`
	WinRate stats.Interval `json:"winRate"`
}

// alliesOf returns nil for a game in which no side has an ally.
func alliesOf(info *core.Info) []Team {
	teamOf, count := teamsOf(info)
	if count == len(info.Sides) {
		return nil
	}
	teams, titles := make([]Team, count), make([][]core.Text, count)
	for i, side := range info.Sides {
		n := teamOf[i]
		teams[n].Sides, titles[n] = append(teams[n].Sides, side.Name), append(titles[n], side.Title)
		teams[n].Title = wording.Join("and", titles[n]...)
	}
	return teams
}

// won goes by the sides in the result, since a seat may play another side in each game.
func (t *Team) won(outcome core.Outcome) bool {
	return len(outcome.Winners) > 0 &&
		slices.ContainsFunc(strings.Split(outcome.Result, "+"), func(side string) bool { return slices.Contains(t.Sides, side) })
}
