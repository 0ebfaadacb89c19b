package report_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/cmd/qipan/internal/report"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/core/arena/stats"
	"github.com/qipan-go/qipan/core/diagram"
)

func balance(name string, first, second, draws int) *arena.Balance {
	games := first + second + draws
	return &arena.Balance{
		Ruleset: name, Players: []string{"random", "random"}, Games: games, Draws: draws, Wins: []int{first, second},
		WinRates: []stats.Interval{stats.Proportion(first, games), stats.Proportion(second, games)},
		DrawRate: stats.Proportion(draws, games), Lengths: map[int]int{40: games},
		Endings: map[string]int{core.NoPieces: first + second, "a-plugins-own": draws},
		NamedEndings: []arena.Ending{
			{Reason: core.NoPieces, Title: arena.ReasonTitle(core.NoPieces), Games: first + second},
			{Reason: "a-plugins-own", Title: arena.ReasonTitle("a-plugins-own"), Games: draws},
		},
	}
}

func TestOnlyARealChangeIsMarked(t *testing.T) {
	text := report.In(core.English).Balance([]*arena.Balance{balance("old", 30, 30, 40), balance("new", 60, 28, 12)})
	assert.Contains(t, text, "Seat 1 wins       30.0% [21.9, 39.6]   60.0% [50.2, 69.1]   +30.0*\n")
	assert.Regexp(t, `Seat 2 wins .* -2\.0\n`, text)
	assert.Contains(t, text, "a-plugins-own")
}

func TestColumnsLineUpInChinese(t *testing.T) {
	for _, language := range []string{core.Simplified, core.Traditional} {
		text, _, _ := strings.Cut(report.In(language).Balance([]*arena.Balance{balance("爷爷的规则", 30, 30, 40)}), "\n\n")
		lines := strings.Split(text, "\n")
		for _, line := range lines {
			assert.Equal(t, diagram.Width(lines[0]), diagram.Width(line), line)
		}
	}
}

func TestANameStaysText(t *testing.T) {
	balances := []*arena.Balance{balance("=1+1<script>\x1b[2J", 1, 1, 1)}
	name := core.Text{core.English: balances[0].Ruleset}
	balances[0].NamedEndings[0].Title = name
	balances[0].Teams = []arena.Team{{Title: name, WinRate: balances[0].WinRates[0]}}
	assert.NotContains(t, report.In(core.English).Balance(balances), "\x1b")
	assert.Contains(t, report.BalanceCSV(balances), "\n'=1+1<script>[2J,random random,wins,1,1,0.3333,0.0615,0.7923\n")
	page, err := report.In(core.English).BalancePage(balances)
	require.NoError(t, err)
	assert.NotContains(t, string(page), "<script")
	assert.Contains(t, string(page), `<i style="width: 33.33%">`)
}

func TestAReportOfNoGames(t *testing.T) {
	page, err := report.In(core.English).BalancePage([]*arena.Balance{balance("banqi", 0, 0, 0)})
	require.NoError(t, err)
	assert.NotContains(t, string(page), "NaN")
}
