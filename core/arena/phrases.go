package arena

import (
	"embed"

	"github.com/qipan-go/qipan/internal/message"
)

//go:embed phrases.toml
var phrasesFile string

var phrases = message.NewPhrases(phrasesFile)

//go:embed messages
var messageFiles embed.FS

var messages = message.New(messageFiles)
