package viewer

import (
	"context"
	"io"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/qipan-go/qipan/games/records"
	"github.com/qipan-go/qipan/internal/textfile"
)

// maxFrames bounds the memory of a replay on the screen.
const maxFrames = 20_000

// Browse lets the user step through the game on a terminal, starting after a ply, and go on to the others of its library.
func (r Replay) Browse(ctx context.Context, in io.Reader, out io.Writer, ply int, library Library) error {
	s, err := newScreen(r, ply)
	if s.library = library; err == nil {
		_, err = tea.NewProgram(s, tea.WithContext(ctx), tea.WithInput(in), tea.WithOutput(out)).Run()
	}
	return err
}

type screen struct {
	Replay
	frames        []records.Frame
	at            int
	width, height int
	library       Library
	list          list
	// notice stands in place of the keys until the next is pressed.
	notice string
}

func newScreen(r Replay, ply int) (*screen, error) {
	s := &screen{Replay: r, width: 80, height: 24}
	err := s.load(r.Game)
	s.at = max(slices.IndexFunc(s.frames, func(f records.Frame) bool { return f.Ply == ply }), 0)
	return s, err
}

func (s *screen) load(game *records.Game) error {
	var frames []records.Frame
	for frame, err := range game.Frames(s.Viewer, s.Style.Notation) {
		if err != nil {
			return err
		}
		if frames = append(frames, frame); len(frames) == maxFrames {
			break
		}
	}
	s.Game, s.frames = game, frames
	return nil
}

func (s *screen) Init() tea.Cmd { return nil }

func (s *screen) Update(message tea.Msg) (tea.Model, tea.Cmd) {
	switch message := message.(type) {
	case tea.WindowSizeMsg:
		s.width, s.height = message.Width, message.Height
	case tea.PasteMsg:
		if s.list.open {
			s.list.write(message.Content)
		}
	case tea.KeyPressMsg:
		s.notice = ""
		if listing := s.list.open; listing && !s.pressInList(message) || !listing && !s.press(message.String()) {
			return s, tea.Quit
		}
	}
	return s, nil
}

// press reports false for a key that leaves.
func (s *screen) press(key string) bool {
	switch key {
	case "right", "down", "space", "enter", "l", "j":
		s.at++
	case "left", "up", "backspace", "h", "k":
		s.at--
	case "pgdown":
		s.at += 10
	case "pgup":
		s.at -= 10
	case "home", "g":
		s.at = 0
	case "end", "G":
		s.at = len(s.frames)
	case "f":
		s.Style.Facing = (s.Style.Facing + 2) % 4
	case "v", "tab":
		s.branch()
	case "n", "]":
		s.stepGame(1)
	case "p", "[":
		s.stepGame(-1)
	case "/":
		s.openList()
	case "q", "esc", "ctrl+c":
		return false
	}
	s.at = max(min(s.at, len(s.frames)-1), 0)
	return true
}

// branch takes the next variation at the present move, passing over any whose first move is illegal.
func (s *screen) branch() {
	ply, game := s.frames[s.at].Ply, s.Game
	for range s.frames[s.at].Alternatives {
		if game = game.Branch(ply); game.Plies >= ply && s.load(game) == nil {
			return
		}
	}
}

func (s *screen) View() tea.View {
	draw := s.gamePage
	if s.list.open {
		draw = s.listPage
	}
	page, keys := draw()
	if s.notice != "" {
		keys = textfile.Printable(s.notice)
	}
	body := lipgloss.NewStyle().Height(s.height - 1).MaxHeight(s.height - 1).MaxWidth(s.width).Render(page)
	view := tea.NewView(body + "\n" + lipgloss.NewStyle().Faint(s.notice == "").MaxWidth(s.width).Render(keys))
	view.AltScreen = true
	return view
}

func (s *screen) gamePage() (page, keys string) {
	frame := s.frames[s.at]
	s.Style.Width, s.Style.Height = s.width, s.height-1
	board := strings.TrimRight(s.board(frame), "\n")
	room := s.width - lipgloss.Width(board) - 2
	page = lipgloss.JoinHorizontal(lipgloss.Top, board, "  ", s.panel(room, s.height-1))
	if room < 24 {
		page = board + "\n" + s.panel(s.width, s.height-1-lipgloss.Height(board))
	}
	return page, s.say("keys", "game", s.Game.Number, "ply", frame.Ply, "plies", s.frames[len(s.frames)-1].Ply)
}

// panel tells of the present moment, after as many earlier moves as leave room for it.
func (s *screen) panel(width, height int) string {
	frame, wrapped := s.frames[s.at], lipgloss.NewStyle().Width(max(width, 1))
	var now []string
	for i := 0; s.at == 0 && i < len(s.Game.Tags); i++ {
		now = append(now, s.tagLine(s.Game.Tags[i].Name, s.Game.Tags[i].Value))
	}
	for i, line := range slices.Concat(s.tell(frame), s.notes(frame), []string{s.Ending(frame)}) {
		if i == 0 && s.at > 0 {
			now = append(now, lipgloss.NewStyle().Bold(true).Render(line))
		} else if line != "" {
			now = append(now, strings.TrimSpace(line))
		}
	}
	text := wrapped.Render(strings.Join(now, "\n"))
	for i := s.at - 1; i > 0 && i >= s.at-8 && lipgloss.Height(text) < height; i-- {
		text = lipgloss.NewStyle().Faint(true).MaxWidth(width).Render(s.sentence(s.frames[i])) + "\n" + text
	}
	return text
}
