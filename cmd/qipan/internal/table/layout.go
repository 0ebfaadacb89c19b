package table

import (
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/games/sitting"
	"github.com/qipan-go/qipan/internal/message"
	"github.com/qipan-go/qipan/internal/textfile"
)

// largestLayout bounds a layout file, in bytes.
const largestLayout = 64 << 10

func (t *Table) settingUp(seat core.Seat) bool {
	return t.public.Phase == core.PhaseSetup && slices.Contains(t.public.Turn, seat)
}

// layOut takes a whole layout: as the person's draft if they may still arrange it, or else for good.
func (t *Table) layOut(seat core.Seat, layout string) error {
	switch {
	case !t.settingUp(seat):
		return refusal("layout.not-now")
	case t.drafting:
		return t.propose(seat, layout)
	}
	return t.play(seat, layout)
}

func (t *Table) shuffle(seat core.Seat) error {
	if t.drafting && t.settingUp(seat) {
		t.draft = draft{shuffles: t.draft.shuffles + 1}
		return nil
	}
	return t.layOut(seat, "random")
}

func (t *Table) loadLayout(seat core.Seat, path string) (Reply, error) {
	if path = strings.Trim(path, `"'`); path == "" {
		return Reply{}, refusal("layout.which", "layout", t.Word("layout"))
	}
	layout, err := readLayout(t.info, path)
	if err != nil {
		return Reply{}, refusal("layout.unread", "cause", message.Tell(err, t.style.Language))
	}
	return Reply{}, t.layOut(seat, layout)
}

func readLayout(info *core.Info, path string) (string, error) {
	// Opening a pipe or a terminal would stop the clocks from being watched.
	if stat, err := os.Stat(path); err == nil && !stat.Mode().IsRegular() {
		return "", &fs.PathError{Op: "read", Path: path, Err: phrases.Errorf("not an ordinary file")}
	}
	data, err := textfile.ReadBytes(path, largestLayout)
	if err != nil {
		return "", err
	}
	layout, err := sitting.ReadLayout(info, data)
	if err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	return layout, nil
}

// handInLayouts plays the layout files of a game that is being opened.
func (t *Table) handInLayouts(c Config) error {
	if len(c.Layouts) > len(t.people) || len(c.Layouts) > 0 && !t.laidOut {
		return c.misuse("layout.spare", "game", t.info.Name)
	}
	for i, path := range c.Layouts {
		if !t.settingUp(t.people[i]) {
			continue // A resumed game has it already.
		}
		layout, err := readLayout(t.info, path)
		if err != nil {
			return err
		}
		if _, err := t.match.Play(t.people[i], layout); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	}
	return nil
}
