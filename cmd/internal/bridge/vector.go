//go:build !wasm

package bridge

import (
	"errors"

	"github.com/qipan-go/qipan/cmd/internal/vector"
	"github.com/qipan-go/qipan/core/referee"
)

func (b *Bridge) addVectors() {
	b.onGame("vector", func(game *openGame, c *call) (any, error) {
		var asked struct {
			vector.Options
			Seed seed `json:"seed"`
		}
		if err := decode(c.Options, &asked); err != nil {
			return nil, err
		}
		return b.keepVector(vector.New(game.Game, asked.Seed.orNew(), asked.Options))
	})
	b.methods["vector.clone"] = on(b, func(v *vector.Vector, _ *call) (any, error) { return b.keepVector(v.Clone()) })
	b.methods["vector.reset"] = on(b, b.resetVector)
	b.methods["vector.step"] = on(b, func(v *vector.Vector, c *call) (any, error) {
		err := v.Step(c.ctx)
		if refused, ok := errors.AsType[*vector.RowError](err); ok {
			f := masked(v.Game(), refused.Action, refused.Err)
			f.Row = &refused.Row
			f.because(phrases.Errorf("row %d: %w", refused.Row, f.cause))
			return nil, f
		}
		return nil, err
	})
	b.methods["vector.match"] = on(b, func(v *vector.Vector, c *call) (any, error) {
		var asked struct {
			Row int `json:"row"`
		}
		if err := decode(c.Options, &asked); err != nil {
			return nil, err
		}
		match, err := v.Match(asked.Row)
		if err != nil {
			return nil, orElse(argument, err)
		}
		return opened{Handle: b.keep(match)}, nil
	})
}

func (b *Bridge) keepVector(v *vector.Vector, err error) (any, error) {
	if err != nil {
		return nil, orElse(argument, err)
	}
	return struct {
		Handle int `json:"handle"`
		vector.Map
	}{b.keep(v), v.Map()}, nil
}

func (b *Bridge) resetVector(v *vector.Vector, c *call) (any, error) {
	var asked struct {
		Seed  seed `json:"seed"`
		Match int  `json:"match"`
	}
	err := decode(c.Options, &asked)
	var from *referee.Match
	if err == nil && asked.Match != 0 {
		from, err = find[*referee.Match](b, asked.Match)
	}
	if err != nil {
		return nil, err
	}
	if err := v.StartFrom(from); err != nil {
		return nil, orElse(argument, err)
	}
	if asked.Seed.given {
		v.Reseed(asked.Seed.Seed)
	}
	return nil, v.Reset(c.ctx)
}
