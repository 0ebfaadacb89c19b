package referee

import (
	"maps"
	"slices"
	"time"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/record"
)

// Replay applies one entry at its own time, whatever the clocks say now: from a stored match,
// from another copy of this one, or from a foreign file that records timeouts and lost turns.
func (m *Match) Replay(entry record.Entry) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if entry.Ms = m.notEarlier(entry.Ms); entry.Type != "" {
		return m.rule(logEntry{kind: entry.Type, seat: entry.Seat, ms: entry.Ms, rare: &entryExtras{note: entry.Note}})
	}
	if entry.Seat == core.Spectator {
		entry.Seat = m.turn().First()
	}
	if err := m.playText(entry.Seat, entry.Action, entry.Ms); err != nil {
		return err
	}
	if entry.Note != "" {
		m.log.at(m.log.len - 1).more().note = entry.Note
	}
	return nil
}

// A ReplayError says which entry of a record could not be replayed.
type ReplayError struct {
	// Number counts entries from 1.
	Number int
	Entry  record.Entry
	Err    error
}

func (e *ReplayError) Error() string { return e.In(core.English) }

// In is Error in a language.
func (e *ReplayError) In(language string) string {
	return phrases.Sprintf("entry %d (%q): %v", e.Number, e.Entry.Type+e.Entry.Action, e.Err).In(language)
}

func (e *ReplayError) Unwrap() error { return e.Err }

// Restore replays a record on its game, checking every entry, the commitment and the result.
// With a [*ReplayError] it also returns the match as far as it was sound.
func Restore(game core.Game, r *record.Record, options ...Option) (*Match, error) {
	if r.SeenBy != nil {
		return nil, phrases.Errorf("this record holds only what one seat saw, and cannot be replayed")
	}
	if r.Commitment != "" && r.Commitment != r.Commit() {
		return nil, phrases.Errorf("the deal does not match the hash that was published at the start")
	}
	if err := r.Check(); err != nil {
		return nil, err
	}
	head := *r
	head.Players, head.Tags = slices.Clone(r.Players), maps.Clone(r.Tags)
	head.Entries, head.Outcome, head.ElapsedMs = nil, core.Outcome{}, 0
	c := new(config).set(head, options)
	state, err := c.start(game, c.head.Position)
	if err == nil && r.Deal != "" && state.Position() != r.Deal {
		state, err = c.start(game, r.Deal) // The deal as written outranks the seed.
	}
	if err != nil {
		return nil, err
	}
	m := matchAt(game, c, state)
	for i, entry := range r.Entries {
		if err := m.Replay(entry); err != nil {
			m.resume(0, c.running)
			return m, &ReplayError{Number: i + 1, Entry: entry, Err: err}
		}
	}
	if m.head.Rulings < rulings && m.info.Repetition.Exchanges && m.outcome.Verdict != nil && r.Outcome.Verdict != nil && m.log.len > 0 {
		m.outcome = m.worded(r.Outcome) // Exchanges are weighed differently now, so only the record knows who was found at fault.
		m.log.at(m.log.len - 1).more().outcome = new(m.outcome)
	}
	if got := m.worded(m.outcome).Result; r.Outcome.Over() && got != r.Outcome.Result {
		return nil, phrases.Errorf("the record gives the result %q, but its entries lead to %q", r.Outcome.Result, got)
	}
	m.resume(r.ElapsedMs, c.running)
	return m, nil
}

// resume lets the clocks go on from where they stood, unless they have been running all along.
func (m *Match) resume(elapsedMs int64, running bool) {
	if m.clocks.on() && !m.outcome.Over() && (!running || m.head.Started.IsZero()) {
		m.head.Started = m.now().Add(-time.Duration(m.notEarlier(elapsedMs)) * time.Millisecond)
	}
}
