package referee

import (
	"slices"

	"github.com/qipan-go/qipan/core"
)

// Clone returns an independent match with the same past and the same secrets, to search or to try a line in.
func (m *Match) Clone() *Match {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.cloned = true
	c := &Match{game: m.game, info: m.info, progress: progress{
		head: m.head, now: m.now, standing: standingOf(m.info, m.state.Clone()), checkpoints: []core.State{m.start().Clone()},
		log: m.log.clone(), line: m.line.clone(), outcome: m.outcome, clocks: m.clocks, skips: m.skips, scribe: m.scribe, surveyed: m.surveyed,
	}}
	if m.offer != nil {
		c.offer = &core.Offer{Type: m.offer.Type, Seat: m.offer.Seat, Waiting: slices.Clone(m.offer.Waiting)}
	}
	if m.scribe.state != nil {
		c.scribe.state = m.scribe.state.Clone()
	}
	return c
}

func (l *log) clone() log {
	c := log{pages: make([]*[pageLength]logEntry, (l.len+pageLength-1)/pageLength), len: l.len, setup: l.setup}
	for i := range c.pages {
		c.pages[i] = new(*l.pages[i])
	}
	for i := range c.len {
		if h := c.at(i); h.rare != nil {
			h.rare = new(*h.rare)
		}
	}
	return c
}

func (l *line) clone() line {
	return line{steps: slices.Clone(l.steps), plies: l.plies, tally: tally{occurrences: slices.Clone(l.tally.occurrences), slots: slices.Clone(l.tally.slots)}}
}
