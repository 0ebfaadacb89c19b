package sdk

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/qipan-go/qipan/core"
)

// A Rule is a plugin that a TOML ruleset names, as in [plugins.NAME].
type Rule struct {
	Name    string
	Summary core.Text
	// Example is a ruleset that names the plugin. "qipan plugin check" plays it, and runs its [[test]] entries.
	Example string
	// Open returns the hooks for one ruleset. Its error is shown at the ruleset's line that names the plugin.
	Open func(game *core.Info, settings Settings) (Hooks, error)
}

// Hooks are a rule at work on one ruleset. Any may be nil. They are called from many goroutines, for many matches and
// for positions that a bot only imagines, so each must answer from its arguments alone.
type Hooks struct {
	// Veto returns the reason for which an action is not allowed, or nil. The view is the mover's,
	// and lists the actions that the ruleset allows.
	Veto func(view core.View, action Action) *core.Refusal
	// Fight says who falls. The view is the referee's, before the attack.
	Fight func(view core.View, attack Attack) core.Fight
	// State declares what the referee is to remember for the rule. It is in each view's Counters, as far as the viewer may know it.
	State []State
	// Played is told of each action outside a set-up, with all that it has changed, and returns new values for any of the state.
	// The view and the event are the referee's, before the turn passes.
	Played func(view core.View, event core.Event) []core.Counter
	// End may end the game: give a Reason, and Winners or a Result. The zero Outcome leaves the ruleset's own,
	// which is in the view. The view is the referee's, so a message must not give its secrets away.
	End func(view core.View) core.Outcome
}

// A State is a number that starts at 0. Boards show it under its title, and position text holds it under its name.
type State struct {
	Name  string
	Title core.Text
	// PerSide gives each side its own. Otherwise the game has one.
	PerSide bool
	// Max is its greatest value: at most, and by default, a million.
	Max int
	// SeenBy is "all", which is the default, "team", "owner" or "nobody".
	SeenBy string
}

// An Action is one that the ruleset allows.
type Action struct {
	Text string
	// Type is [core.EventMove], [core.EventFlip], [core.EventTake], [core.EventPlace] or [core.EventPass].
	Type string
	// From and To name points, where the action has them.
	From, To string
}

// An Attack is about to be made.
type Attack struct {
	Attacker, Defender core.Piece
	// Falls is who would fall by the ruleset.
	Falls core.Fight
}

// Settings are the table of that name in the ruleset, as JSON.
type Settings string

// Decode fills a struct as [json.Unmarshal] does, but refuses a key that the struct lacks.
func (s Settings) Decode(into any) error {
	decoder := json.NewDecoder(strings.NewReader(string(s)))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return fmt.Errorf("in its settings: %s", strings.TrimPrefix(err.Error(), "json: "))
	}
	return nil
}
