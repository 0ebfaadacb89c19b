// Package table is a match as the people at one terminal play it: who sits where, whose view may be shown,
// the words that they can type, and the file that keeps the game. Both front ends are thin layers over it.
//
// The rules stay with the referee. The package prints nothing, and may import core, games and roster.
package table

import (
	"embed"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/diagram"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/internal/message"
)

//go:embed messages
var messageFiles embed.FS

var messages = message.New(messageFiles)

// A Table belongs to one goroutine. An error from any of its methods is a fault, such as a plugin's,
// after which it should be closed. Whatever a person gets wrong is told in a [Reply].
type Table struct {
	match *referee.Match
	info  *core.Info
	// chairs is indexed by seat, and people lists the seats that have no bot.
	chairs [core.MaxSeats + 1]chair
	people []core.Seat
	file   file
	style  diagram.Options
	// public is the spectator's view after the last change.
	public core.View
	// holder is the person who has the screen while it shows secrets.
	holder core.Seat
	// laidOut reports a match that began with a set-up.
	laidOut bool
	// untold is an action that waits to be told what it turned up.
	untold   string
	drafting bool
	draft    draft
	seed     core.Seed
	notices  []string
}

// Info describes the game.
func (t *Table) Info() *core.Info { return t.info }

// Outcome says whether and how the game has ended.
func (t *Table) Outcome() core.Outcome { return t.public.Outcome }

// Notices returns what the people have yet to be told about the game's file.
func (t *Table) Notices() []string {
	notices := t.notices
	t.notices = nil
	return notices
}

// Close saves the game with its clocks as they stand, and returns where to find it again.
// After a fault it also saves a game that had no file.
func (t *Table) Close(fault error) (whereabouts string, err error) {
	defer t.stopEngines()
	t.file.automatic = fault != nil && t.match.Ply() > 0
	if fault != nil || !t.match.Outcome().Over() && len(t.public.Clocks) > 0 {
		err = t.save()
	}
	switch {
	case err != nil || t.file.written == nil:
		return "", err
	case t.match.Outcome().Over():
		return t.say("file.finished", "file", t.file.path), nil
	}
	return t.say("file.unfinished", "file", shellWord(t.file.path)), nil
}

// settle follows whatever may have changed the match: it saves it, and lets the bots answer an offer.
func (t *Table) settle() error {
	for len(t.match.Entries(t.public.Events)) > 0 {
		if err := t.save(); err != nil {
			return err
		}
		view, err := t.match.View(core.Spectator)
		if err != nil {
			return err
		}
		t.public, t.untold = view, ""
		if err := t.answerOffer(); err != nil {
			return err
		}
	}
	return nil
}

func (t *Table) say(key string, args ...any) string {
	return diagram.Plain(messages.In(t.style.Language, key, args...))
}

// refusal returns a refusal in the table's words, as the referee would give it.
func refusal(key string, args ...any) *core.Refusal {
	return &core.Refusal{Code: core.NotAllowed, Message: messages.Text(key, args...)}
}
