package rulecheck

import (
	"slices"

	"github.com/qipan-go/qipan/core/ruleset"
	"github.com/qipan-go/qipan/internal/message"
)

func warning(doubt, suggestion message.Phrase, key ...string) ruleset.Problem {
	return ruleset.Problem{Key: key, Warning: true}.Saying(doubt).Suggesting(suggestion)
}

func (s *survey) warnings(spec *ruleset.Spec) (problems ruleset.Problems) {
	limitAdvice := say("set draw.quiet_plies, draw.repetitions or draw.max_plies")
	switch {
	case s.games == 0:
		return nil
	case s.stillborn > 0:
		over := say("the game can be over before its first move: %s", message.Of(s.ending.Message))
		return ruleset.Problems{warning(over, say("see that each side starts with a piece that can move"), "setup")}
	case s.endless:
		problems = append(problems, warning(say("a game may never end: a random one had not after %d plies", longestGame), limitAdvice, "draw"))
	case spec != nil && s.circled && unlimited(spec):
		problems = append(problems, warning(say("a game may never end: positions repeat, and no rule stops that"), limitAdvice, "draw"))
	}
	for i := 0; spec != nil && i < len(spec.Pieces); i++ {
		problems = append(problems, s.pieceWarnings(spec, &spec.Pieces[i])...)
	}
	return problems
}

func unlimited(spec *ruleset.Spec) bool {
	return spec.Draw.QuietPlies == 0 && spec.Draw.MaxPlies == 0 && spec.Draw.Repetitions == 0 && len(spec.Plugins) == 0
}

func (s *survey) pieceWarnings(spec *ruleset.Spec, piece *ruleset.Piece) ruleset.Problems {
	info := s.game.Info()
	kind := info.KindNamed(piece.Name)
	switch {
	case s.stood[kind] && !s.moved[kind] && !info.Kind(kind).Immobile:
		return ruleset.Problems{warning(
			say("the %s has ways to move, but never could in %d random games", piece.Name, s.games),
			say("see that its moves fit the board and its areas, and that it does not start locked in"), "pieces", piece.Name)}
	case !s.stood[kind] && slices.Max(info.Kind(kind).Counts) == 0 && !needed(spec, piece.Name):
		advice := say("give it a count")
		if startsAsWritten(spec) {
			advice = say("write its letter in setup.position")
		}
		return ruleset.Problems{warning(say("the %s is never on the board", piece.Name), say("%s, or remove it", advice), "pieces", piece.Name)}
	}
	return nil
}

// needed reports a piece that has a use although no side starts with one, or that was left out on purpose.
func needed(spec *ruleset.Spec, name string) bool {
	made := slices.ContainsFunc(spec.Rules, func(r ruleset.Rule) bool {
		return slices.Contains(r.Choice, name) || slices.ContainsFunc(r.Do, func(e ruleset.Effect) bool { return e.Add == name || e.Become == name })
	})
	return made || len(spec.Plugins) > 0 || slices.ContainsFunc(spec.Pieces, func(other ruleset.Piece) bool {
		return other.Name == name && other.Count != nil && slices.Max(append([]int{0}, other.Count...)) == 0 ||
			slices.ContainsFunc(other.Moves, func(move ruleset.Move) bool { return move.Like == name }) ||
			slices.Contains(other.MovesLike, name) || other.Promote != nil && slices.Contains(other.Promote.To, name)
	})
}
