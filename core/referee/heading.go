package referee

import (
	"maps"
	"slices"
)

// Players returns the names that [WithPlayers] gave, by seat. Like the tags they are no secret.
func (m *Match) Players() []string { return slices.Clone(m.head.Players) }

// Tags returns the facts that [WithTags] gave.
func (m *Match) Tags() map[string]string { return maps.Clone(m.head.Tags) }
