package bridge

import (
	"encoding/json"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/record"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/internal/pasted"
)

func (b *Bridge) addGames() {
	b.onGame("start", func(game *openGame, c *call) (any, error) {
		match, err := start(game.Game, c)
		if err != nil {
			return nil, err
		}
		return opened{Handle: b.keep(match)}, nil
	})
	b.onGame("judge", judge)
	b.onGame("source", func(game *openGame, _ *call) (any, error) {
		if sourced, ok := game.Game.(core.Sourced); ok {
			return sourced.Source(), nil
		}
		return core.Source{}, nil
	})
}

// onGame adds a method that takes a game's handle, or a match's for its game.
func (b *Bridge) onGame(name string, answer func(*openGame, *call) (any, error)) {
	direct := on(b, answer)
	b.methods["game."+name] = func(c *call) (any, error) {
		if match, ok := b.held[c.Handle].(*referee.Match); ok {
			return answer(&openGame{Game: match.Game()}, c)
		}
		return direct(c)
	}
}

// A seed is given as a number, or as 64 hexadecimal digits.
type seed struct {
	core.Seed
	given bool
}

func (s *seed) UnmarshalJSON(text []byte) error {
	var n uint64
	if s.given = string(text) != "null"; json.Unmarshal(text, &n) == nil {
		s.Seed = core.SeedOf(n)
	} else if json.Unmarshal(text, &s.Seed) != nil {
		return phrases.Errorf("seed cannot be this: it is a whole number below 2^64, or 64 hexadecimal digits")
	}
	return nil
}

// orNew returns the seed, or without one a seed that nobody can guess.
func (s seed) orNew() core.Seed {
	if s.given {
		return s.Seed
	}
	return core.NewSeed()
}

func start(game core.Game, c *call) (*referee.Match, error) {
	var asked struct {
		Seed      seed              `json:"seed"`
		Position  string            `json:"position"`
		Players   []string          `json:"players"`
		Tags      map[string]string `json:"tags"`
		Clock     string            `json:"clock"`
		Told      bool              `json:"told"`
		Unclaimed bool              `json:"unclaimed"`
		Committed bool              `json:"committed"`
	}
	if err := decode(c.Options, &asked); err != nil {
		return nil, err
	}
	clock, err := record.ParseTimeControl(asked.Clock)
	if err != nil {
		return nil, orElse(argument, err)
	}
	seed := asked.Seed.orNew()
	given, err := pasted.Read(game, core.Setup{Position: asked.Position, Seed: seed, Told: asked.Told})
	if err != nil {
		return nil, err
	}
	match, err := referee.New(game, slices.Concat([]referee.Option{
		referee.WithSeed(seed), referee.WithPosition(given.Position), referee.WithPlayers(asked.Players...), referee.WithTags(asked.Tags), referee.WithClock(clock),
	}, chosen(asked.Told, referee.Told()), chosen(asked.Unclaimed, referee.Unclaimed()), chosen(asked.Committed, referee.Committed()))...)
	if err != nil {
		return nil, err
	}
	return match, given.Play(func(move string) error { return match.Replay(record.Entry{Action: move}) })
}

// An Answer is what qipan judge prints, and the view.
type Answer struct {
	referee.Answer
	View core.View `json:"view"`
}

func judge(game *openGame, c *call) (any, error) {
	var question referee.Question
	if err := decode(c.Options, &question); err != nil {
		return nil, err
	}
	answer, err := referee.Judge(game.Game, question)
	return Answer{answer, answer.View}, err
}
