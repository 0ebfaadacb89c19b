package program

import (
	"cmp"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/repetition"
	"github.com/qipan-go/qipan/core/ruleset"
)

func (c *compiler) compileRepetition() {
	spec, at := c.spec.Repetition, key("repetition", "chase")
	c.RepetitionRules = repetition.Rules{
		Check: spec.PerpetualCheck, Chase: spec.PerpetualChase, PlayOn: c.spec.Draw.Repetitions == 0,
		First: core.Side(c.First + 1), OpeningPlies: spec.OpeningPlies,
		Exempt: c.repetitionKinds(spec.Chase.Exempt, at, "exempt"), Protected: spec.Chase.Protected, MoverOnly: spec.Chase.MoverOnly,
		Unequal: c.matchups(spec.Chase.Unequal, Below(at, "unequal")), Pinned: c.matchups(spec.Chase.Pinned, Below(at, "pinned")),
	}
	for _, spared := range spec.Chase.Spared {
		at := Below(Below(at, "spared"), spared.Name)
		shelter := repetition.Shelter{Pieces: c.repetitionKinds(spared.Pieces, at, "pieces")}
		for side, area := range c.areas(spared.Inside, Below(at, "inside")) {
			shelter.Inside[side] = area
		}
		c.RepetitionRules.Spared = append(c.RepetitionRules.Spared, shelter)
	}
	c.describeRepetition()
	if spec.Exchange != nil {
		c.compileExchange(spec.Exchange)
	}
	if spec.OpeningPlies > 0 && c.spec.Turn.Sides != "fixed" {
		c.fault(key("repetition", "opening_plies"), "no side moves first where a flip decides the sides")
	}
}

// describeRepetition adds to what the referee is told by draw.repetitions.
func (c *compiler) describeRepetition() {
	const tooFew = "a position repeats from its second occurrence on: give 2 or more, or 0 for never"
	spec, rule := c.spec.Repetition, &c.Info.Repetition
	rule.Count, rule.ChaseLimit, rule.ChaseRepeats = cmp.Or(c.spec.Draw.Repetitions, spec.JudgedAt), spec.Ban.After, spec.Ban.Repeats
	if rule.Exchanges = spec.Exchange != nil; spec.JudgedAt == 1 {
		c.fault(key("repetition", "judged_at"), tooFew)
	}
	if spec.Ban.Repeats == 1 {
		c.fault(key("repetition", "ban", "repeats"), tooFew)
	}
}

func (c *compiler) repetitionKinds(names, table []string, name string) repetition.Kinds {
	return repetition.Kinds(c.kindsNamed(names, 0, Below(table, name)))
}

func (c *compiler) matchups(entries []ruleset.Matchup, table []string) (matchups []repetition.Matchup) {
	for _, entry := range entries {
		at := Below(table, entry.Name)
		matchups = append(matchups, repetition.Matchup{
			Attackers: c.repetitionKinds(entry.Attacker, at, "attacker"), Victims: c.repetitionKinds(entry.Victim, at, "victim"),
		})
	}
	return matchups
}

func (c *compiler) compileExchange(spec *ruleset.Exchange) {
	at := key("repetition", "exchange")
	if c.Sides > 2 {
		c.fault(at, "exchanges can be weighed only between two sides")
	}
	worth := make([]int, len(c.Kinds))
	for kind := 1; kind < len(worth); kind++ {
		worth[kind] = c.Kinds[kind].Value
		for _, entry := range spec.Worth {
			if c.repetitionKinds(entry.Pieces, Below(Below(at, "worth"), entry.Name), "pieces").Has(core.Kind(kind)) {
				worth[kind] = entry.Value
			}
		}
	}
	best := max(slices.Max(worth), 1)
	for kind := range worth {
		if worth[kind] == 0 {
			worth[kind] = best
		}
	}
	c.RepetitionRules.Exchange = &repetition.Exchange{
		Worth: worth, Checks: spec.Checks, Floating: c.repetitionKinds(spec.Floating, at, "floating"),
		Guards: c.repetitionKinds(spec.Guards, at, "guards"), Major: c.repetitionKinds(spec.Major, at, "major"),
	}
}
