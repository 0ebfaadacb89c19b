package arena

import (
	"cmp"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/wording"
)

// An Ending is one way in which the games of a [Balance] ended.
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

func (b *Balance) addEnding(outcome core.Outcome) {
	b.Endings[outcome.Reason]++
	i := slices.IndexFunc(b.NamedEndings, func(e Ending) bool { return e.Reason == outcome.Reason && e.Rule == outcome.Rule })
	if i < 0 {
		i, b.NamedEndings = len(b.NamedEndings), append(b.NamedEndings, Ending{Reason: outcome.Reason, Rule: outcome.Rule})
	}
	b.NamedEndings[i].Games++
}

// nameEndings gives each its title, and puts the commonest first.
func (b *Balance) nameEndings() {
	for i, e := range b.NamedEndings {
		b.NamedEndings[i].Title = endingTitle(b.game, e)
	}
	slices.SortFunc(b.NamedEndings, func(x, y Ending) int {
		return cmp.Or(y.Games-x.Games, cmp.Compare(x.Reason, y.Reason), cmp.Compare(x.Rule, y.Rule))
	})
}

// A ruleNamer is a game that knows what its ruleset calls a sentence.
type ruleNamer interface {
	RuleTitle(key string) core.Text
}

func endingTitle(game core.Game, e Ending) core.Text {
	if namer, ok := game.(ruleNamer); ok && namer.RuleTitle(e.Rule) != nil {
		return namer.RuleTitle(e.Rule)
	}
	if e.Rule != "" {
		return core.Text{core.English: strings.TrimPrefix(e.Rule, "rules.")}
	}
	var goals []core.Text
	for _, kind := range game.Info().Kinds {
		if kind.Goal && e.Reason == core.FlagTaken {
			goals = append(goals, kind.Title)
		}
	}
	if goals != nil {
		return messages.Text("goal-taken", "goal", wording.Join("or", goals...))
	}
	return ReasonTitle(e.Reason)
}
