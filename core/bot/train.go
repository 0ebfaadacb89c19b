package bot

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"runtime"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot/internal/gameinfo"
	"github.com/qipan-go/qipan/core/bot/internal/learn"
	"github.com/qipan-go/qipan/core/bot/internal/network"
	"github.com/qipan-go/qipan/core/internal/program"
)

// A Training learns an evaluation of a ruleset from games that a bot plays against itself.
type Training struct {
	// Duration is for all of it. The last tenth goes to games between the new weights and those that it started from.
	Duration time.Duration
	Seed     core.Seed
	// Threads is the number of cores unless it is set.
	Threads int
	// From, if set, are weights of the same rules to go on from. Otherwise it starts from those that came with the game or its parent, if any.
	From *Weights
	// Positions, if set, keeps the positions of self-play: those in it are learnt from too, and the new ones are added.
	Positions Store
	// Command is noted in the weights, to say how they were made.
	Command string
	// Progress is told how things stand after each round.
	Progress func(Trained)
}

// A Store is a file that is open to read and write.
type Store interface {
	io.ReadWriteSeeker
	Truncate(size int64) error
}

// Trained is what a training has come to.
type Trained struct {
	Weights *Weights
	// Parent names the ruleset of the weights that it started from. It is empty if there were none.
	Parent string
	// Games and Positions count those of this training.
	Games, Positions int
	// Miss is by how much the chance of winning was misjudged in the latest games before they were learnt from, as a root mean square.
	Miss float64
	// Won, Drawn and Lost count the new weights' games against the start, at the same number of positions a move.
	Won, Drawn, Lost int
}

const (
	// roundTime is the longest that games are played before they are learnt from.
	roundTime = 5 * time.Second
	// Each new position is learnt from about so many times.
	passes   = 8
	fullRate = 0.002
	// baseDecay draws the weights of single inputs towards their group's, the more the fewer positions there are to learn from.
	baseDecay, mostDecay = 600_000, 4
	// In a game without mate, points matter much less than distances do, which chance differences between points would drown.
	huntingDecay = 20
)

type trainer struct {
	Training
	Trained
	game    core.Game
	facts   *gameinfo.Facts
	layout  *network.Layout
	start   *network.Weights
	header  network.Header
	model   *learn.Model
	samples learn.Samples
	// played counts the games that have been begun.
	played uint64
}

// Run trains until the time is up. If ctx ends first, it returns what has been learnt so far, and no games against the start.
func (t Training) Run(ctx context.Context, game core.Game) (Trained, error) {
	began := time.Now()
	r, err := newTrainer(t, local(game))
	if err != nil {
		return Trained{}, err
	}
	learning := t.Duration * 9 / 10
	for spent := time.Duration(0); ctx.Err() == nil && spent < learning; spent = time.Since(began) {
		if err := r.round(ctx, min(roundTime, learning/20, learning-spent), float64(spent)/float64(learning)); err != nil {
			return r.Trained, err
		}
	}
	if ctx.Err() != nil {
		return r.Trained, nil
	}
	trial, cancel := context.WithTimeout(ctx, t.Duration/10)
	defer cancel()
	err = r.compare(trial)
	return r.Trained, err
}

func newTrainer(t Training, game core.Game) (*trainer, error) {
	g, layout, err := layoutOf(game)
	if err != nil {
		return nil, err
	}
	t.Threads = min(cmp.Or(max(t.Threads, 0), runtime.GOMAXPROCS(0)), MostThreads)
	r := &trainer{Training: t, game: game, facts: gameinfo.Study(game), layout: layout}
	if t.From != nil {
		if _, err := t.From.layoutFor(game); err != nil {
			return nil, err
		}
		r.start = t.From.inner
	} else if !r.facts.Giveaway {
		r.start = inherited(g, game)
	}
	if r.start != nil {
		r.header, r.Parent = r.start.Header, r.start.Ruleset
	}
	r.header.Ruleset, r.header.Rules, r.header.Shape, r.header.Ranks = game.Info().Name, rulesOf(game), shapeOf(g), ranksOf(r.facts)
	r.header.Commands = append(slices.Clone(r.header.Commands), t.Command)
	r.played = uint64(r.header.Games)
	r.model = learn.NewModel(layout, r.start, scaleOf(r.facts.MeanPiece), t.Seed.Derive("model", r.played).Rand())
	r.Weights = &Weights{r.model.Weights(r.header)}
	return r, r.recall()
}

// inherited returns the shipped weights that suit a game, or else those of the same game with all pieces face up.
func inherited(g *program.Program, game core.Game) *network.Weights {
	if weights := shipped(g, shapeOf(g), rulesOf(game)); weights != nil || !g.Dark {
		return weights
	}
	return shipped(g, shapeWith(g, false), "")
}

// recall reads the stored positions, and leaves the store ready for more.
func (r *trainer) recall() error {
	if r.Training.Positions == nil {
		return nil
	}
	store, heading := r.Training.Positions, fmt.Sprintf("qipan positions %d %s\n", network.Version, r.header.Rules)
	file := bufio.NewReader(store)
	switch line, _ := file.ReadSlice('\n'); string(line) {
	case "":
		_, err := io.WriteString(store, heading)
		return err
	case heading:
		end := int64(len(heading)) + r.samples.Read(file, r.layout)
		_, err := store.Seek(end, io.SeekStart)
		return errors.Join(err, store.Truncate(end))
	}
	return phrases.Errorf("the file of positions is not one that was made for these rules of %.60q", r.header.Ruleset)
}

