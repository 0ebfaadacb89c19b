package bridge

import (
	"cmp"
	"time"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot"
	"github.com/qipan-go/qipan/core/record"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/games/sitting"
)

// onMatch adds a method that takes a match's handle.
func (b *Bridge) onMatch(name string, answer func(*referee.Match, *call) (any, error)) {
	b.methods["match."+name] = func(c *call) (any, error) {
		m, err := b.match(c.Handle, c.Seat)
		if err != nil {
			return nil, err
		}
		return answer(m, c)
	}
}

// match finds a match that has the viewer. No timer runs between calls, so each begins with the timeouts that are due.
func (b *Bridge) match(handle int, viewer core.Seat) (*referee.Match, error) {
	m, err := find[*referee.Match](b, handle)
	if err != nil {
		return nil, err
	}
	if viewer < core.Referee || int(viewer) > m.Game().Info().Seats() {
		_, err := m.View(viewer) // It refuses, in every language.
		return nil, err
	}
	return m, m.Tick()
}

func (b *Bridge) addMatches() {
	b.onMatch("play", func(m *referee.Match, c *call) (any, error) { return sitting.Play(m, c.Seat, c.Text) })
	b.onMatch("apply", func(m *referee.Match, c *call) (any, error) {
		err := apply(m, c.Seat, c.Text)
		return m.Turn().List(), err
	})
	b.onMatch("view", func(m *referee.Match, c *call) (any, error) { return m.View(c.Seat) })
	b.onMatch("events", func(m *referee.Match, c *call) (any, error) { return m.Events(c.Seat, c.Since), nil })
	b.onMatch("history", func(m *referee.Match, c *call) (any, error) { return m.History(c.Seat, c.Since), nil })
	b.onMatch("entries", func(m *referee.Match, c *call) (any, error) { return m.Entries(c.Since), nil })
	b.onMatch("turn", func(m *referee.Match, _ *call) (any, error) { return m.Turn().List(), nil })
	b.onMatch("ply", func(m *referee.Match, _ *call) (any, error) { return m.Ply(), nil })
	b.onMatch("outcome", func(m *referee.Match, _ *call) (any, error) { return m.Outcome(), nil })
	b.onMatch("heading", func(m *referee.Match, _ *call) (any, error) { return headingOf(m), nil })
	b.onMatch("seatNamed", func(m *referee.Match, c *call) (any, error) { return m.SeatNamed(c.Text) })
	b.onMatch("export", export)
	b.onMatch("clone", func(m *referee.Match, _ *call) (any, error) { return opened{Handle: b.keep(m.Clone())}, nil })
	b.onMatch("sample", b.sample)
	b.onMatch("think", func(m *referee.Match, c *call) (any, error) { return think(m, c) })
}

// apply plays without telling any event. Only text that is no single action takes the long way.
func apply(m *referee.Match, seat core.Seat, text string) error {
	if action, err := m.Parse(seat, text); err == nil {
		return m.Apply(seat, action)
	}
	_, err := sitting.Play(m, seat, text)
	return err
}

// A Heading is what anybody may know of a match besides its play.
type Heading struct {
	Players    []string          `json:"players"`
	Tags       map[string]string `json:"tags"`
	Commitment string            `json:"commitment,omitempty"`
	// DeadlineMs counts from the start of 1970.
	DeadlineMs int64 `json:"deadlineMs,omitempty"`
}

func headingOf(m *referee.Match) Heading {
	h := Heading{Players: append([]string{}, m.Players()...), Tags: m.Tags(), Commitment: m.Commitment()}
	if h.Tags == nil {
		h.Tags = map[string]string{}
	}
	if deadline, ok := m.Deadline(); ok {
		h.DeadlineMs = deadline.UnixMilli()
	}
	return h
}

func export(m *referee.Match, c *call) (any, error) {
	r, err := m.Export(c.Seat)
	if err != nil {
		return nil, err
	}
	text, err := r.Encode()
	return string(text), err
}

// sample starts a match from a deal of all that a viewer does not know.
func (b *Bridge) sample(m *referee.Match, c *call) (any, error) {
	var asked struct {
		Seed seed `json:"seed"`
	}
	view, err := m.View(c.Seat)
	if err = cmp.Or(decode(c.Options, &asked), err); err != nil {
		return nil, err
	}
	sampled, err := referee.Sample(m.Game(), view, asked.Seed.orNew())
	if err != nil {
		return nil, orElse(unsupported, err)
	}
	return opened{Handle: b.keep(sampled)}, nil
}

// A Thought is what a bot has found.
type Thought struct {
	Action string `json:"action"`
	Score  int    `json:"score"`
	Mate   int    `json:"mate"`
	Depth  int    `json:"depth"`
	Nodes  int    `json:"nodes"`
}

// longestThought bounds a search, since nothing can interrupt a call.
const longestThought = 10 * time.Minute

func think(m *referee.Match, c *call) (Thought, error) {
	var asked struct {
		Seed       seed   `json:"seed"`
		Depth      uint8  `json:"depth"`
		Nodes      uint32 `json:"nodes"`
		MoveTimeMs uint32 `json:"moveTimeMs"`
	}
	view, err := m.View(c.Seat)
	if err = cmp.Or(decode(c.Options, &asked), err); err != nil {
		return Thought{}, err
	}
	thinker, err := bot.NewThinker(cmp.Or(c.Text, sitting.Adviser), m.Game(), asked.Seed.orNew())
	if err != nil {
		return Thought{}, err
	}
	limits := bot.Limits{Depth: int(asked.Depth), Nodes: int(asked.Nodes), MoveTime: min(time.Duration(asked.MoveTimeMs)*time.Millisecond, longestThought)}
	if limits.Depth+limits.Nodes > 0 {
		limits.MoveTime = cmp.Or(limits.MoveTime, longestThought)
	}
	t, err := thinker.Think(c.ctx, view, limits)
	return Thought{t.Action, t.Score, t.Mate, t.Depth, t.Nodes}, err
}

// addConduct adds what a seat or an arbiter does besides play.
func (b *Bridge) addConduct() {
	for name, do := range map[string]func(*referee.Match, core.Seat) error{
		"resign": (*referee.Match).Resign, "offerDraw": (*referee.Match).OfferDraw, "offerTakeback": (*referee.Match).OfferTakeback,
		"accept": (*referee.Match).Accept, "decline": (*referee.Match).Decline, "undo": (*referee.Match).Undo,
	} {
		b.onMatch(name, func(m *referee.Match, c *call) (any, error) { return nil, do(m, c.Seat) })
	}
	b.onMatch("forfeit", func(m *referee.Match, c *call) (any, error) { return nil, m.Forfeit(c.Seat, c.Text) })
	b.onMatch("adjudicate", func(m *referee.Match, c *call) (any, error) { return nil, m.Adjudicate(c.Seat, c.Text) })
	b.onMatch("replay", func(m *referee.Match, c *call) (any, error) {
		var entry record.Entry
		if err := decode(c.Options, &entry); err != nil {
			return nil, err
		}
		if err := (&record.Record{Ruleset: m.Game().Info().Name, Entries: []record.Entry{entry}}).Check(); err != nil {
			return nil, orElse(badRecord, err)
		}
		return nil, orElse(badRecord, m.Replay(entry))
	})
}
