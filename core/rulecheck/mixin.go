package rulecheck

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/ruleset"
	"github.com/qipan-go/qipan/internal/message"
)

// checkMixin lays a mixin over each ruleset that it names, and plays each test on its own.
func (c *checking) checkMixin() error {
	if c.add(c.draft.Diagnostics()); c.report.Diagnostics.Failed() {
		return nil
	}
	games := map[string]core.Game{}
	over := func(base string, key ...string) core.Game {
		if _, tried := games[base]; !tried {
			games[base] = c.layOver(base, key)
		}
		return games[base]
	}
	bases := c.bases()
	for _, base := range bases {
		over(base, "applies_to")
	}
	tests, matters := c.draft.Tests(), false
	for i, test := range tests {
		base := cmp.Or(append([]string{test.On}, bases...)...)
		if game := over(base, "test", strconv.Itoa(i), "on"); game != nil {
			c.runTest(game, i, test.Test)
			matters = matters || c.failsWithout(base, test.Test)
		}
	}
	if len(tests) > 0 && !matters && !c.report.Diagnostics.Failed() {
		c.inFile(warning(say("every test passes without this mixin too"), say("add one that shows what it changes"), "test"))
	}
	return nil
}

// bases picks a ruleset for each name in applies_to: itself, or the first of its family.
func (c *checking) bases() (bases []string) {
	plain := c.Catalog.Loader.Unchanged()
	names, mixin := plain.Rulesets(), c.draft.Mixin
	first := func(family string) string {
		for _, name := range names {
			if r, err := plain.Load(name); err == nil && r.Suits(*mixin) && (family == "" || r.Spec.Family == family) {
				return name
			}
		}
		return family
	}
	for _, name := range mixin.Named() {
		if !slices.Contains(names, name) {
			name = first(name)
		}
		bases = append(bases, name)
	}
	if bases == nil {
		bases = []string{first("")}
	}
	return bases
}

// layOver returns a ruleset's game with the mixin, after random play. It is nil if that has faults.
func (c *checking) layOver(base string, key []string) core.Game {
	resolved, err := c.draft.LoadOver(base)
	var game core.Game
	if err == nil {
		game, err = c.Catalog.Compile(resolved)
	}
	switch other := c.noted(err); {
	case errors.Is(other, ruleset.ErrNotFound):
		c.inFile(ruleset.Problem{Key: key, Got: base, Choices: c.Catalog.Names()}.Saying(say("there is no ruleset or family %q", base)))
	case other != nil:
		c.inFile(ruleset.Problem{Key: key}.Saying(message.OfError(other)))
	case err == nil:
		c.warnOf(game, resolved)
		return game
	}
	return nil
}

func (c *checking) failsWithout(base string, test ruleset.Test) bool {
	resolved, err := c.draft.LoadUnder(base)
	if err != nil {
		return true
	}
	game, err := c.Catalog.Compile(resolved)
	return err != nil || slices.ContainsFunc(playTest(game, test), func(f finding) bool { return !f.warning })
}
