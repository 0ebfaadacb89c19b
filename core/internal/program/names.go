package program

import (
	"embed"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/ruleset"
	"github.com/qipan-go/qipan/internal/message"
)

//go:embed messages
var messageFiles embed.FS

var messages = message.New(messageFiles)

// names holds what players see in place of the ruleset's own names.
type names struct {
	// titles is by a class and a name, such as "zone.palace". It holds every zone, terrain and kind of path.
	titles map[string]core.Text
}

// TitleOf returns the title of a zone, a path, a move or a side: the ruleset's own, a usual word's, or the name itself.
func (g *Program) TitleOf(class, name string) core.Text {
	title := messages.Text(class, "name", strings.ReplaceAll(name, "-", " "))
	if messages.Has(class + "." + name) {
		title = messages.Text(class + "." + name)
	}
	own := g.titles[class+"."+name]
	for language := range title {
		if own[language] != "" || len(own) > 0 && language != core.English {
			title[language] = own.In(language)
		}
	}
	return title
}

// IsZone reports the name of a zone or a terrain.
func (g *Program) IsZone(name string) bool {
	_, ok := g.titles["zone."+name]
	return ok
}

func (c *compiler) compileTitles() {
	spec := c.spec
	c.titles = map[string]core.Text{}
	known := map[string][]string{"side": spec.Sides}
	for _, zone := range spec.Board.Zones {
		c.titles["zone."+zone.Name], known["zone"] = nil, append(known["zone"], zone.Name)
	}
	for _, terrain := range spec.Board.Terrain {
		c.titles["zone."+terrain.Name], known["zone"] = terrain.Title, append(known["zone"], terrain.Name)
	}
	for _, path := range spec.Board.Paths {
		known["path"] = append(known["path"], path.Kind)
	}
	for _, piece := range spec.Pieces {
		for _, move := range piece.Moves {
			known["move"] = append(known["move"], move.Name)
		}
	}
	for i, titles := range [][]ruleset.Title{spec.Titles.Sides, spec.Titles.Zones, spec.Titles.Paths, spec.Titles.Moves} {
		class := [...]string{"side", "zone", "path", "move"}[i]
		for _, title := range titles {
			if c.titles[class+"."+title.Name] = title.Text; !slices.Contains(known[class], title.Name) {
				what := [...]message.Phrase{say("side"), say("zone"), say("path"), say("move")}[i]
				problem := ruleset.Problem{Key: key("titles", class+"s", title.Name), Got: title.Name, Choices: known[class]}
				c.report(problem.Saying(say("there is no %s %q to give a title", what, title.Name)))
			}
		}
	}
}
