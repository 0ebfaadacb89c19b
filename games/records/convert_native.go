package records

import (
	"cmp"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/record"
	"github.com/qipan-go/qipan/core/referee"
)

// resultNote is the grounds for a result that the moves alone do not bear out.
const resultNote = "as recorded"

func (c *conversion) native() ([]byte, error) {
	r, err := c.Record()
	if err != nil {
		return nil, err
	}
	if c.tree != nil {
		count := survey(c.tree)
		if count.variations > 0 {
			c.lose("lost.variations", "count", count.variations)
		}
		if count.marks > 0 {
			c.lose("lost.marks")
		}
	}
	return r.Encode()
}

// Record returns the main line as far as it was sound. A layout has none, nor has a game that could not be started.
func (g *Game) Record() (*record.Record, error) {
	if g.match != nil {
		return g.match.Record(), nil
	}
	if g.Position == "" {
		return nil, faultOf(damage("fault.no-play"))
	}
	options := g.headOptions()
	if g.unclaimed {
		options = append(options, referee.Unclaimed())
	}
	match, ongoing, err := g.reading.rules.play(g.reading.position, g.steps, options...)
	if err != nil {
		return nil, err
	}
	if ongoing && g.Result != "" && g.Result != core.Ongoing {
		winner := core.Spectator
		if g.Result != core.Draw {
			winner, err = match.SeatNamed(g.Result)
		}
		err = cmp.Or(err, match.Adjudicate(winner, resultNote))
	}
	r := match.Record()
	for i := range min(len(g.steps), len(r.Entries)) {
		r.Entries[i].Note = g.tree.Moves[i].Notes().Comment
	}
	return r, err
}

func (g *Game) headOptions() []referee.Option {
	info, tags := g.Rules.Info(), map[string]string{}
	for _, tag := range facts(g.Tags) {
		tags[tag.Name] = tag.Value
	}
	if g.tree.Comment != "" {
		tags[commentTag] = g.tree.Comment
	}
	players := make([]string, info.Seats())
	for seat := range players {
		players[seat] = tags[playerTag(info, seat)]
		delete(tags, playerTag(info, seat))
	}
	if slices.Max(players) == "" {
		players = nil
	}
	return []referee.Option{referee.WithPlayers(players...), referee.WithTags(tags)}
}
