// Package games is the embedder's front door: it opens the shipped games, and house rules built on them.
//
// It may import core, the packages under it and rulesets. It links no gRPC, SQL or terminal library.
package games

import (
	"io/fs"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/catalog"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/core/ruleset"
	"github.com/qipan-go/qipan/games/chess"
	"github.com/qipan-go/qipan/games/dice"
	"github.com/qipan-go/qipan/games/xiangqi"
	"github.com/qipan-go/qipan/rulesets"
)

// Catalog returns a catalogue of what is shipped, to which a program can add a folder of its own, mixins or plugins.
func Catalog() catalog.Catalog {
	return catalog.Catalog{Loader: ruleset.Loader{Shipped: rulesets.FS()}, Notations: notations}
}

// Linked is [Catalog] with the bundled games that are written in Go, which then run in this process and not as plugins.
func Linked() catalog.Catalog {
	c := Catalog()
	c.Plugins = catalog.Linked{chess.Name: chess.New, dice.Name: dice.New}
	return c
}

func notations(info *core.Info) []core.Notation {
	if info.Family == "xiangqi" {
		return xiangqi.Notations(info)
	}
	return nil
}

// Open returns a shipped game, or the one in a .toml file, with any mixins laid over it.
// A faulty ruleset gives [ruleset.Diagnostics].
func Open(nameOrPath string, mixins ...string) (core.Game, error) {
	c := Linked()
	c.Loader.With = mixins
	return c.Open(nameOrPath)
}

// OpenBytes returns the game in a ruleset's text. The name is what messages call it. The text may build on
// what is shipped and can name no file, so it may come from a stranger.
func OpenBytes(name string, text []byte) (core.Game, error) { return OpenBytesWith(name, text) }

// OpenBytesWith is [OpenBytes] with shipped mixins laid over the text.
func OpenBytesWith(name string, text []byte, mixins ...string) (core.Game, error) {
	c := Catalog()
	c.Loader.NoFiles, c.Loader.With = true, mixins
	return c.OpenBytes(name, text)
}

// OpenFS returns the game in a file of a file system, such as an embedded one.
func OpenFS(files fs.FS, path string) (core.Game, error) { return OpenFSWith(files, path) }

// OpenFSWith is [OpenFS] with mixins laid over the file.
func OpenFSWith(files fs.FS, path string, mixins ...string) (core.Game, error) {
	c := Catalog()
	c.Loader.With = mixins
	return c.OpenFS(files, path)
}

// Restore returns the match that [referee.Match.Save] wrote.
func Restore(saved []byte, options ...referee.Option) (*referee.Match, error) {
	return Linked().Restore(saved, options...)
}
