package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/core/arena/stats"
	"github.com/qipan-go/qipan/core/diagram"
)

// A measure is one proportion in each of the balances; nil where a game has no such seat or team.
type measure struct {
	title string
	rates []*stats.Interval
}

// Balance returns a table with a column for each ruleset, and for two of them their difference.
func (in In) Balance(balances []*arena.Balance) string {
	text := in.balanceTable(balances).String() + "\n"
	for _, note := range in.notes(balances) {
		text += diagram.Plain(note) + "\n"
	}
	return text
}

func (in In) balanceTable(balances []*arena.Balance) table {
	row := func(title string, cell func(*arena.Balance) any) []string {
		cells := []string{title}
		for _, b := range balances {
			cells = append(cells, fmt.Sprint(cell(b)))
		}
		return cells
	}
	t := table{
		row("", func(b *arena.Balance) any { return b.Ruleset }),
		row(in.say("players"), func(b *arena.Balance) any { return playersOf(b) }),
		row(in.say("games"), func(b *arena.Balance) any { return b.Games }),
	}
	if len(balances) == 2 {
		t[0] = append(t[0], in.say("change"))
	}
	for _, m := range in.results(balances) {
		t = append(t, m.row(""))
	}
	t = append(t, nil, []string{in.say("length")},
		row("  "+in.say("mean"), func(b *arena.Balance) any { return fmt.Sprintf("%.1f", b.Length.Mean) }),
		row("  "+in.say("median"), func(b *arena.Balance) any { return b.Length.Median }),
		row("  "+in.say("middle"), func(b *arena.Balance) any { return fmt.Sprint(b.Length.P10, " - ", b.Length.P90) }),
		row("  "+in.say("range"), func(b *arena.Balance) any { return fmt.Sprint(b.Length.Min, " - ", b.Length.Max) }),
		nil, []string{in.say("endings")})
	for _, m := range in.endings(balances) {
		t = append(t, m.row("  "))
	}
	return t
}

func playersOf(b *arena.Balance) string {
	if len(slices.Compact(slices.Clone(b.Players))) == 1 {
		return b.Players[0]
	}
	return strings.Join(b.Players, ",")
}

func (m measure) row(indent string) []string {
	cells := []string{indent + m.title}
	for _, r := range m.rates {
		if r == nil {
			cells = append(cells, "")
		} else {
			cells = append(cells, rate(*r))
		}
	}
	if len(m.rates) == 2 && !slices.Contains(m.rates, nil) {
		change, mark := m.rates[1].Minus(*m.rates[0]), " "
		if change.Low > 0 || change.High < 0 {
			mark = "*"
		}
		cells = append(cells, fmt.Sprintf("%+.1f%s", 100*change.Value, mark))
	}
	return cells
}

// results has a measure for each team of a game with allies, and for each seat of any other.
func (in In) results(balances []*arena.Balance) []measure {
	var wins []measure
	note := func(title string, column int, rate *stats.Interval) {
		row := slices.IndexFunc(wins, func(m measure) bool { return m.title == title && m.rates[column] == nil })
		if row < 0 {
			row, wins = len(wins), append(wins, measure{title, make([]*stats.Interval, len(balances))})
		}
		wins[row].rates[column] = rate
	}
	draws := measure{title: in.say("draws")}
	for i, b := range balances {
		for _, team := range b.Teams {
			note(in.say("team-wins", "team", team.Title), i, &team.WinRate)
		}
		for seat := 0; len(b.Teams) == 0 && seat < len(b.WinRates); seat++ {
			note(in.say("seat-wins", "seat", seat+1), i, &b.WinRates[seat])
		}
		draws.rates = append(draws.rates, &b.DrawRate)
	}
	return append(wins, draws)
}

// endings has a measure for each title, so that the rulesets share a row where they share a name.
func (in In) endings(balances []*arena.Balance) []measure {
	all, each := map[string]int{}, make([]map[string]int, len(balances))
	for i, b := range balances {
		each[i] = in.byTitle(b.NamedEndings)
		for title, games := range each[i] {
			all[title] += games
		}
	}
	var endings []measure
	for _, title := range commonestFirst(all) {
		m := measure{title: title}
		for i, b := range balances {
			m.rates = append(m.rates, new(stats.Proportion(each[i][title], b.Games)))
		}
		endings = append(endings, m)
	}
	return endings
}

func commonestFirst(counts map[string]int) []string {
	return slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
}

func (in In) notes(balances []*arena.Balance) []string {
	var notes []string
	if i := slices.IndexFunc(balances, func(b *arena.Balance) bool { return b.Warning != nil }); i >= 0 {
		notes = append(notes, balances[i].Warning.In(string(in)))
	}
	notes = append(notes, in.say("note.intervals"))
	if len(balances) == 2 {
		notes = append(notes, in.say("note.change"))
	}
	plies, seconds := 0, 0.0
	for _, b := range balances {
		plies, seconds = plies+b.Plies, seconds+b.Seconds
		if b.Capped > 0 {
			notes = append(notes, in.say("note.capped", "ruleset", b.Ruleset, "games", b.Capped, "plies", b.MaxPlies))
		}
	}
	if slices.ContainsFunc(balances, func(b *arena.Balance) bool { return b.Interrupted }) {
		notes = append(notes, in.say("note.interrupted"))
	}
	return append(notes, in.say("note.speed", "plies", plies, "seconds", fmt.Sprintf("%.2f", seconds)))
}
