package tui

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/qipan-go/qipan/cmd/qipan/internal/table"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/diagram"
	"github.com/qipan-go/qipan/internal/message"
	"github.com/qipan-go/qipan/internal/textfile"
)

// mostUnfinished is how many saved games the picker offers.
const mostUnfinished = 3

// A picker lists the games, and then the choices for the one that was picked.
type picker struct {
	screen
	config  table.Config
	entries []entry
	filter  field
	// form is nil while the list is shown.
	form *form
	// focus indexes the rows of the list or of the form.
	focus   int
	trouble string
	opened  *table.Table
	done    bool
}

// An entry is a game to start, or one to resume.
type entry struct {
	// name is what a table opens.
	name, title, detail, summary string
	// words is what the filter searches.
	words string
	// game is nil for a saved game, and for one that cannot be opened.
	game core.Game
}

func newPicker(s screen, config table.Config) *picker {
	p := &picker{screen: s, config: config}
	for _, name := range config.Catalog.Names() {
		e := entry{name: name, title: name, detail: name, words: name}
		if game, err := config.Catalog.Open(name); err != nil {
			e.summary = message.Tell(err, s.language)
		} else {
			info := game.Info()
			e.game, e.title, e.summary = game, info.Title.In(s.language), info.Summary.In(s.language)
			e.words += strings.Join([]string{"", info.Title[core.English], info.Title[core.Simplified], info.Title[core.Traditional]}, " ")
		}
		p.entries = append(p.entries, e)
	}
	slices.SortStableFunc(p.entries, func(a, b entry) int { return rank(a) - rank(b) })
	p.entries = append(p.unfinished(), p.entries...)
	return p
}

// rank puts the best-known games before the rest, which keep their order.
func rank(e entry) int {
	return -slices.Index([]string{"junqi-hidden", "junqi-flip", "banqi", "xiangqi"}, e.name)
}

func (p *picker) unfinished() (entries []entry) {
	for _, saved := range table.ListUnfinished(p.config.Folder, mostUnfinished) {
		name := saved.Ruleset
		if i := slices.IndexFunc(p.entries, func(e entry) bool { return e.name == name }); i >= 0 {
			name = p.entries[i].title
		}
		title := p.say("resume", "game", name)
		entries = append(entries, entry{name: saved.Path, title: title, detail: saved.Saved.Format("01-02 15:04"), summary: saved.Path, words: title})
	}
	return entries
}

// matching puts the game that is named exactly before those that mention the filter.
func (p *picker) matching() (found []entry) {
	wanted := strings.ToLower(strings.TrimSpace(textfile.Fold(p.filter.text)))
	for _, e := range p.entries {
		if e.name == wanted || strings.EqualFold(e.title, wanted) {
			found = slices.Insert(found, 0, e)
		} else if strings.Contains(strings.ToLower(textfile.Fold(e.words)), wanted) {
			found = append(found, e)
		}
	}
	return found
}

func (p *picker) rows() int {
	if p.form != nil {
		return len(p.form.rows)
	}
	return len(p.matching())
}

func (p *picker) Init() tea.Cmd { return nil }

func (p *picker) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if p.done {
		return p, tea.Quit
	}
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		p.resize(msg)
	case tea.KeyPressMsg:
		p.press(msg)
	case tea.PasteMsg:
		if p.form == nil {
			p.filter.add(msg.Content)
			p.focus = 0
		}
	case tea.MouseWheelMsg:
		p.move(wheelWay(msg.Mouse()))
	case tea.MouseClickMsg:
		if row := p.firstRow() + msg.Y - headLines; msg.Y >= headLines && msg.Y < p.body() && msg.X < listWidth && row < p.rows() {
			p.focus = row
			p.choose(1)
		}
	}
	if p.done {
		return p, tea.Quit
	}
	return p, nil
}

func (p *picker) press(key tea.KeyPressMsg) {
	name := key.String()
	steps := map[string]int{"up": -1, "down": 1, "shift+tab": -1, "tab": 1, "pgup": -p.body(), "pgdown": p.body(), "home": -p.rows(), "end": p.rows()}
	switch p.trouble = ""; {
	case name == "ctrl+c" || name == "ctrl+d" || name == "esc" && p.form == nil && p.filter.text == "":
		p.done = true
	case name == "esc":
		p.form, p.filter, p.focus = nil, field{}, 0
	case steps[name] != 0:
		p.move(steps[name])
	case name == "enter" && p.form != nil:
		p.open(p.form.config())
	case p.form == nil && p.filter.edit(key):
		p.focus = 0
	case name == "enter" || name == "space" || name == "right" && (p.form == nil || p.focus > 0):
		p.choose(1)
	case name == "left" && p.form != nil && p.focus > 0:
		p.choose(-1)
	}
}

func (p *picker) move(rows int) { p.focus = max(min(p.focus+rows, p.rows()-1), 0) }

// choose acts on the row in focus: it opens a game or its form, or turns a choice one way.
func (p *picker) choose(way int) {
	switch {
	case p.rows() == 0:
	case p.form != nil && p.focus == 0:
		p.open(p.form.config())
	case p.form != nil:
		p.report(p.form.turn(p.focus, way))
	default:
		config, e := p.config, p.matching()[p.focus]
		if config.Game = e.name; e.game == nil {
			p.open(config)
		} else {
			p.form, p.focus = newForm(&p.screen, config, e.game), 0
		}
	}
}

func (p *picker) open(config table.Config) {
	var err error
	p.opened, err = table.Open(config)
	if p.done = err == nil; !p.done {
		p.report(err)
	}
}

func (p *picker) report(err error) {
	if p.trouble = ""; err != nil {
		first, _, _ := strings.Cut(message.Tell(err, p.language), "\n")
		p.trouble = diagram.Plain(first)
	}
}
