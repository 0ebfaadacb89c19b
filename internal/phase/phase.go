// Package phase tells which part of a game a state is in. It may import core, and no other part of qipan.
package phase

import "github.com/qipan-go/qipan/core"

// SettingUp reports a state in which the players are still laying out their pieces.
func SettingUp(state core.State) bool {
	arranger, ok := state.(core.Arranger)
	return ok && arranger.SettingUp()
}
