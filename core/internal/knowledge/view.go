// Package knowledge tells each viewer what it may know: views, events, what can be deduced, and samples of the rest.
// It may import core, and program, wording, play, position and setup beside it.
package knowledge

import (
	"math/bits"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/play"
	"github.com/qipan-go/qipan/core/internal/position"
	"github.com/qipan-go/qipan/core/internal/program"
)

// A knower looks at a state for some viewer.
type knower struct{ *play.State }

// View returns what a seat, a spectator or the referee may know.
func View(state *play.State, seat core.Seat) (core.View, error) {
	s := knower{state}
	if err := s.Analyse(); err != nil {
		return core.View{}, err
	}
	g, e, turn := s.Game, play.ViewpointOf(seat, s.SideOf[:s.Game.Sides]), s.Turn()
	view := core.View{
		Seat: seat, Sides: make([]string, g.Sides), Phase: core.PhasePlay, Turn: turn.List(), Position: position.Write(state, e),
		Pile: int(s.Piled), Check: s.Check, Scores: s.SeatScores(), Outcome: s.Outcome(),
	}
	for i, side := range s.SideOf[:g.Sides] {
		if side != program.Unsettled {
			view.Sides[i] = g.SideNames[side]
		}
	}
	if s.Placing != 0 {
		view.Phase = core.PhaseSetup
	}
	if g.Sides > 2 && s.Out != 0 {
		view.Out = core.Seats(s.Out << 1).List()
	}
	if f, at := s.FollowUp(), program.Target(s.OwedMove()); s.KnowsOwed(e) && f.SamePiece() && at != program.Nowhere {
		view.Chain = g.Name(at)
	}
	if seat == core.Referee {
		seat = turn.First()
	}
	view.Hand = s.hand(seat)
	actions := s.Actions(seat)
	view.Legal = make([]string, len(actions))
	for i, a := range actions {
		view.Legal[i] = s.Format(a)
	}
	s.listPieces(&view, e)
	s.listCounters(&view, e)
	return view, nil
}

func (s knower) hand(seat core.Seat) (hand []core.Piece) {
	if s.Drawn != 0 {
		return []core.Piece{s.Game.DescribePiece(s.Drawn, true, true)}
	}
	for kind := 1; seat > 0 && s.Placing.Has(int(seat-1)) && kind < len(s.Game.Kinds); kind++ {
		c := program.CodeOf(int(seat-1), kind)
		for range s.Unplaced(c) {
			hand = append(hand, s.Game.DescribePiece(c, true, true))
		}
	}
	return hand
}

// A census is a viewer's count of the pieces: the full set less those identified.
type census struct{ unseen [program.FaceDown]int16 }

// An unknown is a piece that the viewer has not identified. It is nowhere once it has fallen.
type unknown struct {
	kinds program.KindSet
	at    program.Point
	// side is unsettled if the viewer does not know it. counted: it can be only one kind, and has used one of that up.
	side    int8
	counted bool
}

func (s knower) fullSet() census {
	count := census{unseen: s.Game.Army}
	for c := range len(s.Values) - s.Game.Surplus {
		count.unseen[c] += int16(s.Values[s.Game.Surplus+c])
	}
	return count
}

// sideKnown reports whether all know whose a piece is, if they see it at all.
func (s knower) sideKnown(c program.Code) bool { return !c.Down() || s.Game.SidesShow }

func (s knower) unknown(c program.Code, t program.Tag, e play.Viewpoint, at program.Point) unknown {
	u := unknown{kinds: s.candidates(c, t, 0, int(max(e, 0))), at: at, side: program.Unsettled}
	if s.sideKnown(c) {
		u.side = int8(c.Side())
	}
	return u
}

func (s knower) knowsFallen(e play.Viewpoint, i int) bool {
	f := &s.Fallen[i]
	listed := !s.Game.CaptorKeeps || e == play.AllSeeing || int(f.Captor) == int(e)
	return listed && e.Sees(f.Seen) && f.Tag&program.Untold == 0
}

