package program

import (
	"slices"
)

// A Place is an area as the actor sees it, or some points that a move singles out.
type Place struct {
	Spot spot
	Text string
	// Points is by actor, for an area.
	Points *[Actors]PointSet
}

// A spot is a kind of place.
type spot uint8

// The spots.
const (
	InArea spot = iota
	AtOrigin
	AtTarget
	// Beyond is one step past the target, behind one step back from the origin, and between what a straight move passes.
	Beyond
	Behind
	Between
	// Vacated is the points that the enemies left in their last actions.
	Vacated
	// Away is one step from a piece, straight away from the mover.
	Away
	InHand
)

func spotWords() []string {
	return []string{"", "origin", "target", "beyond", "behind", "between", "vacated", "away", "hand"}
}

// place compiles a place that is on the board for every piece alike, or else one of the further spots.
func (c *compiler) place(text string, at []string, further ...spot) *Place {
	if s := spot(max(slices.Index(spotWords(), text), 0)); s != InArea && (s < Away || slices.Contains(further, s)) {
		if s == Vacated {
			c.rememberLastMove()
		}
		return &Place{Spot: s, Text: text}
	}
	return c.areaPlace(text, at)
}

func (c *compiler) areaPlace(text string, at []string) *Place {
	if text == "" {
		return nil
	}
	p, faults := &Place{Text: text, Points: new([Actors]PointSet)}, len(c.problems)
	for side, area := range c.areas(text, at) {
		for _, q := range area.Points() {
			p.Points[side].Add(Point(q))
		}
	}
	if p.Points[NoActor] = p.Points[0]; p.Points[0] == (PointSet{}) && len(c.problems) == faults && at[0] == "rules" {
		c.cure(at, say("this area has no points"), say("write it as the first side sees it; it is turned round for the others"))
	}
	return p
}
