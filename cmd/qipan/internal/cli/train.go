package cli

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/arena/stats"
	"github.com/qipan-go/qipan/core/bot"
	"github.com/qipan-go/qipan/internal/textfile"
)

const (
	longestTraining = 30 * 24 * 60 * 60
	// reportPeriod is how often a training tells how it stands, and saves what it has.
	reportPeriod = 10 * time.Second
	// fewestForGain is how many games against the start make a score worth printing.
	fewestForGain = 30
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
	}
	if err := f.checkDistinct(); err != nil {
		return err
	}
	return checkWritable(f.output)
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
	if training.From, err = resumedWeights(f.output, game); err != nil {
		return err
	}
	if f.positions != "" {
		store, err := f.openPositions()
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
			if err := textfile.WriteAtomic(f.output, so.Weights.Encode(), 0o644); err != nil { // The user may yet make room.
				fmt.Fprintln(a.stderr, "qipan:", a.describe(phrases.Errorf("the weights were not saved, but training goes on and will try again: %w", err)))
			}
		}
	}
	trained, err := training.Run(ctx, game)
	if trained.Weights == nil {
		if wasRead(training.Positions) {
			return phrases.Errorf("--positions %s: %w", f.positions, err)
		}
		return err
	}
	if err := errors.Join(err, textfile.WriteAtomic(f.output, trained.Weights.Encode(), 0o644)); err != nil {
		return err
	}
	return a.sayGain(f.output, trained)
}

// trainingCommand is what the weights remember of how they were made, as a shell takes it. It leaves out the user's folders.
func (a *app) trainingCommand(f trainFlags, ruleset string) string {
	words := []string{"qipan", "train", shellWord(withoutFolder(ruleset))}
	add := func(flag, value string) { words = append(words, flag, shellWord(value)) }
	for _, mixin := range splitList(a.rules.with...) {
		add("--with", withoutFolder(mixin))
	}
	for _, mixin := range splitList(a.rules.without...) {
		add("--without", withoutFolder(mixin))
	}
	for _, setting := range a.rules.set {
		add("--set", setting)
	}
	if words = append(words, fmt.Sprintf("--seconds %d --seed %d --threads %d", f.seconds, f.seed, f.threads)); f.positions != "" {
		add("--positions", filepath.Base(f.positions))
	}
	add("--output", filepath.Base(f.output))
	return strings.Join(words, " ")
}

// withoutFolder shortens the path of a ruleset or a mixin, but not to what would be taken for a name or a flag.
func withoutFolder(path string) string {
	base := filepath.Base(path)
	if base != path && (filepath.Ext(base) != ".toml" || strings.HasPrefix(base, "-")) {
		return "./" + base
	}
	return base
}

var plainWord = regexp.MustCompile(`^[\pL\pN_./=+:@-]+$`)

func shellWord(word string) string {
	if plainWord.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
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
	if t.Won+t.Drawn+t.Lost < fewestForGain {
		return a.say(phrases.Sprintf("There were too few games against %s to tell the gain: won %d, drew %d, lost %d.", start, t.Won, t.Drawn, t.Lost))
	}
	return a.say(phrases.Sprintf("It scores %.0f%% (%.0f%% to %.0f%%) in quick games against %s: won %d, drew %d, lost %d.",
		100*score.Value, 100*score.Low, 100*score.High, start, t.Won, t.Drawn, t.Lost))
}
