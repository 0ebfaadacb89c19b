package referee

import (
	"slices"

	"github.com/qipan-go/qipan/core"
)

// judgeRepetition ends the match if its position has stood too often. A win on the board outranks that.
func (m *Match) judgeRepetition() {
	cycle := m.line.repeated(m.info.Repetition.Count, m.info.Repetition.Cycles)
	if cycle == nil || len(m.outcome.Winners) > 0 {
		return
	}
	switch ruling := arbitrate(m.state, cycle); {
	case !ruling.Over():
	case m.head.Unclaimed && !m.outcome.Over():
		m.outcome.Claim, m.outcome.Verdict = ruling.Reason, ruling.Verdict
	case !m.outcome.Over() || len(ruling.Winners) > 0:
		m.outcome = ruling
	}
}

// arbitrate gives no ruling on a cycle in which a turn was lost, for the players did not choose it.
func arbitrate(state core.State, cycle []step) core.Outcome {
	actions := make([]core.Action, len(cycle))
	for i, s := range cycle {
		if actions[i] = s.action; !s.isAction() {
			return core.Outcome{}
		}
	}
	if arbiter, ok := state.(core.Arbiter); ok {
		return arbiter.Arbitrate(actions)
	}
	return core.Outcome{Result: core.Draw, Reason: core.Repetition}
}

// warning returns the ending that one more repetition would bring. It is worked out once for each position.
func (m *Match) warning() *core.Outcome {
	if m.outcome.Over() {
		return nil
	}
	if m.warned == nil {
		m.warned = new(m.foresee())
	}
	if !m.warned.Over() {
		return nil
	}
	ending := m.worded(*m.warned)
	ending.Message = messages.Text("warning", "ending", ending.Message)
	return &ending
}

// foresee goes round once more where it can, since a ruling may depend on how long the game has lasted.
func (m *Match) foresee() core.Outcome {
	cycle := m.line.repeated(m.info.Repetition.Count-1, m.info.Repetition.Cycles)
	if cycle == nil {
		return core.Outcome{}
	}
	ahead, ok := m.state.Clone().(core.Searcher)
	if !ok || slices.ContainsFunc(cycle, func(s step) bool { return !s.isAction() }) {
		return arbitrate(m.state, cycle)
	}
	lap := m.line.repeated(2, false)
	enough := core.WorkOf(ahead) + m.limit(surveyWork)
	for _, s := range lap {
		if ahead.Make(s.action); core.WorkOf(ahead) > enough {
			return arbitrate(m.state, cycle)
		}
	}
	return arbitrate(ahead, slices.Concat(cycle, lap))
}

// surveyWork bounds the steps of trying every legal action, to see which repeat a position or are banned.
// Those that it does not reach are taken to do neither.
const surveyWork = core.PlyWork / 2

// repeats lists those of the actions that would bring back an earlier position.
func (m *Match) repeats(actions []core.Action) (repeats []string) {
	if !m.line.tally.inUse() || m.settingUp {
		return nil
	}
	searcher, ok := m.state.Clone().(core.Searcher)
	enough := core.WorkOf(m.state) + surveyWork
	for _, action := range actions {
		if ok && core.WorkOf(searcher) < enough && m.stoodAfter(searcher, action) > 0 {
			repeats = append(repeats, searcher.Format(action))
		}
	}
	return repeats
}

// stoodAfter counts how often the position after an action has stood.
// It tries only moves to empty points: how a fight would end may be a secret.
func (m *Match) stoodAfter(searcher core.Searcher, action core.Action) int {
	if move := searcher.Describe(action); move.Type != core.EventMove || searcher.At(move.To).Kind != core.NoKind {
		return 0
	}
	searcher.Make(action)
	defer searcher.Unmake()
	return m.line.tally.stood(searcher.Key())
}
