package rulesheet

import (
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
	"github.com/qipan-go/qipan/core/ruleset"
)

func (t *teller) tellCombat() {
	t.topic = onCombat
	combat := t.spec.Combat
	if len(combat.Order) == 0 {
		t.state("combat.order", t.say("combat.no-ranks"))
	} else {
		t.tell("combat.order", "order", strings.Join(each(combat.Order, t.pieceName), " > "))
		t.tellChoice("combat.weaker", combat.Weaker)
	}
	for _, group := range combat.SameRank {
		t.state("rank/"+strings.Join(group, "="), t.say("combat.same-rank", "pieces", t.join(each(group, t.pieceName), "and")))
	}
	if len(combat.Order) > 0 || combat.Equal != "defender" {
		t.tellChoice("combat.equal", combat.Equal)
	}
	for _, e := range combat.Exceptions {
		t.state("exception/"+e.Name, t.say("combat.exception."+e.Falls, "attacker", t.anyOf(e.Attacker), "defender", t.anyOf(e.Defender)))
	}
	t.tellIf(overlap(combat.Exceptions), "combat.later")
	for _, piece := range t.spec.Pieces {
		guard := func(holds bool, key string, pieces []string) {
			if holds {
				t.state(key+"/"+piece.Name, t.say(key, "piece", t.pieceName(piece.Name), "pieces", t.anyOf(pieces)))
			}
		}
		guard(len(piece.TakenBy) > 0, "combat.taken-by", piece.TakenBy)
		guard(piece.TakenByWeakest, "combat.taken-by-weakest", nil)
		guard(len(piece.GuardedBy) > 0, "combat.guarded-by", piece.GuardedBy)
		guard(piece.GuardedByFlips, "combat.guarded-by-face-down", nil)
	}
}

// overlap reports two exceptions that decide one fight differently.
func overlap(exceptions []ruleset.Exception) bool {
	share := func(a, b []string) bool {
		return len(a) == 0 || len(b) == 0 || slices.ContainsFunc(a, func(piece string) bool { return slices.Contains(b, piece) })
	}
	for i, a := range exceptions {
		for _, b := range exceptions[:i] {
			if a.Falls != b.Falls && share(a.Attacker, b.Attacker) && share(a.Defender, b.Defender) {
				return true
			}
		}
	}
	return false
}

// fight is the entry of the combat table, allowing for the rules of the two pieces themselves.
func (t *teller) fight(attacker, defender int) core.Fight {
	own, other := t.spec.Pieces[attacker], t.spec.Pieces[defender]
	attacks := slices.DeleteFunc(slices.Clone(t.program.Kinds[attacker+1].Rules), func(move *program.MoveRule) bool {
		return move.Way.Special || move.To == "empty" || len(move.Takes) > 0 && !slices.Contains(move.Takes, other.Name)
	})
	tables, ok := t.game.(core.Combatant)
	switch {
	case len(attacks) == 0 || len(other.TakenBy) > 0 && !slices.Contains(other.TakenBy, own.Name):
		return core.Forbidden
	case !ok || !slices.ContainsFunc(attacks, func(move *program.MoveRule) bool { return !move.IgnoreRank }):
		return core.DefenderFalls
	}
	return tables.Fight(core.Kind(attacker+1), core.Kind(defender+1))
}

// fights returns the table's rows, by attacker. That of a piece which never moves is nil.
func (t *teller) fights() [][]core.Fight {
	rows := make([][]core.Fight, len(t.info.Kinds))
	for attacker := range rows {
		for defender := 0; defender < len(rows) && !t.info.Kinds[attacker].Immobile; defender++ {
			rows[attacker] = append(rows[attacker], t.fight(attacker, defender))
		}
	}
	return rows
}

func (t *teller) forbidsAFight() bool {
	return slices.Contains(slices.Concat(t.fights()...), core.Forbidden)
}

// combatTable is nil for a game in which the attacker always wins.
func (t *teller) combatTable() (*table, string) {
	fights := t.fights()
	used := slices.Compact(slices.Sorted(slices.Values(slices.Concat(fights...))))
	if len(used) == 0 || slices.Equal(used, []core.Fight{core.DefenderFalls}) {
		return nil, ""
	}
	mark := func(fight core.Fight) string { return t.say("mark." + fight.String()) }
	rows := [][]string{{""}}
	for attacker, kind := range t.info.Kinds {
		short, long := t.text(kind.Title), t.text(kind.Title)
		if t.language == core.English {
			short, long = kind.Letter, kind.Letter+" "+long
		}
		if rows[0] = append(rows[0], short); fights[attacker] != nil {
			rows = append(rows, append([]string{long}, each(fights[attacker], mark)...))
		}
	}
	meanings := each(used, func(fight core.Fight) string { return t.say("legend."+fight.String(), "mark", mark(fight)) })
	return &table{rows}, t.say("legend.combat", "marks", strings.Join(meanings, t.say("list.clause")))
}
