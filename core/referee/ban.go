package referee

import (
	"slices"

	"github.com/qipan-go/qipan/core"
)

// A pursuit is what one step did about chasing: the move that it made, and the pieces that it chased.
type pursuit struct {
	from, to core.Point
	quarries []quarry
}

// A quarry is a piece that one seat has chased with so many moves in a row.
type quarry struct {
	at    core.Point
	moves int
}

// wardenOf returns the state as a Warden, or nil if its rules ban no chase.
func wardenOf(info *core.Info, state core.State) core.Warden {
	if info.Repetition.ChaseLimit == 0 && info.Repetition.ChaseRepeats == 0 {
		return nil
	}
	warden, _ := state.(core.Warden)
	return warden
}

// quarries lists the pieces that the seat's last action chased, where they stand now.
func (l *line) quarries(seat core.Seat) []quarry {
	last := len(l.steps) - 1
	for last >= 0 && l.steps[last].seat != seat {
		last--
	}
	if last < 0 || l.steps[last].extras == nil {
		return nil
	}
	quarries := slices.Clone(l.steps[last].extras.pursuit.quarries)
	for _, s := range l.steps[last+1:] {
		for i := range quarries {
			if s.isAction() && quarries[i].at == s.extras.pursuit.from {
				quarries[i].at = s.extras.pursuit.to
			}
		}
	}
	return quarries
}

// pursue describes a legal action that is about to be played.
func (m *Match) pursue(warden core.Warden, seat core.Seat, action core.Action) pursuit {
	move, before := warden.Describe(action), m.line.quarries(seat)
	p := pursuit{from: move.From, to: move.To}
	for _, at := range warden.Chases(action) {
		q := quarry{at, 1}
		if i := slices.IndexFunc(before, func(q quarry) bool { return q.at == at }); i >= 0 {
			q.moves += before[i].moves
		}
		p.quarries = append(p.quarries, q)
	}
	return p
}

// bans says why each of the seat's banned actions is so. A seat that has no other action may play any.
func (m *Match) bans(seat core.Seat) map[core.Action]*core.Refusal {
	if m.warden == nil || m.settingUp {
		return nil
	}
	limit := m.info.Repetition.ChaseLimit
	atLimit := limit > 0 && slices.ContainsFunc(m.line.quarries(seat), func(q quarry) bool { return q.moves >= limit })
	if !atLimit && m.info.Repetition.ChaseRepeats == 0 {
		return nil
	}
	if m.banned.seat != seat || m.banned.events != m.log.len {
		m.banned = banList{seat, m.log.len, m.findBans(seat, atLimit)}
	}
	return m.banned.actions
}

// A banList holds a seat's bans after so many events.
type banList struct {
	seat    core.Seat
	events  int
	actions map[core.Action]*core.Refusal
}

func (m *Match) findBans(seat core.Seat, atLimit bool) map[core.Action]*core.Refusal {
	warden, legal := wardenOf(m.info, m.state.Clone()), m.state.Legal(seat, nil)
	bans := map[core.Action]*core.Refusal{}
	enough := core.WorkOf(warden) + m.limit(surveyWork)
	for _, action := range legal {
		if core.WorkOf(warden) > enough {
			break
		}
		if refusal := m.ban(warden, seat, action, atLimit); refusal != nil {
			bans[action] = refusal
		}
	}
	if m.surveyed += core.WorkOf(warden) - core.WorkOf(m.state); len(bans) == len(legal) {
		return nil
	}
	return bans
}

func (m *Match) ban(warden core.Warden, seat core.Seat, action core.Action, atLimit bool) *core.Refusal {
	rule := m.info.Repetition
	repeats := rule.ChaseRepeats > 0 && m.stoodAfter(warden, action)+1 >= rule.ChaseRepeats
	if !repeats && !atLimit {
		return nil
	}
	for _, q := range m.pursue(warden, seat, action).quarries {
		var refusal *core.Refusal
		switch point := m.info.Board.Points[q.at].Name; {
		case atLimit && q.moves > rule.ChaseLimit:
			refusal = refuse(core.NotAllowed, "refuse.chase-limit", "point", point, "moves", rule.ChaseLimit)
			refusal.Points, refusal.Rule = []string{point}, "repetition.ban.after"
		case repeats:
			refusal = refuse(core.NotAllowed, "refuse.chase-repeats", "point", point, "times", rule.ChaseRepeats)
			refusal.Points, refusal.Rule = []string{point}, "repetition.ban.repeats"
		default:
			continue
		}
		return refusal
	}
	return nil
}

// legal appends the seat's actions to buf, less those that are banned.
func (m *Match) legal(seat core.Seat, buf []core.Action) []core.Action {
	start := len(buf)
	buf = m.state.Legal(seat, buf)
	if m.warden == nil {
		return buf
	}
	if bans := m.bans(seat); len(bans) > 0 {
		kept := slices.DeleteFunc(buf[start:], func(action core.Action) bool { return bans[action] != nil })
		return buf[:start+len(kept)]
	}
	return buf
}

// watch refuses a banned action, and returns what any other chases. The state must be a warden.
func (m *Match) watch(seat core.Seat, action core.Action) (*stepExtras, error) {
	if m.settingUp || !slices.Contains(m.warden.Legal(seat, nil), action) {
		return nil, nil
	}
	if refusal := m.bans(seat)[action]; refusal != nil {
		return nil, refusal
	}
	return &stepExtras{pursuit: m.pursue(m.warden, seat, action)}, nil
}
