package referee

import (
	"errors"
	"maps"
	"strings"

	"github.com/qipan-go/qipan/core"
)

// spoken rewords a refusal for the readers of each notation that has its own words for points.
func (m *Match) spoken(seat core.Seat, text string, err error) error {
	if err == nil || len(m.info.Notations) == 0 {
		return err
	}
	refusal, ok := errors.AsType[*core.Refusal](err)
	if !ok || refusal.Code == core.Malformed {
		return err
	}
	reworded := *refusal
	reworded.Message = maps.Clone(refusal.Message)
	for _, notation := range m.info.Notations {
		namer, ok := notation.(core.PointNamer)
		language := notation.Language()
		if !ok || refusal.Message[language] == "" {
			continue
		}
		sentence := namer.NamePoints(m.state.SideOf(seat), refusal.Message[language])
		if move := namer.Attempt(m.state, seat, text); move != "" && !strings.Contains(sentence, text) {
			sentence = messages.In(language, "refuse.move", "move", move, "why", sentence)
		}
		reworded.Message[language] = sentence
	}
	return &reworded
}
