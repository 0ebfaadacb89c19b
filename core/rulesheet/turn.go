package rulesheet

import (
	"strings"
)

func (t *teller) tellTurn() {
	t.topic = onTurn
	turn, order := t.spec.Turn, t.spec.Turn.Order
	if order == nil {
		order = t.spec.Sides
	}
	if turn.Sides != "fixed" {
		t.tellChoice("turn.sides", turn.Sides)
		t.tellIf(len(turn.DecidedBy) > 0, "turn.decided-by", "pieces", t.anyOf(turn.DecidedBy))
	}
	if turn.First != "in-order" {
		t.tellChoice("turn.first", turn.First)
	} else if turn.Sides == "fixed" {
		t.tellChoice("turn.first", turn.First, "side", t.sideName(t.firstSide(order)))
	}
	t.tellIf(len(order) > 2, "turn.order", "sides", strings.Join(each(order, t.sideName), t.say("list.comma")))
	actions := []string{t.say("action.move")}
	if t.faceDown() && t.spec.FaceDown.Flip {
		actions = append(actions, t.say("action.flip"))
	}
	if t.spec.Setup.Method == "pile" {
		actions = append(actions, t.say("action.draw"))
	}
	if t.program.Hands != nil {
		actions = append(actions, t.say("action.drop"))
	}
	if turn.Pass {
		actions = append(actions, t.say("action.pass"))
	}
	t.tell("turn.actions", "actions", t.join(actions, "else"))
	t.tellIf(turn.Actions > 1 && turn.ActionsBySide == nil, "turn.several", "count", turn.Actions)
	t.tellIf(turn.ActionsBySide != nil, "turn.several-by-side", "counts", t.text(t.words.Numbers(t.program.Actions)))
	earners := each(turn.AgainAfter, func(earner string) string { return t.say("again." + earner) })
	t.tellIf(len(earners) > 0, "turn.again", "earners", t.join(earners, "or"))
	t.tellIf(turn.NoReturn, "turn.no-return")
	t.tellIf(turn.MustCapture, "turn.must-capture")
	t.tellChain()
	t.tellFaceDown()
}

// firstSide allows for a starting position that has another side to move.
func (t *teller) firstSide(order []string) string {
	if view, err := t.startView(); err == nil && len(view.Turn) == 1 {
		return t.spec.Sides[view.Turn[0]-1]
	}
	return order[0]
}

func (t *teller) tellChain() {
	chain := t.spec.Chain
	if chain == nil {
		return
	}
	t.tell("chain", "pieces", t.anyOf(chain.Pieces))
	if chain.Direction != "any" {
		t.tellChoice("chain.direction", chain.Direction)
	}
	t.tellIf(chain.Max > 0, "chain.max", "count", chain.Max)
	if chain.Compulsory {
		t.tellChoice("chain.stop", "never")
	} else if chain.PassCounts {
		t.tellChoice("chain.stop", "counted")
	} else {
		t.tellChoice("chain.stop", "freely")
	}
}

func (t *teller) tellFaceDown() {
	down := t.spec.FaceDown
	if !t.faceDown() {
		return
	}
	t.tellIf(down.MovesAsStart, "face-down.moves")
	attack := down.Attack
	if attack == "never" && t.strikesBlind() {
		attack = "by-move"
	}
	t.tellChoice("face-down.attack", attack, "pieces", t.anyOf(down.Attackers))
	if attack != "never" && t.spec.Setup.Method != "shuffle-each" {
		t.tellChoice("face-down.result", t.spec.Combat.Unseen)
		t.tellIf(len(down.FriendlyFire) > 0, "face-down.friendly-fire", "pieces", t.anyOf(down.FriendlyFire))
	}
}

// strikesBlind reports a move that may attack a face-down piece whatever the general rule is.
func (t *teller) strikesBlind() bool {
	for _, piece := range t.spec.Pieces {
		for _, move := range piece.Moves {
			if move.FaceDown == "always" {
				return true
			}
		}
	}
	return false
}

func (t *teller) tellView() {
	t.topic = onView
	view := t.spec.View
	t.tellIf(view.Fog, "view.fog")
	t.tellIf(view.Fog && t.program.HidesUnseen, "view.fog.rules")
	if view.Pieces != "all" {
		t.tellChoice("view.pieces", view.Pieces)
		t.tellChoice("view.fight", t.spec.Combat.Shows)
		if t.forbidsAFight() {
			t.tellChoice("view.unseen", t.spec.Combat.Unseen)
		}
		for _, piece := range t.spec.Pieces {
			if piece.ShownWithout != "" {
				t.state("shown/"+piece.Name, t.say("view.shown-without", "piece", t.pieceName(piece.Name), "other", t.pieceName(piece.ShownWithout)))
			}
		}
	}
	t.tellIf(t.faceDown() && t.spec.FaceDown.VictimSeenBy == "captor", "view.victim")
	t.tellIf(view.Fallen == "captor", "view.fallen")
	t.tellIf(view.AtEnd && (view.Pieces != "all" || view.Fog || t.faceDown()), "view.at-end")
}

func (t *teller) tellConduct() {
	t.topic = onConduct
	conduct := t.spec.Conduct
	t.tellIf(conduct.Skips > 0, "conduct.skips", "count", conduct.Skips)
	t.tellIf(conduct.DrawAfter > 0, "conduct.draw-after", "count", conduct.DrawAfter)
	t.tellIf(conduct.ResignAfter > 0, "conduct.resign-after", "count", conduct.ResignAfter)
	t.tellIf(conduct.BareRoyalDraws, "conduct.bare-royal")
	for _, plugin := range t.spec.Plugins {
		if summary := t.catalog.Summary(plugin.Name); len(summary) > 0 {
			t.state("plugin/"+plugin.Name, t.say("labelled", "label", plugin.Name, "text", t.text(summary)))
		} else {
			t.state("plugin/"+plugin.Name, t.say("plugin", "plugin", plugin.Name))
		}
	}
	t.tellIf(t.spec.PlayedBy != "", "played-by", "plugin", t.spec.PlayedBy)
}
