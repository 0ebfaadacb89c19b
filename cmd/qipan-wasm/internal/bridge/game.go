package bridge

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/record"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/internal/pasted"
)

func (b *Bridge) onGame(game core.Game, method string, c call) (any, error) {
	switch method {
	case "start":
		return b.keepMatch(start(game, c))
	case "judge":
		return judge(game, c)
	}
	return nil, unknown(method)
}

func start(game core.Game, c call) (*referee.Match, error) {
	var asked struct {
		Seed     *uint64  `json:"seed"`
		Position string   `json:"position"`
		Players  []string `json:"players"`
		Clock    string   `json:"clock"`
		Told     bool     `json:"told"`
	}
	if err := decode(string(c.Options), &asked); err != nil {
		return nil, err
	}
	clock, err := record.ParseTimeControl(asked.Clock)
	if err != nil {
		return nil, err
	}
	seed := core.NewSeed()
	if asked.Seed != nil {
		seed = core.SeedOf(*asked.Seed)
	}
	given, err := pasted.Read(game, core.Setup{Position: asked.Position, Seed: seed, Told: asked.Told})
	if err != nil {
		return nil, err
	}
	options := []referee.Option{
		referee.WithSeed(seed), referee.WithPosition(given.Position), referee.WithPlayers(asked.Players...), referee.WithClock(clock),
	}
	if asked.Told {
		options = append(options, referee.Told())
	}
	match, err := referee.New(game, options...)
	if err != nil {
		return nil, err
	}
	return match, given.Play(func(move string) error { return match.Replay(record.Entry{Action: move}) })
}

func judge(game core.Game, c call) (any, error) {
	var question referee.Question
	if err := decode(string(c.Options), &question); err != nil {
		return nil, err
	}
	answer, err := referee.Judge(game, question)
	return struct {
		referee.Answer
		View core.View `json:"view"`
	}{answer, answer.View}, err
}
