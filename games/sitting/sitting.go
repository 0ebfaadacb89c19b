// Package sitting holds what people at a table need beyond the referee: their notation, events as sentences,
// a layout to arrange before it is played, what bots make of offers, hints, and the files that they bring.
// The terminal, the server and the bridges all call it, so that they agree.
//
// It may import core, the packages under it, and the families under games.
package sitting

import (
	"embed"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/internal/message"
)

//go:embed messages
var messageFiles embed.FS

var messages = message.New(messageFiles)

func refusal(key string, args ...any) *core.Refusal {
	return &core.Refusal{Code: core.NotAllowed, Message: messages.Text(key, args...)}
}
