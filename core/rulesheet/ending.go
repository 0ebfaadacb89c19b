package rulesheet

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

func (t *teller) tellEnd() {
	t.topic = onEnd
	end := t.spec.End
	t.tellIf(slices.ContainsFunc(t.info.Kinds, func(kind core.KindInfo) bool { return kind.Royal }), "end.checkmate")
	if end.FlagTaken != nil {
		for _, piece := range end.FlagTaken.Piece {
			key := "end.flag-taken"
			if slices.Max(t.info.Kind(t.info.KindNamed(piece)).Counts) > 1 {
				key += ".last"
			}
			t.state("end.flag-taken/"+piece, t.say(key, "piece", t.pieceName(piece)))
		}
	}
	t.tellIf(end.NoPieces, "end.no-pieces")
	if goal := end.GoalReached; goal != nil {
		t.tell("end.goal-reached", "pieces", t.anyOf(goal.Pieces), "area", t.area(goal.In))
	}
	if end.ScoreReached != nil {
		key := "end.score-reached"
		if !slices.ContainsFunc(t.info.Kinds, func(kind core.KindInfo) bool { return kind.Points > 0 }) {
			key += ".by-rules"
		}
		t.state("end.score-reached", t.say(key, "target", t.bySide(end.ScoreReached.Target)))
	}
	t.tellIf(end.ChecksGiven > 0, "end.checks-given", "count", t.bySide(append(end.ChecksBySide, end.ChecksGiven)))
	if _, changed := t.program.Results[program.ByNoMoves]; !changed {
		t.tellChoice("end.no-moves", end.NoMoves.Result)
	}
	t.tellIf(end.NoMoves.Stuck, "end.stuck")
	t.tellIf(end.BareRoyal, "end.bare-royal")
	t.tellIf(end.ClearLosers && len(t.spec.Sides) > 2, "end.clear-losers")
	if t.program.CanDie {
		t.tell("end.dead-position", "pieces", t.join(each(end.DeadPosition.Only, t.pieceName), "and"))
	}
	for _, why := range slices.Sorted(maps.Keys(t.program.Results)) {
		t.state("end.result/"+why.String(), t.say("end.changed", "rule", t.words.ChangedRule(why)))
	}
	t.tellLimits()
	t.tellPrecedence()
	t.tellIf(end.Margin, "end.margin")
	t.tellPoints()
	t.tellHandicaps()
}

func (t *teller) tellLimits() {
	end, draw := t.spec.End, t.spec.Draw
	if draw.QuietPlies > 0 {
		happens := map[string]bool{"capture": true, "flip": t.faceDown(), "place": t.spec.Setup.Method == "pile"}
		resets := slices.DeleteFunc(slices.Clone(draw.ResetBy), func(reset string) bool { return !happens[reset] })
		resets = each(resets, func(reset string) string { return t.say("reset." + reset) })
		if len(draw.ResetByMoving) > 0 {
			resets = append(resets, t.say("reset.moving", "pieces", t.anyOf(draw.ResetByMoving)))
		}
		without := cmp.Or(t.join(resets, "or"), t.say("reset.none"))
		t.tell("end.quiet-limit", "count", draw.QuietPlies, "resets", without, "result", t.say("limit."+end.QuietLimit.Result))
		t.tellIf(draw.ChecksCounted > 0, "end.checks-counted", "count", draw.ChecksCounted)
	}
	t.tellIf(draw.MaxPlies > 0, "end.length-limit", "count", draw.MaxPlies, "result", t.say("limit."+end.LengthLimit.Result))
}

// tellPrecedence says which ending counts when one action brings several.
func (t *teller) tellPrecedence() {
	end, draw := t.spec.End, t.spec.Draw
	applies := map[string]bool{
		core.NoMoves: true, core.BareRoyal: end.BareRoyal, core.DeadPosition: t.program.CanDie,
		core.QuietLimit: draw.QuietPlies > 0, core.LengthLimit: draw.MaxPlies > 0,
	}
	var names []string
	for _, ending := range slices.Concat(end.Order, []string{core.NoMoves, core.BareRoyal, core.DeadPosition, core.QuietLimit, core.LengthLimit}) {
		if applies[ending] {
			applies[ending], names = false, append(names, t.say("ending."+ending))
		}
	}
	t.tellIf(len(end.Order) > 0 && len(names) > 1, "end.order", "endings", strings.Join(names, t.say("list.comma")))
}

func (t *teller) tellPoints() {
	var worths []string
	for _, kind := range t.info.Kinds {
		if kind.Points > 0 {
			worths = append(worths, t.say("worth", "piece", t.text(kind.Title), "points", kind.Points))
		}
	}
	t.tellIf(worths != nil, "end.points", "worths", strings.Join(worths, t.say("list.comma")))
}

func (t *teller) tellHandicaps() {
	for side, tenths := range t.program.ExtraTenths[:t.program.Sides] {
		if tenths > 0 {
			name := t.spec.Sides[side]
			t.state("end.handicap/"+name, t.say("end.handicap", "side", t.sideName(name), "points", float64(tenths)/10))
		}
	}
}
