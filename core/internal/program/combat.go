package program

import (
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/ruleset"
)

// combat is the table of who falls.
type combat struct {
	Table [MaxKinds + 1][MaxKinds + 1]core.Fight
	// EndsIn holds, by result and attacker, the defenders for which [Program.BlindFight] gives that result.
	EndsIn [core.NobodyFalls + 1][MaxKinds + 1]KindSet
	// untouchable holds the kinds that some kind may not attack.
	untouchable KindSet
	// unseenKills: an attack on an unseen piece that may not be taken costs the attacker.
	unseenKills bool
	exceptions  []ruleset.Exception
}

func (c *compiler) compileCombat() {
	combat := c.spec.Combat
	c.unseenKills, c.exceptions = combat.Unseen == "attacker", combat.Exceptions
	for i, name := range combat.Order {
		if slices.Index(combat.Order, name) != i {
			c.fault(key("combat", "order"), "%s is ranked twice", name)
		}
		c.Kinds[c.kindNamed(name, key("combat", "order"))].Rank = len(combat.Order) - i
	}
	for _, group := range combat.SameRank {
		for _, name := range group {
			at := key("combat", "same_rank")
			c.Kinds[c.kindNamed(name, at)].Rank = c.Kinds[c.kindNamed(group[0], at)].Rank
		}
	}
	equal, _ := core.ParseFight(combat.Equal) // The loader has checked the words.
	weaker, _ := core.ParseFight(combat.Weaker)
	c.fillTable(AnyKind, AnyKind, func(attacker, defender int) core.Fight {
		switch mine, theirs := c.Kinds[attacker].Rank, c.Kinds[defender].Rank; {
		case c.equalRanks(attacker, defender):
			return equal
		case mine != 0 && mine < theirs:
			return weaker
		}
		return core.DefenderFalls
	})
	for _, exception := range combat.Exceptions {
		at := key("combat", "exceptions", exception.Name)
		fight, _ := core.ParseFight(exception.Falls)
		attackers := c.kindsNamed(exception.Attacker, AnyKind, Below(at, "attacker"))
		defenders := c.kindsNamed(exception.Defender, AnyKind, Below(at, "defender"))
		c.fillTable(attackers, defenders, func(int, int) core.Fight { return fight })
	}
	for attacker := range c.Kinds {
		for defender := range c.Kinds {
			c.EndsIn[c.BlindFight(attacker, defender)][attacker] |= 1 << defender
			c.untouchable |= KindSet(OneIf(attacker > 0 && c.Table[attacker][defender] == core.Forbidden)) << defender
		}
	}
}

func (c *compiler) fillTable(attackers, defenders KindSet, entry func(attacker, defender int) core.Fight) {
	for attacker := range c.Kinds {
		for defender := range c.Kinds {
			if attackers.Has(attacker) && defenders.Has(defender) {
				c.Table[attacker][defender] = entry(attacker, defender)
			}
		}
	}
}

func (g *Program) equalRanks(a, b int) bool {
	return a == b || g.Kinds[a].Rank != 0 && g.Kinds[a].Rank == g.Kinds[b].Rank
}

// BlindFight says how an attack ends that was made without knowing the defender.
func (g *Program) BlindFight(attacker, defender int) core.Fight {
	switch fight := g.Table[attacker][defender]; {
	case fight != core.Forbidden:
		return fight
	case g.unseenKills && !g.equalRanks(attacker, defender):
		return core.AttackerFalls
	}
	return core.NobodyFalls
}

// Kills reports a fight in which the defender falls.
func Kills(fight core.Fight) bool { return AnyCapture.Has(fight) }

// CombatKey returns the key that made an entry of the combat table.
func (g *Program) CombatKey(attacker, victim *Kind) []string {
	covers := func(names []string, name string) bool { return len(names) == 0 || slices.Contains(names, name) }
	for _, exception := range slices.Backward(g.exceptions) {
		if covers(exception.Attacker, attacker.Name) && covers(exception.Defender, victim.Name) {
			return key("combat", "exceptions", exception.Name)
		}
	}
	if attacker.Rank == victim.Rank {
		return key("combat", "equal")
	}
	return key("combat", "order")
}
