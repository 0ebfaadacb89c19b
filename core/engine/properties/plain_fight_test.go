package properties_test

import (
	"slices"

	"github.com/qipan-go/qipan/core/ruleset"
)

// fight says whether a piece that moves as a kind may end on the victim, and who then falls. That is empty if there is no attack.
func (p *position) fight(m *ruleset.Move, as string, mover, victim piece) (falls string, may bool) {
	if victim.id == 0 {
		return "", m.To == "any" || m.To == "empty"
	}
	if m.Takes != nil && (victim.down || !slices.Contains(m.Takes, victim.kind)) {
		return "", false
	}
	friend := p.allied(mover.side, victim.side)
	if m.To == "friend" {
		return "", friend && !victim.down && !p.onTerrain(victim.at, func(t ruleset.Terrain) bool { return t.Locks })
	}
	if m.To == "empty" || friend && p.sideIsOpen(victim) || victim.down && p.FaceDown.Attack == "never" || p.safe(victim) {
		return "", false
	}
	switch falls = p.table(as, victim.kind); {
	case friend:
		return "nobody", true
	case m.IgnoreRank:
		return "defender", true
	case falls == "forbidden":
		return "nobody", victim.down
	}
	return falls, true
}

func (p *position) sideIsOpen(one piece) bool { return !one.down || p.Setup.Method != "shuffle" }

func (p *position) safe(one piece) bool {
	return p.onTerrain(one.at, func(t ruleset.Terrain) bool { return t.Shelters == "anyone" }) ||
		slices.ContainsFunc(p.kind(one.kind).GuardedBy, func(guard string) bool { return p.count(one.side, guard) > 0 })
}

// rank is greater for a stronger kind, and 0 for one without.
func (g *plainGame) rank(kind string) int {
	if i := slices.Index(g.Combat.Order, kind); i >= 0 {
		return len(g.Combat.Order) - i
	}
	return 0
}

func (g *plainGame) table(attacker, defender string) string {
	falls := "defender"
	if attacker == defender {
		falls = g.Combat.Equal
	} else if g.rank(attacker) > 0 && g.rank(attacker) < g.rank(defender) {
		falls = g.Combat.Weaker
	}
	for _, e := range g.Combat.Exceptions {
		if among(e.Attacker, attacker) && among(e.Defender, defender) {
			falls = e.Falls
		}
	}
	return falls
}

// among takes a list that is left out for any word.
func among(words []string, word string) bool { return words == nil || slices.Contains(words, word) }

// expected says who falls as far as the attacker can tell. An attack on a hidden piece is taken to succeed.
func (p *position) expected(side int, a action) string {
	if a.falls != "" && p.hidden(side, p.board[a.to]) {
		return "defender"
	}
	return a.falls
}

func captures(falls string) bool { return falls == "defender" || falls == "both" }
