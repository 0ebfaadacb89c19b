package bot

import (
	"crypto/sha256"
	"fmt"
	"io"
	"regexp"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot/internal/gameinfo"
	"github.com/qipan-go/qipan/core/bot/internal/network"
	"github.com/qipan-go/qipan/core/internal/play"
	"github.com/qipan-go/qipan/core/internal/program"
)

// Weights are an evaluation that a [Training] has learnt. They are safe to share.
type Weights struct{ inner *network.Weights }

// ReadWeights reads what [Weights.Encode] wrote.
func ReadWeights(file io.Reader) (*Weights, error) {
	_, rest, err := network.ReadHeader(file)
	if err != nil {
		return nil, err
	}
	inner, err := rest()
	if err != nil {
		return nil, err
	}
	return &Weights{inner}, nil
}

// Encode returns the weights as a file.
func (w *Weights) Encode() []byte { return w.inner.Encode() }

// layoutFor refuses a game that the weights were not learnt on.
func (w *Weights) layoutFor(game core.Game) (*network.Layout, error) {
	g, layout, err := layoutOf(game)
	switch name := game.Info().Name; {
	case err != nil:
		return nil, err
	case w.inner.Rules == rulesOf(game) && w.inner.Shape == shapeOf(g):
		return layout, nil
	case w.inner.Ruleset == name:
		return nil, phrases.Errorf("these weights were learnt on other rules of the same name, %.60q: train again", name)
	}
	return nil, phrases.Errorf("these weights were learnt on %.60q, and this game is %.60q", w.inner.Ruleset, game.Info().Name)
}

func layoutOf(game core.Game) (*program.Program, *network.Layout, error) {
	state, err := game.Start(core.Setup{})
	if err != nil {
		return nil, nil, err
	}
	s := play.Behind(state)
	if s == nil {
		return nil, nil, phrases.Errorf("%s is no ruleset, and so can have no weights", game.Info().Name)
	}
	layout := network.NewLayout(s.Game.Program)
	if layout == nil {
		return nil, nil, phrases.Errorf("%s has too many points, sides and kinds of piece to have weights", game.Info().Name)
	}
	return s.Game.Program, layout, nil
}

func digest(values ...any) string {
	return fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, values...)))
}

var wordingInRules = regexp.MustCompile(`\b(en|zh-Hans|zh-Hant) = "([^"\\]|\\.)*"`)

// rulesOf is the same for rules that differ only in how their titles and texts are worded.
func rulesOf(game core.Game) string {
	if sourced, ok := game.(core.Sourced); ok {
		return digest(wordingInRules.ReplaceAllString(sourced.Source().Rules, ""), sourced.Source().Plugins)
	}
	return digest(game.Info().Name)
}

// ranksOf is the same for games in which each kind takes as many others. It is empty where all take all.
func ranksOf(facts *gameinfo.Facts) string {
	if !facts.Ranked {
		return ""
	}
	takes := map[string]int{}
	for kind, info := range facts.EachKind {
		for other := range facts.EachKind {
			if other != kind && facts.Fight(kind, other) == core.DefenderFalls {
				takes[info.Name]++
			}
		}
	}
	return digest(takes)
}

// shapeOf is the same for games that are near enough for what one has learnt to help in the other:
// they have the same board, sides and pieces, hide the same, and agree on whether to have no move wins.
func shapeOf(g *program.Program) string { return shapeWith(g, g.Dark) }

// shapeWith is the shape that the game would have with face-down pieces, or without.
func shapeWith(g *program.Program, dark bool) string {
	var kinds []string
	for _, kind := range g.Info.Kinds {
		kinds = append(kinds, fmt.Sprint(kind.Name, kind.Royal, kind.Goal, kind.Value, kind.Points))
	}
	slices.Sort(kinds)
	return digest(g.Info.Family, g.Info.Board.Files, g.Info.Board.Ranks, g.Grid.Size(), g.Sides, kinds, dark, g.Concealed, g.Fog, g.Hands != nil, g.NoMoves == program.Won)
}
