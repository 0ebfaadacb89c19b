package referee

import (
	"slices"

	"github.com/qipan-go/qipan/core"
)

func (m *Match) propose(h logEntry, playing []core.Seat) error {
	if m.offer != nil {
		return refuse(core.NotAllowed, "refuse.offer-open")
	}
	if h.kind == core.EventOfferDraw {
		if err := m.notBefore(m.info.Conduct.DrawAfter, "conduct.draw_after"); err != nil {
			return err
		}
	} else if err := m.mayAskTakeback(h.seat); err != nil {
		return err
	}
	others := slices.DeleteFunc(playing, func(seat core.Seat) bool { return seat == h.seat })
	m.offer = &core.Offer{Type: h.kind, Seat: h.seat, Waiting: others}
	m.write(h)
	return nil
}

func (m *Match) answer(h logEntry) error {
	offer := m.offer
	withdraws := offer != nil && h.kind == core.EventDecline && offer.Seat == h.seat
	if offer == nil || !withdraws && !slices.Contains(offer.Waiting, h.seat) {
		return refuse(core.NotAllowed, "refuse.no-offer")
	}
	waiting := slices.DeleteFunc(slices.Clone(offer.Waiting), func(seat core.Seat) bool { return seat == h.seat || h.kind == core.EventDecline })
	h.more().offer = &core.Offer{Type: offer.Type, Seat: offer.Seat, Waiting: waiting}
	switch {
	case h.kind == core.EventDecline:
		m.offer = nil
	case len(waiting) > 0:
		offer.Waiting = slices.Clone(waiting)
	case offer.Type == core.EventOfferDraw:
		m.declare(h, core.Agreement, core.Spectator)
		return nil
	default:
		return m.takeBack(h, offer.Seat)
	}
	m.write(h)
	return nil
}

// lapse drops an offer that a seat's action has answered or overtaken.
func (m *Match) lapse(actor core.Seat) {
	if m.offer != nil && (m.offer.Type == core.EventOfferTakeback || slices.Contains(m.offer.Waiting, actor)) {
		m.offer = nil
	}
}
