package repetition

import (
	"slices"

	"github.com/qipan-go/qipan/core"
)

// A charge is the worst that can be said of all of one side's moves.
type charge struct {
	severity severity
	rule     string
	victims  []int
}

type severity int

const (
	blameless severity = iota
	chasing
	// aggravated is a chase that loses against another chase.
	aggravated
	checking
)

// charges names each side's offence.
func (r *Rules) charges(labels []label) map[core.Side]charge {
	bySide, charges := map[core.Side][]label{}, map[core.Side]charge{}
	for _, l := range labels {
		bySide[l.side] = append(bySide[l.side], l)
	}
	for side, own := range bySide {
		switch checks := every(own, func(l label) bool { return l.check }); {
		case checks && r.Check: // 25.1
			charges[side] = charge{checking, perpetualCheck, nil}
		case r.Chase && r.Exchange == nil:
			charges[side] = chargeOneVictim(own)
		case r.Chase && !checks:
			charges[side] = chargeAnyAttack(own, bySide[foe(side)])
		}
	}
	return charges
}

// chargeOneVictim charges a side whose every move chases one and the same piece.
func chargeOneVictim(own []label) charge {
	victims, pinned := ids(own[0].victims), ids(own[0].pinned)
	for _, l := range own[1:] {
		victims, pinned = common(victims, ids(l.victims)), common(pinned, ids(l.pinned))
	}
	switch {
	case len(pinned) > 0:
		return charge{aggravated, pinnedChase, pinned}
	case len(victims) > 0:
		return charge{chasing, perpetualChase, victims}
	}
	return charge{}
}

// chargeAnyAttack charges a side none of whose moves is idle (24.13), whichever pieces it chases (24.11).
// Where both are at fault, one that makes no light move must vary against one that does (26.9.1 to 26.9.3).
func chargeAnyAttack(own, others []label) charge {
	if slices.ContainsFunc(own, label.idle) {
		return charge{}
	}
	c := charge{severity: chasing}
	if !slices.ContainsFunc(own, label.light) {
		c.severity = aggravated
	}
	for _, l := range own {
		if l.chases() {
			c.victims = append(c.victims, ids(l.victims)...)
		}
	}
	switch {
	case len(c.victims) == 0:
		c.rule = perpetualMate
	case !every(own, label.chases):
		c.rule = mixedAttack
	case c.severity == aggravated && !slices.ContainsFunc(others, label.idle):
		c.rule = plainOverJoint
	default:
		c.rule = perpetualChase
	}
	return c
}
