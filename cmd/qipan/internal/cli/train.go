package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/qipan-go/qipan/cmd/qipan/internal/roster"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/arena/stats"
	"github.com/qipan-go/qipan/core/bot"
	"github.com/qipan-go/qipan/internal/textfile"
)

const (
	longestTraining = 30 * 24 * 60 * 60
	// reportPeriod is how often a training tells how it stands, and saves what it has.
	reportPeriod = 10 * time.Second
)

type trainFlags struct {
	seconds, threads  int
	seed              uint64
	output, positions string
}

func (a *app) trainCommand() *cobra.Command {
	var f trainFlags
	command := &cobra.Command{
		Use:   "train RULESET --output FILE",
		Short: "Learn to judge a ruleset's positions, from games that a bot plays against itself",
		Long: `Learn to judge a ruleset's positions, from games that a bot plays against itself.
A bot takes the result as hard,weights=FILE. Ctrl-C keeps what has been learnt, and the same command goes on from it.`,
		Example: `  qipan train house.toml --seconds 300 --output house.weights
  qipan match house.toml hard,weights=house.weights hard`,
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: a.completeRulesets,
		RunE: func(command *cobra.Command, args []string) error {
			return a.train(command.Context(), f, args[0])
		},
	}
	flags := command.Flags()
	flags.IntVar(&f.seconds, "seconds", 300, "how long to train")
	flags.StringVarP(&f.output, "output", "o", "", "the `file` of weights to write, or to go on from")
	flags.StringVar(&f.positions, "positions", "", "keep the games' positions in this `file`, which makes a later training learn better")
	flags.IntVar(&f.threads, "threads", 0, "how many games are played at once (default all cores)")
	flags.Uint64Var(&f.seed, "seed", 0, "the seed of the deals and of the bots' choices")
	return a.takesRuleset(command)
}

func (f trainFlags) check() error {
	switch {
	case f.output == "":
		return usagef("name the file of weights with --output")
	case f.seconds < 1 || f.seconds > longestTraining:
		return usagef("--seconds must be from 1 to %d", longestTraining)
	case f.threads < 0 || f.threads > bot.MostThreads:
		return usagef("--threads must be from 1 to %d, or 0 for all cores", bot.MostThreads)
	case filepath.Clean(f.output) == filepath.Clean(f.positions):
		return usagef("--output and --positions must be two files")
	}
	if info, err := os.Stat(filepath.Dir(f.output)); err != nil || !info.IsDir() {
		return usagef("cannot write %s: there is no folder %s", f.output, filepath.Dir(f.output))
	}
	return nil
}

func (a *app) train(ctx context.Context, f trainFlags, ruleset string) error {
	if err := f.check(); err != nil {
		return err
	}
	game, err := a.open(ruleset)
	if err != nil {
		return err
	}
	training := bot.Training{Duration: time.Duration(f.seconds) * time.Second, Seed: core.SeedOf(f.seed), Threads: f.threads, Command: a.trainingCommand(f, ruleset)}
	if training.From, err = roster.ReadWeights(f.output); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if f.positions != "" {
		store, err := os.OpenFile(f.positions, os.O_RDWR|os.O_CREATE, 0o644)
		if err != nil {
			return err
		}
		defer store.Close()
		training.Positions = store
	}
	ctx, stop := untilInterrupted(ctx)
	defer stop()
	began, due := time.Now(), min(reportPeriod, training.Duration/4)
	training.Progress = func(so bot.Trained) {
		if spent := time.Since(began); spent >= due {
			due = spent + min(reportPeriod, training.Duration/4)
			a.tell(phrases.Sprintf("%d of %d s: %d games, %d positions; chances misjudged by %.1f%%", int(spent.Seconds()), f.seconds, so.Games, so.Positions, 100*so.Miss))
			_ = textfile.WriteAtomic(f.output, so.Weights.Encode(), 0o644) // The last write reports a failure.
		}
	}
	trained, err := training.Run(ctx, game)
	if trained.Weights == nil {
		return err
	}
	if err := errors.Join(err, textfile.WriteAtomic(f.output, trained.Weights.Encode(), 0o644)); err != nil {
		return err
	}
	return a.sayGain(f.output, trained)
}

// trainingCommand is what the weights remember of how they were made. It leaves out the user's folders.
func (a *app) trainingCommand(f trainFlags, ruleset string) string {
	words := append([]string{"qipan train", filepath.Base(ruleset)}, a.rules.changes()...)
	if words = append(words, fmt.Sprintf("--seconds %d --seed %d --threads %d", f.seconds, f.seed, f.threads)); f.positions != "" {
		words = append(words, "--positions", filepath.Base(f.positions))
	}
	return strings.Join(append(words, "--output", filepath.Base(f.output)), " ")
}

func (a *app) sayGain(path string, t bot.Trained) error {
	if err := a.say(phrases.Sprintf("%s: learnt from %d games and %d positions", textfile.Printable(path), t.Games, t.Positions)); err != nil {
		return err
	}
	var sample stats.Sample
	for i := range t.Won + t.Drawn + t.Lost {
		switch {
		case i < t.Won:
			sample.Add(i, 1)
		case i < t.Won+t.Drawn:
			sample.Add(i, 0.5)
		default:
			sample.Add(i, 0)
		}
	}
	start, score := phrases.Sprintf("the bot without weights"), sample.Score()
	if t.Won+t.Drawn+t.Lost == 0 {
		return a.say(phrases.Sprintf("No game against its start was finished, so the gain is not known."))
	} else if t.Parent != "" {
		start = phrases.Sprintf("the weights of %.60q that it started from", t.Parent)
	}
	return a.say(phrases.Sprintf("It scores %.0f%% (%.0f%% to %.0f%%) in quick games against %s: won %d, drew %d, lost %d.",
		100*score.Value, 100*score.Low, 100*score.High, start, t.Won, t.Drawn, t.Lost))
}
