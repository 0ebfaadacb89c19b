//go:build lean

package bot

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot/internal/gameinfo"
	"github.com/qipan-go/qipan/core/bot/internal/network"
	"github.com/qipan-go/qipan/core/internal/program"
)

// The smaller WebAssembly module has no weights, and leaves out what reads them.

func shipped(*program.Program, string, string) *network.Weights { return nil }

func shippedNetwork(core.Game, *gameinfo.Facts, core.State) *network.Network { return nil }
