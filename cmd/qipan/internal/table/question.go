package table

import (
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/diagram"
)

func (t *Table) question(s Scene) string {
	actor, view := t.Actor(), s.View
	who := t.SeatName(actor)
	drop := slices.IndexFunc(view.Legal, func(action string) bool { return strings.Contains(action, "@") })
	switch {
	case view.Outcome.Over():
		return diagram.Plain(view.Outcome.Message.In(t.style.Language))
	case view.Offer != nil:
		return t.say("ask."+view.Offer.Type, "who", who, "other", t.SeatName(view.Offer.Seat), "accept", t.Word("accept"), "decline", t.Word("decline"))
	case t.untold != "":
		return t.say("ask.tell", "who", who, "action", t.untold)
	case !t.isPerson(actor):
		return t.say("ask.thinking", "who", who)
	case s.Drafting:
		return t.say("ask.draft", "who", who, "ready", t.Word("ready"))
	case view.Phase == core.PhaseSetup:
		return t.say("ask.layout", "who", who, "random", t.Word("random"), "layout", t.Word("layout"))
	case view.Chain != "" && !slices.Contains(view.Legal, "pass"):
		return t.say("ask.go-on", "who", who, "point", view.Chain)
	case view.Chain != "":
		return t.say("ask.chain", "who", who, "point", view.Chain, "pass", t.Word("pass"))
	case len(view.Hand) == 1 && len(view.Legal) > 0:
		return t.say("ask.place", "who", who, "piece", diagram.PieceName(t.info, view.Hand[0], t.style.Language), "example", view.Legal[0])
	case view.Check:
		return t.say("ask.check", "who", who)
	case len(view.Legal) == 1:
		return t.say("ask.only", "who", who, "action", t.written(view.Seat, view.Legal[0])[0])
	case len(view.Held) > 0 && drop >= 0:
		return t.say("ask.drop", "who", who, "example", diagram.Plain(view.Legal[drop]))
	}
	return t.say("ask.move", "who", who)
}

func (t *Table) notes(view core.View) (notes []string) {
	// Without a board the status is drawn in its place.
	if status := view.Status.In(t.style.Language); status != "" && len(t.info.Board.Points) > 0 {
		notes = append(notes, diagram.Plain(status))
	}
	if view.Pile > 0 && !view.Outcome.Over() {
		notes = append(notes, t.say("note.pile", "count", view.Pile))
	}
	if view.Phase == core.PhaseSetup && len(view.Hand) > 0 {
		notes = append(notes, t.say("note.hand", "pieces", t.tally(slices.Clone(view.Hand), t.lettered)))
	}
	if t.untold != "" {
		notes = append(notes, t.unseen(view, t.lettered)...)
	}
	if verdict := view.Outcome.Verdict; verdict != nil {
		notes = append(notes, t.say("note.verdict", "cycle", strings.Join(verdict.Cycle, " "), "rule", verdict.Rule))
		notes = append(notes, diagram.Threats(verdict, t.style.Language)...)
	}
	return notes
}

// lettered writes a piece as position text does, and then as the board does.
func (t *Table) lettered(piece core.Piece) string {
	letter := diagram.Glyph(t.info, piece, diagram.Options{Letters: true})
	if side := t.info.SideNamed(piece.Side); t.untold != "" && t.info.Seats() > 2 {
		letter = "[" + letter + string(rune('0'+side)) + "]"
	}
	if t.style.Letters {
		return letter
	}
	return letter + "=" + t.glyph(piece)
}

// unseen lists, for each side, the pieces that the viewer has yet to find.
func (t *Table) unseen(view core.View, name func(core.Piece) string) (lines []string) {
	for _, side := range t.info.Sides {
		var pieces []core.Piece
		for _, tally := range view.Unseen {
			if tally.Side == side.Name {
				pieces = append(pieces, slices.Repeat([]core.Piece{{Side: tally.Side, Kind: tally.Kind}}, tally.Count)...)
			}
		}
		if len(pieces) > 0 {
			lines = append(lines, t.say("note.unseen", "side", side.Title, "pieces", t.tally(pieces, name)))
		}
	}
	return lines
}
