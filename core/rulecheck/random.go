package rulecheck

import (
	"math/rand/v2"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/core/ruleset"
)

// longestGame is the number of plies after which a random game is taken never to end.
const longestGame = 10_000

// A survey is what random games have shown.
type survey struct {
	game core.Game
	// stood and moved are by kind: it was on the board, and it had a legal move.
	stood, moved map[core.Kind]bool
	// stillborn counts the games that were over at the start, and ending is the last game's.
	stillborn int
	ending    core.Outcome
	// endless: a game passed longestGame. circled: a position came back.
	endless, circled bool
	games            int
}

// playRandomly returns what random games show to be wrong. The spec is nil for a game that has none.
func (c *checking) playRandomly(game core.Game, spec *ruleset.Spec) ruleset.Problems {
	s := &survey{game: game, stood: map[core.Kind]bool{}, moved: map[core.Kind]bool{}}
	for ; s.games < c.Games && !s.endless; s.games++ {
		match, err := c.playOne(s, core.SeedOf(c.Seed).Derive("check", uint64(s.games)))
		switch {
		case c.ctx.Err() != nil:
			return nil
		case err != nil && match != nil:
			err = phrases.Errorf("at %q: %w", match.State().Position(), err)
			fallthrough
		case err != nil:
			return ruleset.Problems{ruleset.Problem{}.Saying(say("random game %d broke down: %v", s.games+1, err))}
		}
		c.report.Games++
	}
	return s.warnings(spec)
}

func (c *checking) playOne(s *survey, seed core.Seed) (*referee.Match, error) {
	match, err := referee.New(s.game, referee.WithSeed(seed))
	if err != nil {
		return nil, err
	}
	rng, seen := seed.Rand(), map[uint64]bool{}
	for match.Turn() != 0 && c.ctx.Err() == nil {
		if match.Ply() >= longestGame {
			s.endless = true
			return match, nil
		}
		if err := s.step(match, rng, seen); err != nil {
			return match, err
		}
	}
	if s.ending = match.Outcome(); match.Ply() == 0 {
		s.stillborn++
	}
	return match, nil
}

func (s *survey) step(match *referee.Match, rng *rand.Rand, seen map[uint64]bool) error {
	seat, state := match.Turn().First(), match.State()
	legal := match.Legal(seat, nil)
	if len(legal) == 0 {
		return phrases.Errorf("the player to move has no action, yet the game is not over")
	}
	s.circled = s.circled || seen[state.Key()]
	seen[state.Key()] = true
	if inspector, ok := state.(core.Inspector); ok {
		for _, unit := range inspector.Units(nil) {
			s.stood[unit.Kind] = true
		}
		for _, action := range legal {
			if move := inspector.Describe(action); move.Type == core.EventMove {
				s.moved[inspector.At(move.From).Kind] = true
			}
		}
	}
	return match.Apply(seat, legal[rng.IntN(len(legal))])
}
