package referee

import (
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/internal/pasted"
	"github.com/qipan-go/qipan/internal/refused"
	"github.com/qipan-go/qipan/internal/textfile"
)

// longestAction bounds the text of an action or a layout, in bytes.
const longestAction = 2048

// Play plays an action for a seat, and returns what followed as that seat saw it. An illegal one gives an [*IllegalError].
//
// The text may be in any of the game's notations. In a set-up it may also be a whole layout, or "random".
// Chinese words are read too: 翻a1, 随机, 停着, and the glyphs of pieces in a layout or a placement.
func (m *Match) Play(seat core.Seat, text string) ([]core.Event, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	since := m.log.len
	if err := m.live(func(ms int64) error { return m.playText(seat, text, ms) }); err != nil {
		return nil, err
	}
	return m.events(seat, since), nil
}

// Legal appends the seat's actions to buf, for [Match.Apply].
func (m *Match) Legal(seat core.Seat, buf []core.Action) []core.Action {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.outcome.Reason != "" {
		return buf
	}
	return m.legal(seat, buf)
}

// Parse reads an action as Play does, without playing it.
func (m *Match) Parse(seat core.Seat, text string) (core.Action, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if err := m.mayAct(seat); err != nil {
		return 0, err
	}
	if len(text) > longestAction {
		return 0, refuse(core.Malformed, "refuse.too-long", "limit", longestAction)
	}
	action, err := m.parse(seat, m.tidy(text))
	if refusal := m.bans(seat)[action]; err == nil && refusal != nil {
		action, err = 0, refusal
	}
	return action, m.spoken(seat, m.tidy(text), err)
}

// Apply plays an action that Legal or Parse has just given. It is Play without any text, for simulations and bulk checks.
func (m *Match) Apply(seat core.Seat, action core.Action) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.apply(seat, action)
}

func (m *Match) apply(seat core.Seat, action core.Action) error {
	if !m.clocks.on() && m.turn().Has(seat) {
		return m.act(seat, action, "", 0)
	}
	return m.live(func(ms int64) error {
		if err := m.mayAct(seat); err != nil {
			return err
		}
		return m.act(seat, action, "", ms)
	})
}

func (m *Match) mayAct(seat core.Seat) error {
	switch {
	case m.outcome.Reason != "":
		return m.refuseOver()
	case !m.toAct.Has(seat):
		return refuse(core.NotYourTurn, "refuse.not-your-turn")
	}
	return nil
}

func (m *Match) tidy(text string) string {
	return pasted.Words(m.info, strings.TrimSpace(textfile.Fold(text)))
}

func (m *Match) playText(seat core.Seat, text string, ms int64) error {
	if err := m.mayAct(seat); err != nil {
		return err
	}
	if len(text) > longestAction {
		return refuse(core.Malformed, "refuse.too-long", "limit", longestAction)
	}
	text = m.tidy(text)
	if m.settingUp && m.isLayout(seat, text) {
		return m.layOut(seat, text, ms)
	}
	action, told, err := m.parseTold(seat, text)
	if err == nil {
		err = m.act(seat, action, told, ms)
	}
	return m.spoken(seat, text, err)
}

// parse tries the game's own form and then each notation.
func (m *Match) parse(seat core.Seat, text string) (core.Action, error) {
	action, err := m.state.Parse(seat, text)
	if !refused.For(err, core.Malformed) {
		return action, err
	}
	for _, notation := range m.info.Notations {
		if action, recognised, err := notation.Parse(m.state, seat, text); recognised {
			return action, err
		}
	}
	return 0, err
}

// parseTold also takes off the letters that say what was turned up: "a1+K", "+K" or "a1b1+k".
func (m *Match) parseTold(seat core.Seat, text string) (action core.Action, told string, err error) {
	action, err = m.parse(seat, text)
	plus := strings.LastIndexByte(text, '+')
	if m.teller == nil || plus < 0 || plus == len(text)-1 || !refused.For(err, core.Malformed) {
		return action, "", err
	}
	for _, bare := range []string{text[:plus+1], text[:plus]} {
		action, bareErr := m.parse(seat, bare)
		switch {
		case refused.For(bareErr, core.Malformed):
		case bareErr != nil:
			return 0, "", bareErr
		case m.teller.Untold(action) == 0:
			return 0, "", refuse(core.Malformed, "refuse.nothing-to-tell", "action", bare)
		default:
			return action, text[plus+1:], nil
		}
	}
	return 0, "", err
}

// act plays one action and does the referee's work after it.
func (m *Match) act(seat core.Seat, action core.Action, told string, ms int64) (err error) {
	if m.log.len&15 == 15 && m.work() > mostWork && m.work() > m.limit(mostWork) {
		return refuse(core.TooCostly, "refuse.too-costly", "limit", int64(mostWork))
	}
	s := step{seat: seat, action: action, setup: m.settingUp}
	if m.warden != nil {
		if s.extras, err = m.watch(seat, action); err != nil {
			return err
		}
	}
	var rare *entryExtras
	if m.teller != nil && m.teller.Untold(action) > 0 {
		if err := m.tell(seat, action, told); err != nil {
			return err
		}
		rare, s.more().told = &entryExtras{told: told}, told
	}
	if len(m.info.Notations) > 0 {
		m.wakeScribe()
	}
	report, err := m.state.Play(seat, action)
	if err != nil {
		return err
	}
	if m.clocks.on() {
		s.more().clocks = new(m.clocks.seats)
	}
	m.line.add(s, m.state)
	m.conclude()
	if m.lapse(seat); m.clocks.on() {
		m.pressClock(s, ms)
	}
	h := m.log.add()
	h.kind, h.seat, h.ms, h.action, h.report, h.rare = "", seat, ms, action, report, rare
	if m.stamp(h); s.setup {
		m.log.setup = m.log.len
	}
	return nil
}

func (m *Match) tell(seat core.Seat, action core.Action, told string) error {
	switch {
	case !slices.Contains(m.state.Legal(seat, nil), action):
		return refuse(core.NotAllowed, "refuse.not-listed")
	case told == "":
		return refuse(core.MustTell, "refuse.must-tell", "example", withTold(m.state.Format(action), m.info.Kinds[0].Letter))
	}
	m.catchUpScribe()
	m.scribe.state = nil
	return m.teller.Tell(action, told)
}

func withTold(action, told string) string {
	if told == "" {
		return action
	}
	return strings.TrimSuffix(action, "+") + "+" + told
}
