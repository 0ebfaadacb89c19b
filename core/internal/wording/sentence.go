package wording

import (
	"math/bits"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// Sentence tells a written rule: in its author's words if there are any. It has no capital and no full stop.
func (w Words) Sentence(r *program.Sentence) core.Text {
	if len(r.Text) > 0 {
		return w.withValues(r)
	}
	for _, p := range r.Patterns {
		w.about |= p.Types
	}
	if sides := r.By & w.g.AllSides; sides&(sides-1) == 0 {
		w = w.To(bits.TrailingZeros8(uint8(sides)))
	}
	var text core.Text
	when := r.When
	switch key := "form." + r.Form.String(); {
	case r.Form >= program.FormWin:
		text = Say(key, "condition", w.conditionText(r.Goal))
	case r.Chosen():
		text = Say(key+".chosen", "actions", w.actions(r.Patterns), "letters", w.letters(r), "effects", w.effects(r))
	case r.Form == program.FormAfter && when != nil:
		effects := Say("form.then", "condition", w.conditionText(when), "effects", w.effects(r))
		text, when = Say(key, "actions", w.actions(r.Patterns), "effects", effects), nil
	default:
		text = Say(key, "actions", w.actions(r.Patterns), "effects", w.effects(r), "times", w.quotaText(r.Quota))
	}
	if when != nil {
		text = Say("form.if", "rule", text, "condition", w.conditionText(r.When))
	}
	if r.Unless != nil {
		text = Say("form.unless", "rule", text, "condition", w.conditionText(r.Unless))
	}
	if r.Quota != nil && r.Form != program.FormLimit {
		text = Say("form.times", "rule", text, "times", w.quotaText(r.Quota))
	}
	if w.g.AllSides&^r.By != 0 {
		text = Say("form.by", "rule", text, "sides", Join("and", w.sideTitles(r.By)...))
	}
	return Polished(text)
}

// withValues adds to an author's wording how the rule's conditions stand, where that is asked for.
func (w Words) withValues(r *program.Sentence) core.Text {
	text := r.Text
	for _, c := range []*program.Condition{r.When, r.Unless} {
		if w.now != nil && c != nil && c.Left != nil {
			text = Say("now", "text", text, "n", w.now(c.Left))
		}
	}
	return text
}

// Lacking tells a rule with the present value of each thing that it counts.
func (w Words) Lacking(r *program.Sentence, now func(*program.Quantity) int32) core.Text {
	w.now = now
	return Say("rule", "title", r.Title, "text", w.Sentence(r))
}

// WayLimits tells when a special way to move exists. It is nil for one that always does. now may be nil.
func (w Words) WayLimits(y *program.Way, now func(*program.Quantity) int32) core.Text {
	w.now = now
	var limits []core.Text
	if y.When != nil {
		limits = append(limits, Say("way.if", "condition", w.conditionText(y.When)))
	}
	if y.Quota != nil {
		limits = append(limits, Say("way.times", "times", w.quotaText(y.Quota)))
	}
	if limits == nil {
		return nil
	}
	return Polished(Join("both", limits...))
}

// Ending tells how a written rule has ended the game.
func (w Words) Ending(r *program.Sentence, winners program.SideSet) core.Text {
	return w.result(winners, Say("rule", "title", r.Title, "text", w.Sentence(r)))
}

// Repeated tells who has won a repetition for which nobody is at fault.
func (w Words) Repeated(winners program.SideSet) core.Text {
	return w.result(winners, Say("ending.repeated", "result", Say("result."+w.g.Repeated.String())))
}

// Changed tells an ending to which the ruleset gives another result than the usual.
func (w Words) Changed(why program.Reason, winners program.SideSet) core.Text {
	return w.result(winners, w.ChangedRule(why))
}

// ChangedRule tells that rule.
func (w Words) ChangedRule(why program.Reason) core.Text {
	return Say("ending.changed", "when", Say("when."+why.String()), "result", Say("result."+w.g.Results[why].String()))
}

func (w Words) result(winners program.SideSet, why core.Text) core.Text {
	switch titles := w.sideTitles(winners); len(titles) {
	case 0:
		return Say("ending.draw", "why", why)
	case 1:
		return Say("ending.win", "winner", titles[0], "why", why)
	default:
		return Say("ending.team-win", "winner", Join("and", titles...), "why", why)
	}
}

// Counter tells what a counter's own entry says. It is nil if that is nothing.
func (w Words) Counter(k *program.Counter) core.Text {
	var facts []core.Text
	if slices.Max(k.Start[:]) > 0 {
		facts = append(facts, Say("counter.start", "n", w.Numbers(k.Start)))
	}
	if k.Capped {
		facts = append(facts, Say("counter.max", "n", k.Most))
	}
	if k.While != nil {
		w.about = program.DoPass // Its piece is not one that moves.
		facts = append(facts, Say("counter.while", "condition", w.conditionText(k.While)))
	}
	if k.SeenBy != program.ByAll {
		facts = append(facts, Say("counter.seen."+[...]string{"", "team", "owner", "nobody"}[k.SeenBy]))
	}
	if facts == nil && k.Scope != program.PerTeam && k.Scope != program.PerGame {
		return nil
	}
	holder := Say("counter.per." + [...]string{"game", "team", "side", "piece"}[k.Scope])
	return Polished(Say("rule", "title", k.Title, "text", Join("both", append([]core.Text{holder}, facts...)...)))
}

func (w Words) letters(r *program.Sentence) core.Text {
	letters := w.kindTitles(r.Choices)
	if r.OwnLetter {
		letters = append(letters, w.role(program.AsMover))
	}
	return Join("or", letters...)
}

func (w Words) quotaText(q *program.Quota) core.Text {
	if q == nil {
		return nil
	}
	per, times := [...]string{"game", "team", "side", "piece"}[q.Counter.Scope], Say("times.many", "n", w.Numbers(q.Most))
	if q.Counter.Lasts == program.OneTurn {
		per = "turn"
	}
	if q.Most == program.Number(1).Numbers {
		times = Say("times.once")
	}
	return Say("per."+per, "times", times)
}

// actions tells some patterns as what a player does, such as "capture a soldier with a horse".
func (w Words) actions(patterns []*program.Pattern) core.Text {
	return Join("else", textsOf(patterns, w.actionText)...)
}

// actionText tells one pattern.
func (w Words) actionText(p *program.Pattern) core.Text {
	text := Join("or", w.verbs(p)...)
	add := func(holds bool, key string, value func() core.Text) {
		if holds {
			text = Say("action."+key, "action", text, "it", value())
		}
	}
	add(p.Using != nil, "using", func() core.Text {
		var names []string
		for _, y := range p.Using {
			names = append(names, y.Spec.Name)
		}
		return Join("or", textsOf(slices.Compact(names), func(name string) core.Text { return w.g.TitleOf("move", name) })...)
	})
	add(p.Distance != nil, "distance", func() core.Text { return w.span(*p.Distance) })
	add(p.Directions != nil, "direction", func() core.Text { return Join("or", textsOf(p.Directions, w.Direction)...) })
	add(p.From != nil, "from", func() core.Text { return w.placeText(p.From) })
	add(p.To != nil, map[bool]string{true: "on", false: "to"}[p.Types&program.AnyMove == 0], func() core.Text { return w.placeText(p.To) })
	add(p.Types&program.DoAttack != 0 && p.Fights != program.AnyFight && p.Fights != program.AnyCapture, "falls", func() core.Text {
		var fights []core.Text
		for fight := core.DefenderFalls; fight <= core.NobodyFalls; fight++ {
			if p.Fights.Has(fight) {
				fights = append(fights, Say("falls."+fight.String()))
			}
		}
		return Join("or", fights...)
	})
	add(p.Check != nil && *p.Check, "check", func() core.Text { return nil })
	add(p.Check != nil && !*p.Check, "no-check", func() core.Text { return nil })
	add(p.Mate != nil && *p.Mate, "mate", func() core.Text { return nil })
	add(p.Mate != nil && !*p.Mate, "no-mate", func() core.Text { return nil })
	add(p.Before != nil, "while", func() core.Text { return w.conditionText(p.Before) })
	w.now = nil // What an action would leave is not how things stand.
	add(p.After != nil, "leaves", func() core.Text { return w.conditionText(p.After) })
	return text
}

func (w Words) verbs(p *program.Pattern) (verbs []core.Text) {
	types, piece := p.Types, w.pieces(p.Piece, aPiece)
	add := func(all program.ActionTypes, key string) {
		if types&all != all {
			return
		}
		verb := Say("verb."+key, "piece", piece, "victim", w.pieces(p.Victim, aPiece))
		if all&program.DoAttack != 0 && all&program.DoStep == 0 && p.Piece != nil {
			verb = Say("verb.with", "action", verb, "piece", piece)
		}
		verbs, types = append(verbs, verb), types&^all
	}
	if p.Fights == program.AnyCapture {
		add(program.DoAttack, "capture")
	}
	add(program.AnyAction, "any")
	add(program.AnyMove, "move")
	add(program.DoAttack|program.DoSwap, "attack")
	for i, key := range []string{"step", "attack", "swap", "flip", "", "drop", "pass", "turn-start", "turn-end", "fall"} {
		if key != "" {
			add(1<<i, key)
		}
	}
	return verbs
}

func (w Words) effects(r *program.Sentence) core.Text {
	return Join("then", textsOf(r.Effects, w.effectText)...)
}

func (w Words) effectText(e program.Effect) core.Text {
	key, args := "effect."+e.Op.String(), []any{"turns", e.Turns}
	add := func(holds bool, name string, value func() core.Text) {
		if holds {
			args = append(args, name, value())
		}
	}
	add(e.Pieces != nil, "pieces", func() core.Text {
		return w.pieces(e.Pieces, map[bool]grammar{true: aPiece, false: everyPiece}[e.Op == program.OpSwap])
	})
	add(e.Partner != nil, "other", func() core.Text { return w.pieces(e.Partner, aPiece) })
	add(e.Sides != nil, "side", func() core.Text { return w.whose(e.Sides) })
	add(e.Place != nil, "place", func() core.Text { return w.placeText(e.Place) })
	add(e.Amount != nil, "n", func() core.Text { return w.quantity(e.Amount) })
	add(e.Kind != 0, "kind", func() core.Text { return w.pieces(&program.Selector{Named: 1 << e.Kind}, aPiece) })
	add(e.Like != program.NoRole, "kind", func() core.Text { return Say("kind-of." + e.Like.String()) })
	add(e.Counter != nil, "counter", func() core.Text { return w.counterOf(e.Counter, e.Pieces, e.Sides) })
	add(e.Counter != nil, "mark", func() core.Text { return e.Counter.Title })
	add(e.Counter != nil && e.Pieces == nil, "pieces", func() core.Text { return w.whose(e.Sides) })
	switch {
	case e.Op == program.OpShow && e.Sides == nil:
		key += ".all"
	case e.Op == program.OpMark && e.Turns > 0:
		key += ".turns"
	case e.Op == program.OpAdd && e.Place.Spot == program.InHand:
		key += ".hand"
	case e.Op == program.OpUnmark && (e.Pieces != nil || e.Counter.IsMark() && e.Counter.Scope != program.PerGame):
		key += ".piece"
	case e.Op == program.OpDecide:
		key = "result." + e.By.String()
	case e.FollowUp != nil:
		return w.Owed(e.FollowUp, "effect.act_again.only")
	}
	return Say(key, args...)
}

// Owed tells a follow-up through the sentence with this key.
func (w Words) Owed(f *program.FollowUp, key string) core.Text {
	text := Say(key, "action", w.actionText(f.Pattern))
	if f.Optional {
		text = Say("or-pass", "text", text)
	}
	return Polished(text)
}
