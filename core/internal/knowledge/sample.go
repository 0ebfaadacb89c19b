package knowledge

import (
	"math/rand/v2"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/play"
	"github.com/qipan-go/qipan/core/internal/position"
	"github.com/qipan-go/qipan/core/internal/program"
	"github.com/qipan-go/qipan/core/internal/setup"
)

// mostTries bounds the deals that are tried for one that agrees with a view.
const mostTries = 64

// Sample deals a state that agrees with a view: each unknown piece is one that it could be, from what the full set has left.
// What follows from the pieces, such as one being shown or the game being over, is checked, and a deal that differs is made anew.
func Sample(empty func() *play.State, view *core.View, rng *rand.Rand) (s *play.State, err error) {
	for try, work := 0, int64(0); try < mostTries && work <= core.PlyWork; try, work = try+1, work+s.Work() {
		s = empty()
		how := setup.AsSample
		if try >= mostTries/4 {
			how = setup.AsSafeSample
		}
		dealt, err := sample(s, view, rng, how)
		if err != nil {
			return nil, err
		}
		if !dealt || agrees(s, view) {
			break
		}
	}
	return s, nil
}

// sample also reports whether chance had any part in it.
func sample(s *play.State, view *core.View, rng *rand.Rand, how setup.Filling) (dealt bool, err error) {
	g := s.Game
	unknown, err := position.Read(s, view.Position)
	if err != nil {
		return false, err
	}
	if dealt = len(unknown) > 0 || s.PileTold; dealt {
		left := setup.Left(s)
		unknown, fog := apartFromFog(unknown)
		unknown = knower{s}.recall(unknown, view, &left)
		if how == setup.AsSafeSample && g.ArmiesChange {
			knower{s}.restock(&left)
		}
		if setup.Fill(s, unknown, &left, rng, how); fog != nil {
			setup.FinishUnseen(s, viewpointIn(g.Program, view), core.SeatsOf(view.Turn...), rng)
			setup.Scatter(s, viewpointIn(g.Program, view), fog, &left, rng)
		}
	}
	if err := position.Validate(s, false); err != nil {
		return false, err
	}
	if g.Sides == 2 && len(view.Sides) == 2 && view.Sides[0] == g.SideNames[1] && s.Mover() != program.Unsettled {
		s.SideOf[0], s.SideOf[1], s.Seat = 1, 0, 1-s.Seat
	}
	s.Unclaimed = view.Outcome.Claim != ""
	return dealt, s.Begin()
}

func apartFromFog(slots []program.Slot) (pieces []program.Slot, fog []program.Point) {
	pieces = slices.DeleteFunc(slots, func(u program.Slot) bool {
		if u.InFog {
			fog = append(fog, u.At)
		}
		return u.InFog
	})
	return pieces, fog
}

func viewpointIn(g *program.Program, view *core.View) play.Viewpoint {
	sideOf := make([]int8, len(view.Sides))
	for seat, name := range view.Sides {
		sideOf[seat] = int8(g.Info.SideNamed(name)) - 1
	}
	return play.ViewpointOf(view.Seat, sideOf)
}

func agrees(s *play.State, view *core.View) bool {
	if len(view.Turn) == 0 {
		return true
	}
	shows := slices.ContainsFunc(s.Game.Kinds[1:], func(k program.Kind) bool { return k.ShownOnLossOf != 0 })
	return s.Turn() != 0 && (!shows && s.Game.Sentences == nil || position.Write(s, play.ViewpointOf(view.Seat, s.SideOf[:s.Game.Sides])) == view.Position)
}

// recall adds what a view knows beyond its position: what each piece could be, and what has fallen.
func (s knower) recall(unknown []program.Slot, view *core.View, left *[program.FaceDown]int16) []program.Slot {
	g := s.Game
	could := func(piece core.Piece) (kinds program.KindSet) {
		for _, name := range piece.Could {
			kinds |= 1 << g.Info.KindNamed(name)
		}
		if kinds &= program.AnyKind; kinds == 0 {
			return program.AnyKind
		}
		return kinds
	}
	for _, piece := range view.Pieces {
		if piece.Kind != "" {
			continue
		}
		p, _ := g.Grid.ReadPoint(piece.Point)
		if i := slices.IndexFunc(unknown, func(u program.Slot) bool { return core.Point(u.At) == p }); i >= 0 {
			unknown[i].Kinds = could(piece) &^ s.lostKinds(unknown[i].Side)
		}
	}
	for _, piece := range view.Fallen {
		side := int(g.Info.SideNamed(piece.Side)) - 1
		if kind := int(g.Info.KindNamed(piece.Kind)); kind != 0 && side != program.Unsettled {
			left[program.CodeOf(side, kind)]--
		} else {
			unknown = append(unknown, program.Slot{At: program.OffBoard, Side: side, Kinds: could(piece)})
		}
	}
	if g.ArmiesChange && view.Unseen != nil { // Only the view knows how the full set has changed.
		clear(left[:])
		for _, tally := range view.Unseen {
			if side, kind := g.Info.SideNamed(tally.Side), g.Info.KindNamed(tally.Kind); side != core.NoSide && kind != core.NoKind {
				left[program.CodeOf(int(side-1), int(kind))] = int16(min(tally.Count, program.PointMask))
			}
		}
	}
	return unknown
}

// restock gives each side a piece whose loss would have shown another, though the count has none left: it may have gained one unseen.
func (s knower) restock(left *[program.FaceDown]int16) {
	for side := range s.Game.Sides {
		for _, k := range s.Game.Kinds[1:] {
			if c := program.CodeOf(side, k.ShownOnLossOf); k.ShownOnLossOf != 0 && s.Count[c] == 0 && !s.lostKinds(side).Has(k.ShownOnLossOf) {
				left[c] = max(left[c], 1)
			}
		}
	}
}

// lostKinds returns the kinds that a side is known to have lost, because that has shown another.
func (s knower) lostKinds(side int) (lost program.KindSet) {
	for p, c := range s.Cells[:s.Game.Grid.Size()] {
		if c != 0 && c.Side() == side && s.Tags[p]&program.Shown == 0 && s.Game.Concealed {
			lost |= 1 << s.Game.Kinds[c.Kind()].ShownOnLossOf
		}
	}
	return lost
}
