package table

import (
	"slices"
	"unicode/utf8"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot"
	"github.com/qipan-go/qipan/core/record"
	"github.com/qipan-go/qipan/internal/textfile"
)

// longestName is in characters.
const longestName = 40

// name gives the people at the table their names. Bots and engines keep their own, by which a saved game resumes.
func (t *Table) name(c Config) error {
	if len(c.Names) == 0 {
		return nil
	}
	if len(c.Names) != len(t.people) && len(c.Names) != t.info.Seats() {
		return c.misuse("names.count", "people", len(t.people), "got", len(c.Names))
	}
	for i, seat := range t.people {
		if len(c.Names) > len(t.people) {
			i = int(seat) - 1
		}
		name := c.Names[i]
		if slices.Contains(bot.Names(), name) || utf8.RuneCountInString(name) > longestName {
			return c.misuse("names.unfit", "name", textfile.Printable(name), "limit", longestName)
		}
		t.chairs[seat].name = name
	}
	return nil
}

// recallNames keeps the name of each person who sits where a person sat.
func (t *Table) recallNames(r *record.Record) {
	for i, name := range r.Players[:min(len(r.Players), t.info.Seats())] {
		if seat := core.Seat(i + 1); t.isPerson(seat) && !slices.Contains(PlayerNames(), name) && r.Tags[typeTag(seat)] != programTag {
			t.chairs[seat].name = name
		}
	}
}
