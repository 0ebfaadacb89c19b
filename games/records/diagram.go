package records

import "github.com/qipan-go/qipan/core"

// Diagram returns what a spectator sees of a position from which no game can be played, such as one in which both
// sides are in check. It reports false for text that is no board of the game.
func Diagram(game core.Game, position string) (core.View, bool) {
	// A sample must agree with a view, and is not asked how the pieces came to stand so.
	sampler, ok := game.(core.Sampler)
	if !ok || position == "" {
		return core.View{}, false
	}
	state, err := sampler.Sample(core.View{Position: position}, core.Seed{}.Rand())
	if err != nil {
		return core.View{}, false
	}
	view, err := state.View(core.Spectator)
	return core.View{
		Sides: view.Sides, Phase: view.Phase, Position: view.Position, Pieces: view.Pieces,
		Turn: []core.Seat{}, Legal: []string{}, Outcome: core.Outcome{Result: core.Ongoing},
	}, err == nil
}

// Diagram returns the start of a game whose fault is that it cannot be played from there, if that can be drawn.
func (g *Game) Diagram() (core.View, bool) {
	if g.Position != "" || g.tree == nil || g.Rules == nil {
		return core.View{}, false
	}
	return Diagram(g.Rules, g.reading.position)
}
