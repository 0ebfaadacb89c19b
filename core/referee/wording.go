package referee

import (
	"embed"
	"maps"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/internal/message"
)

//go:embed messages
var messageFiles embed.FS

var messages = message.New(messageFiles)

func refuse(code, key string, args ...any) *core.Refusal {
	return &core.Refusal{Code: code, Message: messages.Text(key, args...)}
}

// refuseOver says how the game ended.
func (m *Match) refuseOver() *core.Refusal {
	return refuse(core.GameOver, "refuse.game-over", "ending", m.worded(m.outcome).Message)
}

// copyOf returns an outcome that the caller may keep and change.
func copyOf(outcome core.Outcome) core.Outcome {
	outcome.Winners, outcome.Scores, outcome.Message = slices.Clone(outcome.Winners), slices.Clone(outcome.Scores), maps.Clone(outcome.Message)
	if outcome.Verdict != nil {
		outcome.Verdict = cloneVerdict(*outcome.Verdict)
	}
	if !outcome.Over() {
		outcome.Result = core.Ongoing
	}
	return outcome
}

// worded is copyOf with what a game may leave out of an outcome.
func (m *Match) worded(outcome core.Outcome) core.Outcome {
	if outcome = copyOf(outcome); !outcome.Over() || outcome.Message != nil {
		return outcome
	}
	why := core.Text{core.English: outcome.Reason}
	if key := "reason." + outcome.Reason; messages.Has(key) {
		why = messages.Text(key, "goal", m.goal())
	}
	switch winners := outcome.Winners; len(winners) {
	case 0:
		outcome.Message = messages.Text("draw", "why", why)
	case 1:
		outcome.Message = messages.Text("win", "winner", m.title(winners[0]), "why", why)
	default:
		team := m.title(winners[0])
		for _, ally := range winners[1:] {
			team = messages.Text("and", "first", team, "second", m.title(ally))
		}
		outcome.Message = messages.Text("team-win", "winner", team, "why", why)
	}
	return outcome
}

func cloneVerdict(v core.Verdict) *core.Verdict {
	v.Chased, v.Cycle, v.Labels, v.Threats = slices.Clone(v.Chased), slices.Clone(v.Cycle), slices.Clone(v.Labels), slices.Clone(v.Threats)
	for i, threat := range v.Threats {
		v.Threats[i].Pieces, v.Threats[i].Message = slices.Clone(threat.Pieces), maps.Clone(threat.Message)
	}
	return &v
}

// goal names the pieces whose fall loses the game.
func (m *Match) goal() (goal core.Text) {
	for _, kind := range m.info.Kinds {
		if kind.Goal && goal == nil {
			goal = kind.Title
		} else if kind.Goal {
			goal = messages.Text("or", "first", goal, "second", kind.Title)
		}
	}
	if goal == nil {
		return messages.Text("goal")
	}
	return goal
}

func (m *Match) title(seat core.Seat) core.Text {
	if side := m.state.SideOf(seat); side != core.NoSide {
		return m.info.Side(side).Title
	}
	return messages.Text("player", "seat", int(seat))
}
