// Package pgn reads and writes PGN, and reads plain lists of moves, which are PGN with more or less left out,
// and WXF files, which are such a list under a header.
// It knows what moves look like, but checks none. It may import core and its packages, games/tree and games/internal.
package pgn

import (
	"embed"

	"github.com/qipan-go/qipan/internal/message"
)

//go:embed messages
var messageFiles embed.FS

var messages = message.New(messageFiles)
