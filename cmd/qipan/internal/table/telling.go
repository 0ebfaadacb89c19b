package table

import (
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/games/sitting"
	"github.com/qipan-go/qipan/internal/refused"
	"github.com/qipan-go/qipan/internal/textfile"
)

// play hands an action to the referee. One that turns up a piece of a physical board waits to be told which.
func (t *Table) play(seat core.Seat, text string) error {
	_, err := sitting.Play(t.match, seat, text)
	if !refused.For(err, core.MustTell) {
		return err
	}
	action, parseErr := t.match.Parse(seat, text)
	if parseErr != nil {
		return err // It was told something, and that was wrong.
	}
	t.untold = t.match.State().Format(action)
	return nil
}

// tell takes the letters of what was turned up, or the whole action with them.
// A person may also think again and give another action.
func (t *Table) tell(line string) error {
	seat, line := t.Actor(), textfile.Fold(line)
	prefix := strings.TrimSuffix(t.untold, "+") + "+"
	if _, err := t.match.Parse(seat, line); t.isPerson(seat) && (err == nil || strings.Contains(line, "+")) {
		return t.play(seat, line)
	}
	return t.play(seat, prefix+strings.TrimPrefix(line, prefix))
}
