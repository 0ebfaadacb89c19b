package table

import (
	"errors"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/diagram"
	"github.com/qipan-go/qipan/internal/message"
	"github.com/qipan-go/qipan/internal/pasted"
	"github.com/qipan-go/qipan/internal/textfile"
)

// A Reply answers what a person typed. What it did to the match is in the next [Scene].
type Reply struct {
	// Text may have several lines. If Refused is set it says why nothing was done.
	Text    string
	Refused bool
	// Hint is the action that Text suggests.
	Hint string
	// Help marks the list of commands. Redraw asks for the board again, and Quit for the table to be closed.
	Help, Redraw, Quit bool
}

// A command is what can be typed besides an action. The catalogues hold its words and its help.
type command struct {
	name string
	// seated is set for what a spectator cannot do.
	seated bool
	run    func(seat core.Seat, argument string) (Reply, error)
}

func (t *Table) commands() []command {
	does := func(do func(core.Seat) error) func(core.Seat, string) (Reply, error) {
		return func(seat core.Seat, _ string) (Reply, error) { return Reply{}, do(seat) }
	}
	return []command{
		{"moves", true, t.listMoves},
		{"hint", true, t.hint},
		{"pass", true, does(func(seat core.Seat) error { return t.play(seat, "pass") })},
		{"undo", false, does(t.undo)},
		{"takeback", true, does(t.askTakeback)},
		{"draw", true, does(t.offerDraw)},
		{"accept", true, does(t.match.Accept)},
		{"decline", true, does(t.match.Decline)},
		{"resign", true, does(t.match.Resign)},
		{"random", true, does(t.shuffle)},
		{"layout", true, t.loadLayout},
		{"ready", true, does(t.handIn)},
		{"pieces", false, t.listPieces},
		{"history", false, t.history},
		{"position", false, t.position},
		{"board", false, func(core.Seat, string) (Reply, error) { return Reply{Redraw: true}, nil }},
		{"rotate", false, t.rotate},
		{"letters", false, t.swapLetters},
		{"help", false, t.help},
		{"quit", false, func(core.Seat, string) (Reply, error) { return Reply{Quit: true}, nil }},
	}
}

// Word returns what to type for a command, in the table's language. Any other action is its own word.
func (t *Table) Word(name string) string {
	if !messages.Has("word." + name) {
		return diagram.Plain(name)
	}
	return strings.Fields(t.say("word." + name))[0]
}

// commandFor knows a command by its words in every language. Only a layout takes an argument.
func (t *Table) commandFor(line string) (found command, argument string, ok bool) {
	word, argument, _ := strings.Cut(strings.Replace(line, "\u3000", " ", 1), " ")
	word = strings.ToLower(textfile.Fold(word))
	for _, c := range t.commands() {
		for _, language := range message.Languages() {
			if slices.Contains(strings.Fields(messages.In(language, "word."+c.name)), word) {
				return c, strings.TrimSpace(argument), argument == "" || c.name == "layout"
			}
		}
	}
	return command{}, "", false
}

// Do carries out a line that the viewer typed: an action, a layout or a command.
func (t *Table) Do(line string) (Reply, error) {
	reply, err := t.interpret(t.Viewer(), strings.TrimSpace(line))
	if refusal, ok := errors.AsType[*core.Refusal](err); ok {
		reply, err = Reply{Text: diagram.Plain(refusal.Text(t.style.Language)), Refused: true}, nil
		if refusal.Code == core.Malformed {
			reply.Text = t.say("see-help", "reason", reply.Text, "help", t.Word("help"))
		}
	}
	if err != nil {
		return Reply{}, err
	}
	return reply, t.settle()
}

func (t *Table) interpret(seat core.Seat, line string) (Reply, error) {
	c, argument, isCommand := t.commandFor(line)
	switch {
	case t.untold != "" && !isCommand:
		return Reply{}, t.tell(line)
	case seat == core.Spectator && (!isCommand || c.seated):
		return Reply{}, refusal("not-now")
	case isCommand:
		return c.run(seat, argument)
	case t.public.Offer != nil && !slices.Contains(t.public.Turn, seat):
		return Reply{}, refusal("answer-first", "accept", t.Word("accept"), "decline", t.Word("decline"))
	case t.public.Phase == core.PhaseSetup && strings.Contains(textfile.Fold(line), "/"):
		return Reply{}, t.layOut(seat, textfile.Fold(line))
	}
	return Reply{}, t.play(seat, pasted.Move(line))
}

// CommandIn returns the English name of the command that a line gives, or nothing for any other line.
func (t *Table) CommandIn(line string) string {
	if c, _, ok := t.commandFor(strings.TrimSpace(line)); ok {
		return c.name
	}
	return ""
}
