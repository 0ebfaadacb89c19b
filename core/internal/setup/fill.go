package setup

import (
	"math/rand/v2"
	"slices"

	"github.com/qipan-go/qipan/core/internal/play"
	"github.com/qipan-go/qipan/core/internal/program"
)

// A Filling says what unknown pieces are decided for.
type Filling uint8

// The fillings.
const (
	// asStandIns leaves face-down pieces to be told.
	asStandIns Filling = iota
	AsSample
	// AsSafeSample also keeps on the board each piece whose loss would show another.
	AsSafeSample
)

// Left returns the full set less the pieces that a state has, by code.
func Left(s *play.State) [program.FaceDown]int16 {
	left := s.Game.Army
	for c, n := range s.Count {
		left[c] -= n
	}
	left[s.Drawn]--
	return left
}

// Fill decides the unknown pieces of a position, and of its pile, from those that are left, and takes them out of those.
func Fill(state *play.State, unknown []program.Slot, left *[program.FaceDown]int16, rng *rand.Rand, how Filling) {
	s, g := dealer{state}, state.Game
	if s.PileTold {
		at := slices.IndexFunc(append(unknown, program.Slot{At: program.OffBoard}), func(u program.Slot) bool { return u.At == program.OffBoard })
		unknown = slices.Insert(unknown, at, slices.Repeat([]program.Slot{{At: program.InPile, Side: program.Unsettled, Kinds: program.AnyKind}}, int(s.Piled))...)
	}
	if s.Placing != 0 && g.Groups != nil {
		unknown = s.fillGroups(unknown, left, rng)
	} else if s.Placing != 0 {
		unknown = s.withFreePoints(unknown)
	}
	var pool []program.Code
	for c, n := range left {
		pool = append(pool, slices.Repeat([]program.Code{program.Code(c)}, int(max(n, 0)))...)
	}
	shuffle(rng, pool)
	shuffle(rng, unknown)
	if s.Placing != 0 { // An area may have more points than pieces, and those that hold one must get one.
		slices.SortStableFunc(unknown, func(a, b program.Slot) int {
			return int(program.OneIf(a.At == program.OffBoard)) - int(program.OneIf(b.At == program.OffBoard))
		})
	}
	m := newMatching(unknown, pool)
	for i, c := range pool {
		if s.needs(c, unknown, how) {
			m.seat(i)
		}
	}
	m.solve()
	piled := 0
	for i, slot := range unknown {
		c := m.piece(i)
		if c == 0 {
			c = s.anyFitting(slot, rng)
		}
		left[c]--
		switch t := program.Tag(slot.At); {
		case slot.At == program.HeldUnseen:
			s.Values[g.HandSlot(c)]++
		case slot.At == program.InPile:
			s.Pile[piled] = c
			piled++
		case slot.At == program.OffBoard:
		case slot.Down && how == asStandIns:
			s.Put(slot.At, c|program.FaceDown, t|program.Untold|s.Tags[slot.At])
		case slot.Down:
			s.Put(slot.At, c|program.FaceDown, t|s.Tags[slot.At])
		default:
			s.Put(slot.At, c, t|s.Tags[slot.At])
		}
	}
	s.AnyUntold, s.PileTold = how == asStandIns, s.PileTold && how == asStandIns
}

// fillGroups decides the unknown pieces of a written start that is being rearranged, and returns any others.
func (s dealer) fillGroups(unknown []program.Slot, left *[program.FaceDown]int16, rng *rand.Rand) []program.Slot {
	g := s.Game
	return slices.DeleteFunc(unknown, func(u program.Slot) bool {
		if u.At >= program.OffBoard || g.Home[u.At] == 0 {
			return false
		}
		c := g.Home[u.At]
		for _, i := range rng.Perm(len(g.Groups[u.At])) {
			if other := g.Home[g.Groups[u.At][i]]; g.GroupRoom(other, u.At, s.Cells[:]) > 0 {
				c = other
			}
		}
		left[c.Up()]--
		s.Put(u.At, c, program.Tag(u.At))
		return true
	})
}

// withFreePoints adds the points that are still to be filled in a set-up, so that a sample leaves a way to finish it.
func (s dealer) withFreePoints(unknown []program.Slot) []program.Slot {
	g := s.Game
	for i, u := range unknown {
		if u.Side != program.Unsettled && u.At < program.OffBoard {
			unknown[i].Kinds &= g.Starts[u.Side][u.At]
		}
	}
	for side := range g.Sides {
		for _, p := range g.Limits[side].Points {
			if s.Cells[p] == 0 && !slices.ContainsFunc(unknown, func(u program.Slot) bool { return u.At == p }) {
				unknown = append(unknown, program.Slot{At: program.OffBoard, Side: side, Kinds: g.Starts[side][p]})
			}
		}
	}
	return unknown
}

// needs reports whether the game could not stand as it does without this piece on the board.
func (s dealer) needs(c program.Code, unknown []program.Slot, how Filling) bool {
	g := s.Game
	needed := false
	for flag := range g.Flags.All() {
		unseen := s.Count[program.CodeOf(c.Side(), flag)] == 0
		needed = needed || unseen && (c.Kind() == flag || g.Concealed && c.Kind() == g.Kinds[flag].ShownOnLossOf)
	}
	for kind := 1; how == AsSafeSample && kind < len(g.Kinds); kind++ {
		needed = needed || c.Kind() == g.Kinds[kind].ShownOnLossOf && s.Count[program.CodeOf(c.Side(), kind)] == 0
	}
	present := func(u program.Slot) bool {
		return u.At < program.OffBoard && (u.Side == c.Side() || u.Side == program.Unsettled)
	}
	return needed && s.Placing == 0 && !g.Fog && slices.ContainsFunc(unknown, present)
}

// anyFitting is for a position that holds more than a full set.
func (s dealer) anyFitting(u program.Slot, rng *rand.Rand) program.Code {
	g := s.Game
	if u.Side == program.Unsettled {
		u.Side = rng.IntN(g.Sides)
	}
	kinds := rng.Perm(len(g.Kinds) - 1)
	fits := slices.IndexFunc(kinds, func(i int) bool { return (u.Kinds &^ (g.Royals | g.Flags)).Has(i + 1) })
	return program.CodeOf(u.Side, kinds[max(fits, 0)]+1)
}
