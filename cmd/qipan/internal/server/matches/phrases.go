package matches

import (
	_ "embed"

	"github.com/qipan-go/qipan/internal/message"
)

//go:embed phrases.toml
var phrasesFile string

var phrases = message.NewPhrases(phrasesFile)
