package table

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/diagram"
	"github.com/qipan-go/qipan/games/sitting"
	"github.com/qipan-go/qipan/internal/message"
	"github.com/qipan-go/qipan/internal/refused"
)

// A draft is a legal layout that a person has yet to hand in.
type draft struct {
	sitting.Draft
	seat     core.Seat
	shuffles uint64
}

// propose makes a layout the seat's draft. An empty one is drawn at random.
func (t *Table) propose(seat core.Seat, layout string) error {
	made, err := sitting.NewDraft(t.match, seat, layout, t.seed.Derive("draft", t.draft.shuffles*core.MaxSeats+uint64(seat)).Rand())
	if err == nil {
		t.draft.Draft, t.draft.seat = made, seat
	}
	return err
}

// showDraft puts the viewer's draft on their board. It reports false if they can have none.
func (t *Table) showDraft(view *core.View) (bool, error) {
	if !t.drafting || !t.settingUp(view.Seat) {
		return false, nil
	}
	if t.draft.seat != view.Seat || len(t.draft.Pieces) != len(view.Hand) {
		if err := t.propose(view.Seat, ""); refused.Any(err) {
			return false, nil
		} else if err != nil {
			return false, err
		}
	}
	view.Pieces, view.Hand = append(view.Pieces, t.draft.Pieces...), nil
	return true, nil
}

// Swap exchanges what stands on two points of the viewer's draft, if the rules of the set-up allow it.
func (t *Table) Swap(first, second string) (Reply, error) {
	var own sitting.Draft
	if t.draft.seat == t.Viewer() {
		own = t.draft.Draft
	}
	swapped, err := own.Swap(t.match, t.Viewer(), first, second)
	if refused.Any(err) {
		return Reply{Text: diagram.Plain(message.Tell(err, t.style.Language)), Refused: true}, nil
	} else if err == nil {
		t.draft.Draft = swapped
	}
	return Reply{}, err
}

// handIn plays the draft. Without one, the rest of the army is placed at random.
func (t *Table) handIn(seat core.Seat) error {
	if !t.drafting || t.draft.seat != seat || !t.settingUp(seat) {
		return t.layOut(seat, "random")
	}
	if err := t.play(seat, t.draft.Layout); err != nil {
		return err
	}
	t.draft = draft{}
	return nil
}
