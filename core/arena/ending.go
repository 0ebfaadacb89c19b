package arena

import (
	"cmp"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/wording"
)

// An Ending is one way in which the games of a [Balance] or of [Standings] ended.
type Ending struct {
	// Reason and Rule are those of the [core.Outcome].
	Reason string `json:"reason"`
	Rule   string `json:"rule,omitempty"`
	// Title is what the ruleset calls it.
	Title core.Text `json:"title"`
	Games int       `json:"games"`
}

// ReasonTitle names the reason for an ending, whatever the game. A plugin's own is named by its code.
func ReasonTitle(reason string) core.Text {
	if key := "ending." + reason; messages.Has(key) {
		return messages.Text(key)
	}
	return core.Text{core.English: reason}
}

// countEnding adds a game to the endings of its ruleset.
func countEnding(endings []Ending, game core.Game, reason, rule string) []Ending {
	i := slices.IndexFunc(endings, func(e Ending) bool { return e.Reason == reason && e.Rule == rule })
	if i < 0 {
		i, endings = len(endings), append(endings, Ending{Reason: reason, Rule: rule, Title: endingTitle(game, reason, rule)})
	}
	endings[i].Games++
	return endings
}

// sortEndings puts the commonest first.
func sortEndings(endings []Ending) {
	slices.SortFunc(endings, func(x, y Ending) int {
		return cmp.Or(y.Games-x.Games, cmp.Compare(x.Reason, y.Reason), cmp.Compare(x.Rule, y.Rule))
	})
}

// A ruleNamer is a game that knows what its ruleset calls a sentence.
type ruleNamer interface {
	RuleTitle(key string) core.Text
}

func endingTitle(game core.Game, reason, rule string) core.Text {
	if namer, ok := game.(ruleNamer); ok && namer.RuleTitle(rule) != nil {
		return namer.RuleTitle(rule)
	}
	if rule != "" {
		return core.Text{core.English: strings.TrimPrefix(rule, "rules.")}
	}
	var goals []core.Text
	for _, kind := range game.Info().Kinds {
		if kind.Goal && reason == core.FlagTaken {
			goals = append(goals, kind.Title)
		}
	}
	if goals != nil {
		return messages.Text("goal-taken", "goal", wording.Join("or", goals...))
	}
	return ReasonTitle(reason)
}