// round plays games for a while, and learns from them. Done is how much of the training has passed, from 0 to 1.
func (r *trainer) round(ctx context.Context, length time.Duration, done float64) error {
	first, current, until := r.samples.Len(), r.Weights.inner.For(r.layout), time.Now().Add(length)
	twoTeams := r.twoTeams()
	err := r.eachThread(func() bool { return ctx.Err() == nil && time.Now().Before(until) }, func() func(uint64) (func(), error) {
		player := r.newPlayer(current)
		return func(number uint64) (func(), error) {
			game, err := practise(ctx, r.game, r.Seed.Derive("game", number), player)
			if game == nil {
				return nil, err
			}
			return func() {
				r.Games, r.header.Games = r.Games+1, r.header.Games+1
				r.Trained.Positions, r.header.Positions = r.Trained.Positions+len(game.samples), r.header.Positions+len(game.samples)
				game.addTo(&r.samples, twoTeams)
			}, nil
		}
	})
	first = min(first, r.samples.Len())
	if store := r.Training.Positions; err == nil && store != nil {
		_, err = store.Write(r.samples.Append(nil, first))
	}
	if err != nil {
		return err
	}
	r.Miss = math.Sqrt(r.model.Error(&r.samples, first))
	// What was learnt from many positions must not be thrown over for a few.
	trust := math.Sqrt(float64(r.samples.Len()) / float64(max(r.header.Positions, r.samples.Len(), 1)))
	decay := min(baseDecay/float32(r.header.Positions+1), mostDecay)
	if !r.facts.Royal {
		decay *= huntingDecay
	}
	r.model.Learn(&r.samples, passes*(r.samples.Len()-first), float32(fullRate*trust*(0.52+0.48*math.Cos(math.Pi*done))), decay)
	r.revalue()
	if r.Weights = (&Weights{r.model.Weights(r.header)}); r.Progress != nil {
		r.Progress(r.Trained)
	}
	return nil
}

func (r *trainer) twoTeams() bool {
	for side := range r.facts.EachSide {
		for other := range r.facts.EachSide {
			if !r.facts.Allied(side, 1) && !r.facts.Allied(other, 1) && !r.facts.Allied(side, other) {
				return false
			}
		}
	}
	return true
}

// revalue notes what each kind has proved to be worth, by which a search judges exchanges.
func (r *trainer) revalue() {
	plain := r.facts.Values(r.facts.FullSet())
	r.header.Values = map[string]int{}
	for kind, info := range r.facts.EachKind {
		if r.facts.Royal && !info.Royal {
			first := func(side int) network.Input { return r.layout.Piece(core.Side(side+1), kind) }
			learnt := r.model.Worth(&r.samples, first, len(r.facts.Neighbours))
			r.header.Values[info.Name] = max(plain[1][kind]+int(learnt), gameinfo.Unit/4)
		}
	}
}

// compare plays the weights against the start, each deal from both sides, until ctx ends.
func (r *trainer) compare(ctx context.Context) error {
	const mostGames = 2000
	networks := [2]*network.Network{r.Weights.inner.For(r.layout)}
	if r.start != nil {
		networks[1] = r.start.For(r.layout)
	}
	r.played += r.played % 2
	return r.eachThread(func() bool { return ctx.Err() == nil && r.Won+r.Drawn+r.Lost < mostGames }, func() func(uint64) (func(), error) {
		players := [2]*player{r.newPlayer(networks[0]), r.newPlayer(networks[1])}
		return func(number uint64) (func(), error) {
			game, err := practise(ctx, r.game, r.Seed.Derive("trial", number/2), players[number%2], players[1-number%2])
			if game == nil {
				return nil, err
			}
			return func() {
				counts := [...]*int{&r.Lost, &r.Drawn, &r.Won}
				*counts[int(2*game.points(core.SeatsOf(core.Seat(1+number%2), core.Seat(3+number%2))))]++
			}, nil
		}
	})
}

func (r *trainer) newPlayer(n *network.Network) *player {
	return &player{level: level{method: bySearch, samples: practiceDeals, noise: 30, swaps: 60}, game: r.game, studied: r.facts, network: n}
}

// eachThread has every thread make a worker, and call it with the numbers of games for as long as more are wanted.
// Only one thread at a time asks that, or calls what a worker has returned.
func (r *trainer) eachThread(wanted func() bool, newWorker func() func(number uint64) (note func(), err error)) error {
	var mu sync.Mutex
	var threads errgroup.Group
	for range r.Threads {
		threads.Go(func() (err error) {
			work := newWorker()
			for note := func() {}; err == nil; {
				mu.Lock()
				if note != nil {
					note()
				}
				number, more := r.played, wanted()
				if more {
					r.played++
				}
				if mu.Unlock(); !more {
					break
				}
				note, err = work(number)
			}
			return err
		})
	}
	return threads.Wait()
}
