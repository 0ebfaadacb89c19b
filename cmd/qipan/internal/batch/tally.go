package batch

import (
	"embed"
	"fmt"
	"io"
	"time"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/games/records"
	"github.com/qipan-go/qipan/internal/message"
)

//go:embed messages
var messageFiles embed.FS

var messages = message.New(messageFiles)

// A Tally counts the games of a run, and tells its progress: in place on a terminal, and now and then elsewhere.
type Tally struct {
	Games, Faulty, Noted, Plies int
	// Files counts those that held games, Strays those that were passed over, and Unread those that could not be opened.
	Files, Strays, Unread int

	run      *Run
	out      io.Writer
	language string
	inPlace  bool
	every    time.Duration
	due      time.Time
	showing  bool
}

// NewTally returns a tally that writes progress to out.
func NewTally(run *Run, out io.Writer, terminal bool, language string) *Tally {
	t := &Tally{run: run, out: out, language: language, inPlace: terminal, every: 2 * time.Second}
	if terminal {
		t.every = time.Second / 5
	}
	t.due = time.Now().Add(t.every)
	return t
}

// Add counts a game.
func (t *Tally) Add(report *records.Report) {
	if t.Games++; report.Game == 1 {
		t.Files++
	}
	if report.Error != "" {
		t.Faulty++
	} else if len(report.Notes) > 0 {
		t.Noted++
	}
	if report.Plies != nil {
		t.Plies += *report.Plies
	}
}

// Due reports that it is time to call Show.
func (t *Tally) Due() bool { return time.Now().After(t.due) }

// Show tells how far the run has come.
func (t *Tally) Show() {
	line := messages.In(t.language, "progress", "games", t.Games, "faulty", t.Faulty)
	if fraction := t.run.Fraction(); fraction >= 0 {
		line = fmt.Sprintf("%3.0f%%  %s", 100*fraction, line)
	}
	if t.Hide(); !t.inPlace {
		line += "\n"
	}
	fmt.Fprint(t.out, line)
	t.showing, t.due = t.inPlace, time.Now().Add(t.every)
}

// Hide takes the progress off a terminal, to make way for other output.
func (t *Tally) Hide() {
	if t.showing {
		fmt.Fprint(t.out, "\r\x1b[K")
	}
	t.showing = false
}

// Checked sums up a run that checked games.
func (t *Tally) Checked() string {
	return t.say("checked", "files", t.Files, "games", t.Games, "plies", t.Plies, "sound", t.Games-t.Faulty, "noted", t.Noted, "faulty", t.Faulty)
}

// Converted sums up a run that converted games.
func (t *Tally) Converted() string {
	return t.say("converted", "written", t.Games-t.Faulty, "faulty", t.Faulty)
}

func (t *Tally) say(key string, args ...any) string {
	line := messages.In(t.language, key, args...)
	if t.Strays > 0 {
		line += messages.In(t.language, "strays", "count", t.Strays)
	}
	if t.Unread > 0 {
		line += messages.In(t.language, "unread", "count", t.Unread)
	}
	return line
}

// Note introduces a note on a game.
func (t *Tally) Note(note string) string { return messages.In(t.language, "note", "note", note) }

// Loss introduces something that a format cannot hold.
func (t *Tally) Loss(format records.Format, what string) string {
	return messages.In(t.language, "loss", "format", format, "what", what)
}

// LeftOut introduces the reason why a game was not converted.
func (t *Tally) LeftOut(why string) string { return messages.In(t.language, "left-out", "why", why) }

// ControlCharacters is what a conversion loses on standard output.
func ControlCharacters() core.Text { return messages.Text("control-characters") }
