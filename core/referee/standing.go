package referee

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/internal/phase"
)

// A standing is the present state, with the answers that the referee wants of it several times a ply.
type standing struct {
	state core.State
	// teller is nil for a state that is none, and warden also if the rules ban no chase.
	teller core.Teller
	warden core.Warden
	// toAct is the state's turn, even if the referee has ended the match.
	toAct     core.Seats
	settingUp bool
}

func standingOf(info *core.Info, state core.State) standing {
	teller, _ := state.(core.Teller)
	return standing{state: state, teller: teller, warden: wardenOf(info, state), toAct: state.Turn(), settingUp: phase.SettingUp(state)}
}

// follow must be called after each step of the state. A set-up that is over does not begin again.
func (s *standing) follow() {
	s.toAct = s.state.Turn()
	s.settingUp = s.settingUp && phase.SettingUp(s.state)
}
