package referee

import (
	"maps"
	"slices"
	"time"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/record"
)

// An Option changes how a match starts.
type Option func(*config)

type config struct {
	head    record.Record
	now     func() time.Time
	seeded  bool
	commit  bool
	running bool
}

func (c *config) set(head record.Record, options []Option) *config {
	*c = config{head: head, now: time.Now}
	for _, option := range options {
		option(c)
	}
	return c
}

// WithSeed fixes the deal and every throw. Whoever knows the seed knows them.
func WithSeed(seed core.Seed) Option { return func(c *config) { c.head.Seed, c.seeded = seed, true } }

// WithPosition starts from a position's text.
func WithPosition(position string) Option { return func(c *config) { c.head.Position = position } }

// WithPlayers names the players in the record, by seat.
func WithPlayers(names ...string) Option {
	return func(c *config) { c.head.Players = slices.Clone(names) }
}

// WithTags adds other facts to the record.
func WithTags(tags map[string]string) Option {
	return func(c *config) { c.head.Tags = maps.Clone(tags) }
}

// WithClock sets a time control. The first seat's clock starts with the match.
func WithClock(control record.TimeControl) Option { return func(c *config) { c.head.Clock = control } }

// WithTime replaces [time.Now] as the source of time.
func WithTime(now func() time.Time) Option { return func(c *config) { c.now = now } }

// Told referees a physical board: an action that turns up a piece must say what it showed, as in "a1+K".
func Told() Option { return func(c *config) { c.head.Told = true } }

// Unclaimed lets play go on past a repetition or a limit, as it does when nobody claims; see [core.Outcome.Claim].
func Unclaimed() Option { return func(c *config) { c.head.Unclaimed = true } }

// Committed binds the referee to its deal with a salted hash; see [Match.Commitment].
func Committed() Option { return func(c *config) { c.commit = true } }

// Running tells [Restore] that the clocks went on while the match was stored. By default they stood still.
func Running() Option { return func(c *config) { c.running = true } }
