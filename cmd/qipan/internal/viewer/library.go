package viewer

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/games/records"
	"github.com/qipan-go/qipan/internal/textfile"
)

// A Library is the file that a game came from. It is read anew for each question, so it may be of any size.
type Library struct {
	// Summaries yields every game in order, and stops at an error in opening the file.
	Summaries iter.Seq2[records.Summary, error]
	// Open returns the game of a number, ready to be shown.
	Open func(number int) (Replay, error)
	// Search limits the games that are listed and stepped through.
	Search string
}

// Found yields the games that match the search.
func (l Library) Found(yield func(records.Summary, error) bool) {
	for summary, err := range l.Summaries {
		if (err != nil || summary.Matches(l.Search)) && !yield(summary, err) {
			return
		}
	}
}

// Listing is a game's line in a list.
func Listing(s records.Summary, language string) string {
	say := func(key string, args ...any) string { return messages.In(language, key, args...) }
	players := slices.Clone(s.Players)
	for i := range players {
		players[i] = cmp.Or(players[i], "?")
	}
	parts := []string{strings.Join(players, " - "), s.Result, say("list.plies", "plies", s.Plies), s.Date, s.Event}
	if s.Round != "" {
		parts = append(parts, say("list.round", "round", s.Round))
	}
	if s.Title != s.Event {
		parts = append(parts, s.Title)
	}
	if s.Damaged {
		parts = append(parts, say("list.damaged"))
	}
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
	return textfile.Printable(fmt.Sprintf("%5d  %s", s.Game, strings.Join(parts, "  ")))
}

// NoneFound says that no game matches a search.
func NoneFound(search, language string) string {
	return textfile.Printable(messages.In(language, "list.none", "search", search))
}
