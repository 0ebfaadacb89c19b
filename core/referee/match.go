// Package referee runs a match of any [core.Game]: turns, views, repetition, clocks and offers.
// It holds the truth and decides who may know what. It may import core, core/record, and the helpers under internal;
// and core/internal/play, but only to save time.
package referee

import (
	"sync"
	"time"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/play"
	"github.com/qipan-go/qipan/core/record"
)

// An IllegalError says why an action was refused. The match is as it was before.
type IllegalError = core.Refusal

// A Match is one game in progress. It is safe for concurrent use.
type Match struct {
	mu   sync.Mutex
	game core.Game
	info *core.Info
	// encoding is the game's, once it has been asked for.
	encoding *core.Encoding
	// asked is room for a restart's options, and listed for a playout's legal actions.
	asked  config
	listed []core.Action
	progress
}

// A progress is all of a match that Restart replaces.
type progress struct {
	// head is the record without its entries.
	head record.Record
	now  func() time.Time

	standing
	// checkpoints holds the first state, and as far as a take-back has needed them one for every checkpointSteps.
	checkpoints []core.State
	// log holds everything that happened, and line what still stands after take-backs.
	log  log
	line line
	// outcome has no message until somebody asks for it.
	outcome core.Outcome
	// warned is the ending that one more repetition would bring, or nil until somebody asks.
	warned *core.Outcome
	// banned is the latest list of bans, and surveyed the steps that the state does not count: of bans and take-backs.
	banned   banList
	surveyed int64

	clocks clocks
	offer  *core.Offer
	skips  [core.MaxSeats + 1]int
	scribe scribe
	// cloned: another match shares the reports in the log.
	cloned bool
}

// rulings is the edition under which a new match is played. A stored one keeps its own, and so its result.
const rulings = 2

// New starts a match. Unless an option says otherwise, the deal is one that nobody can guess and there is no clock.
func New(game core.Game, options ...Option) (*Match, error) {
	m := &Match{game: game, info: game.Info()}
	if err := m.Restart(options...); err != nil {
		return nil, err
	}
	return m, nil
}

// Restart makes the match a new one of the same game, as from [New], and forgets the old. It uses the old one's memory again,
// which speeds up a long run of games. After an error the match is as it was.
func (m *Match) Restart(options ...Option) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	c := m.asked.set(record.Record{Rulings: rulings}, options)
	if !c.seeded {
		c.head.Seed = core.NewSeed()
	}
	state, err := c.start(m.game, c.head.Position)
	if err != nil {
		return err
	}
	if m.state != nil && !m.cloned {
		play.Recycle(m.state)
		play.Recycle(m.start())
	}
	if m.beginAt(c, state); c.commit {
		m.head.Salt, m.head.Deal = core.NewSeed(), m.start().Position()
		m.head.Commitment = m.head.Commit()
	}
	if m.clocks.on() {
		m.head.Started = m.now()
	}
	return nil
}

func (c *config) start(game core.Game, position string) (core.State, error) {
	if err := c.head.Clock.Check(); err != nil {
		return nil, err
	}
	setup := core.Setup{Position: position, Seed: c.head.Seed, Told: c.head.Told, Unclaimed: c.head.Unclaimed}
	if c.head.Rulings > rulings {
		return nil, phrases.Errorf("the match was played under rulings %d, and this qipan knows up to %d: upgrade qipan", c.head.Rulings, rulings)
	} else if c.head.Rulings < rulings {
		setup.Rulings = core.FirstRulings
	}
	return game.Start(setup)
}

func matchAt(game core.Game, c *config, state core.State) *Match {
	m := &Match{game: game, info: game.Info()}
	m.beginAt(c, state)
	return m
}

// beginAt replaces the progress, but for its memory.
func (m *Match) beginAt(c *config, state core.State) {
	clear(m.checkpoints)
	checkpoints, pages, old := m.checkpoints[:0], m.log.pages, m.line
	m.progress = progress{}
	m.head, m.now, m.checkpoints, m.log.pages = c.head, c.now, append(checkpoints, state.Clone()), pages
	m.head.Ruleset, m.standing = m.info.Name, standingOf(m.info, state)
	m.line = newLine(m.info.Repetition, state, old)
	m.outcome = state.Outcome()
	m.clocks = newClocks(c.head.Clock)
	m.runClocks(0)
}

func (m *Match) start() core.State { return m.checkpoints[0] }

// Game returns the game that is being played.
func (m *Match) Game() core.Game { return m.game }

// Turn returns the seats that may act: none once the game is over.
func (m *Match) Turn() core.Seats {
	m.mu.Lock()
	turn := m.turn()
	m.mu.Unlock()
	return turn
}

func (m *Match) turn() core.Seats {
	if m.outcome.Reason != "" {
		return 0
	}
	return m.toAct
}

// Ply counts the actions that have been played and not taken back.
func (m *Match) Ply() int {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.line.plies
}

// State returns a copy of the true state, secrets included.
func (m *Match) State() core.State {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.state.Clone()
}

// Work returns about how many steps it takes to replay the match; see [core.Meter].
func (m *Match) Work() int64 {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.work()
}

// mostWork bounds the steps of a match, and with them the memory of its events.
const mostWork = 1000 * core.PlyWork

// limit returns a limit on steps as it holds for this match's rules.
func (m *Match) limit(steps int64) int64 {
	if spared, ok := m.state.(interface{ Leeway() int64 }); ok {
		return steps * spared.Leeway()
	}
	return steps
}

func (m *Match) work() int64 { return core.WorkOf(m.state) + m.surveyed }

// write adds an entry to the log, once the match is as it left it.
func (m *Match) write(h logEntry) {
	entry := m.log.add()
	*entry = h
	m.stamp(entry)
}

// stamp notes in the latest entry how it has left the match.
func (m *Match) stamp(h *logEntry) {
	if h.ply = int32(m.line.plies); m.outcome.Reason != "" {
		m.stampEnd(h)
	}
}

func (m *Match) stampEnd(h *logEntry) { h.more().outcome, m.offer = new(m.outcome), nil }