// listPieces fills in the pieces on and off the board. It counts from the full set, never from the truth.
func (s knower) listPieces(view *core.View, e play.Viewpoint) {
	g := s.Game
	count := s.fullSet()
	var unknowns []unknown
	var pieces []*core.Piece
	note := func(piece *core.Piece, c program.Code, t program.Tag, known bool) {
		if *piece = g.DescribePiece(c, known, s.sideKnown(c)); known {
			count.unseen[c.Up()]--
			return
		}
		unknowns, pieces = append(unknowns, s.unknown(c, t, e, program.Nowhere)), append(pieces, piece)
	}
	sight := s.Sight(e)
	view.Pieces = make([]core.Piece, 0, s.Alive[0]+s.Alive[1]+s.Alive[2]+s.Alive[3])
	for p, c := range s.Cells[:g.Grid.Size()] {
		if !sight.Has(program.Point(p)) {
			view.Fog = append(view.Fog, g.Name(program.Point(p)))
		} else if c != 0 {
			view.Pieces = append(view.Pieces, core.Piece{})
			piece := &view.Pieces[len(view.Pieces)-1]
			note(piece, c, s.Tags[p], s.Knows(e, program.Point(p)))
			piece.Point = g.Name(program.Point(p))
		}
	}
	if len(s.Fallen) > 0 {
		view.Fallen = make([]core.Piece, 0, len(s.Fallen))
	}
	var unlisted core.Piece
	for i, f := range s.Fallen {
		if !e.Sees(f.Witnesses) {
			continue
		}
		piece := &unlisted
		if !f.Held { // One that went to a hand is counted, but not listed.
			view.Fallen = append(view.Fallen, core.Piece{})
			piece = &view.Fallen[len(view.Fallen)-1]
		}
		note(piece, f.Code, f.Tag, s.knowsFallen(e, i))
		piece.FaceDown = false
	}
	if len(view.Fallen) == 0 && g.Fog {
		view.Fallen = nil
	}
	count.unseen[s.Drawn]--
	if len(unknowns) > 0 || s.Piled > 0 || view.Fog != nil {
		view.Unseen = tallies(g.Program, &count.unseen)
		count.narrow(g.Program, unknowns)
		nameKinds(g.Program, unknowns, pieces)
	}
}

func tallies(g *program.Program, unseen *[program.FaceDown]int16) (tallies []core.Tally) {
	for side := range g.Sides {
		for kind := 1; kind < len(g.Kinds); kind++ {
			if n := unseen[program.CodeOf(side, kind)]; n > 0 {
				tallies = append(tallies, core.Tally{Side: g.SideNames[side], Kind: g.Kinds[kind].Name, Count: int(n)})
			}
		}
	}
	return tallies
}

// narrow strikes out the kinds of which none is left. A piece with one candidate uses one up, which may strike out more.
func (c *census) narrow(g *program.Program, unknowns []unknown) {
	for again := true; again; {
		again = false
		var left [core.MaxSeats + 1]program.KindSet // by side + 1, after those of any side
		for side := range g.Sides {
			for kind, n := range c.unseen[program.CodeOf(side, 0):][:len(g.Kinds)] {
				left[side+1] |= program.KindSet(program.OneIf(n > 0)) << kind
			}
			left[0] |= left[side+1]
		}
		for i := range unknowns {
			u := &unknowns[i]
			if u.counted || g.ArmiesChange && (g.Info.Private || g.AnyPromotion()) {
				continue
			}
			if u.kinds &= left[u.side+1]; u.side != program.Unsettled && bits.OnesCount32(uint32(u.kinds)) == 1 {
				c.unseen[program.CodeOf(int(u.side), bits.TrailingZeros32(uint32(u.kinds)))]--
				u.counted, again = true, true
			}
		}
	}
}

// nameKinds tells each unknown piece what it could be.
func nameKinds(g *program.Program, unknowns []unknown, pieces []*core.Piece) {
	names := map[program.KindSet][]string{}
	for i, u := range unknowns {
		for kind := 1; kind < len(g.Kinds) && len(names[u.kinds]) < bits.OnesCount32(uint32(u.kinds)); kind++ {
			if u.kinds.Has(kind) {
				names[u.kinds] = append(names[u.kinds], g.Kinds[kind].Name)
			}
		}
		pieces[i].Could = names[u.kinds]
	}
}
