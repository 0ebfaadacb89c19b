package repetition

import (
	"embed"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/internal/message"
)

//go:embed messages
var messageFiles embed.FS

var messages = message.New(messageFiles)

// Sentence tells the ruling, given what to call the offender and each piece that was chased.
func (r Ruling) Sentence(offender core.Text, victims []core.Text) core.Text {
	return messages.Text(r.Rule, "offender", offender, "victims", list(victims))
}

// Sentence tells a threat, given how its opening is written and what to call each victim.
func (t Threat) Sentence(opening string, victims []core.Text) core.Text {
	return messages.Text("label."+t.Label, "action", opening, "victims", list(victims))
}

func list(items []core.Text) (all core.Text) {
	for i, item := range items {
		if i > 0 {
			item = messages.Text("and", "first", all, "second", item)
		}
		all = item
	}
	return all
}
