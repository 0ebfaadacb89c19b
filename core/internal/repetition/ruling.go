package repetition

import (
	"slices"

	"github.com/qipan-go/qipan/core"
)

// The rules that a [Ruling] can name. They are stable codes.
const (
	perpetualCheck = "perpetual-check"
	perpetualChase = "perpetual-chase"
	pinnedChase    = "chase-of-pinned-piece"
	perpetualMate  = "perpetual-mate-threat"
	mixedAttack    = "mixed-attack"
	plainOverJoint = "chase-against-joint-chase"
	openingRepeat  = "opening-repetition"
	mutualCheck    = "mutual-check"
	mutualChase    = "mutual-chase"
	noOffence      = "no-offence"
	anyRepetition  = "any-repetition"
)

// A Ruling says who must vary, and by which rule.
type Ruling struct {
	// Offender is NoSide in a draw.
	Offender core.Side
	Rule     string
	// Chased lists the offender's victims, in the order of their points.
	Chased []Piece
	// Threats has one entry for each action of the cycle, if the ruling was to explain.
	Threats []Threat
}

// A Threat says what one action of a cycle does.
type Threat struct {
	// Label is one of those of [core.Verdict].
	Label string
	// Opening is the action with which a mate or a chase would begin, and nil under any other label.
	Opening *core.Action
	// Victims lists the pieces chased, where they stand after the action.
	Victims []Piece
}

// Reason returns the code of the ending.
func (r Ruling) Reason() string {
	switch {
	case r.Rule == perpetualCheck:
		return core.PerpetualCheck
	case r.Offender == core.NoSide || r.Rule == openingRepeat:
		return core.Repetition
	}
	return core.PerpetualChase
}

// Judge rules on a cycle of actions that leads from the board's position back to it. It plays them on the board.
// The plies are those of the game so far. Unless it is to explain, it labels only the moves that the ruling needs.
func (r *Rules) Judge(b Board, cycle []core.Action, plies int, explain bool) Ruling {
	var labels []label
	switch {
	case r.Exchange != nil && (r.Chase || explain):
		labels = r.labelByExchange(b, cycle, explain)
	case r.Chase || r.Check || explain:
		labels = r.labelByProtection(b, cycle, explain)
	}
	ruling := Ruling{Rule: anyRepetition}
	if r.Chase || r.Check {
		ruling = weigh(b, r.charges(labels))
	}
	if ruling.Offender == core.NoSide && plies <= r.OpeningPlies && r.OpeningPlies > 0 { // 4.3
		ruling = Ruling{Offender: r.First, Rule: openingRepeat}
	}
	if explain {
		for _, l := range labels {
			ruling.Threats = append(ruling.Threats, l.threat())
		}
	}
	return ruling
}

// weigh finds the side whose charge is graver than any other's (25.2, 25.3, 26.9.4).
func weigh(b Board, charges map[core.Side]charge) Ruling {
	var worst charge
	var offenders []core.Side
	for side, c := range charges {
		if c.severity > worst.severity {
			worst, offenders = c, nil
		}
		if c.severity == worst.severity {
			offenders = append(offenders, side)
		}
	}
	switch {
	case worst.severity == blameless:
		return Ruling{Rule: noOffence}
	case len(offenders) > 1 && worst.severity == checking:
		return Ruling{Rule: mutualCheck}
	case len(offenders) > 1:
		return Ruling{Rule: mutualChase}
	}
	chased := slices.DeleteFunc(b.Pieces(nil), func(p Piece) bool { return !slices.Contains(worst.victims, p.ID) })
	return Ruling{Offender: offenders[0], Rule: worst.rule, Chased: chased}
}
