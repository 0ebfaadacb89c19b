// Package report presents the results of simulations and matches: as tables, CSV and a page with charts.
// It may import core and the packages under it.
package report

import (
	"embed"
	"fmt"
	"math"

	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/core/arena/stats"
	"github.com/qipan-go/qipan/internal/message"
)

//go:embed messages page.html
var files embed.FS

var messages = message.New(files)

// In writes reports in the language with this tag.
type In string

func (in In) say(key string, args ...any) string { return messages.In(string(in), key, args...) }

// byTitle adds up the games of endings that share a name.
func (in In) byTitle(endings []arena.Ending) map[string]int {
	games := map[string]int{}
	for _, ending := range endings {
		games[ending.Title.In(string(in))] += ending.Games
	}
	return games
}

func percent(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }

func rate(i stats.Interval) string {
	return fmt.Sprintf("%s [%.1f, %.1f]", percent(i.Value), 100*i.Low, 100*i.High)
}

func rating(r stats.Rating) string {
	return fmt.Sprintf("%s [%s, %s]", elo(r.Value), elo(r.Low), elo(r.High))
}

func elo(e stats.Elo) string {
	if math.IsInf(float64(e), 0) {
		return fmt.Sprintf("%+.0f", e)[:1] + "inf"
	}
	return fmt.Sprintf("%+d", int(math.Round(float64(e))))
}
