package gametest

import (
	"cmp"
	"fmt"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/referee"
)

// twinPlies is how far two matches that differ only in secrets are played side by side.
const twinPlies = 12

// checkSecrets checks that two states which a seat cannot tell apart give it the same bytes: in views, events,
// observations, refusals and exports, at once and as play goes on. It needs a [core.Sampler] to deal the second state.
func checkSecrets(t *trial) error {
	sampler, ok := t.game.(core.Sampler)
	if !ok || !t.info.Hidden {
		return nil
	}
	return t.walk(32, func(state core.State) error {
		if state.Turn() == 0 {
			return nil
		}
		viewer := pick(t.rng, t.viewers())
		view, err := state.View(viewer)
		if err != nil {
			return err
		}
		twin, err := sampler.Sample(view, t.rng)
		if err != nil {
			return phrases.Errorf("no state agrees with the view of seat %d: %w", viewer, err)
		}
		if err := t.playTwins(state, twin, viewer); err != nil {
			return phrases.Errorf("beside %q, %w", twin.Position(), err)
		}
		return nil
	})
}

func (t *trial) playTwins(state, twin core.State, viewer core.Seat) error {
	a, errA := referee.New(t.game, referee.WithPosition(state.Position()), referee.WithSeed(t.seed))
	b, errB := referee.New(t.game, referee.WithPosition(twin.Position()), referee.WithSeed(t.seed.Derive("twin", 0)))
	if err := cmp.Or(errA, errB); err != nil {
		return err
	}
	if side := state.SideOf(viewer); side != core.NoSide { // A position's text may seat the sides the other way round.
		for viewer = 1; a.State().SideOf(viewer) != side && int(viewer) < t.info.Seats(); {
			viewer++
		}
	}
	for ply := 0; a.Turn() != 0 && b.Turn() != 0; ply++ {
		if err := cmp.Or(alike(viewer, a, b), observedAlike(viewer, a, b), t.refusedAlike(viewer, a, b, ply)); err != nil {
			return err
		}
		if moved, err := t.moveTwins(viewer, a, b); err != nil || !moved || ply == twinPlies {
			return err
		}
	}
	return nil
}

func (t *trial) refusedAlike(viewer core.Seat, a, b *referee.Match, ply int) error {
	if !a.Turn().Has(viewer) || ply > 2 {
		return nil
	}
	for _, text := range t.attempts(listed(a.State(), viewer)) {
		_, errA := a.Parse(viewer, text)
		_, errB := b.Parse(viewer, text)
		if err := same(say("for seat %d, the refusal of %q", viewer, text), errA, errB); err != nil {
			return err
		}
	}
	return nil
}

// moveTwins plays in both matches an action that openly does the same in each, if it finds one.
func (t *trial) moveTwins(viewer core.Seat, a, b *referee.Match) (moved bool, err error) {
	stateA, stateB, seat := a.State(), b.State(), pick(t.rng, a.Turn().List())
	for _, action := range t.some(stateA.Legal(seat, nil)) {
		text := stateA.Format(action)
		openA, okA := openly(stateA, seat, text, viewer)
		openB, okB := openly(stateB, seat, text, viewer)
		if okA && okB && openA == openB {
			_, errA := a.Play(seat, text)
			_, errB := b.Play(seat, text)
			return true, cmp.Or(errA, errB)
		}
	}
	return false, nil
}

// openly sums up what an action may rightly tell a viewer: who fell, the pieces that are now shown, and how play stands.
func openly(state core.State, seat core.Seat, text string, viewer core.Seat) (facts string, legal bool) {
	after := state.Clone()
	action, err := after.Parse(seat, text)
	if err != nil {
		return "", false
	}
	report, err := after.Play(seat, action)
	if err != nil {
		return "", false
	}
	view, err := after.View(viewer)
	event := report.SeenBy(core.Referee)
	facts = fmt.Sprint(event.Fight, event.Message, view.Position, view.Turn, view.Out, view.Check, view.Outcome.Reason)
	if view.Fog != nil && event.Type == core.EventFlip && (seat == viewer || state.SideOf(seat) == core.NoSide) { // It may vanish once it is seen.
		facts += event.Piece.Side + event.Piece.Kind
	}
	for _, piece := range view.Fallen {
		facts += piece.Side + piece.Kind
	}
	return facts, err == nil
}
