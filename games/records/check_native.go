package records

import (
	"bytes"
	"encoding/binary"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/record"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/games/tree"
)

func (g *Game) checkNative() error {
	r, err := record.Decode(g.data)
	switch other := errors.Is(err, record.ErrNotRecord); {
	case other && bytes.Contains(g.data, []byte(nativeMark)):
		g.Format = ""
		return damage("file.wrapped")
	case other:
		g.Format = ""
		return damage("file.unknown")
	case err != nil:
		return err
	}
	rules, err := g.checker.stored(r.Ruleset, r.Source)
	if err != nil {
		return err
	}
	g.Rules, g.reading.rules, g.Tags = rules.game, rules, recordTags(rules.info, r)
	if g.match, err = referee.Restore(rules.game, r); g.match == nil {
		return err
	}
	g.Plies, g.Position = g.match.Ply()-setUpPlies(g.match), lastMovePosition(g.match)
	if stopped, ok := errors.AsType[*referee.ReplayError](err); ok {
		entry := messages.Text("fault.entry", "number", stopped.Number, "entry", clip(stopped.Entry.Type+stopped.Entry.Action))
		g.Fault = faultOf(stopped.Err).at(g.Plies+1, clip(stopped.Entry.Action), entry)
		return nil
	}
	outcome := g.match.Outcome()
	g.Result, g.Reason = outcome.Result, outcome.Reason
	if r.Commitment != "" {
		g.note("note.commitment", "hash", r.Commitment)
	}
	switch {
	case r.Told:
	case rules.knownDeal(r.Position):
		g.note("note.known-deal")
	case r.Commitment != "" && rules.info.Hidden && !byChance(rules.game, r):
		g.note("note.chosen-deal")
	}
	return err
}

// byChance reports that a record's deal is its seed's, and that the seed is no mere number.
func byChance(game core.Game, r *record.Record) bool {
	setup := core.Setup{Position: r.Position, Seed: r.Seed}
	if r.Rulings <= core.FirstRulings {
		setup.Rulings = core.FirstRulings
	}
	dealt, err := game.Start(setup)
	return err == nil && dealt.Position() == r.Deal && r.Seed != core.SeedOf(binary.LittleEndian.Uint64(r.Seed[:]))
}

// playerTag is the tag that names a side's player: Red, Black or White in the games that have PGN.
func playerTag(info *core.Info, seat int) string {
	name := info.Sides[seat].Name
	if name == "" || name[0] < 'a' || name[0] > 'z' {
		return "Player" + name
	}
	return strings.ToUpper(name[:1]) + name[1:]
}

func recordTags(info *core.Info, r *record.Record) (tags tree.Tags) {
	for _, name := range slices.Sorted(maps.Keys(r.Tags)) {
		if r.Tags[name] != "" {
			tags = append(tags, tree.Tag{Name: name, Value: r.Tags[name]})
		}
	}
	for seat, name := range r.Players[:min(len(r.Players), info.Seats())] {
		tags.Set(playerTag(info, seat), name)
	}
	return tags
}

// standing returns the events of the actions that were not taken back, and how many of them are the set-up.
func standing(match *referee.Match) (actions []core.Event, setUp int) {
	entries := match.Entries(0)
	for i, event := range match.Events(core.Referee, 0) {
		if entries[i].Type == "" {
			event.Action = entries[i].Action
			actions = append(actions, event)
		}
		actions = actions[:min(event.Ply, len(actions))]
	}
	for setUp < len(actions) && actions[setUp].Type == core.EventPlace {
		setUp++
	}
	return actions, setUp
}

func setUpPlies(match *referee.Match) int {
	if first := match.Entries(0); len(first) == 0 || !strings.Contains(first[0].Action, "@") {
		return 0
	}
	_, setUp := standing(match)
	return setUp
}

// lastMovePosition leaves on the board the pieces of a seat that resigned or left after the last move.
func lastMovePosition(match *referee.Match) string {
	if match.Game().Info().Seats() > 2 {
		r := match.Record()
		last := len(r.Entries)
		for last > 0 && !slices.Contains([]string{"", core.EventUndo, core.EventAccept}, r.Entries[last-1].Type) {
			last--
		}
		if earlier, err := restoreTo(match.Game(), r, last); err == nil {
			match = earlier
		}
	}
	return match.State().Position()
}

// restoreTo returns a record's match as it stood after so many entries.
func restoreTo(game core.Game, r *record.Record, entries int) (*referee.Match, error) {
	part := *r
	part.Entries, part.Outcome = r.Entries[:entries], core.Outcome{}
	return referee.Restore(game, &part)
}
