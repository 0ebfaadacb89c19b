// Package bot holds players that need no code for a game and see only their seat's [core.View].
//
// A bot's choice depends on its seed and the view alone, so a new bot may be made for every move.
// Only a clock, a time limit, several threads or the end of the context can change it.
//
// It imports core, the packages under it, and nothing that knows a game.
package bot

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/qipan-go/qipan/core"
)

// A Player chooses actions. It belongs to one goroutine.
type Player interface {
	// Choose returns text for the referee to play: an action, or in a set-up a whole layout.
	// When ctx ends, a bot returns the best that it has found.
	Choose(ctx context.Context, view core.View) (string, error)
}

// A Thinker is a [Player] that takes limits and says what it found. Every bot of this package is one.
type Thinker interface {
	Player
	// Think is Choose within limits.
	Think(ctx context.Context, view core.View, limits Limits) (Thought, error)
}

// Limits bound one search. Any of Depth, Nodes, MoveTime and Infinite replaces the level's own budget.
type Limits struct {
	// Depth is in actions.
	Depth    int
	Nodes    int
	MoveTime time.Duration
	// Infinite searches until the context ends or nothing is left to learn.
	Infinite bool
	// Allowed narrows the choice to these of [core.View.Legal]; empty allows all.
	Allowed []string
	// Progress, if set, is called after each finished depth.
	Progress func(Thought)
}

// A Thought is the result of a search.
type Thought struct {
	Action string
	// Score is for the bot's seat, in hundredths of the cheapest piece.
	Score int
	// Mate counts the actions, of all seats, to a forced end: positive for a win, negative for a loss, else 0.
	Mate  int
	Depth int
	Nodes int
}

var (
	// ErrUnknown is returned for a name that is not one of [Names].
	ErrUnknown = phrases.Errorf("unknown bot")
	// ErrNoAction is returned for a view that has no legal action, or none that is allowed.
	ErrNoAction = phrases.Errorf("no legal action to choose from")
)

// Names lists the bots, weakest first.
func Names() []string {
	var names []string
	for _, level := range levels() {
		names = append(names, level.name)
	}
	return names
}

// New returns the named bot for a game. If the game has a method Local() core.Game, the bot thinks on what that returns.
func New(name string, game core.Game, seed core.Seed) (Player, error) {
	return NewWith(name, game, seed, Options{})
}

// NewThinker is [New] for a caller that sets [Limits].
func NewThinker(name string, game core.Game, seed core.Seed) (Thinker, error) {
	return NewWith(name, game, seed, Options{})
}

// MostThreads bounds [Options.Threads].
const MostThreads = 64

// Options change how a bot thinks.
type Options struct {
	// Weights replace the evaluation that the level would use. They must have been learnt on the game's rules.
	Weights *Weights
	// Threads is how many search a position in which nothing is hidden. With more than one, a seed no longer repeats a game.
	Threads int
	// Earnest has it play the best that it finds from the first ply on, and not vary its openings.
	Earnest bool
}

// NewWith is [NewThinker] with options.
func NewWith(name string, game core.Game, seed core.Seed, options Options) (Thinker, error) {
	i := slices.Index(Names(), name)
	if i < 0 {
		return nil, phrases.Errorf("%w %q: choose from %s", ErrUnknown, name, strings.Join(Names(), ", "))
	}
	p := &player{level: levels()[i], game: local(game), seed: seed, threads: min(options.Threads, MostThreads), earnest: options.Earnest}
	if options.Weights != nil {
		layout, err := options.Weights.layoutFor(p.game)
		if err != nil {
			return nil, err
		}
		p.network, p.level.learnt = options.Weights.inner.For(layout), false
	}
	return p, nil
}

func local(game core.Game) core.Game {
	if remote, ok := game.(interface{ Local() core.Game }); ok {
		if local := remote.Local(); local != nil {
			return local
		}
	}
	return game
}
