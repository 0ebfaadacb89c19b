package gametest

import (
	"cmp"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/record"
	"github.com/qipan-go/qipan/core/referee"
)

// match plays a random match through the referee, to its end or for so many plies.
func (t *trial) match(plies int) (*referee.Match, error) {
	m, err := referee.New(t.game, referee.WithSeed(t.seed))
	for err == nil && m.Turn() != 0 && m.Ply() < plies {
		var seat core.Seat
		var action core.Action
		if seat, action, err = t.choose(m.Turn(), m.Legal); err == nil {
			err = m.Apply(seat, action)
		}
		if err != nil {
			err = phrases.Errorf("at %q: %w", m.State().Position(), err)
		}
	}
	return m, err
}

// checkEndings checks that a random game ends, and says how.
func checkEndings(t *trial) error {
	m, err := t.match(t.Endless)
	if err != nil {
		return err
	}
	switch outcome := m.Outcome(); {
	case m.Turn() != 0:
		err = phrases.Errorf("the game has not ended after %d plies", t.Endless)
	case !outcome.Over() || outcome.Result == "" || outcome.Result == core.Ongoing:
		err = phrases.Errorf("nobody is to act, but the game has no result and reason")
	case (outcome.Result == core.Draw) != (len(outcome.Winners) == 0):
		err = phrases.Errorf("the result is %q, and the winners are %v", outcome.Result, outcome.Winners)
	default:
		return nil
	}
	return phrases.Errorf("at %q: %w", m.State().Position(), err)
}

// checkRecords checks that a saved match comes back whole.
func checkRecords(t *trial) error {
	m, err := t.match(t.Plies)
	if err != nil {
		return err
	}
	saved, err := m.Save()
	if err != nil {
		return err
	}
	read, err := record.Decode(saved)
	if err != nil {
		return err
	}
	restored, err := referee.Restore(t.game, read)
	if err != nil {
		return err
	}
	err = same(say("the restored record"), m.Record(), restored.Record())
	for _, viewer := range t.viewers() {
		err = cmp.Or(err, alike(viewer, m, restored))
	}
	return err
}

// alike compares all that a viewer can get from two matches.
func alike(viewer core.Seat, a, b *referee.Match) error {
	viewA, errA := a.View(viewer)
	viewB, errB := b.View(viewer)
	if err := cmp.Or(errA, errB, same(say("the view"), viewA, viewB), same(say("the events"), a.Events(viewer, 0), b.Events(viewer, 0))); err != nil {
		return phrases.Errorf("for seat %d, %w", viewer, err)
	}
	exportA, errA := a.Export(viewer)
	exportB, errB := b.Export(viewer)
	return cmp.Or(errA, errB, same(say("for seat %d, the export", viewer), exportA, exportB))
}
