package catalog

import (
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/record"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/core/ruleset"
)

// Reopen returns the game that a record was played by: from the rules that it stores, or else by its name.
// A record may come from a stranger, so it can name no file.
func (c Catalog) Reopen(name string, source core.Source) (core.Game, error) {
	c.Loader = ruleset.Loader{Shipped: c.Loader.Shipped, UserDir: c.Loader.UserDir, NoFiles: true}
	if source.Rules != "" {
		return c.OpenBytes("the record's rules", []byte(source.Rules))
	}
	if len(source.Plugins) == 0 {
		return c.Open(name)
	}
	plugin := source.Plugins[0]
	if !slices.Contains(c.pluginGames(), plugin.Name) {
		return nil, phrases.Errorf("the record needs the plugin %q (version %q), which is not installed", plugin.Name, plugin.Version)
	}
	return c.openPlugin(plugin.Name)
}

// Restore returns the match that [referee.Match.Save] wrote. With a [*referee.ReplayError] it also returns
// the match as far as it was sound.
func (c Catalog) Restore(saved []byte, options ...referee.Option) (*referee.Match, error) {
	r, err := record.Decode(saved)
	if err != nil {
		return nil, err
	}
	game, err := c.Reopen(r.Ruleset, r.Source)
	if err != nil {
		return nil, err
	}
	return referee.Restore(game, r, options...)
}
