// Package gametest is the conformance suite that every [core.Game] passes, be it a ruleset or a plugin.
//
// Each check plays seeded random games and returns the first fault that it meets, so the suite serves
// a Go test and a command alike. It may import core, core/record and core/referee.
package gametest

import (
	"cmp"
	"errors"

	"github.com/qipan-go/qipan/core"
)

// Options say how hard to try. The zero value takes a fraction of a second for a usual game.
type Options struct {
	// Seed decides the deals and the moves.
	Seed uint64
	// Games is how many games each check plays; 2 by default.
	Games int
	// Plies is how far each of them is examined; 200 by default.
	Plies int
	// Endless is the length at which a random game is taken never to end; 20,000 plies by default.
	Endless int
}

// A Check is one property of a sound game.
type Check struct {
	Name string
	run  func(*trial) error
}

// Checks lists the suite.
func Checks() []Check {
	return []Check{
		{"description", checkDescription},
		{"determinism", checkDeterminism},
		{"actions", checkActions},
		{"refusals", checkRefusals},
		{"positions", checkPositions},
		{"unmake", checkUnmake},
		{"endings", checkEndings},
		{"records", checkRecords},
		{"views", checkViews},
		{"secrets", checkSecrets},
	}
}

// Run returns the first fault that the check finds, with the position at which it did.
func (c Check) Run(game core.Game, options Options) error {
	options.Games, options.Plies = cmp.Or(options.Games, 2), cmp.Or(options.Plies, 200)
	options.Endless = cmp.Or(options.Endless, 20_000)
	for n := range options.Games {
		seed := core.SeedOf(options.Seed).Derive(c.Name, uint64(n))
		if err := c.run(&trial{Options: options, game: game, info: game.Info(), seed: seed, rng: seed.Rand()}); err != nil {
			return phrases.Errorf("%s: %w", c.Name, err)
		}
	}
	return nil
}

// Run runs every check, and joins their faults.
func Run(game core.Game, options Options) error {
	var faults []error
	for _, check := range Checks() {
		faults = append(faults, check.Run(game, options))
	}
	return errors.Join(faults...)
}
