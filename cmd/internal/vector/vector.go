// Package vector steps many games of one ruleset at once, in arrays that another process maps too.
// It may import core and the packages under it.
package vector

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/core/bot"
	"github.com/qipan-go/qipan/core/referee"
)

const (
	mostRows    = 1 << 16
	mostThreads = 256
	// rowsAThread is the least work that is worth waking a thread for.
	rowsAThread = 64
	mostBytes   = 1<<31 - 1
)

// Options say what a vector's games are.
type Options struct {
	Rows int `json:"rows"`
	// Bots names the bot in each seat. The client plays those that have none.
	Bots []string `json:"bots"`
	// RandomLayouts has the set-up made at random, so that the client's play begins after it.
	RandomLayouts bool   `json:"randomLayouts"`
	Position      string `json:"position"`
	// MaxPlies stops a game as a draw. It is [arena.DefaultMaxPlies] unless it is set.
	MaxPlies int `json:"maxPlies"`
	// Threads is by default one for each core that has enough rows. It changes no result.
	Threads int `json:"threads"`
}

// A Vector has a game in each row, which waits for the client's action. It belongs to one goroutine.
type Vector struct {
	Options
	game core.Game
	seed core.Seed
	// from, if set, is the match that every game starts as.
	from *referee.Match
	rows []row
	// ready: every row waits for an action.
	ready bool
	*arrays
}

// New returns a vector that has yet to be reset.
func New(game core.Game, seed core.Seed, options Options) (*Vector, error) {
	encoding, err := referee.EncodingOf(game)
	if err != nil {
		return nil, err
	}
	options.MaxPlies, options.Threads = cmp.Or(options.MaxPlies, arena.DefaultMaxPlies), cmp.Or(options.Threads, min(max(options.Rows/rowsAThread, 1), runtime.GOMAXPROCS(0), mostThreads))
	if err := options.check(game); err != nil {
		return nil, err
	}
	v := &Vector{Options: options, game: game, seed: seed, rows: make([]row, options.Rows)}
	v.arrays, err = newArrays(options.Rows, game.Info().Seats(), encoding)
	return v, err
}

func (o *Options) check(game core.Game) error {
	switch seats := game.Info().Seats(); {
	case o.Rows < 1 || o.Rows > mostRows:
		return fmt.Errorf("a vector has 1 to %d games, not %d", mostRows, o.Rows)
	case o.Threads < 1 || o.Threads > mostThreads:
		return fmt.Errorf("a vector has 1 to %d threads, not %d", mostThreads, o.Threads)
	case o.MaxPlies < 1:
		return fmt.Errorf("the most plies must be above 0, not %d", o.MaxPlies)
	case len(o.Bots) > seats:
		return fmt.Errorf("%s has %d seats, and there is a bot for seat %d", game.Info().Name, seats, len(o.Bots))
	case len(o.Bots) == seats && !slices.Contains(o.Bots, ""):
		return errors.New("every seat has a bot, which leaves none to play")
	}
	for _, name := range o.Bots {
		if _, err := bot.New(cmp.Or(name, randomBot), game, core.Seed{}); err != nil {
			return err
		}
	}
	_, err := game.Start(core.Setup{Position: o.Position})
	return err
}

// Game returns the game that is being played.
func (v *Vector) Game() core.Game { return v.game }

// Reseed makes the games that follow those of a new vector with this seed.
func (v *Vector) Reseed(seed core.Seed) {
	v.seed = seed
	for i := range v.rows {
		v.rows[i].games = 0
	}
}

// StartFrom makes every game that follows a copy of a match, or with nil a new deal again.
func (v *Vector) StartFrom(match *referee.Match) error {
	switch {
	case match == nil:
		v.from = nil
	case match.Game() != v.game && !sameRules(match.Game(), v.game):
		return errors.New("the match is played by other rules than the vector")
	case match.Turn() == 0:
		return errors.New("the match is over")
	default:
		v.from = match.Clone()
	}
	return nil
}

func sameRules(a, b core.Game) bool {
	first, okA := a.(core.Sourced)
	second, okB := b.(core.Sourced)
	return okA && okB && first.Source().Rules == second.Source().Rules && slices.Equal(first.Source().Plugins, second.Source().Plugins)
}

// Reset starts the next game in every row.
func (v *Vector) Reset(ctx context.Context) error {
	v.clearResults()
	return v.eachRow(func(i int) error { return v.restart(ctx, i) })
}

// A RowError says which row's action is refused.
type RowError struct {
	Row, Action int
	Err         error
}

func (e *RowError) Error() string {
	return fmt.Sprintf("row %d: action %d: %v", e.Row, e.Action, e.Err)
}

var errNotReady = errors.New("the games have not begun: reset the vector first")

// Step plays each row's action, and starts again the games that end. After a [*RowError] no game has changed.
func (v *Vector) Step(ctx context.Context) error {
	if !v.ready {
		return errNotReady
	}
	for i, id := range v.actions {
		if id >= 0 && int(id) < v.ids && v.masks[i*v.ids+int(id)] {
			continue
		}
		if _, err := v.rows[i].match.ActionByID(v.rows[i].seat, int(id)); err != nil {
			return &RowError{i, int(id), err}
		}
	}
	v.clearResults()
	return v.eachRow(func(i int) error { return v.step(ctx, i) })
}

// eachRow shares the rows among the threads. If a plugin fails half way, only a reset mends the vector.
func (v *Vector) eachRow(do func(int) error) error {
	v.ready = false
	err := share(len(v.rows), min(v.Threads, len(v.rows)), do)
	v.ready = err == nil
	return err
}

// Match returns a copy of a row's game.
func (v *Vector) Match(i int) (*referee.Match, error) {
	if !v.ready {
		return nil, errNotReady
	} else if i < 0 || i >= len(v.rows) {
		return nil, fmt.Errorf("there is no row %d: they run from 0 to %d", i, len(v.rows)-1)
	}
	return v.rows[i].match.Clone(), nil
}

// Clone returns a vector with arrays of its own, which would go on exactly as this one does.
func (v *Vector) Clone() (*Vector, error) {
	c, err := New(v.game, v.seed, v.Options)
	if err != nil {
		return nil, err
	}
	c.from, c.ready = v.from, v.ready
	copy(c.memory.bytes, v.memory.bytes)
	for i, r := range v.rows {
		if r.legal, r.bots = nil, [len(r.bots)]bot.Player{}; v.ready {
			r.match = r.match.Clone()
		}
		c.rows[i] = r
	}
	return c, nil
}
