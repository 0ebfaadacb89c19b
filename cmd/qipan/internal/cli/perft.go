package cli

import (
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/internal/pasted"
	"github.com/qipan-go/qipan/internal/perft"
)

func (a *app) perftCommand() *cobra.Command {
	var position string
	var seed uint64
	var threads int
	var divide bool
	command := &cobra.Command{
		Use:     "perft RULESET DEPTH",
		Short:   "Count the sequences of actions of a given length, to compare move generators",
		Example: "  qipan perft xiangqi 5",
		Args:    cobra.ExactArgs(2),
		RunE: func(_ *cobra.Command, args []string) error {
			depth, err := strconv.Atoi(args[1])
			if err != nil || depth < 0 || depth > perft.MaxDepth {
				return usagef("the depth is %q, but must be a number from 0 to %d", args[1], perft.MaxDepth)
			}
			if threads < 1 {
				return usagef("--threads must be 1 or more")
			}
			game, err := a.open(args[0])
			if err != nil {
				return err
			}
			start, err := pasted.Reached(game, core.Setup{Position: position, Seed: core.SeedOf(seed)})
			if err != nil {
				return err
			}
			a.tellGuess(start)
			state, err := game.Start(core.Setup{Position: start.Position, Seed: core.SeedOf(seed), Unclaimed: true})
			if err != nil {
				return err
			}
			total, branches, err := perft.Divide(state, depth, threads)
			if err != nil {
				return err
			}
			for i := 0; divide && i < len(branches); i++ {
				fmt.Fprintf(a.stdout, "%s: %d\n", branches[i].Action, branches[i].Count)
			}
			_, err = fmt.Fprintln(a.stdout, total)
			return err
		},
	}
	flags := command.Flags()
	flags.StringVar(&position, "position", "", "the position to start from (default the ruleset's start)")
	flags.Uint64Var(&seed, "seed", 0, "the seed of the deal")
	flags.IntVar(&threads, "threads", 1, "how many first actions are counted at once")
	flags.BoolVar(&divide, "divide", false, "also print the count after each first action")
	return a.takesRuleset(command)
}
