package gameinfo

import (
	"math/rand/v2"
	"slices"

	"github.com/qipan-go/qipan/core"
)

// Habits are rules that a game's tables do not show, as seen in random play.
type Habits struct {
	// IgnoresRank marks the kinds that have a move which takes what the combat table forbids.
	IgnoresRank []bool
	// Shelters marks the points where a piece cannot be attacked.
	Shelters []bool
	// Guarded reports that the goal can seldom be attacked: other pieces must fall first.
	Guarded bool
}

const (
	surveyPlies = 1200
	surveyGame  = 300
	// surveyWork bounds the steps of one game.
	surveyWork = core.PlyWork / 4
)

// A tally counts how often something that the tables permit was in fact legal.
type tally struct{ legal, refused int }

func (t tally) with(legal bool) tally {
	if legal {
		return tally{t.legal + 1, t.refused}
	}
	return tally{t.legal, t.refused + 1}
}

func (t tally) barred() bool { return t.refused > 2*t.legal }

type surveyor struct {
	*Facts
	state core.Searcher
	// attacks is by terrain.
	attacks map[string]tally
	goal    tally
	moves   []core.Move
	units   []core.Unit
}

// survey plays with a fixed seed, so that what it finds is a property of the game.
func (l *Facts) survey(game core.Game) {
	points := l.Info.Board.Points
	l.Habits = Habits{IgnoresRank: make([]bool, l.Kinds()+1), Shelters: make([]bool, len(points))}
	if !l.Ranked {
		return
	}
	s := surveyor{Facts: l, attacks: map[string]tally{}}
	rng := core.Seed{}.Rand()
	for n := range surveyPlies / surveyGame {
		state, err := game.Start(core.Setup{Seed: core.SeedOf(uint64(n))})
		searcher, ok := state.(core.Searcher)
		if err != nil || !ok {
			return
		}
		s.state = searcher
		s.watch(rng)
	}
	l.Guarded = s.goal.barred()
	for n, point := range points {
		if point.Terrain != "" {
			l.Shelters[n] = s.attacks[point.Terrain].barred()
		}
	}
}

func (s *surveyor) watch(rng *rand.Rand) {
	var legal []core.Action
	for range surveyGame {
		seat := s.state.Turn().First()
		if legal = s.state.Legal(seat, legal[:0]); len(legal) == 0 || core.WorkOf(s.state) > surveyWork {
			return
		}
		s.moves = s.moves[:0]
		for _, action := range legal {
			if move := s.state.Describe(action); move.Type == core.EventMove {
				s.moves = append(s.moves, move)
				s.tryFight(action, move)
			}
		}
		if len(s.moves) > 0 {
			s.noteRefusals(s.state.SideOf(seat))
		}
		s.state.Make(legal[rng.IntN(len(legal))])
	}
}

func (s *surveyor) tryFight(action core.Action, move core.Move) {
	mover, target := s.state.At(move.From), s.state.At(move.To)
	if target.Kind == core.NoKind || target.Side == mover.Side || s.Fight(mover.Kind, target.Kind) != core.Forbidden ||
		s.Info.Board.Points[move.To].Terrain != "" || core.WorkOf(s.state) > surveyWork {
		return
	}
	s.state.Make(action)
	s.IgnoresRank[mover.Kind] = s.state.At(move.To).Side == mover.Side
	s.state.Unmake()
}

// noteRefusals compares the legal moves with the single steps that the tables permit.
func (s *surveyor) noteRefusals(side core.Side) {
	s.units = s.state.Units(s.units[:0])
	for _, unit := range s.units {
		if unit.Side != side || unit.FaceDown || s.Info.Kind(unit.Kind).Immobile || s.IgnoresRank[unit.Kind] || s.Locks[unit.Point] {
			continue
		}
		for _, to := range s.Neighbours[unit.Point] {
			target, there := s.state.At(to), s.Info.Board.Points[to].Terrain
			switch {
			case target.Kind == core.NoKind || target.FaceDown || s.Allied(side, target.Side) || s.Fight(unit.Kind, target.Kind) == core.Forbidden:
			case s.Info.Kind(target.Kind).Goal:
				s.goal = s.goal.with(s.legal(unit.Point, to))
			case there != "":
				s.attacks[there] = s.attacks[there].with(s.legal(unit.Point, to))
			}
		}
	}
}

func (s *surveyor) legal(from, to core.Point) bool {
	return slices.ContainsFunc(s.moves, func(m core.Move) bool { return m.From == from && m.To == to })
}
