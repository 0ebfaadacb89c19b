package referee

import (
	"slices"
	"time"

	"github.com/qipan-go/qipan/core"
)

// Deadline returns when the next seat will run out of time. Call [Match.Tick] then.
func (m *Match) Deadline() (deadline time.Time, ok bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	_, ms, ok := m.clocks.next()
	if !ok {
		return time.Time{}, false
	}
	return m.head.Started.Add(time.Duration(ms) * time.Millisecond), true
}

// Tick records every timeout that is due. Each method that changes the match does so first.
func (m *Match) Tick() error {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.live(func(int64) error { return nil })
}

func (m *Match) elapsed() int64 {
	return m.notEarlier(m.now().Sub(m.head.Started).Milliseconds())
}

// notEarlier keeps the log in order, though the source of time may have been set back.
func (m *Match) notEarlier(ms int64) int64 { return max(ms, m.log.ms()) }

// live does something at the present time, after the timeouts that came before it.
func (m *Match) live(do func(ms int64) error) error {
	if !m.clocks.on() {
		return do(0)
	}
	ms := m.elapsed()
	for seat, due, ok := m.clocks.next(); ok && due <= ms; seat, due, ok = m.clocks.next() {
		kind := core.EventTimeout
		if _, can := m.state.(core.Steward); can && m.skips[seat] < m.info.Conduct.Skips && !m.settingUp {
			kind = core.EventSkip
		}
		if err := m.rule(logEntry{kind: kind, seat: seat, ms: due}); err != nil {
			return err
		}
	}
	return do(ms)
}

func (m *Match) runClocks(ms int64) {
	if m.clocks.on() {
		m.clocks.run(m.turn(), ms, m.settingUp)
	}
}

// pressClock ends the turn of the seat that has acted, unless it goes on. Only a turn so ended earns the increment.
func (m *Match) pressClock(s step, ms int64) {
	if !m.outcome.Over() && !m.turnGoesOn(s) {
		m.clocks.stop(s.seat, ms, m.clocks.control.IncrementMs)
	}
	m.runClocks(ms)
}

// turnGoesOn tells the rest of a turn from a new one, which a seat gets when the others have no move.
func (m *Match) turnGoesOn(s step) bool {
	if !m.toAct.Has(s.seat) || s.setup != m.settingUp {
		return false
	}
	keeper, ok := m.state.(core.TurnKeeper)
	if s.setup || !ok || m.head.Rulings == rulings {
		return s.setup || !ok || keeper.MidTurn()
	}
	view, err := m.state.View(s.seat) // The first rulings took only a chain or a placement for the same turn.
	return err != nil || view.Chain != "" || len(view.Hand) > 0
}

// timeOut puts a seat out on time, or draws the game if the rules deny the win to a bare royal piece.
func (m *Match) timeOut(h logEntry) error {
	if !m.info.Conduct.BareRoyalDraws || m.info.Seats() != 2 || m.settingUp {
		return m.retire(h, core.Timeout)
	}
	view, err := m.state.View(core.Referee)
	if err != nil {
		return err
	}
	canWin := func(piece core.Piece) bool {
		kind := m.info.KindNamed(piece.Kind)
		return piece.Side != view.Sides[h.seat-1] && (kind == core.NoKind || !m.info.Kind(kind).Royal)
	}
	if view.Pile > 0 || slices.ContainsFunc(view.Pieces, canWin) {
		return m.retire(h, core.Timeout)
	}
	m.outcome = core.Outcome{Result: core.Draw, Reason: core.Timeout, Message: messages.Text("draw", "why", messages.Text("reason.timeout-bare"))}
	m.offer = nil
	m.runClocks(h.ms)
	m.write(h)
	return nil
}

func (m *Match) skip(h logEntry) error {
	if err := m.mayAct(h.seat); err != nil {
		return err
	}
	if err := m.intervene(core.EventSkip, h.seat); err != nil {
		return err
	}
	m.skips[h.seat]++
	m.lapse(core.Spectator)
	m.clocks.stop(h.seat, h.ms, 0)
	m.runClocks(h.ms)
	m.write(h)
	return nil
}
