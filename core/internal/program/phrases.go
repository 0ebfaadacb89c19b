package program

import (
	_ "embed"

	"github.com/qipan-go/qipan/internal/message"
)

//go:embed phrases.toml
var phrasesFile string

var phrases = message.NewPhrases(phrasesFile)

func say(format string, args ...any) message.Phrase { return phrases.Sprintf(format, args...) }
