package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/diagram"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/internal/message"
	"github.com/qipan-go/qipan/internal/pasted"
)

func (a *app) judgeCommand() *cobra.Command {
	var question referee.Question
	var moves string
	var asJSON bool
	command := &cobra.Command{
		Use:   "judge RULESET",
		Short: "Play moves from a position, and say what is legal, who has won, or why a move is not allowed",
		Example: `  qipan judge xiangqi --moves "炮二平五 马８进７"
  qipan judge banqi --position "Kp6/8/8/7k w" --moves a4b4 --json`,
		Args: cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			game, err := a.open(args[0])
			if err != nil {
				return err
			}
			question.Moves, question.Language = pasted.Moves(moves), a.language
			answer, err := referee.Judge(game, question)
			if err != nil {
				return err
			}
			if asJSON {
				err = a.printJSON(answer)
			} else {
				a.printAnswer(game, answer)
			}
			if err == nil && answer.Result == referee.Illegal {
				return exit(wanting)
			}
			return err
		},
	}
	flags := command.Flags()
	flags.StringVar(&question.Position, "position", "", "the position to start from (default the ruleset's start)")
	flags.StringVar(&moves, "moves", "", "the actions to play, with spaces between them")
	flags.StringVar(&question.Seat, "seat", "", "show only what this seat sees: a side's name, a seat's number or spectator")
	flags.Uint64Var(&question.Seed, "seed", 0, "the seed of the deal")
	flags.BoolVar(&question.Told, "told", false, "each flip says what it showed, as in a1+K")
	flags.BoolVar(&asJSON, "json", false, "print JSON")
	return a.takesRuleset(command)
}

func (a *app) printAnswer(game core.Game, answer referee.Answer) {
	fmt.Fprint(a.stdout, diagram.Text(game.Info(), answer.View, diagram.Options{Language: a.language}))
	for _, note := range diagram.Notes(game.Info(), answer.View, a.language) {
		fmt.Fprintln(a.stdout, note)
	}
	fmt.Fprintln(a.stdout)
	field := func(label message.Phrase, value string) {
		if value != "" {
			fmt.Fprintln(a.stdout, padCell(label.In(a.language), len("position"))+diagram.Plain(value))
		}
	}
	field(phrases.Sprintf("result:"), resultPhrase(answer.Result).In(a.language))
	field(phrases.Sprintf("reason:"), answer.Reason)
	field(phrases.Sprintf("message:"), answer.Message)
	field(phrases.Sprintf("rule:"), answer.Rule)
	field(phrases.Sprintf("warning:"), answer.Warning)
	field(phrases.Sprintf("note:"), answer.Note)
	field(phrases.Sprintf("plies:"), fmt.Sprint(answer.Plies))
	field(phrases.Sprintf("position:"), answer.Position)
	field(phrases.Sprintf("legal:"), strings.Join(answer.Legal, " "))
	for _, line := range diagram.Threats(answer.Verdict, a.language) {
		field(phrases.Sprintf("cycle:"), line)
	}
}

// resultPhrase is a result's code, which Chinese explains. The message names a winner.
func resultPhrase(result string) message.Phrase {
	return message.Among(result, phrases.Sprintf("ongoing"), phrases.Sprintf("draw"), phrases.Sprintf("illegal"))
}
