package referee

import (
	"slices"
	"strconv"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/record"
)

// Resign gives up for a seat. In a game of more than two the others may play on.
func (m *Match) Resign(seat core.Seat) error { return m.request(core.EventResign, seat, "") }

// OfferDraw asks the other seats for a draw. The offer lapses when one of them moves instead of answering.
func (m *Match) OfferDraw(seat core.Seat) error { return m.request(core.EventOfferDraw, seat, "") }

// OfferTakeback asks the other seats to let this one take back its last turn. It lapses when anyone moves.
func (m *Match) OfferTakeback(seat core.Seat) error {
	return m.request(core.EventOfferTakeback, seat, "")
}

// Accept agrees to the open offer, which takes effect once every other seat has.
func (m *Match) Accept(seat core.Seat) error { return m.request(core.EventAccept, seat, "") }

// Decline refuses the open offer, or withdraws the seat's own.
func (m *Match) Decline(seat core.Seat) error { return m.request(core.EventDecline, seat, "") }

// Undo takes back the seat's last turn and all that followed, without asking anyone, even after the end.
// The clocks go back too. In a set-up it takes back the seat's last placement. What players have seen, they still know.
func (m *Match) Undo(seat core.Seat) error { return m.request(core.EventUndo, seat, "") }

// Forfeit puts a seat out for a fault that the rules do not know, such as a crash. Every seat may read the grounds.
func (m *Match) Forfeit(seat core.Seat, grounds string) error {
	return m.request(core.EventForfeit, seat, grounds)
}

// Adjudicate ends the game in favour of a seat's team, or as a draw if the winner is [core.Spectator].
func (m *Match) Adjudicate(winner core.Seat, grounds string) error {
	return m.request(core.EventAdjudicate, winner, grounds)
}

func (m *Match) request(kind string, seat core.Seat, note string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.live(func(ms int64) error {
		if kind == core.EventOfferTakeback {
			if err := m.revivesNobody(seat); err != nil {
				return err
			}
		}
		return m.rule(logEntry{kind: kind, seat: seat, ms: ms, rare: &entryExtras{note: note}})
	})
}

// rule carries out anything that is not an action, live or from a record.
func (m *Match) rule(h logEntry) error {
	if !record.IsEntryType(h.kind) {
		return refuse(core.Malformed, "refuse.unknown-entry", "type", strconv.Quote(h.kind))
	}
	if h.kind != core.EventAdjudicate || h.seat != core.Spectator {
		if err := m.seated(h.seat); err != nil {
			return err
		}
	}
	if h.kind == core.EventUndo {
		return m.takeBack(h, h.seat)
	}
	if m.outcome.Over() {
		return m.refuseOver()
	}
	playing, err := m.playing()
	if err != nil {
		return err
	}
	if h.kind != core.EventAdjudicate && !slices.Contains(playing, h.seat) {
		return refuse(core.NotAllowed, "refuse.out")
	}
	switch h.kind {
	case core.EventResign:
		if err := m.notBefore(m.info.Conduct.ResignAfter, "conduct.resign_after"); err != nil {
			return err
		}
		return m.retire(h, core.Resignation)
	case core.EventTimeout:
		return m.timeOut(h)
	case core.EventForfeit:
		return m.retire(h, core.Forfeit)
	case core.EventSkip:
		return m.skip(h)
	case core.EventAdjudicate:
		m.declare(h, core.Adjudication, h.seat)
		return nil
	case core.EventOfferDraw, core.EventOfferTakeback:
		return m.propose(h, playing)
	}
	return m.answer(h)
}

// playing lists the seats that are not out.
func (m *Match) playing() ([]core.Seat, error) {
	seats := []core.Seat{1, 2, 3, 4}[:m.info.Seats()]
	if len(seats) <= 2 {
		return seats, nil
	}
	view, err := m.state.View(core.Spectator)
	return slices.DeleteFunc(seats, func(seat core.Seat) bool { return slices.Contains(view.Out, seat) }), err
}

func (m *Match) notBefore(plies int, rule string) error {
	played := 0
	for i := len(m.line.steps) - 1; i >= 0 && played < plies && !m.line.steps[i].setup; i-- {
		if m.line.steps[i].isAction() {
			played++
		}
	}
	if played >= plies {
		return nil
	}
	refusal := refuse(core.NotAllowed, "refuse.too-early", "plies", plies)
	refusal.Rule = rule
	return refusal
}

// declare ends the game for the winner's team, or as a draw.
func (m *Match) declare(h logEntry, reason string, winner core.Seat) {
	m.outcome = core.Outcome{Result: core.Draw, Reason: reason}
	if winner != core.Spectator {
		m.outcome = m.victory(reason, func(seat core.Seat) bool { return m.team(seat) == m.team(winner) })
	}
	m.runClocks(h.ms)
	m.write(h)
}
