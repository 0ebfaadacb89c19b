package report

import (
	"encoding/csv"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/core/arena/stats"
	"github.com/qipan-go/qipan/core/diagram"
)

// BalanceCSV returns one row for each figure, with the same columns and words in every language.
func BalanceCSV(balances []*arena.Balance) string {
	rows := [][]string{{"ruleset", "players", "measure", "item", "value", "share", "low", "high"}}
	for _, b := range balances {
		add := func(measure, item string, value any, shares ...string) {
			row := []string{inert(b.Ruleset), inert(strings.Join(b.Players, " ")), measure, inert(item), fmt.Sprint(value)}
			rows = append(rows, append(row, append(shares, "", "", "")[:3]...))
		}
		count := func(measure, item string, games int) {
			share := stats.Proportion(games, b.Games)
			add(measure, item, games, decimal(share.Value), decimal(share.Low), decimal(share.High))
		}
		add("games", "", b.Games)
		add("plies", "", b.Plies)
		for seat, wins := range b.Wins {
			count("wins", strconv.Itoa(seat+1), wins)
		}
		count("draws", "", b.Draws)
		add("length", "mean", decimal(b.Length.Mean))
		add("length", "min", b.Length.Min)
		add("length", "p10", b.Length.P10)
		add("length", "median", b.Length.Median)
		add("length", "p90", b.Length.P90)
		add("length", "max", b.Length.Max)
		for _, reason := range commonestFirst(b.Endings) {
			count("ending", reason, b.Endings[reason])
		}
		for _, team := range b.Teams {
			count("team-wins", strings.Join(team.Sides, "+"), team.Wins)
		}
	}
	var out strings.Builder
	_ = csv.NewWriter(&out).WriteAll(rows) // A Builder takes everything.
	if strings.ContainsFunc(out.String(), func(r rune) bool { return r > unicode.MaxASCII }) {
		return "\uFEFF" + out.String() // Without the mark, Excel reads Chinese in the local code page.
	}
	return out.String()
}

func decimal(x float64) string { return strconv.FormatFloat(x, 'f', 4, 64) }

// inert keeps a spreadsheet from taking a name for a formula.
func inert(text string) string {
	text = diagram.Plain(text)
	if strings.IndexAny(strings.TrimSpace(text), "=+-@＝＋－＠") == 0 {
		return "'" + text
	}
	return text
}
