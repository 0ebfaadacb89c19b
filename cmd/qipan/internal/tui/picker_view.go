package tui

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/diagram"
)

const (
	// The rows start under headLines, and are listWidth cells wide.
	headLines, listWidth = 2, 33
	valueWidth           = 13
)

func (p *picker) View() tea.View {
	if p.done {
		return p.view(nil)
	}
	if p.form != nil {
		title := p.form.game.Info().Title.In(p.language)
		body := p.panes(title, p.formRows(), p.form.rows[p.focus].summary, p.form.game)
		return p.view(body, "", p.faint().Render(p.say("form-keys")))
	}
	var titles []string
	matching := p.matching()
	for _, e := range matching {
		titles = append(titles, diagram.Plain(e.title))
	}
	body := p.panes(p.say("pick"), nil, p.say("no-match"), nil)
	if len(matching) > 0 {
		e := matching[p.focus]
		body = p.panes(p.say("pick"), titles, e.detail+": "+e.summary, e.game)
	}
	return p.prompted(body, p.filter, p.say("filter"), p.faint().Render(p.say("list-keys")))
}

func (p *picker) formRows() []string {
	rows := []string{p.form.rows[0].title}
	for _, r := range p.form.rows[1:] {
		if title := diagram.Plain(r.title); r.labels == nil {
			rows = append(rows, [...]string{"[ ] ", "[x] "}[r.chosen]+title)
		} else {
			rows = append(rows, fit(title, listWidth-valueWidth-3)+" < "+r.labels[r.chosen]+" >")
		}
	}
	return rows
}

func (p *picker) firstRow() int { return window(p.focus, p.body()-headLines, p.rows()) }

// panes puts rows on the left, and on the right what the one in focus is about.
func (p *picker) panes(title string, rows []string, summary string, game core.Game) []string {
	left := []string{p.strong().Render(diagram.Plain(title)), ""}
	for i := p.firstRow(); i < len(rows); i++ {
		if i == p.focus {
			left = append(left, p.reversed().Render(fit("> "+rows[i], listWidth)))
		} else {
			left = append(left, fit("  "+rows[i], listWidth))
		}
	}
	width := p.width - listWidth - 1
	if width < leastWidth {
		return slices.Concat(wrap(p.trouble, p.width, p.alarm()), left)
	}
	right := wrap(p.trouble, width, p.alarm())
	if right == nil {
		right = wrap(diagram.Plain(summary), width, p.plain())
	}
	right = append(right, make([]string, max(headLines-len(right), 0))...)
	return beside(left, listWidth+1, append(right, p.preview(game, width, p.body()-len(right))...))
}

// preview draws a game's start, if there is room.
func (p *picker) preview(game core.Game, width, height int) []string {
	if game == nil {
		return nil
	}
	view, err := opening(game)
	if err != nil {
		return nil
	}
	style := p.config.Style
	style.Width, style.Height = width, height
	drawing := diagram.Draw(game.Info(), view, style)
	if w, h := drawing.Size(); w > width || h > height {
		return nil
	}
	return p.paint(game.Info(), drawing, func(diagram.Span) light { return unlit })
}
