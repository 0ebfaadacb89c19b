package gametest

import (
	"cmp"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
)

// checkViews checks that a view says nothing false, and shows no face-down piece that a rule has not shown.
func checkViews(t *trial) error {
	return t.walk(8, func(state core.State) error {
		truth, err := state.View(core.Referee)
		if err != nil {
			return err
		}
		for _, viewer := range t.viewers() {
			view, err := state.View(viewer)
			if err != nil {
				return err
			}
			slices.Sort(view.Legal)
			inSight := slices.DeleteFunc(slices.Clone(truth.Pieces), func(p core.Piece) bool { return slices.Contains(view.Fog, p.Point) })
			err = truthful(inSight, view.Pieces, strings.Contains(view.Position, " shown="))
			if err == nil && !t.info.Fog { // There a piece may fall unseen.
				err = truthful(truth.Fallen, view.Fallen, false)
			}
			if !slices.Equal(view.Legal, listed(state, viewer)) {
				err = phrases.Errorf("its actions are not the seat's own")
			} else if !t.info.Hidden && view.Position != truth.Position {
				err = phrases.Errorf("it hides something, but the game does not say that it has secrets")
			}
			if err != nil {
				return phrases.Errorf("the view of seat %d: %w", viewer, err)
			}
		}
		return nil
	})
}

func truthful(truth, seen []core.Piece, wasShown bool) error {
	if len(seen) != len(truth) {
		return phrases.Errorf("it lists %d pieces of %d", len(seen), len(truth))
	}
	for i, piece := range seen {
		switch is := truth[i]; {
		case is.FaceDown && piece.Kind != "" && !wasShown:
			return phrases.Errorf("it shows the face-down piece on %s", is.Point)
		case piece.Point != is.Point || cmp.Or(piece.Side, is.Side) != is.Side || cmp.Or(piece.Kind, is.Kind) != is.Kind:
			return phrases.Errorf("it shows %v for %v", piece, is)
		case len(piece.Could) > 0 && is.Kind != "" && !slices.Contains(piece.Could, is.Kind):
			return phrases.Errorf("it rules out that %v is what it is", is)
		}
	}
	return nil
}
