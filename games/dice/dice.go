// Package dice is junqi-dice, the children's game with a junqi set: the four bombs are dice, and the other pieces are money.
// It has no board, and shows that a [core.Game] needs no ruleset. The qipan command serves it as a plugin,
// and an embedder can link it in-process.
//
// The only action is "throw". A position is "RED/BLACK SIDE TURNS": the purses in jiao (角), w or b, and the turns played.
//
// It may import core and the packages under it.
package dice

import (
	"embed"
	"math/rand/v2"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/internal/message"
)

// Name and Version are what a record says of the game.
const (
	Name    = "junqi-dice"
	Version = "1.0.0"
)

//go:embed messages
var messageFiles embed.FS

var messages = message.New(messageFiles)

type game struct {
	info     core.Info
	encoding core.Encoding
}

// New returns the game.
func New() core.Game {
	return &game{encoding: newEncoding(), info: core.Info{
		Name: Name, Title: messages.Text("title"), Summary: messages.Text("summary"), Hidden: true,
		Kinds: []core.KindInfo{}, Board: core.Geometry{Look: core.LookCells, Files: []string{}, Ranks: []string{}, Points: []core.PointInfo{}},
		Sides: []core.SideInfo{
			{Name: "red", Title: messages.Text("red"), Color: "red", Team: 1},
			{Name: "black", Title: messages.Text("black"), Color: "black", Team: 2, Facing: 2},
		},
	}}
}

func (g *game) Info() *core.Info { return &g.info }

func (g *game) Source() core.Source {
	return core.Source{Plugins: []core.PluginRef{{Name: Name, Version: Version}}}
}

func (g *game) Start(setup core.Setup) (core.State, error) {
	s := &state{info: &g.info, seed: setup.Seed, seat: 1}
	if setup.Position == "" {
		s.purses = drawPurses(setup.Seed.Derive("deal", 0).Rand())
	} else if err := s.read(setup.Position); err != nil {
		return nil, err
	}
	return s, nil
}

// Sample keeps the purses, which everyone sees, and takes new throws to come.
func (g *game) Sample(view core.View, rng *rand.Rand) (core.State, error) {
	return g.Start(core.Setup{Position: view.Position, Seed: core.SeedOf(rng.Uint64())})
}

// drawPurses deals half of the money to each player.
func drawPurses(rng *rand.Rand) (purses [2]int) {
	// The flag is worth 20, the commander 10, and so on down to the mines.
	army := []int{20, 10, 9, 8, 8, 7, 7, 6, 6, 5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 2, 1, 1, 1}
	for i, piece := range rng.Perm(2 * len(army)) {
		purses[i%2] += army[piece%len(army)]
	}
	return purses
}
