package viewer

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/qipan-go/qipan/games/records"
	"github.com/qipan-go/qipan/internal/message"
	"github.com/qipan-go/qipan/internal/textfile"
)

const (
	// maxListed bounds the memory of a list on the screen, in games.
	maxListed = 200_000
	maxSearch = 200
)

// A list holds the games of a library on the screen. Typing narrows it.
type list struct {
	all    []records.Summary
	found  []*records.Summary
	search []rune
	at     int
	open   bool
}

// read fills the list when it is first needed.
func (l *list) read(library Library) error {
	if l.all != nil {
		return nil
	}
	for summary, err := range library.Summaries {
		if err != nil {
			return err
		}
		if l.all = append(l.all, summary); len(l.all) == maxListed {
			break
		}
	}
	l.narrow([]rune(library.Search))
	return nil
}

func (l *list) narrow(search []rune) {
	l.search, l.found, l.at = search[:min(len(search), maxSearch)], l.found[:0], 0
	for i, words := 0, string(l.search); i < len(l.all); i++ {
		if l.all[i].Matches(words) {
			l.found = append(l.found, &l.all[i])
		}
	}
}

// place returns where the game of a number is among those found, or else where the next one is.
func (l *list) place(number int) (int, bool) {
	return slices.BinarySearchFunc(l.found, number, func(s *records.Summary, number int) int { return s.Game - number })
}

// openList shows the list, with the present game picked out.
func (s *screen) openList() {
	if s.complain(s.list.read(s.library)) {
		s.list.at, _ = s.list.place(s.Game.Number)
		s.list.open, s.list.at = true, max(min(s.list.at, len(s.list.found)-1), 0)
	}
}

// stepGame goes to the next game that was found, or the one before, and passes over those that cannot be shown.
func (s *screen) stepGame(step int) {
	if !s.complain(s.list.read(s.library)) {
		return
	}
	at, present := s.list.place(s.Game.Number)
	if present || step < 0 {
		at += step
	}
	const mostPassed = 20
	for passed := 0; passed < mostPassed; passed, at = passed+1, at+step {
		if at < 0 || at >= len(s.list.found) {
			s.notice = s.say("list.no-more")
			return
		}
		if s.openGame(s.list.found[at].Game) {
			return
		}
	}
}

func (s *screen) openGame(number int) bool {
	replay, err := s.library.Open(number)
	if !s.complain(err) {
		return false
	}
	other := screen{Replay: replay}
	if !s.complain(other.load(replay.Game)) {
		return false
	}
	s.Replay, s.frames, s.at = replay, other.frames, 0
	if fault := s.Game.Fault; fault != nil {
		s.notice = fault.Message.In(s.Style.Language)
	}
	return true
}

// complain shows an error in place of the keys, and reports that there was none.
func (s *screen) complain(err error) bool {
	if err != nil {
		s.notice = message.Tell(err, s.Style.Language)
	}
	return err == nil
}

// pressInList reports false for a key that leaves.
func (s *screen) pressInList(key tea.KeyPressMsg) bool {
	l := &s.list
	switch key.String() {
	case "down":
		l.at++
	case "up":
		l.at--
	case "pgdown":
		l.at += s.height - 2
	case "pgup":
		l.at -= s.height - 2
	case "home":
		l.at = 0
	case "end":
		l.at = len(l.found)
	case "backspace":
		l.narrow(l.search[:max(len(l.search)-1, 0)])
	case "enter":
		l.open = len(l.found) == 0 || !s.openGame(l.found[l.at].Game)
	case "esc":
		l.open = false
	case "ctrl+c":
		return false
	default:
		l.write(key.Text)
	}
	l.at = max(min(l.at, len(l.found)-1), 0)
	return true
}

func (l *list) write(text string) {
	if text != "" {
		l.narrow(append(l.search, []rune(textfile.Printable(text))...))
	}
}

func (s *screen) listPage() (page, keys string) {
	l, rows := &s.list, max(s.height-2, 1)
	lines := []string{textfile.Printable(s.say("list.search", "search", string(l.search)))}
	for i := l.at / rows * rows; i < len(l.found) && len(lines) <= rows; i++ {
		lines = append(lines, lipgloss.NewStyle().Reverse(i == l.at).Render(Listing(*l.found[i], s.Style.Language)))
	}
	return strings.Join(lines, "\n"), s.say("list.keys", "found", len(l.found), "games", len(l.all))
}
