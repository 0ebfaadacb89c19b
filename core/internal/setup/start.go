// Package setup starts a game: it deals, takes players' layouts, reads a given position, and fills in pieces that are not known.
// It may import core, and program, movegen, wording, play and position beside it.
package setup

import (
	"math/rand/v2"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/play"
	"github.com/qipan-go/qipan/core/internal/position"
	"github.com/qipan-go/qipan/core/internal/program"
	"github.com/qipan-go/qipan/internal/message"
)

// A dealer puts pieces into a state.
type dealer struct{ *play.State }

// Start fills an empty state: with a deal, or with the position that the set-up gives.
func Start(s *play.State, setup core.Setup) (err error) {
	s.Unclaimed, s.FirstRulings = setup.Unclaimed, setup.Rulings == core.FirstRulings
	var rng *rand.Rand
	random := func() *rand.Rand {
		if rng == nil {
			rng = setup.Seed.Derive("deal", 0).Rand()
		}
		return rng
	}
	if d := (dealer{s}); setup.Position != "" {
		err = d.read(setup.Position, random)
	} else {
		err = d.dealOut(random)
	}
	if err != nil {
		return err
	}
	if setup.Told {
		dealer{s}.forget()
	}
	return s.Begin()
}

// read fills an empty state from a position's text. Unknown pieces become stand-ins, dealt from what the full set has left.
func (s dealer) read(text string, random func() *rand.Rand) error {
	unknown, err := position.Read(s.State, text)
	if err != nil {
		return err
	}
	if i := slices.IndexFunc(unknown, func(u program.Slot) bool { return u.InFog }); i >= 0 {
		return message.Malformed(message.Verbatim(s.Game.Name(unknown[i].At)), say("a ? is a point that one seat cannot see, and a game starts from the whole position"))
	}
	if len(unknown) > 0 || s.PileTold {
		left := Left(s.State)
		Fill(s.State, unknown, &left, random(), asStandIns)
	} else if s.Game.HasForm(program.VerbTake) && s.Pile == nil && s.Drawn == 0 && s.Mover() == program.Unsettled {
		s.shuffleTogether(random()) // Without a pile the sides could never be settled.
	}
	return position.Validate(s.State, true)
}

func (s dealer) dealOut(random func() *rand.Rand) error {
	g := s.Game
	s.Dealt = true
	for p, c := range g.Home {
		if g.Stays(program.Point(p)) {
			s.Put(program.Point(p), c, program.Tag(p))
		}
	}
	switch g.Method {
	case program.ByShuffling, program.ByPile:
		s.shuffleTogether(random())
	case program.ByShufflingEach:
		for side := range g.Sides {
			for _, a := range s.randomPlacements(side, random()) {
				s.dealTo(program.Target(a), program.Payload(a))
			}
		}
	case program.ByPlayers:
		s.Placing = g.AllSides
	}
	if _, fields := program.SplitPosition(g.Opening); len(fields) > 0 {
		if err := position.ReadFields(s.State, fields); err != nil {
			return err
		}
	}
	if g.Ordered {
		s.Seat = g.First
	}
	if g.FreeSides && (s.AnyFaceDown() || s.Piled > 0) { // With nothing to turn up, the sides stay as written.
		s.Unsettle()
	}
	if s.Anyone = g.AnyoneStarts; g.RandomStart {
		s.Seat = uint8(random().IntN(g.Sides))
	}
	return position.Validate(s.State, g.Method == program.AsWritten)
}

// usualPieces is how many can be dealt without new memory.
const usualPieces = 64

// shuffleTogether deals out, or piles up, the pieces that are not on the board.
func (s dealer) shuffleTogether(rng *rand.Rand) {
	all := make([]program.Code, 0, usualPieces)
	for side := range s.Game.Sides {
		for kind := range s.Game.AllKinds().All() {
			c := program.CodeOf(side, kind)
			for range s.Game.Army[c] - s.Count[c] {
				all = append(all, c)
			}
		}
	}
	if s.Game.Method == program.ByPile {
		shuffle(rng, all)
		s.Pile, s.Piled = slices.Clip(slices.Clone(all)), uint16(len(all))
		return
	}
	points := s.Game.Area[0].AppendPoints(make([]core.Point, 0, usualPieces))
	shuffle(rng, points)
	for i, c := range all {
		s.dealTo(program.Point(points[i]), c)
	}
}

func (s dealer) dealTo(p program.Point, c program.Code) {
	if s.Game.DealtDown && !s.Game.FaceUp[p] {
		c |= program.FaceDown
	}
	s.Put(p, c, program.Tag(p))
}

func shuffle[T any](rng *rand.Rand, list []T) {
	rng.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
}
