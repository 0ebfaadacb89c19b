package rulesheet

import (
	"cmp"
	"strings"

	"github.com/qipan-go/qipan/core/ruleset"
)

func (t *teller) tellRepetition() {
	t.topic = onRepetition
	draw, rule := t.spec.Draw, t.spec.Repetition
	count := cmp.Or(draw.Repetitions, rule.JudgedAt)
	trigger := t.say("repetition.position", "count", count)
	if draw.Cycles {
		trigger = t.say("repetition.cycles", "count", count)
	}
	result, decided := t.say("limit."+t.spec.End.Repetition.Result), t.spec.End.Repetition.Result != "draw"
	if judged := rule.PerpetualCheck || rule.PerpetualChase; count > 0 && judged {
		t.tellChoice("repetition", "judged", "trigger", trigger)
		t.tellIf(rule.PerpetualCheck, "repetition.check")
		t.tellIf(rule.PerpetualChase && rule.Exchange == nil, "repetition.chase")
		t.tellIf(rule.PerpetualChase && rule.Exchange != nil, "repetition.forcing")
		t.tellIf(draw.Repetitions > 0 && !decided, "repetition.otherwise.draw")
		t.tellIf(draw.Repetitions > 0 && decided, "repetition.otherwise.decided", "result", result)
		t.tellIf(draw.Repetitions == 0, "repetition.otherwise.play-on")
	} else if draw.Repetitions > 0 && decided {
		t.tellChoice("repetition", "decided", "trigger", trigger, "result", result)
	} else if draw.Repetitions > 0 {
		t.tellChoice("repetition", "draw", "trigger", trigger)
	}
	t.tellIf(draw.Repetitions > 0 && rule.OpeningPlies > 0, "repetition.opening", "count", rule.OpeningPlies)
	t.tellIf(rule.Ban.After > 0, "ban.after", "count", rule.Ban.After)
	t.tellIf(rule.Ban.Repeats > 0, "ban.repeats", "count", rule.Ban.Repeats)
	if count > 0 && rule.PerpetualChase || rule.Ban != (ruleset.Ban{}) {
		t.tellChase(rule.Chase, rule.Exchange)
	}
}

func (t *teller) tellChase(chase ruleset.Chase, exchange *ruleset.Exchange) {
	switch {
	case exchange != nil:
		t.tellChoice("chase", "material")
		t.tellExchange(exchange)
	case chase.Protected:
		t.tellChoice("chase", "any")
	default:
		t.tellChoice("chase", "unprotected")
	}
	t.tellIf(chase.MoverOnly, "chase.mover-only")
	t.tellIf(len(chase.Exempt) > 0, "chase.exempt", "pieces", t.anyOf(chase.Exempt))
	for _, spared := range chase.Spared {
		t.state("spared/"+spared.Name, t.say("chase.spared", "pieces", t.anyOf(spared.Pieces), "area", t.area(spared.Inside)))
	}
	for _, m := range chase.Unequal {
		t.state("unequal/"+m.Name, t.say("chase.unequal", "attacker", t.anyOf(m.Attacker), "victim", t.anyOf(m.Victim)))
	}
	for _, m := range chase.Pinned {
		t.state("pinned/"+m.Name, t.say("chase.pinned", "attacker", t.anyOf(m.Attacker), "victim", t.anyOf(m.Victim)))
	}
}

func (t *teller) tellExchange(exchange *ruleset.Exchange) {
	worths := each(exchange.Worth, func(worth ruleset.Worth) string {
		return t.say("worth", "piece", t.join(each(worth.Pieces, t.pieceName), "or"), "points", worth.Value)
	})
	t.tellIf(len(worths) > 0, "exchange.worth", "worths", strings.Join(worths, t.say("list.clause")))
	t.tellIf(len(exchange.Floating) > 0, "exchange.floating", "pieces", t.anyOf(exchange.Floating))
	t.tellIf(len(exchange.Guards) > 0, "exchange.guards", "pieces", t.anyOf(exchange.Guards))
	t.tellIf(len(exchange.Major) > 0, "exchange.major", "pieces", t.anyOf(exchange.Major))
	t.tellIf(exchange.Checks > 0, "exchange.checks", "count", exchange.Checks)
}
