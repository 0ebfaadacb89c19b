package tui

import (
	"context"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/qipan-go/qipan/cmd/qipan/internal/table"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/diagram"
)

const (
	// botPace is the least time that a bot takes over a move, so that the eye can follow.
	botPace = 350 * time.Millisecond
	// A bot with less than hurry on its clock does not keep to the pace.
	hurry     = 20 * time.Second
	clockBeat = 200 * time.Millisecond
	// A reply that is longer than longestRemark cells gets a page of its own.
	longestRemark = 70
)

// A game is the screen of a table.
type game struct {
	screen
	ctx      context.Context
	table    *table.Table
	info     *core.Info
	scene    table.Scene
	gestures gestures
	desk
	pace     time.Duration
	thinking bool
	// fault, done and another say why the screen closes.
	fault         error
	done, another bool
}

// A desk is what the person at the screen has read and typed. It is cleared before the next one looks.
type desk struct {
	cursor, selected core.Point
	// dropping is the kind that has been picked from the hand.
	dropping core.Kind
	dragging bool
	input    field
	// recalled is the last line typed, and choices the actions that the last gesture could mean.
	recalled string
	choices  []string
	// early is an action that was typed while a bot was thinking.
	early string
	reply table.Reply
	news  []string
	// page is a text that covers the board, scrolled by so many lines.
	page   string
	scroll int
}

func emptyDesk() desk { return desk{cursor: core.NoPoint, selected: core.NoPoint} }

type beat struct{}

func newGame(ctx context.Context, s screen, t *table.Table) *game {
	g := &game{screen: s, ctx: ctx, table: t, info: t.Info(), desk: emptyDesk(), pace: botPace}
	g.refresh()
	return g
}

func (g *game) Init() tea.Cmd { return tea.Batch(g.next(), g.nextBeat()) }

func (g *game) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if g.done || g.fault != nil {
		return g, tea.Quit
	}
	var again tea.Cmd
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		g.resize(msg)
	case tea.KeyPressMsg:
		g.press(msg)
	case tea.PasteMsg:
		g.input.add(strings.Join(strings.FieldsFunc(msg.Content, func(r rune) bool { return r == '\r' || r == '\n' }), "/"))
	case tea.MouseMsg:
		g.point(msg)
	case table.Choice:
		g.thinking = false
		g.after(g.table.Follow(msg))
		g.playEarly()
	case beat:
		g.after(g.table.Tick())
		again = g.nextBeat()
	}
	return g, tea.Batch(g.next(), again)
}

// next closes the screen, or sets a bot thinking, if it is time to.
func (g *game) next() tea.Cmd {
	if g.done || g.fault != nil {
		return tea.Quit
	}
	if g.thinking || !g.table.BotToAct() {
		return nil
	}
	g.thinking = true
	ponder, pace := g.table.Ponder(), g.pace
	if clocks := g.scene.View.Clocks; len(clocks) > 0 && clocks[g.table.Actor()-1].LeftMs < hurry.Milliseconds() {
		pace = 0
	}
	return func() tea.Msg {
		paced := time.After(pace)
		choice := ponder(g.ctx)
		<-paced
		if g.ctx.Err() != nil {
			return nil // A search that was cut short is not the bot's move.
		}
		return choice
	}
}

func (g *game) nextBeat() tea.Cmd {
	if len(g.scene.View.Clocks) == 0 {
		return nil
	}
	return tea.Tick(clockBeat, func(time.Time) tea.Msg { return beat{} })
}

// after follows a call to the table.
func (g *game) after(err error) {
	if g.fault = err; err == nil {
		g.refresh()
	}
}

func (g *game) refresh() {
	before := g.scene.View
	if g.scene, g.fault = g.table.Scene(); g.fault != nil {
		return
	}
	view := g.scene.View
	g.news = last(append(g.news, g.table.News()...), g.info.Seats())
	if notices := g.table.Notices(); len(notices) > 0 {
		g.reply = table.Reply{Text: strings.Join(notices, " ")}
	}
	if g.gestures == nil || view.Events != before.Events || view.Seat != before.Seat {
		g.gestures, g.choices = gestures{}, nil
		for _, action := range view.Legal {
			g.gestures = append(g.gestures, gestureOf(&g.info.Board, action))
		}
		if !g.owns(g.selected) || view.Outcome.Over() {
			g.selected = core.NoPoint
		}
		if view.Seat != before.Seat || !slices.Contains(g.hand(), g.dropping) || view.Outcome.Over() {
			g.dropping = core.NoKind
		}
	}
	if view.Chain != "" && len(view.Legal) > 0 && g.dropping == core.NoKind {
		g.selected = g.info.Board.PointNamed(view.Chain)
	}
}

// submit does what a line says, as if it had been typed.
func (g *game) submit(line string) {
	if g.scene.View.Outcome.Over() && (line == "new" || line == g.say("new")) {
		g.done, g.another = true, true
		return
	}
	reply, err := g.table.Do(line)
	g.letGo()
	g.input, g.early = field{}, ""
	g.reply, g.done = reply, reply.Quit
	switch {
	case reply.Help:
		g.page, g.scroll, g.reply = g.say("keys")+"\n\n"+reply.Text, 0, table.Reply{}
	case reply.Hint != "":
		g.showHint(gestureOf(&g.info.Board, reply.Hint))
	case !reply.Refused && (strings.Contains(reply.Text, "\n") || diagram.Width(reply.Text) > longestRemark):
		g.page, g.scroll, g.reply = reply.Text, 0, table.Reply{}
	}
	g.after(err)
}

func (g *game) playEarly() {
	if g.early != "" && g.fault == nil && !g.table.BotToAct() {
		typing := g.input
		g.recalled = g.early
		g.submit(g.early)
		g.input = typing
	}
}

// showHint leaves the action one press of Enter away.
func (g *game) showHint(hint gesture) {
	switch {
	case hint.to == core.NoPoint:
		g.input.text = hint.action
	case g.isDrop(hint):
		g.dropping, g.cursor = g.lettered(hint.letter), hint.to
	default:
		g.selected, g.cursor = hint.from, hint.to
		if len(g.gestures.between(hint.from, hint.to)) > 1 {
			g.input.text = hint.action
		}
	}
}

// covered reports that the screen is between two people, and shows no board.
func (g *game) covered() bool {
	_, due := g.table.HandOver()
	return due && g.table.Viewer() == core.Spectator
}

// handOver takes the next step of a hand-over, and reports false if none is due.
func (g *game) handOver() bool {
	to, due := g.table.HandOver()
	if !due {
		return false
	}
	if !g.covered() {
		to = core.Spectator
	}
	g.table.Hand(to)
	g.desk = emptyDesk()
	g.refresh()
	return true
}
