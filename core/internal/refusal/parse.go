// Package refusal reads an action's text, and says why one that is not legal is refused.
// It walks slowly the same rules that generation applies, and goes only by what the seat may know.
//
// It may import core, and board, program, wording and play beside it.
package refusal

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/play"
	"github.com/qipan-go/qipan/core/internal/program"
	"github.com/qipan-go/qipan/core/internal/wording"
)

// An explainer looks into one seat's action.
type explainer struct {
	*play.State
	w   wording.Words
	eye play.Viewpoint
}

// Parse reads an action of the seat. One that is not legal gives a [*core.Refusal] that says why.
func Parse(s *play.State, seat core.Seat, text string) (core.Action, error) {
	if err := s.Analyse(); err != nil {
		return 0, err
	}
	if s.ToAct == 0 {
		return 0, wording.Refuse(core.GameOver, "game-over")
	}
	wanted, ok := s.Game.ReadAction(text, s.Cells[:])
	if !ok {
		return 0, refuseText(s.Game.Program, text)
	}
	if !s.Turn().Has(seat) {
		return 0, wording.Refuse(core.NotYourTurn, "not-your-turn")
	}
	for _, a := range s.Actions(seat) {
		if a&program.RouteMask != wanted&program.RouteMask {
			continue
		}
		// A letter's case is not needed: the seat or the pile says whose piece is placed.
		if program.Payload(a).Kind() == program.Payload(wanted).Kind() || program.Payload(wanted) == 0 && !s.Game.Chooses(s.Cells[program.Origin(a)], a) {
			return a, nil
		}
	}
	var why error
	e := explainer{s, wording.Of(s.Game.Program).To(int(s.SideOf[seat-1])), play.ViewpointOf(seat, s.SideOf[:s.Game.Sides])}
	if !s.Aside(func() { s.InSight(e.eye, func() { why = e.explain(seat, wanted) }) }) {
		why = wording.Refuse(core.NotAllowed, "not-listed")
	}
	return 0, why
}

// noPiece is for a point that is empty, or that may only seem so.
func (s explainer) noPiece(p program.Point) *core.Refusal {
	if s.Game.Fog {
		return wording.RefuseAt(s.Game.Program, core.NoPiece, "no-piece.in-sight", p)
	}
	return wording.RefuseAt(s.Game.Program, core.NoPiece, "no-piece", p)
}

// phrase names the piece on a point as far as the seat knows it.
func (s explainer) phrase(p program.Point) core.Text {
	return s.w.PieceOn(p, s.Cells[p], s.Knows(s.eye, p))
}

// terrainKey is the key of a rule of the terrain on a point.
func (s explainer) terrainKey(p program.Point, rule string) []string {
	return []string{"board", "terrain", s.Game.Info.Board.Points[p].Terrain, rule}
}
