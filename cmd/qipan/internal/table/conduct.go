package table

import (
	"slices"

	"github.com/qipan-go/qipan/core"
)

// undo takes back the last turn of a person. Where that could be used to spy on another person, it asks them.
func (t *Table) undo(viewer core.Seat) error {
	switch {
	case t.untold != "" && t.isPerson(t.Actor()):
		t.untold = ""
		return nil
	case t.mayTakeBack() != nil:
		return t.mayTakeBack()
	case t.public.Phase == core.PhaseSetup:
		return t.match.Undo(viewer)
	case t.secretive() && t.Outcome().Over(), viewer == core.Spectator:
		return refusal("not-now")
	case t.secretive():
		return t.match.OfferTakeback(viewer)
	}
	return t.match.Undo(t.lastPerson())
}

// askTakeback speaks for the person who moved last, unless people take turns at the screen.
func (t *Table) askTakeback(viewer core.Seat) error {
	if err := t.mayTakeBack(); err != nil {
		return err
	}
	if t.secretive() {
		return t.match.OfferTakeback(viewer)
	}
	return t.match.OfferTakeback(t.lastPerson())
}

func (t *Table) lastPerson() core.Seat {
	for _, event := range slices.Backward(t.standing(t.match.Events(core.Spectator, 0))) {
		if t.isPerson(event.Seat) {
			return event.Seat
		}
	}
	return t.people[0]
}

// offerDraw answers an offer of a draw in kind.
func (t *Table) offerDraw(seat core.Seat) error {
	if offer := t.public.Offer; offer != nil && offer.Type == core.EventOfferDraw {
		return t.match.Accept(seat)
	}
	return t.match.OfferDraw(seat)
}
