package bot

import "github.com/qipan-go/qipan/core"

// NewThinker is [New] for a caller that sets [Limits].
func NewThinker(name string, game core.Game, seed core.Seed) (Thinker, error) {
	player, err := New(name, game, seed)
	thinker, _ := player.(Thinker) // Every bot is one.
	return thinker, err
}
