// Package rulecache opens games for strangers: it reads no file that they name, and keeps some compiled.
// It may import core and the packages under it.
package rulecache

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"sync"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/catalog"
	"github.com/qipan-go/qipan/core/rulecheck"
	"github.com/qipan-go/qipan/core/ruleset"
	"github.com/qipan-go/qipan/core/rulesheet"
)

// PostedName is what diagnostics call a ruleset that came as text.
const PostedName = "house.toml"

// ErrChoice is the error for [Rules] that give both a name and a text, or neither.
var ErrChoice = errors.New("give either ruleset or source")

// Rules choose a game.
type Rules struct {
	Ruleset string   `json:"ruleset,omitempty" maxLength:"100" doc:"A name from the catalogue, never a path."`
	Source  string   `json:"source,omitempty" doc:"A ruleset's TOML, instead of a name."`
	With    []string `json:"with,omitempty" maxItems:"32" doc:"Mixins to add."`
	Without []string `json:"without,omitempty" maxItems:"32" doc:"Mixins to drop."`
	Set     []string `json:"set,omitempty" maxItems:"64" doc:"Keys to change, as in draw.quiet_plies=40."`
}

// Changed reports that the rules are not a ruleset of the catalogue as it stands.
func (r Rules) Changed() bool { return r.Source != "" || len(r.With)+len(r.Without)+len(r.Set) > 0 }

// An Opened is a game, and what was learnt in loading it.
type Opened struct {
	Game core.Game
	// House reports that the rules are not a shipped ruleset or a plugin as it stands.
	House bool
	// Changed reports that the client had a hand in them.
	Changed bool
	// Parent names the ruleset of the catalogue that they change, if any.
	Parent   string
	Warnings ruleset.Diagnostics
}

// A Cache is safe for concurrent use.
type Cache struct {
	catalog catalog.Catalog
	games   *lru
	// topics holds what [Cache.Topics] found, by the name of a ruleset of the catalogue.
	topics sync.Map
}

// New returns a cache of what is in the catalogue.
func New(cat catalog.Catalog) *Cache {
	cat.Loader = ruleset.Loader{Shipped: cat.Loader.Shipped, UserDir: cat.Loader.UserDir, NoFiles: true}
	cat.Strict = true
	return &Cache{catalog: cat, games: newLRU()}
}

// Catalog returns the catalogue, which accepts no paths. What it compiles stops with the context.
func (c *Cache) Catalog(ctx context.Context) catalog.Catalog { return c.catalog.Within(ctx) }

// Open returns the game that the rules choose, set to stop with the context. A faulty ruleset gives [ruleset.Diagnostics].
func (c *Cache) Open(ctx context.Context, rules Rules) (Opened, error) {
	if (rules.Ruleset == "") == (rules.Source == "") {
		return Opened{}, ErrChoice
	}
	opened, err := c.cached(rules, func() (Opened, error) { return c.load(ctx, rules) })
	opened.Game = catalog.GameWithin(ctx, opened.Game)
	return opened, err
}

// Reopen returns the game of a stored match. Matches with the same rules share one, so the context stops only the compiler.
// Only a match that the first release stored may need one that is not strict; see [catalog.Catalog.Strict].
func (c *Cache) Reopen(ctx context.Context, name string, source core.Source, strict bool) (core.Game, error) {
	opened, err := c.cached([]any{name, source, strict}, func() (Opened, error) {
		cat := c.Catalog(ctx)
		cat.Strict = strict
		game, err := cat.Reopen(name, source)
		return Opened{Game: game}, err
	})
	return opened.Game, err
}

func (c *Cache) cached(request any, open func() (Opened, error)) (Opened, error) {
	hash := sha256.New()
	if err := json.NewEncoder(hash).Encode(request); err != nil {
		return Opened{}, err
	}
	key := string(hash.Sum(nil))
	if opened, ok := c.games.get(key); ok {
		return opened, nil
	}
	// Two who ask at once both compile, for neither may be made to wait on the other's share of the processors.
	opened, err := open()
	if err != nil {
		return opened, err
	}
	opened.Game = catalog.GameWithin(context.Background(), opened.Game)
	return c.games.add(key, opened), nil
}

// Test plays the examples in a posted ruleset, until the context ends, and returns all that is wrong with it.
func (c *Cache) Test(ctx context.Context, rules Rules) (ruleset.Diagnostics, error) {
	report, err := rulecheck.Checker{Catalog: c.changedBy(ctx, rules)}.CheckBytes(ctx, PostedName, []byte(rules.Source))
	return report.Diagnostics, err
}

func (c *Cache) changedBy(ctx context.Context, rules Rules) catalog.Catalog {
	cat := c.Catalog(ctx)
	cat.Loader.With, cat.Loader.Without, cat.Loader.Set = rules.With, rules.Without, rules.Set
	return cat
}

func (c *Cache) load(ctx context.Context, rules Rules) (Opened, error) {
	cat := c.changedBy(ctx, rules)
	var resolved *ruleset.Resolved
	var err error
	if rules.Source != "" {
		resolved, err = cat.Vetting().LoadBytes(PostedName, []byte(rules.Source))
	} else if resolved, err = cat.Resolve(rules.Ruleset); errors.Is(err, ruleset.ErrNotFound) {
		game, err := cat.Open(rules.Ruleset) // It may be a plugin.
		return Opened{Game: game}, err
	}
	if err != nil {
		return Opened{}, err
	}
	game, err := cat.Compile(resolved)
	house := rules.Changed() || resolved.Origin != ruleset.OriginShipped && resolved.Origin != ruleset.OriginPlugin
	return Opened{Game: game, Changed: rules.Changed(), House: house, Warnings: resolved.Warnings, Parent: rulesheet.ParentOf(resolved)}, err
}
